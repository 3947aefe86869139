//! `plywood convert`.

use std::fs;
use std::process::Command;

/// Whether it succeeded, and its output and messages.
fn convert(file: &str, options: &[&str]) -> (bool, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.txt"), file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywood"));
    let output = command
        .current_dir(&folder)
        .args(["--lang", "en", "convert", "games.txt"])
        .args(options)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

#[test]
fn json_has_a_line_for_each_game() {
    let expected = r#"{"game":"tictactoe","start":".../.../... X","moves":["b2","a1"],"tags":{}}"#;
    assert_eq!(
        convert("b2 a1", &["--game", "tictactoe", "--to", "json"]),
        (true, format!("{expected}\n"), String::new())
    );
}

#[test]
fn a_bad_game_is_reported_the_rest_written_and_the_status_is_failure() {
    let (succeeded, out, said) = convert(
        "[Event \"A\"] e4 {Good} *\n[Event \"B\"] e5 *\n[Event \"C\"] d4 *",
        &["--to", "moves"],
    );
    assert_eq!((succeeded, out.as_str()), (false, "e2e4\nd2d4\n"));
    assert_eq!(
        said,
        "\
plywood: Game 2, line 2: at move 1. e5: e5 is not legal in this position.
plywood: The moves format holds no variations, comments or marks, so they were left out.
plywood: Games left out: 1 of 3.
"
    );
}

#[test]
fn a_format_that_cannot_hold_the_game_is_refused() {
    let (succeeded, out, said) = convert("f5d6c3", &["--to", "pgn"]);
    assert!(
        !succeeded
            && out.is_empty()
            && said
                .contains("Othello can’t be written as pgn. Choose one of: ggf, sgf, moves, json."),
        "{said}"
    );
}

#[test]
fn piece_letters_can_be_chosen() {
    let (succeeded, out, _) = convert("1. e4 e5 2. Se2", &["--letters", "de", "--to", "moves"]);
    assert_eq!((succeeded, out.as_str()), (true, "e2e4 e7e5 g1e2\n"));
}
