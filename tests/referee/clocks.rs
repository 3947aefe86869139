//! Clocks, lag and flags.

use plywood::rules::Side;
use plywood::table::{Action, Millis, Submission};

use crate::scene::Who::{Ann, Bob, Nobody};
use crate::scene::{SECOND_COMPUTER, Scene, TAKEBACK, Verdict, play, seconds};

/// What each move adds to the lag allowance at 1+0: 0.15 s + 0.004 x 60 s.
const GAIN: u64 = 390;

/// A move that arrives after `elapsed` milliseconds, with `thought` of them reported.
fn send(scene: &mut Scene, text: &str, elapsed: u64, thought: u64) -> Verdict {
    scene.drift(Millis(elapsed));
    let submission = Submission { think_ms: Some(Millis(thought)), ..scene.current(play(text)) };
    scene.submit(scene.on_move(), &submission)
}

/// What such a move takes off its maker's clock.
fn charge(scene: &mut Scene, text: &str, elapsed: u64, thought: u64) -> u64 {
    let (side, before) = (scene.table.play().turn(), scene.clocks().unwrap());
    send(scene, text, elapsed, thought).unwrap();
    (before[side] - scene.clocks().unwrap()[side]).0
}

#[test]
fn clocks_start_once_both_have_moved() {
    let mut scene = Scene::timed("5+3", [Ann, Nobody]);
    scene.wait(1000);
    scene.join(Bob).unwrap();
    for text in ["e4", "e5"] {
        scene.wait(20);
        scene.play_all(text);
    }
    assert_eq!(scene.clocks(), seconds(300, 300));
    scene.wait(10);
    assert_eq!(scene.clocks(), seconds(290, 300));
    scene.play_all("d4");
    scene.wait(5);
    assert_eq!(scene.clocks(), seconds(293, 295));
    scene.act(Ann, Action::Resign);
    scene.wait(1000);
    assert_eq!(scene.clocks(), seconds(293, 295));
}

#[test]
fn a_guest_who_has_waited_for_the_host_gets_as_long_for_a_first_move() {
    let mut scene = Scene::timed("5+3", [Ann, Nobody]);
    scene.join(Bob).unwrap();
    for text in ["e4", "e5"] {
        scene.wait(590);
        scene.play_all(text);
    }
    assert_eq!((scene.outcome(), scene.clocks()), (None, seconds(300, 300)));
}

#[test]
fn a_takeback_restores_the_clocks_and_repeats_gain_no_increment() {
    let mut scene = Scene::timed("5+3", [Ann, Bob]).after("e4 e5");
    for (thought, text) in [(23, "Nf3"), (53, "Nc6")] {
        scene.wait(thought);
        scene.play_all(text);
    }
    assert_eq!(scene.clocks(), seconds(280, 250));
    for _ in 0..=10 {
        scene.wait(1);
        scene.play_all("Bb5 a6");
        scene.act(Ann, TAKEBACK);
        scene.wait(20);
        scene.act(Bob, Action::AcceptTakeback);
        assert_eq!(scene.clocks(), seconds(280, 250));
    }
}

#[test]
fn a_game_taken_back_to_its_start_is_not_called_off() {
    let mut scene = Scene::timed("1+0", [Ann, Bob]).after("e4 e5");
    scene.wait(50);
    scene.act(Ann, TAKEBACK);
    scene.act(Bob, Action::AcceptTakeback);
    scene.wait(3600);
    assert_eq!((scene.clocks(), scene.outcome()), (seconds(60, 60), None));
}

#[test]
fn a_pause_stops_the_clock() {
    let mut scene = Scene::timed("1+0", [Ann, SECOND_COMPUTER]).after("e4 e5");
    scene.wait(10);
    scene.act(Ann, Action::Pause);
    scene.wait(1000);
    scene.act(Ann, Action::Resume);
    scene.wait(5);
    scene.play_all("d4");
    assert_eq!(scene.clocks(), seconds(45, 60));
}

