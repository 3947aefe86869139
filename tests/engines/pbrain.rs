use super::Engine;

/// The engine has five of six in a row along the top, and the opponent a four.
const BOARD: &str =
    "BOARD\n0,0,1\n0,5,2\n1,0,1\n1,5,2\n2,0,1\n2,5,2\n4,0,1\n3,5,2\n5,0,1\n9,9,2\nDONE";

#[test]
fn the_rule_decides_whether_six_wins() {
    let mut engine = Engine::start(&["gomoku"]);
    assert_eq!(engine.last("INFO timeout_turn 200\nINFO folder c:\\x\nSTART 20", ""), "OK");
    assert_eq!(engine.last(BOARD, ""), "3,0");
    assert_eq!(engine.last(&format!("INFO rule 1\n{BOARD}"), ""), "4,5");
    assert!(engine.last(&format!("INFO rule 8\n{BOARD}"), "").starts_with("ERROR"));
    engine.send("END");
    assert!(engine.finish().is_empty());
}

#[test]
fn a_game_goes_on_after_bad_lines() {
    let mut engine = Engine::start(&["gomoku", "--level", "3"]);
    for (line, answer) in [
        ("START 99", "ERROR"),
        ("RECTSTART 9,7", "OK"),
        ("TURN 4,7", "ERROR"),
        ("TURN x", "ERROR"),
        ("YXBOARD", "UNKNOWN"),
        ("ABOUT", "name=\"Plywood\""),
        ("BOARD\n1,1,7\n2,2,1\nDONE", "ERROR"),
        ("RESTART", "OK"),
    ] {
        assert!(engine.last(line, "").starts_with(answer), "{line}");
    }
    let own = engine.last("BEGIN", "");
    assert!(engine.last(&format!("TURN {own}"), "").starts_with("ERROR"));
    assert_eq!(engine.last(&format!("TAKEBACK {own}"), ""), "OK");
    assert!(engine.last(&format!("TURN {own}"), "").contains(','));
    engine.finish();
}

#[test]
fn end_is_heard_during_a_search() {
    let mut engine = Engine::start(&["gomoku"]);
    engine.send("START 15\nINFO timeout_turn 100000000\nBOARD\n7,7,1\n8,8,2\nDONE\nEND");
    assert_eq!(engine.finish().len(), 2);
}
