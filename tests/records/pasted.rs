//! Games as they come out of e-mails, pages and input methods.

use plywood::exchange::to_json;

use super::{game, games, lines, written};

const PGN: &str =
    "[White \"Ａｎｎ\"]\n[Black \"Bo\"]\n\n1. e4 {Ｇｏｏｄ,\n> said Bo} e5\n2. Nf3 1-0\n";

#[test]
fn a_quoted_game_is_the_same_in_every_format() {
    let othello = game("f5d6c3d3c4");
    let mut texts =
        vec![PGN.replace("> ", ""), written("psq", &game("(;GM[4]PB[Ann];B[hh];W[ii])"))];
    texts.extend(["sgf", "ggf", "json", "moves"].map(|format| written(format, &othello)));
    for text in texts {
        for mark in ["> ", ">> ", "> > ", ">", "| "] {
            let quoted: String = text.lines().map(|line| format!("{mark}{line}\r\n")).collect();
            assert_eq!(to_json(&game(&quoted)), to_json(&game(&text)), "{quoted}");
        }
    }
}

#[test]
fn names_and_comments_keep_their_characters() {
    let record = game(PGN.replace("2. Nf3 1-0", "２．Ｎｆ３　１－０"));
    assert_eq!(to_json(&record), to_json(&game(PGN)));
    assert_eq!(record.tags.get("White"), Some("Ａｎｎ"));
    assert!(to_json(&record).contains("Ｇｏｏｄ,\\n> said Bo"));
}

#[test]
fn full_width_moves_are_read_however_long_the_file() {
    let read = games("f5d6c3\n> ｆ５ｆ６ｅ６　３３－３１\n".repeat(8000));
    assert_eq!(read.iter().filter(|game| game.tags.get("Margin") == Some("+2")).count(), 8000);
    assert_eq!(lines("１．ｈ８　ｉ９、ｊ１０", Some("gomoku")), ["h8 i9 j10"]);
    assert_eq!(lines("f5 d6 с3\nf5f6е6", None), ["f5 d6 c3", "f5 f6 e6"]);
}

#[test]
fn tags_may_have_any_quotation_marks() {
    for (open, close) in [
        ("«", "»"),
        ("« ", " »"),
        ("„", "“"),
        ("'", "'"),
        ("‘", "’"),
        ("「", "」"),
        ("\"\"", "\"\""),
        ("''", "''"),
    ] {
        let record = game(format!("[White {open}O'Neil{close}] [Black {open}Bo{close}]\n1. e4 *"));
        assert_eq!(record.tags.iter().collect::<Vec<_>>(), [("White", "O'Neil"), ("Black", "Bo")]);
    }
}

#[test]
fn a_list_with_one_item_on_each_line_is_one_game() {
    for (name, moves, ids) in [
        ("chess", ["d4", "d5", "c4", "e6"], "d2d4 d7d5 c2c4 e7e6"),
        ("othello", ["f5", "d6", "c3", "d3"], "f5 d6 c3 d3"),
        ("gomoku", ["h8", "i9", "g7", "j10"], "h8 i9 g7 j10"),
    ] {
        let [a, b, c, d] = moves;
        for items in [
            vec![a, b, c, d],
            vec!["1", a, b, "2", c, d],
            vec!["1.", a, b, "2.", c, d, "1-0"],
            vec!["1", a, "2", b, "3", c, "4", d],
            vec!["1", a, "+0.2", b, "2:59", "2", c, "1.5s", d],
            vec!["1", a, b, "2", "King's Gambit", c, "Book move", "Well played", d],
        ] {
            for gap in ["\n", "\r\n", "\n\n"] {
                let text = items.join(gap);
                assert_eq!(lines(&text, Some(name)), [ids], "{text}");
                assert_eq!(lines(format!("{text}\n\n\n{text}"), Some(name)), [ids; 2], "{text}");
            }
        }
    }
}

#[test]
fn a_list_is_not_cut_short_by_its_punctuation_or_a_slip() {
    assert_eq!(lines("e4;e5;Nf3", None), ["e2e4 e7e5 g1f3"]);
    assert_eq!(game("1. f5 d6 2. c3\n33-31").tags.get("Margin"), Some("+2"));
    assert_eq!(lines("1. f5 d6 {Usual} 2. c3 (2. c5) d3", None), ["f5 d6 c3 d3"]);
    let said = lines("h8\ni9\nkk\ng8\n", Some("gomoku"));
    assert!(said.len() == 1 && said[0].contains("line 3: at move 3 kk"), "{said:?}");
    assert_eq!(game("［Ｗｈｉｔｅ \"Ａ\"］\n１．ｅ４").tags.get("White"), Some("Ａ"));
}

#[test]
fn a_game_without_tags_is_named_if_its_first_move_is_bad() {
    for bad in [
        "1. Kt-KB3 P-Q4 2. P-KKt3 P-QB4",
        "1. ε4 ε5 2. Ιζ3 Ιγ6 1-0",
        "1. 5254 5755 2. 7163 1-0",
        "1. e 4 e 5 2. N f 3 1-0",
        "1. E44 1-0",
        "1. e44 e5 1-0",
        "1. ee e5 2. Nf3 *",
        "Game 2: 1. Zf3 d5 0-1",
        "e44 e5 Nf3 Nc6 *",
    ] {
        let said = lines(format!("1. e4 e5 2. d4 exd4 0-1\n\n{bad}\n\n1. d4 d5 *\n"), None);
        assert!(said.len() == 3 && said[1].starts_with("Game 2, line 3"), "{said:?}");
    }
    assert!(lines("1. f5 d6 1-0\n1. 56 64 1-0", Some("othello"))[1].contains("56 64"));
    assert_eq!(lines("1. Openings\n1. e4 e5\n1. Sf3 d5", None), ["e2e4 e7e5", "g1f3 d7d5"]);
}

