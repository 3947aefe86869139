use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use plywood::exchange::to_json;

use super::{game, games, lines, moves, written};

const CLEAN: &str = "[Event \"Club\"]\n[Result \"1/2-1/2\"]\n\n\
    1. e4 Nf6 2. e5 d5 3. exd6 {En passant,\nof course.} e6 4. dxc7 Be7 5. cxb8=Q O-O 6. Nf3 $1 1/2-1/2\n";

#[test]
fn untidiness_changes_nothing() {
    let utf16: Vec<_> =
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(to_json(&game(utf16)), to_json(&game(CLEAN)));
    for (tidy, untidy) in [
        ("[Event", "\u{feff}[Event"),
        ("[Event", "Our games, 1. round\n{saved on Monday}\n% escaped\n\n  [Event"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("]\n", "]\n\n\n"),
        ("]\n\n", "] "),
        ("1. e4", "{}\n\n1. e4"),
        ("\"Club\"", "“Club”"),
        ("O-O", "0-0"),
        ("O-O", "0–0"),
        ("b8=Q", "b8Q"),
        ("exd6", "exd6 e.p."),
        ("exd6", "exd6e.p."),
        (". ", "."),
        (". ", " "),
        (" e6", " 3...e6"),
        (" e6", " 3. … e6"),
        (" Nf6", "\u{a0}♞f6"),
        ("Nf3 $1", "Ng1-f3!"),
        ("$", "\\$"),
        ("1/2-1/2", "½-½"),
        (" 1/2-1/2\n", ""),
        ("[Result \"1/2-1/2\"]\n", ""),
        (" 1/2-1/2\n", " 1/2-1/2\n\nPrinted by the club.\n\u{1a}"),
    ] {
        let text = CLEAN.replace(tidy, untidy);
        assert_eq!(to_json(&game(&text)), to_json(&game(CLEAN)), "{text}");
    }
}

#[test]
fn old_encodings_are_read_even_where_they_begin_late() {
    let filler = CLEAN.repeat(3000);
    for (encoding, name) in [
        (WINDOWS_1252, "Hübner, Robert"),
        (WINDOWS_1251, "Каспаров, Гарри"),
        (SHIFT_JIS, "羽生 善治さん"),
    ] {
        let text = format!("{filler}[White \"{name}\"]\n1. e4 *");
        let games = games(encoding.encode(&text).0);
        assert_eq!((games.len(), games[3000].tags.get("White")), (3001, Some(name)));
    }
}

#[test]
fn long_and_joined_files_lose_no_character() {
    let comment = "é羽🙂".repeat(100_000);
    let text = format!("\u{feff}[Event \"A\"]\n1. e4 {{{comment}}} *\n").repeat(2);
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for file in [text.as_bytes(), &utf16] {
        let same = games(file).into_iter().filter(|game| game.notes(game.end()).comment == comment);
        assert_eq!(same.count(), 2);
    }
    let damaged = game(b"\xef\xbb\xbf[Event \"A\xff\"]\n1. e4 *");
    assert_eq!(damaged.tags.get("Event"), Some("A\u{fffd}"));
}

#[test]
fn games_are_told_apart_without_blank_lines_results_or_tags() {
    let two = games("[Event \"A\"]\n\n[Round \"2\"]\n\n\n1. b3 g6 *\n[Event \"B\"]\n1. f4 *");
    assert_eq!(
        (two[0].tags.get("Round"), moves(&two[0]).as_str(), two.len()),
        (Some("2"), "b2b3 g7g6", 2)
    );
    assert_eq!(
        lines("[Event \"A\"]\n[Event \"B\"]\n1. e4\n[Site \"C\"] 1. d4 d5\n1. c4 1-0 1. g3", None),
        ["", "e2e4", "d2d4 d7d5", "c2c4", "g2g3"]
    );
}

#[test]
fn notes_and_variations_are_kept_and_written_to_the_standard() {
    let text = "[White \"A \\\"B\\\" \\\\\"]\n{Intro} 1.e4!? {[%clk 0:03:00.5] Best [%csl Ge4] by test [%eval #-3]} \
        ({Or} 1.d4 d5 (1...-- 2.e4±) ; solid\n) 1...e5 $10 *";
    let expected = "\
[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A \\\"B\\\" \\\\\"]\n[Black \"?\"]\n[Result \"*\"]\n
{ Intro } 1. e4 $5 { Best [%csl Ge4] by test [%eval #-3] [%clk 0:03:00.5] } (
{ Or } 1. d4 d5 { solid } ( 1... -- 2. e4 $16 ) ) 1... e5 $10 *\n\n";
    assert_eq!(written("pgn", &game(text)), expected);
}

#[test]
fn set_up_positions_and_chess960_keep_their_castling() {
    let shuffled = "[FEN \"rk2r3/3pp3/8/8/8/8/8/RK2R3 b EAea - 0 7\"]\n7... O-O-O 8. O-O *";
    for text in [
        shuffled.to_owned(),
        format!("[Variant \"Fischerandom\"]\n{}", shuffled.replace("EAea", "KQkq")),
    ] {
        let record = game(text);
        assert_eq!((record.game.as_str(), moves(&record).as_str()), ("chess960", "b8a8 b1e1"));
        assert!(written("pgn", &record).contains(
            "[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"rk2r3/3pp3/8/8/8/8/8/RK2R3 b KQkq - 0 7\"]"
        ));
    }
}

#[test]
fn a_record_goes_on_past_a_repetition_and_takes_its_result_from_a_mate() {
    assert_eq!(game("Nf3 Nf6 Ng1 Ng8 ".repeat(4)).moves().count(), 16);
    assert_eq!(game("1. f3 e5 2. g4 Qh4#").tags.get("Result"), Some("0-1"));
}

#[test]
fn a_bad_game_is_named_and_loses_no_other() {
    for (bad, message) in [
        ("\n1. e4 e5\n2. Ke3 d5 *", "line 8: at move 2. Ke3: Ke3 is not legal in this position."),
        (
            "\n1. e4 (1. d4 Nc3) e5 *",
            "line 7: at move 1... Nc3: Nc3 is not legal in this position.",
        ),
        ("\n1. e4 {never closed e5 *", "line 7: A comment is opened and never closed."),
        ("\n1. e4 (1. d4 e5 *", "line 7: A variation is opened and never closed."),
        ("\n1. e4 ) e5 *", "line 7: “)” doesn’t belong here."),
        ("[Variant \"Atomic\"]\n\n1. e4 *", "line 5: Plywood doesn’t play Atomic."),
        ("[Round 3]\n\n1. e4 *", "line 6: The tag “[Round 3]” can’t be read."),
        ("[FEN \"8/8/8/8/8/8/8/K7 w\"]\n\n1. Ka2 *", "line 5: Black has no king."),
    ] {
        let text = format!(
            "[Event \"1\"]\n\n1. a3 *\n\n[White \"Ann\"]\n{bad}\n\n[Event \"3\"]\n\n1. c3 {{fine}} *\n"
        );
        for text in [text.replace('\n', "\r\n"), text] {
            assert_eq!(
                lines(&text, None),
                ["a2a3", &format!("Game 2 (Ann – ?), {message}"), "c2c3"]
            );
        }
    }
}

#[test]
fn moves_after_a_stray_result_are_not_dropped_in_silence() {
    let said = lines("[Event \"A\"]\n1. e4 e5 1-0\n2. Bc4 Nc6 *", None);
    assert!(said.len() == 2 && said[1].contains("line 3: at move 1. Bc4"), "{said:?}");
}

#[test]
fn fen_and_epd_lines_are_positions_with_tags() {
    let positions = games(
        "My positions\n4k3/8/8/8/8/8/8/4K2R w K - bm O-O; id \"one; two\"; fmvn 9;\n\n4k3/8/8/8/8/8/8/4K2R b - - 3 40\n",
    );
    assert_eq!(positions[0].start, "4k3/8/8/8/8/8/8/4K2R w K - 0 9");
    assert_eq!(
        (positions[0].tags.get("bm"), positions[0].tags.get("id")),
        (Some("O-O"), Some("one; two"))
    );
    assert_eq!(positions[1].start, "4k3/8/8/8/8/8/8/4K2R b - - 3 40");
}
