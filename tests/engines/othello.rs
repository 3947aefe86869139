use super::Engine;

/// Black must pass after these.
const MOVES: [&str; 8] = ["e6", "f6", "d3", "e7", "e8", "d8", "g6", "f8"];

fn gtp(engine: &mut Engine, command: &str) -> String {
    engine.send(command);
    let lines = engine.lines.by_ref().map(Result::unwrap).take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n").trim_end().to_owned()
}

#[test]
fn gtp_takes_a_pass_said_or_unsaid() {
    let mut engine = Engine::start(&["othello", "--protocol", "gtp", "--level", "3"]);
    for (mv, colour) in MOVES.iter().zip(["black", "W"].iter().cycle()) {
        assert_eq!(gtp(&mut engine, &format!("play {colour} {mv}")), "=");
    }
    for (command, answer) in [
        ("7 genmove b", "=7 pass"),
        ("undo", "="),
        ("play b PASS", "="),
        ("undo", "="),
        ("play w e3", "="),
        ("undo", "="),
    ] {
        assert_eq!(gtp(&mut engine, command), answer);
    }
    assert!(["= e3", "= g5"].contains(&gtp(&mut engine, "genmove white").as_str()));
    engine.finish();
}

#[test]
fn gtp_refuses_what_it_cannot_do_and_goes_on() {
    let mut engine = Engine::start(&["othello", "--protocol", "gtp"]);
    let ending =
        "grhino-setup_board OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";
    for (command, answer) in [
        ("boardsize 19", "? unacceptable size"),
        ("# nothing\n3 dance", "?3 unknown command"),
        ("play black a1", "? illegal move"),
        ("play green f5", "? syntax error"),
        ("undo", "? cannot undo"),
        ("known_command genmove", "= true"),
        ("list_games", "= Othello"),
        ("set_game Go", "? unsupported game"),
        ("set_game Othello", "="),
        (ending, "="),
        ("genmove w", "= g5"),
        ("genmove w", "= h6"),
        ("final_score", "= W+48"),
    ] {
        assert_eq!(gtp(&mut engine, command), answer, "{command}");
    }
    engine.finish();
}

#[test]
fn nboard_keeps_track_of_a_final_pass_and_does_not_play_its_own_move() {
    let mut engine = Engine::start(&["othello"]);
    let moves: String = MOVES
        .iter()
        .zip(["B", "W"].iter().cycle())
        .map(|(mv, colour)| format!("{colour}[{mv}]"))
        .collect();
    assert_eq!(engine.last("nboard 2\nset depth 4\nwhat", "set"), "set myname Plywood");
    assert_eq!(engine.last(&format!("set game (;GM[Othello]{moves};)\ngo"), "==="), "=== PA");
    assert!(engine.last("hint 1", "search").starts_with("search PA"));
    for asking in [
        "move PA\ngo".to_owned(),
        "go".to_owned(),
        format!("set game (;GM[Othello]{moves}B[PA];)\ngo"),
    ] {
        assert!(["=== E3", "=== G5"].contains(&&engine.last(&asking, "===")[..6]), "{asking}");
    }
    engine.ask("set depth 60\nhint 2", "search");
    assert_eq!(engine.last("ping 5", "pong"), "pong 5");
    engine.finish();
}

#[test]
#[cfg(unix)]
fn outside_engines_are_sent_what_their_protocols_require() {
    let sent = super::sent_to_engine("othello", "nboard", "");
    assert!(sent.starts_with("nboard 2\nset depth 20\n"), "{sent}");
    assert!(sent.contains("TI[1:00/0:00/0]") && sent.contains("plywood-clock 60.5 0.25"), "{sent}");
    let sent = super::sent_to_engine("othello", "gtp", "--protocol gtp");
    assert!(sent.contains("set_game Othello\nboardsize 8\n"), "{sent}");
}
