//! Bare lists of moves, whose game and layout must be worked out.

use super::{game, lines, written};

const WITH_A_PASS: &str = "e6 f6 d3 e7 e8 d8 g6 f8 pass e3";

#[test]
fn a_transcript_is_read_however_it_is_spaced() {
    for text in [
        "e6f6d3e7e8d8g6f8e3",
        "E6 F6 D3 E7 E8 D8 G6 F8 PA E3\r\n",
        "Last night\n\n1. e6 f6\n2. d3 e7\n\n3. e8 d8\n4. g6 f8\n5. pass e3",
        "e6f6d3e7\ne8d8g6f8\ne3",
        "e6\nf6\nd3\ne7\ne8\nd8\ng6\nf8\ne3\n",
    ] {
        assert_eq!(lines(text, None), [WITH_A_PASS], "{text}");
    }
    assert_eq!(lines("1. F5 f4 2. F3 g4", None), ["f5 f4 f3 g4"]);
    assert_eq!(written("moves", &game(WITH_A_PASS)), "e6 f6 d3 e7 e8 d8 g6 f8 e3\n");
    assert_eq!(game("e6f4e3f6g5d6e7f5c5").tags.get("Margin"), Some("+64"));
}

#[test]
fn chess_moves_are_read_in_either_notation() {
    for text in [
        "e4 e5 Nf3 Nc6",
        "e2e4 e7e5 g1f3 b8c6",
        "e4 e5\nNf3 Nc6\n",
        "1.e4 e5\n2.Nf3 Nc6",
        "e4, e5, Nf3, Nc6 1-0",
    ] {
        assert_eq!(lines(text, None), ["e2e4 e7e5 g1f3 b8c6"], "{text}");
    }
}

#[test]
fn each_line_of_a_list_of_games_stands_alone() {
    assert_eq!(
        lines("e2e4 e7e5 d2d4\nd2d4 d7d5 c2c4\n", None),
        ["e2e4 e7e5 d2d4", "d2d4 d7d5 c2c4"]
    );
    let fault = "Game 2, line 2: at move 3 a1: A disc on a1 would flip nothing. A move must flip at least one disc.";
    assert_eq!(
        lines("f5d6c3d3\nf5d6a1d3\nf5f6e6f4\n", None),
        ["f5 d6 c3 d3", fault, "f5 f6 e6 f4"]
    );
}

#[test]
fn moves_that_fit_several_games_ask_for_one() {
    for text in ["h8 i9 g7", "d3 c5", "b2 a1"] {
        assert!(lines(text, None)[0].contains("Choose one from the list (with --game"), "{text}");
    }
    assert_eq!(lines("h8i9g7", Some("gomoku")), ["h8 i9 g7"]);
    assert_eq!(lines("d3 c5", Some("chess")), ["d2d3 c7c5"]);
    assert!(lines("Dear diary", None)[0].contains("no format that Plywood reads"));
    assert!(lines("k7/8/8/8/8/8/8/K7 w", Some("othello"))[0].contains("doesn’t hold Othello"));
}

#[test]
fn board_strings_are_positions() {
    let board = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";
    for text in [board.to_owned(), format!("{board}; G5:-48;\n\n")] {
        let record = game(text);
        assert_eq!((record.game.as_str(), record.start.as_str()), ("othello", board));
    }
    assert_eq!(lines("X../.O./... X moves c1", Some("tictactoe")), ["c1"]);
}

#[test]
fn a_game_among_words_is_read_or_named_but_never_passed_over() {
    assert_eq!(lines("Italian: 1. e4 e5 2. Nf3\n1. d4 d5", None), ["e2e4 e7e5 g1f3", "d2d4 d7d5"]);
    assert_eq!(
        lines("After 1. e4 e5 2. Nf3\n[Event \"A\"] 1. a3 *\nAnd then: 1. d4 d5 2. c4 *", None),
        ["a2a3", "d2d4 d7d5 c2c4"]
    );
    assert_eq!(lines("1 e4 e5\n2 Nf3", None), ["e2e4 e7e5 g1f3"]);
    assert_eq!(game("\u{feff}f5d6c3d3c4 33-31").tags.get("Margin"), Some("+2"));
    let puzzle = "6k1/8/6K1/8/8/8/8/1R6 w - - 0 1";
    assert_eq!(lines(format!("FEN: {puzzle}\n1. Rb8#\n\n2. {puzzle}\n"), None), ["b1b8", ""]);
    for (text, count, bad) in [
        ("f5d6c3d3c4 Ann against Bob\nf5f6e6f4\nf5f4e3f6\n", 3, 0),
        ("[Event \"A\"]\n\n1. e4 e4 *\n1. d4 d5 *\n1. c4 c5 *\n", 3, 0),
        ("[Event \"A\"] 1. e4\n[Variant Atomic]\n[Event \"B\"] 1. e4 *", 2, 1),
        ("Piskvorky 15x15\n8,8\n7;7\n6,6\n\u{feff}Piskvorky 15x15\n8,8\n", 2, 0),
        ("[Club] games\n(;GM[4];B[hh]);W[aa])", 2, 1),
        ("(;GM[4];B[hh])\n(;GM[4];b[hh])", 2, 1),
        ("(;GM[Othello]B[f5];)\n(GM[Othello]B[f5];)", 2, 1),
    ] {
        let refused: Vec<_> = super::read_as(text, None).iter().map(Result::is_err).collect();
        assert_eq!(refused, (0..count).map(|index| index == bad).collect::<Vec<_>>(), "{text}");
    }
}
