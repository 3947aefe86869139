use serde_json::{Value, json};

use super::{PLYWOOD, PYTHON, output_of};

#[test]
#[ignore = "runs other programs"]
fn python_chess_drives_our_engine() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/peers/drive_uci.py");
    assert_eq!(output_of(PYTHON, &[script, PLYWOOD, "engine", "chess"]), "done\n");
}

#[test]
#[ignore = "runs other programs"]
fn our_engine_reads_gnu_chesss_book_as_python_chess_does() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/peers/follow_book.py");
    let book = "/usr/share/games/gnuchess/book.bin";
    assert_eq!(output_of(PYTHON, &[script, book, PLYWOOD, "engine", "chess"]), "done\n");
}

#[test]
#[ignore = "runs other programs"]
fn stockfish_and_grhino_play_whole_matches() {
    for (game, peer) in [
        ("chess", "uci:stockfish"),
        ("chess960", "uci:stockfish"),
        ("othello", "gtp:gtp-rhino -b 0 -m 4 -e 8 -w 8"),
    ] {
        let result = output_of(
            PLYWOOD,
            &[
                "match",
                game,
                peer,
                "computer:1",
                "--games",
                "2",
                "--depth",
                "5",
                "--seed",
                "1",
                "--json",
            ],
        );
        let result: Value = serde_json::from_str(&result).unwrap();
        assert_eq!((&result["wins"], &result["forfeits"]), (&json!(2), &json!([0, 0])), "{game}");
    }
}
