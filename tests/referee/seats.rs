//! Who may act, and on which version of the table.

use plywood::rules::{Outcome, Side, Termination};
use plywood::table::{Action, Submission};

use crate::scene::Who::{Ann, Bob, Eve, Nobody};
use crate::scene::{FIRST_COMPUTER, SECOND_COMPUTER, Scene, TAKEBACK, play};

#[test]
fn only_the_seat_on_move_may_move_be_it_a_person_or_a_program() {
    for [first, second] in [[Ann, Bob], [Ann, SECOND_COMPUTER], [FIRST_COMPUTER, Ann]] {
        let mut scene = Scene::new("chess", [first, second]);
        scene.refuses(second, play("e4"), "not-your-turn");
        scene.refuses(Eve, play("e4"), "not-seated");
        assert!(scene.submit(first, &scene.current(play("e7e5"))).is_err());
        scene.act(first, play("e4"));
        scene.refuses(first, play("e5"), "not-your-turn");
        scene.act(second, play("e5"));
        assert_eq!(scene.moves(), "e2e4 e7e5");
    }
}

#[test]
fn nobody_acts_for_a_seat_that_they_do_not_hold() {
    let mut scene = Scene::new("chess", [Ann, Bob]);
    scene.refuses(FIRST_COMPUTER, play("e4"), "not-seated");
    let for_bob = Submission { side: Some(Side::Second), ..scene.current(Action::Resign) };
    assert_eq!(scene.submit(Ann, &for_bob), Err("not-your-side".into()));
}

#[test]
fn the_holder_of_both_seats_acts_for_the_side_to_move_unless_they_name_one() {
    for (side, winner) in [(None, Side::First), (Some(Side::First), Side::Second)] {
        let mut scene = Scene::new("chess", [Ann, Ann]).after("e4");
        scene.submit(Ann, &Submission { side, ..scene.current(Action::Resign) }).unwrap();
        assert_eq!(scene.outcome(), Some(Outcome::win(winner, Termination::Resignation)));
    }
}

#[test]
fn the_open_seat_goes_to_the_first_guest_who_asks() {
    let mut scene = Scene::new("chess", [Ann, Nobody]);
    scene.refuses(Ann, play("e4"), "seat-still-open");
    assert_eq!(scene.join(Ann), Err("already-seated".into()));
    assert_eq!(scene.join(Bob), Ok(()));
    assert_eq!(scene.join(Eve), Err("table-full".into()));
    assert_eq!((scene.join(Bob), scene.table.version()), (Ok(()), 2));
    assert_eq!(scene.after("e4 e5").moves(), "e2e4 e7e5");
}

#[test]
fn the_board_ends_the_game() {
    let mut scene = Scene::new("tictactoe", [Ann, Bob]).after("a1 b1 a2 b2 a3");
    assert_eq!(scene.outcome().unwrap().winner, Some(Side::First));
    scene.refuses(Bob, play("b3"), "game-over");
    scene.refuses(Ann, Action::Resign, "game-over");
}

#[test]
fn an_action_is_stale_once_the_board_has_changed_but_a_resignation_never_is() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("e4 e5");
    for version in [0, 1, 2, 4, u64::MAX] {
        assert_eq!(scene.submit(Ann, &Submission::new(version, play("d4"))), Err("stale".into()));
    }
    scene.submit(Ann, &Submission::new(1, Action::Resign)).unwrap();
    assert_eq!(scene.outcome(), Some(Outcome::win(Side::Second, Termination::Resignation)));
}

#[test]
fn an_offer_does_not_make_a_move_stale() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("e4 e5");
    let under_way = scene.current(play("d4"));
    scene.act(Bob, Action::OfferDraw);
    assert_eq!(scene.submit(Ann, &under_way), Ok(()));
    assert_eq!(scene.moves(), "e2e4 e7e5 d2d4");
}

#[test]
fn an_answer_is_stale_if_the_offer_was_made_since() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("e4 e5");
    scene.act(Ann, Action::OfferDraw);
    let under_way = scene.current(Action::AcceptDraw);
    scene.act(Ann, Action::DeclineDraw);
    scene.act(Ann, Action::OfferDraw);
    assert_eq!(scene.submit(Bob, &under_way), Err("stale".into()));
}

#[test]
fn a_repeat_does_nothing_even_where_the_move_would_be_legal_again() {
    let mut scene = Scene::new("chess", [Ann, Ann]);
    let opening = scene.current(play("e4"));
    scene.submit(Ann, &opening).unwrap();
    scene.act(Ann, TAKEBACK);
    assert_eq!(scene.submit(Ann, &opening), Ok(()));
    assert_eq!((scene.moves().as_str(), scene.table.version()), ("", 3));
    assert_eq!(scene.submit(Eve, &opening), Err("not-seated".into()));
}

/// The board has changed under a silent connection, although the number of plies has not.
#[test]
fn a_move_replaced_by_another_is_a_new_version() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("e4");
    let unaware = scene.current(play("e5"));
    scene.act(Ann, TAKEBACK);
    scene.act(Bob, Action::AcceptTakeback);
    scene.act(Ann, play("d4"));
    assert_eq!(scene.submit(Bob, &unaware), Err("stale".into()));
}
