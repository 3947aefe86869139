//! Going back and forward, and pausing.

use plywood::rules::Side;
use plywood::table::{Action, Notice, OfferKind, OfferResponse, Submission};

use crate::scene::Who::{Ann, Bob, Eve};
use crate::scene::{FIRST_COMPUTER, REDO, SECOND_COMPUTER, Scene, TAKEBACK, play};

fn back(plies: u32) -> Action {
    Action::Takeback { plies: Some(plies) }
}

fn forward(plies: u32) -> Action {
    Action::Redo { plies: Some(plies) }
}

#[test]
fn against_the_computer_a_takeback_returns_to_my_last_turn_at_once() {
    for moves in ["e4 e5 Nf3", "e4 e5 Nf3 Nc6"] {
        let mut scene = Scene::new("chess", [Ann, SECOND_COMPUTER]).after(moves);
        let before = (scene.moves(), scene.table.awaited());
        scene.refuses(SECOND_COMPUTER, TAKEBACK, "needs-solo");
        scene.act(Ann, TAKEBACK);
        assert_eq!((scene.moves(), scene.table.awaited()), ("e2e4 e7e5".into(), Some(Side::First)));
        scene.act(Ann, REDO);
        assert_eq!((scene.moves(), scene.table.awaited()), before);
    }
}

#[test]
fn there_is_nothing_to_take_back_before_my_first_move() {
    for players in [[FIRST_COMPUTER, Ann], [Bob, Ann]] {
        Scene::new("chess", players).after("e4").refuses(Ann, TAKEBACK, "too-far-back");
    }
}

#[test]
fn plies_are_all_or_nothing_and_a_new_move_drops_the_rest() {
    let mut scene = Scene::new("chess", [Ann, Ann]).after("e4 e5 Nf3 Nc6");
    scene.refuses(Ann, back(5), "too-far-back");
    scene.refuses(Ann, back(0), "no-plies");
    scene.act(Ann, back(4));
    assert!(scene.submit(Ann, &scene.current(forward(5))).is_err());
    scene.act(Ann, forward(3));
    scene.act(Ann, TAKEBACK);
    scene.act(Ann, play("d4"));
    assert!(scene.submit(Ann, &scene.current(REDO)).is_err());
    assert_eq!(scene.moves(), "e2e4 e7e5 d2d4");
}

#[test]
fn a_computer_put_on_move_by_plies_waits_for_resume() {
    let mut scene = Scene::new("chess", [Ann, SECOND_COMPUTER]).after("e4 e5 Nf3 Nc6");
    for action in [back(3), forward(2)] {
        scene.act(Ann, action);
        assert!(scene.table.is_paused() && scene.table.due_at().is_none());
        scene.refuses(SECOND_COMPUTER, play("a6"), "game-paused");
    }
    scene.act(Ann, Action::Resume);
    assert!(scene.table.due_at().is_some());
    scene.act(SECOND_COMPUTER, play("a6"));
}

#[test]
fn a_mate_can_be_taken_back_and_redone_but_a_resignation_cannot() {
    let mut scene = Scene::new("chess", [Ann, SECOND_COMPUTER]).after("f3 e5 g4 Qh4");
    let mate = scene.outcome().unwrap();
    scene.act(Ann, TAKEBACK);
    assert_eq!(scene.outcome(), None);
    scene.act(Ann, REDO);
    assert_eq!(scene.outcome(), Some(mate));
    scene.act(Ann, TAKEBACK);
    scene.act(Ann, Action::Resign);
    scene.refuses(Ann, TAKEBACK, "game-over");
}

#[test]
fn a_takeback_in_othello_goes_past_my_forced_pass() {
    for second in [SECOND_COMPUTER, Bob, Ann] {
        let mut scene = Scene::new("othello", [Ann, second]).after("e6 f6 d3 e7 e8 d8 g6 f8");
        assert!(scene.moves().ends_with("f8 pass"));
        assert_eq!(scene.table.state().legal, ["e3", "g5"]);
        let for_black = Submission { side: Some(Side::First), ..scene.current(TAKEBACK) };
        scene.submit(Ann, &for_black).unwrap();
        if second == Bob {
            scene.act(Bob, Action::AcceptTakeback);
        }
        assert_eq!(scene.moves(), "e6 f6 d3 e7 e8 d8");
    }
}

#[test]
fn between_two_people_going_back_needs_consent() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("e4 e5");
    for action in [back(1), REDO, Action::Pause] {
        scene.refuses(Ann, action, "needs-solo");
    }
    scene.act(Ann, TAKEBACK);
    scene.refuses(Ann, Action::AcceptTakeback, "own-offer");
    scene.act(Bob, Action::DeclineTakeback);
    scene.refuses(Bob, Action::AcceptTakeback, "no-offer");
    assert_eq!(scene.moves(), "e2e4 e7e5");
}

#[test]
fn a_move_that_crosses_a_request_makes_it_lapse_visibly() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("d4 d5 Bh6");
    let capture = scene.current(play("gxh6"));
    scene.act(Ann, TAKEBACK);
    let acceptance = scene.current(Action::AcceptTakeback);
    scene.submit(Bob, &capture).unwrap();

    let lapse = Notice::Answered(OfferKind::Takeback, OfferResponse::Lapsed);
    assert_eq!(scene.table.notice(), Some((scene.table.version(), lapse)));
    assert_eq!(scene.submit(Bob, &acceptance), Err("stale".into()));
    scene.refuses(Bob, Action::AcceptTakeback, "no-offer");
    assert_eq!(scene.moves(), "d2d4 d7d5 c1h6 g7h6");
}

#[test]
fn a_request_that_arrives_after_the_crossing_move_is_stale() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("d4 d5 Bh6");
    let request = scene.current(TAKEBACK);
    scene.act(Bob, play("gxh6"));
    assert_eq!(scene.submit(Ann, &request), Err("stale".into()));
}

#[test]
fn an_acceptance_delivered_twice_acts_once() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("e4 e5 Nf3");
    scene.act(Ann, TAKEBACK);
    let acceptance = scene.current(Action::AcceptTakeback);
    scene.submit(Bob, &acceptance).unwrap();
    scene.act(Ann, TAKEBACK);
    assert_eq!(scene.submit(Bob, &acceptance), Ok(()));
    assert_eq!((scene.moves().as_str(), scene.table.offers().len()), ("e2e4 e7e5", 1));
}

#[test]
fn the_maker_runs_a_game_between_computers_but_plays_no_part_in_it() {
    let mut scene = Scene::new("chess", [FIRST_COMPUTER, SECOND_COMPUTER]).after("e4 e5");
    scene.refuses(Ann, play("d4"), "not-seated");
    scene.refuses(Ann, Action::Resign, "not-seated");
    scene.refuses(Eve, Action::Pause, "not-seated");
    scene.act(Ann, Action::Pause);
    scene.refuses(FIRST_COMPUTER, play("d4"), "game-paused");
    scene.refuses(FIRST_COMPUTER, Action::Resume, "needs-solo");
    scene.act(Ann, Action::Resume);
    scene.act(FIRST_COMPUTER, play("d4"));
    scene.act(Ann, Action::Abort);
    assert_eq!(scene.outcome().unwrap().reason.code(), "aborted");
}
