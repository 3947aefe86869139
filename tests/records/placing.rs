//! GGF, WTHOR, SGF and psq.

use plywood::exchange::{OpenError, Reader};

use super::{game, lines, moves, read_as, tag_list, written};

const GGF: &str = "(;GM[Othello]DT[947375357]PB[Ann]PW[Bob]TY[8]RE[-2.00:r]\
    BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]\
    B[e6//1.5]W[F6/2.25/0.5]B[d3]W[e7]B[e8]W[d8]B[g6]W[f8]B[PA];)";

#[test]
fn ggf_is_read_with_its_tags_times_and_passes() {
    let record = game(format!("1 {GGF}"));
    assert_eq!(moves(&record), "e6 f6 d3 e7 e8 d8 g6 f8 pass");
    assert_eq!(
        tag_list(&record),
        "Date=2000.01.08 Black=Ann White=Bob Result=0-1 Margin=-2 Termination=resignation"
    );
    let second = record.notes(record.main_line().nth(1).unwrap());
    assert_eq!((second.evaluation.as_deref(), second.spent_ms), (Some("-2.25"), Some(500)));
    assert!(
        written("ggf", &record)
            .ends_with("B[e6//1.5]W[f6/2.25/0.5]B[d3]W[e7]B[e8]W[d8]B[g6]W[f8]B[PA];)\n")
    );
}

#[test]
fn a_bad_ggf_game_is_named_and_loses_no_other() {
    for (sound, broken, cause) in [
        ("TY[8]", "TY[8a]", "anti-Othello"),
        ("BO[8", "BO[10", "Othello 10×10"),
        ("GM[Othello]", "GM[Amazons]", "doesn’t play Amazons"),
        ("W[e7]", "W[a1]", "at move 4 a1"),
        ("W[e7]", "B[e7]", "other side’s turn"),
        ("A];)", "", "cut off"),
    ] {
        let said = lines(format!("{GGF}\n{}\n{GGF}", GGF.replace(sound, broken)), None);
        assert!(
            said.len() == 3
                && said[0] == said[2]
                && said[1].contains("line 2")
                && said[1].contains(cause),
            "{said:?}"
        );
    }
}

#[test]
fn wthor_takes_names_from_the_files_beside_it() {
    let header = |games: u8| vec![20, 25, 1, 2, games, 0, 0, 0, 0, 0, 0xe9, 7, 8, 0, 24, 0];
    let padded = |bytes: &[u8], length| [bytes, &vec![0; length - bytes.len()]].concat();
    let one = padded(&[0, 0, 1, 0, 0, 0, 64, 40, 65, 46, 35, 66, 57, 64, 75, 56, 53], 68);
    let players = [header(0), padded(b"???", 20), padded(b"L\xe9vy", 20)].concat();
    let file = [header(2), one].concat();
    let neighbour = |name: &str| (name == "WTH.JOU").then(|| players.clone());
    let games: Vec<_> = Reader::open(&file[..], None, &neighbour).unwrap().collect();
    let record = games[0].as_ref().unwrap();
    assert_eq!(
        (moves(record).as_str(), record.tags.get("Black")),
        ("e6 f4 e3 f6 g5 d6 e7 f5 c5", Some("Lévy"))
    );
    assert_eq!(games[1].as_ref().unwrap_err().to_string(), "Game 2: The game is cut off.");
}

#[test]
fn a_file_that_cannot_be_opened_says_why() {
    let error = |file: &[u8]| Reader::open(file, None, &|_| None).err().unwrap();
    let names = [20, 25, 1, 2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
    assert_eq!((error(&names), error(b"\0")), (OpenError::OnlyNames, OpenError::UnknownFormat));
    assert!(matches!(error(b"h8 i9 g7"), OpenError::AmbiguousGame(_)));
    assert_eq!(error(b" ").to_string(), "There is no game in it.");
}

#[test]
fn sgf_counts_from_the_top_left_and_keeps_its_tree() {
    let text = "(;GM[4]FF[4]SZ[15]PB[A\\]nn]RE[W+R];B[hh]C[Centre](;W[ia]BM[2])(;C[Better];W[aa]WL[59.5];B[bb]))";
    let record = game(text);
    assert_eq!((moves(&record).as_str(), record.tags.get("Black")), ("h8 i15", Some("A]nn")));
    let expected = "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]PB[A\\]nn]RE[W+R]\n;B[hh]C[Centre](;W[ia]BM[2])\n(;C[Better];W[aa]WL[59.5];B[bb]))\n";
    assert_eq!(written("sgf", &record), expected);
    assert_eq!(
        lines("(;GM[2];B[ef];W[ff];B[dc];W[eg];B[eh];W[dh];B[gf];W[fh];W[ec])", None),
        ["e6 f6 d3 e7 e8 d8 g6 f8 pass e3"]
    );
    assert_eq!(game("(;GM[4]SZ[3]RU[tictactoe];AB[aa:ba]AW[cc];W[ca])").start, "XX./.../..O O");
}

#[test]
fn a_bad_sgf_game_is_named_and_loses_no_other() {
    for (bad, cause) in [
        ("(;GM[1]SZ[19];B[dd])", "doesn’t play Go"),
        ("(;GM[4]RU[Caro];B[dd])", "doesn’t play Caro"),
        ("(;GM[4];B[dd];W[dd])", "at move 2 W[dd]: d12 is already taken"),
        ("(;GM[4];B[dd];B[ee])", "other side’s turn"),
        ("(;GM[4];B[dd];AW[ee])", "added or removed"),
        ("(;GM[4];B[dd]", "cut off"),
    ] {
        let said = lines(format!("(;GM[4];B[hh])\n{bad}\n(;GM[2];B[fe])"), None);
        assert!(
            said[0] == "h8"
                && said[1].contains("line 2")
                && said[1].contains(cause)
                && said[2] == "f5",
            "{said:?}"
        );
    }
}

#[test]
fn psq_counts_from_one_and_its_rule_is_told_from_the_play() {
    let record = game(
        "Piskvorky 20x20, 11:11, 1\r\n10,10,456\r\n1,2\r\none.exe\r\ntwo.zip\r\n-1\r\n1,2\r\n",
    );
    assert_eq!((record.game.as_str(), moves(&record).as_str()), ("gomoku:20", "j11 a19"));
    assert_eq!(
        written("psq", &record),
        "Piskvorky 20x20, 0:0, 0\n10,10,456\n1,2,0\nhomo-two.zip\nhomo-one.exe\n-1\n"
    );

    let [Ok(six)] = &read_as("c8 a1 d8 c1 e8 e1 g8 g1 h8 j1 f8 l1", Some("gomoku-exact"))[..]
    else {
        panic!()
    };
    assert_eq!(game(written("psq", six).replace("game=gomoku-exact", "")).game, "gomoku-exact");
    let torn = lines("Piskvorky 15x15, 0:0, 0\n8,8,0\n9;9,0\n7,7,0\n", None);
    assert_eq!(torn, ["Game 1, line 3: “9;9,0” doesn’t belong here."]);
}

#[test]
fn sgf_is_read_in_the_encoding_that_it_declares() {
    let text = "(;GM[4]CA[Shift_JIS]PB[表];B[hh])";
    for file in [text.as_bytes(), &encoding_rs::SHIFT_JIS.encode(text).0] {
        let record = game(file);
        assert_eq!((record.tags.get("Black"), moves(&record).as_str()), (Some("表"), "h8"));
    }
}