#[test]
fn the_first_moves_number_gives_a_bare_board_its_turn() {
    let board = "4k3/8/8/3q4/8/8/3Q4/4K3";
    for text in [
        format!("[FEN \"{board}\"]\n\n{{Go}} 1... Qd3 *"),
        format!("{board}\n1. … Qd3"),
        format!("{board} 12...Qd3"),
        format!("{board}\nBlack to move\nSolution: 1... Dd3\nThe end"),
        format!("{board} b\nQd3"),
        format!("[FEN \"{board}\"]\n\n; puzzle\n$1 1... Qd3 *"),
        format!("[FEN \"{board}\"]\n\n{{Black to play}} Qd3 *"),
        format!("{board}\nBlack to move\nQd3"),
        format!("{board}\nBlack to move: Qd3"),
        format!("Ход чёрных\n{board}\nQd3"),
        format!("{board} moves 1... Qd3"),
    ] {
        assert_eq!(lines(&text, None), ["d5d3"], "{text}");
    }
    assert_eq!(lines(format!("{board}\n1. Qd3 {{Black to move}} Qe5+"), None), ["d2d3 d5e5"]);
    assert!(lines(format!("{board} w\n1... Qd3"), None)[0].contains("numbered as Black’s"));
}

#[test]
fn a_board_keeps_the_moves_that_follow_it() {
    let start = format!("{}OX------XXX{} O", "-".repeat(27), "-".repeat(26));
    let rows: Vec<_> = (0..8).map(|row| &start[row * 8..][..8]).collect();
    for text in [
        format!("{start}\nD6C3\n"),
        format!("{start} d6c3"),
        format!("{start}; d6c3"),
        format!("{start}\nMoves: d6 c3"),
        format!("{}\nO\nd6c3", &start[..64]),
        format!("|  A B C D E F G H\n|{}\n|\n|O to move\nMoves: d6c3", rows.join("\n|")),
        format!("{start};\n\nThe line:\nd6\nc3"),
        format!("{}\nO\nd6 c3", rows.join("\n")),
    ] {
        let read = games(format!("{text}\n{text}"));
        let found: Vec<_> =
            read.iter().map(|game| (game.start.clone(), super::moves(game))).collect();
        assert_eq!(found, vec![(start.clone(), "d6 c3".to_owned()); 2], "{text}");
    }
    assert_eq!(lines(format!("{start}\nf5d6"), None), ["", "f5 d6"]);
}

#[test]
fn a_sites_verdict_on_a_move_is_not_the_end_of_the_game() {
    let text = "1\ne4\ne5\n2\nQh5\n?!\nInaccuracy. Nf3 was best.\nNc6\n3\nBc4";
    assert_eq!(lines(text, None), ["e2e4 e7e5 d1h5 b8c6 f1c4"]);
}

#[test]
fn prose_between_games_is_passed_over() {
    for prose in [
        "1. U12 Championship",
        "1. 1st place: Ann",
        "1. R1 results",
        "1. Ann - Bo 1-0\n2. Cy - Di 0-1",
        "1.2.2024 Ann against Bo 1-0",
        "Here White should have played 12. Nf3 or 21. Bb5 1-0",
        "The tag [Event \"C\"] names the tournament.",
        "[PGN game below]",
        "[Event report]",
    ] {
        let text = format!("[Event \"A\"]\n\n1. e4 1-0\n\n{prose}\n\n[Event \"B\"]\n\n1. d4 1-0");
        assert_eq!(lines(text, None), ["e2e4", "d2d4"], "{prose}");
    }
}

#[test]
fn tags_are_found_behind_a_label() {
    for text in [
        "[pgn][Event \"C\"] [White \"A\"] 1. e4 e5 1-0[/pgn]\n",
        "[pgn][Event \"C\"] [White \"A\"] 1. e4 e5 [/pgn]\n",
        "PGN: [Event \"C\"]\n[White \"A\"]\n\n1. e4 e5 1-0\n",
    ] {
        let read = games(text.repeat(2));
        let found = read.iter().map(|game| ["Event", "White"].map(|it| game.tags.get(it)));
        assert_eq!(Vec::from_iter(found), [[Some("C"), Some("A")]; 2], "{text}");
        assert_eq!(lines(text.replace("e5", "e4") + text, None)[1..], ["e2e4 e7e5"], "{text}");
    }
}

#[test]
fn a_value_in_unknown_marks_is_kept_whole() {
    let record = game("[Event ŤClubť]\n[White Иванов]\n\n1. e4 *");
    assert_eq!(super::tag_list(&record), "Event=ŤClubť White=Иванов");
}

#[test]
fn a_transcript_beside_words_is_read_or_named() {
    assert_eq!(lines("棋譜：ｆ５ｄ６ｃ３ｄ３", None), ["f5 d6 c3 d3"]);
    let said = lines("f5d6c3d3\n田中 鈴木 ｆ５ｆ６ｅ６", None);
    assert!(said.len() == 2 && said[1].contains("田中"), "{said:?}");
}