#[test]
fn lag_is_refunded_and_a_liar_gains_at_most_the_allowance() {
    let mut scene = Scene::timed("1+0", [Ann, Bob]).after("e4 e5");
    assert_eq!(charge(&mut scene, "a3", 2300, 2000), 2000);
    assert_eq!(charge(&mut scene, "a6", 5000, 0), 5000 - 3 * GAIN);
    assert_eq!(charge(&mut scene, "b3", 1000, 9000), 1000);
    assert_eq!(charge(&mut scene, "b6", 5000, 0), 5000 - GAIN);
    scene.play_all("c3 c6 d3 d6 f3 f6 g3 g6 h3 h6");
    assert_eq!(charge(&mut scene, "a4", 5000, 0), 5000 - 7 * GAIN);
}

#[test]
fn the_allowance_gains_at_most_a_second_a_move() {
    let mut scene = Scene::timed("30+0", [Ann, Bob]).after("e4 e5");
    assert_eq!(charge(&mut scene, "a3", 10_000, 0), 7000);
}

#[test]
fn a_move_made_in_time_counts_although_lag_delivers_it_late() {
    let mut scene = Scene::timed("1+0", [Ann, Bob]).after("e4 e5");
    assert_eq!(charge(&mut scene, "d4", 60_500, 59_900), 59_900);
    assert_eq!(scene.outcome(), None);
}

#[test]
fn a_move_that_comes_too_late_is_not_played_and_earns_no_increment() {
    for (elapsed, thought) in [(60_100, 60_100), (70_000, 0)] {
        let mut scene = Scene::timed("1+5", [Ann, Bob]).after("e4 e5");
        assert_eq!(send(&mut scene, "d4", elapsed, thought), Err("game-over".into()));
        assert_eq!(scene.outcome().unwrap().winner, Some(Side::Second));
        assert_eq!((scene.moves().as_str(), scene.clocks()), ("e2e4 e7e5", seconds(0, 60)));
    }
}

#[test]
fn a_flag_falls_unasked_in_every_game() {
    for (game, moves) in [("chess", "e4 e5"), ("othello", "f5 d6"), ("gomoku", "h8 h9")] {
        let mut scene = Scene::set_up(game, [Ann, Bob], Some("1+0"), None).after(moves);
        scene.wait(60);
        assert_eq!(scene.outcome(), None, "a move may still be on its way");
        scene.wait(2);
        assert_eq!(scene.outcome().unwrap().winner, Some(Side::Second));
        assert_eq!(scene.clocks(), seconds(0, 60));
    }
}

#[test]
fn a_fallen_flag_draws_when_the_opponent_could_never_mate() {
    for (pieces, winner) in [
        ("7k/7p/8/8/8/8/8/KB6", Some(Side::First)),
        ("7k/7r/8/8/8/8/8/KN6", Some(Side::First)),
        ("7k/7r/8/8/8/8/8/KB6", None),
        ("7k/7q/8/8/8/8/8/KN6", None),
        ("7k/7p/8/8/8/8/8/K7", None),
    ] {
        let position = format!("{pieces} b - - 0 1");
        let scene = Scene::set_up("chess", [Ann, Bob], Some("1+0"), Some(&position));
        let mut scene = scene.after("Kg8 Kb2");
        scene.wait(62);
        assert_eq!(scene.outcome().unwrap().winner, winner, "{pieces}");
    }
}

#[test]
fn the_computer_is_charged_for_thinking_and_not_for_waiting() {
    let mut scene = Scene::timed("1+0", [Ann, SECOND_COMPUTER]).after("e4 e5 d4");
    scene.wait(500);
    send(&mut scene, "d5", 0, 2000).unwrap();
    assert_eq!((scene.clocks(), scene.outcome()), (seconds(60, 58), None));
    scene.play_all("c4");
    assert_eq!(send(&mut scene, "c5", 58_000, 58_000), Err("game-over".into()));
    assert_eq!(scene.outcome().unwrap().winner, Some(Side::First));
}

#[test]
fn without_a_clock_neither_a_bot_nor_its_opponent_is_waited_for_for_ever() {
    use crate::scene::Who::Bot;
    let cases = [
        ("", 30, None),
        ("e4", 600, None),
        ("e4 e5", 120, Some(Side::Second)),
        ("e4 e5 d4", 1800, Some(Side::First)),
    ];
    for (moves, seconds, winner) in cases {
        let mut scene = Scene::new("chess", [Bot, Ann]).after(moves);
        scene.wait(seconds - 1);
        assert_eq!(scene.table.outcome(), None, "{moves}");
        scene.wait(1);
        assert_eq!(scene.table.outcome().map(|it| it.winner), Some(winner), "{moves}");
    }
}
