//! Chess moves in other languages and older notations.

use plywood::exchange::{self, ReadOptions, Reader};

use super::{lines, moves};

const ENGLISH: &str = "1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 Bf5 5. bxa8=N Qd7 6. Ke2 Rg8 7. Nb6";

fn in_letters(pieces: &str) -> String {
    let pieces: Vec<_> = pieces.split(' ').collect();
    let own = |c: char| "KQRBN".find(c).map_or(c.to_string(), |index| pieces[index].to_owned());
    ENGLISH.chars().map(own).collect()
}

#[test]
fn each_language_gives_the_english_game() {
    let expected = lines(ENGLISH, None);
    assert!(expected[0].ends_with("b7a8n d8d7 e1e2 h8g8 a8b6"));
    for pieces in [
        "K D T L S",
        "R D T F C",
        "R D T A C",
        "R D T B C",
        "K D T L P",
        "K H W G S",
        "K D V S J",
        "K V B F H",
        "K D T L R",
        "R D T N C",
        "Кр Ф Л С К",
        "Kp Ф Л C K",
        "К Q R В N",
    ] {
        let moves = in_letters(pieces);
        let unnumbered = moves.split(' ').filter(|word| !word.ends_with('.'));
        for text in [
            format!("[White \"Ann\"]\n\n{moves} *"),
            moves.replace('x', ":").replace('=', ""),
            moves.replace('e', "е").replace('c', "с").replace('a', "а").replace('x', "х"),
            unnumbered.clone().collect::<Vec<_>>().join(" "),
            unnumbered.collect::<Vec<_>>().join("\n"),
        ] {
            assert_eq!(lines(&text, None), expected, "{text}");
        }
    }
}

#[test]
fn a_foreign_piece_is_not_taken_for_a_pawn() {
    assert_eq!(lines("1. e4 e5 2. Pf3 Pc6", None), ["e2e4 e7e5 g1f3 b8c6"]);
    assert_eq!(lines("1. c3 e5 2. Cf3 e4 3. d4 c5 4. a3 cxd4 5. Cxd4", None)[0][40..], *"f3d4");
    assert_eq!(lines("1. Pe4 Pd5 2. Pxd5 Nf6", None), ["e2e4 d7d5 e4d5 g8f6"]);
    assert_eq!(lines("1. e4 d5 2. Exd5 Nf6", None), ["e2e4 d7d5 e4d5 g8f6"]);
    assert_eq!(lines("1. E2-E4 D7-D5 2. NF3", None), ["e2e4 d7d5 g1f3"]);
}

#[test]
fn letters_that_give_different_games_ask_for_a_choice() {
    for (text, choices) in [
        ("1. Pf3 Pf6 *", "en (K Q R B N), nl (K D T L P)"),
        ("1. e4 e5 2. Se2 *", "de (K D T L S), pl (K H W G S), cs (K D V S J)"),
        ("1. e4 e5 2. Re2 *", "fr (R D T F C)"),
        ("1. e4 e5 2. Nc4 *", "ro (R D T N C)"),
    ] {
        let said = lines(format!("{text}\nSf3 d5 *"), None);
        assert!(said[0].contains(choices) && said[0].contains("--letters"), "{said:?}");
        assert_eq!(said[1..], ["g1f3 d7d5"]);
    }
}

#[test]
fn chosen_letters_hold_in_every_layout() {
    for (code, text, last) in [
        ("cs", "[Event \"A\"] 1. e4 e5 2. Se2 *", "f1e2"),
        ("de", "e4 e5 Se2\ne4 e6 Se2", "g1e2"),
        ("fr", "4k3/8/8/8/8/8/8/R3K3 w\n1. Rd1", "e1d1"),
        ("en", "1. Pf3", "f2f3"),
        ("nl", "1. Pf3", "g1f3"),
        ("de", "f5d6c3", "c3"),
    ] {
        let letters = Some(exchange::letters(code).unwrap());
        let options = ReadOptions { letters, ..ReadOptions::default() };
        let mut games = Reader::open_with(text.as_bytes(), &options, &|_| None).unwrap();
        assert!(moves(&games.next().unwrap().unwrap()).ends_with(last), "{text}");
    }
}

#[test]
fn a_bad_move_is_named_in_the_games_own_letters() {
    assert!(lines("1. e4 e5 2. Sf3 Sc6 3. Lb6", None)[0].contains("at move 3. Lb6"));
    for (text, word) in [
        ("1. e4 e5 2. Zf3 Nc6", "2. Zf3"),
        ("e44 e5 Nf3 Nc6", "1. e44"),
        ("1. e5 e6 2. Nf3", "1. e5"),
        ("1. d3 xx 2. Nf3", "1... xx"),
        ("1. Zf3 d5 2. g3", "1. Zf3"),
        ("1. P-K4 P-K4 2. N-KB3 N-QB3", "1. P-K4"),
        ("f5 d6 zz", "3 zz"),
    ] {
        assert!(lines(text, None)[0].contains(&format!("at move {word}")), "{text}");
    }
}

#[test]
fn a_pawns_capture_may_name_only_files() {
    for capture in ["ed", "ed5", "e:d", "exd", "e:d5", "ed:", "еd"] {
        assert_eq!(lines(format!("1. e4 d5 2. {capture}"), None), ["e2e4 d7d5 e4d5"], "{capture}");
    }
    assert_eq!(lines("1r5k/P7/8/8/8/8/8/K7 w\n1. abФ+", None), ["a7b8q"]);
    assert_eq!(lines("1r5k/P7/8/8/8/8/8/K7 w\n1. axb8(T)+", None), ["a7b8r"]);
    let said = lines("7k/3p4/4P3/3p4/4P3/8/8/K7 w\n1. ed", None);
    assert!(said[0].contains("Choose one of: exd5, exd7"), "{said:?}");
}
