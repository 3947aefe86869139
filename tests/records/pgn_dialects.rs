//! PGN from books, leagues and the sites of other games.

use plywood::exchange::to_json;

use super::{game, games, lines, moves, read_as, written};

#[test]
fn a_books_square_brackets_are_variations() {
    assert_eq!(
        to_json(&game("1.e4 e5 2.Nf3 [2.f4 exf4 (2...d5; 2...d6); 2.d4] 2...Nc6")),
        to_json(&game("1.e4 e5 2.Nf3 (2.f4 exf4 (2...d5) (2...d6)) (2.d4) 2...Nc6"))
    );
}

#[test]
fn a_books_words_in_square_brackets_are_a_comment() {
    for words in ["Black can also play 2...d6", "Better is 2.f4", "RR 2.f4", "2...d6 was safer"] {
        for gap in [" ", "\n"] {
            let text = |note| format!("[Event \"A\"]\n1.e4 e5 2.Nf3 Nc6{gap}{note}{gap}3.Bb5 1-0");
            let [found, right] = [format!("[{words}]"), format!("{{{words}}}")].map(text);
            assert_eq!(to_json(&game(found)), to_json(&game(right)));
        }
    }
}

#[test]
fn a_forfeit_has_its_result_and_termination() {
    for (spellings, result, reason) in [
        (&["+:-", "+/-", "+--", "+ -", "1-0 ff", "1F-0F", "1:0 kl."][..], "1-0", "forfeit"),
        (&["-:+", "-/+", "--+", "0-1 (forfeit)", "0-1ff"], "0-1", "forfeit"),
        (&["-:-", "0-0", "0 : 0", "0F-0F"], "*", "double forfeit"),
    ] {
        for text in spellings {
            for (tag, moves) in [(*text, *text), (text, ""), (text, "*"), (result, text)] {
                let file = format!("[Event \"A\"]\n[Result \"{tag}\"]\n\n{moves}\n\n").repeat(2);
                let read = games(&file);
                let found =
                    read.iter().map(|game| ["Result", "Termination"].map(|it| game.tags.get(it)));
                assert_eq!(Vec::from_iter(found), [[Some(result), Some(reason)]; 2], "{file}");
            }
        }
    }
}

#[test]
fn castling_and_assessments_are_not_forfeits() {
    let castled = game("[Result \"1-0\"] 1. Nf3 a6 2. g3 a5 3. Bg2 a4 4. 0-0\n+/-");
    assert!(moves(&castled).ends_with("e1g1") && castled.tags.get("Termination").is_none());
    assert_eq!(moves(&game("4k3/8/8/8/8/8/8/4K2R w K\n1. 0-0")), "e1g1");
    assert_eq!(game("1. e4 e5 1 - 0").tags.get("Result"), Some("1-0"));
}

#[test]
fn termination_is_written_with_a_standard_value_and_read_back() {
    for (reason, standard) in [
        ("resignation", "normal"),
        ("fifty moves", "normal"),
        ("forfeit", "rules infraction"),
        ("time forfeit", "time forfeit"),
        ("Time forfeit", "Time forfeit"),
    ] {
        let text = written("pgn", &game(format!("[Termination \"{reason}\"] 1. e4 1-0")));
        assert!(text.contains(&format!("[Termination \"{standard}\"]")), "{text}");
        let tags = game(text).tags;
        assert_eq!((tags.get("Termination"), tags.get("TerminationReason")), (Some(reason), None));
    }
}

#[test]
fn othello_has_scores_passes_and_variations() {
    for pass in ["--", "PA", "pass", ""] {
        let line = format!("1. E6 f6 2. d3 e7 3. e8 d8 4. g6 f8 5. {pass} e3");
        for text in [format!("[Result \"20-44\"]\n\n{line} *"), format!("{line} 20-44")] {
            let record = game(&text);
            assert_eq!(moves(&record), "e6 f6 d3 e7 e8 d8 g6 f8 pass e3", "{text}");
            assert_eq!(
                (record.tags.get("Result"), record.tags.get("Margin")),
                (Some("0-1"), Some("-24"))
            );
        }
    }
    let record =
        game("[Black \"Ann\"] 1. e6 f6 2. d3 e7 3. e8 d8 4. g6 f8! ({Or} 4... g5) 5. -- e3 (g5) *");
    assert_eq!((record.moves().count(), record.nodes().len()), (10, 13));
    assert_eq!(lines("[Event \"A\"] 1. f5 d6 2. c3 *", None), ["f5 d6 c3"]);
    let said = lines("[Black \"Ann\"]\n1. f5 a1 *\n[Black \"Bo\"]\n1. f5 d6 *", None);
    assert!(said[0].contains("at move 1... a1") && said[1] == "f5 d6", "{said:?}");
}

#[test]
fn playoks_seats_become_colours() {
    for (line, name, ids, black, result) in [
        ("1. h8 i9 2. j10 g9", "gomoku-exact", "h8 i9 j10 g9", "ann", "1-0"),
        (
            "1. h8 i9 2. j10 white 3. -- g9 4. a1 a2",
            "gomoku-exact",
            "h8 i9 j10 g9 a1 a2",
            "ann",
            "1-0",
        ),
        ("1. h8 i9 2. j10 black 3. g9 a1 4. a2", "gomoku-exact", "h8 i9 j10 g9 a1 a2", "bo", "0-1"),
        (
            "1. h8 -- 2. h9 -- 3. h7 black 4. h6 i8 5. -- j8 6. j8 -- 7. g8",
            "renju",
            "h8 h9 h7 h6 j8 g8",
            "bo",
            "0-1",
        ),
    ] {
        let tags = "[Black \"ann\"]\n[White \"bo\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]";
        let record = game(format!("{tags}\n\n{line} 1-0\n"));
        assert_eq!((record.game.as_str(), moves(&record).as_str()), (name, ids));
        assert_eq!(
            (record.tags.get("Black"), record.tags.get("Result")),
            (Some(black), Some(result))
        );
    }
    let large = read_as("[GameType \"61,19\"] 1. s19 *", Some("gomoku")).remove(0).unwrap();
    assert_eq!(large.game, "gomoku:19");
    assert!(lines("[Black \"ann\"] 1. h8 i9 2. j10 *", None)[0].contains("--game"));
}
