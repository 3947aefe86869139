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

#[test]
fn dead_stones_are_neither_played_on_nor_counted() {
    let mut engine = Engine::start(&["gomoku", "--level", "5"]);
    assert_eq!(engine.last("START 15\nINFO rule 2\nINFO max_memory 20000000", ""), "OK");
    // Whichever colour the dead stones stood for, one side would have a four through them.
    let stones = |field: u8, points: &[&str]| -> String {
        points.iter().map(|point| format!("{point},{field}\n")).collect()
    };
    let dead = stones(3, &["0,3", "1,3", "2,3", "3,3", "4,3"]);
    let own = stones(1, &["0,0", "0,1", "0,2", "1,0", "1,1", "1,2"]);
    let four = stones(2, &["14,14", "13,14", "12,14", "11,14"]);
    assert_eq!(engine.last(&format!("BOARD\n{dead}{own}{four}DONE"), ""), "10,14");
    let answer = engine.last(&format!("BOARD\n{dead}DONE"), "");
    assert!(answer.starts_with(char::is_numeric) && !dead.contains(&format!("\n{answer},3")));
    engine.finish();
}

#[test]
fn swap2_is_opened_and_answered() {
    let mut engine = Engine::start(&["gomoku"]);
    assert_eq!(engine.last("START 15\nINFO rule 1\nINFO max_depth 4", ""), "OK");
    let opening = engine.last("SWAP2BOARD\nDONE", "");
    assert_eq!(opening.split(' ').count(), 3, "{opening}");
    let choice = engine.last(&format!("SWAP2BOARD\n{}\nDONE", opening.replace(' ', "\n")), "");
    assert!(choice == "SWAP" || choice.starts_with(char::is_numeric), "{choice}");
    // Black has an open three against two stones in the corners, and then the other way round.
    assert_eq!(engine.last("SWAP2BOARD\n7,7\n0,0\n8,7\n14,0\n9,7\nDONE", ""), "SWAP");
    assert!(engine.last("SWAP2BOARD\n0,0\n7,7\n14,0\n8,7\n0,14\nDONE", "").contains(','));
    assert!(engine.last("SWAP2BOARD\n7,7\nDONE", "").starts_with("ERROR"));
    engine.finish();
}

#[test]
#[cfg(unix)]
fn an_outside_engine_is_told_its_memory_in_lines_that_end_with_crlf() {
    let sent = super::sent_to_engine("gomoku:7", "pbrain", "");
    assert!(sent.starts_with("ABOUT\r\nSTART 7\r\nINFO max_memory 367001600\r\n"), "{sent}");
}
