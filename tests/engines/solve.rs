use serde_json::{Value, json};

use super::run;

const WINS_BY_32: &str = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";
const MUST_PASS: &str = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";

fn solved(arguments: &[&str]) -> Vec<Value> {
    let output = run(&[&["solve", "--json"], arguments].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    answers.map(Result::unwrap).map(|it| json!([it["value"], it["score"], it["best"]])).collect()
}

#[test]
fn a_file_is_answered_line_by_line_for_the_side_that_each_names() {
    let folder = tempfile::tempdir().unwrap();
    let (path, finished) = (folder.path().join("endings"), format!("XX{}O O", "-".repeat(61)));
    let text = format!("\u{feff}{WINS_BY_32}; G7:+32;\r\n\r\n{MUST_PASS};\r\n{finished}\r\n");
    std::fs::write(&path, text).unwrap();
    assert_eq!(
        solved(&["othello", "--file", path.to_str().unwrap(), "--threads", "2"]),
        [json!(["win", 32, "g7"]), json!(["loss", -48, "pass"]), json!(["loss", -62, null])]
    );
}

#[test]
fn what_is_not_proven_in_time_is_unknown() {
    assert_eq!(solved(&["othello", "--time", "0.05"]), [json!(["unknown", null, null])]);
}

#[test]
fn games_without_a_count_have_only_a_value() {
    let mate = solved(&["chess", "--position", "kbK5/pp6/1P6/8/8/8/8/R7 w"]);
    assert_eq!(mate, [json!(["win", null, "a1a6"])]);
    assert_eq!(solved(&["tictactoe"]), [json!(["draw", null, "b2"])]);
    assert_eq!(solved(&["gomoku", "--time", "0.05"])[0][0], "unknown");
}

#[test]
fn the_answer_in_words_has_the_margin_and_the_line() {
    let said = run(&["solve", "othello", "--position", MUST_PASS]).stdout;
    assert!(said.starts_with(b"Black loses (-48): pass g5 pass h6; "));
}

#[test]
fn a_damaged_line_is_named_and_the_others_are_solved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("endings");
    let (whole, damaged) = (format!("{WINS_BY_32}; G7:+32; A1:+2;\n"), &WINS_BY_32[1..]);
    std::fs::write(&path, format!("{whole}{whole}{damaged}; G7:+32;\n{whole}")).unwrap();
    let output = run(&["solve", "othello", "--file", path.to_str().unwrap()]);
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("63"));
    assert_eq!(String::from_utf8_lossy(&output.stdout).matches("wins (+32)").count(), 3);
}

#[test]
fn renju_is_won_after_a_foul_and_drawn_without_room_for_a_five() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "f8 a1 g8 o1 h7 a15 h6 o15 h8").unwrap();
    let said = run(&["solve", "renju", "--file", file.path().to_str().unwrap()]).stdout;
    assert!(said.starts_with(b"1. White wins"), "{}", String::from_utf8_lossy(&said));
    let full = "O.XXOO/OXOXOX/X..XXX/XXXOXX/XOXOO./XOX.XO X";
    assert_eq!(solved(&["renju:6", "--position", full])[0][0], "draw");
}
