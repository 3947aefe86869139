//! Offers, aborts, rematches and claims.

use plywood::rules::{Outcome, Side, Termination};
use plywood::table::{Action, Millis};

use crate::scene::Who::{Ann, Bob, Nobody};
use crate::scene::{REDO, SECOND_COMPUTER, Scene, TAKEBACK, play, seconds};

#[test]
fn a_draw_is_agreed_by_the_opponent_alone() {
    for agreement in [Action::AcceptDraw, Action::OfferDraw] {
        let mut scene = Scene::new("chess", [Ann, Bob]).after("e4 e5");
        scene.refuses(Bob, Action::AcceptDraw, "no-offer");
        scene.act(Ann, Action::OfferDraw);
        scene.refuses(Ann, Action::AcceptDraw, "own-offer");
        scene.refuses(Ann, Action::OfferDraw, "offer-pending");
        scene.act(Bob, agreement);
        assert_eq!(scene.outcome(), Some(Outcome::draw(Termination::Agreement)));
    }
}

#[test]
fn a_draw_offer_outlives_its_makers_move_but_not_the_reply() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("e4 e5");
    scene.act(Ann, Action::OfferDraw);
    scene.act(Ann, play("d4"));
    assert_eq!(scene.table.offers().len(), 1);
    scene.act(Bob, play("d5"));
    scene.refuses(Bob, Action::AcceptDraw, "no-offer");
}

#[test]
fn someone_who_pesters_must_wait_twenty_plies() {
    for (offer, no) in
        [(Action::OfferDraw, Action::DeclineDraw), (TAKEBACK, Action::DeclineTakeback)]
    {
        let mut scene = Scene::new("chess", [Ann, Bob]).after("Nf3 Nf6");
        for _ in 0..2 {
            scene.act(Ann, offer.clone());
            scene.act(Bob, no.clone());
        }
        scene.play_all("a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 g3 g6 h3 h6 a4 a5 b4 b5 h4");
        scene.refuses(Ann, offer.clone(), "too-many-offers");
        scene.act(Bob, offer.clone());
        scene.play_all("h5");
        scene.act(Ann, offer);
    }
}

#[test]
fn a_game_can_be_aborted_until_both_have_moved() {
    for (second, moves, who) in [(Nobody, "", Ann), (Bob, "e4", Ann), (Bob, "e4", Bob)] {
        let mut scene = Scene::new("chess", [Ann, second]).after(moves);
        scene.act(who, Action::Abort);
        assert_eq!(scene.outcome(), Some(Outcome::draw(Termination::Aborted)));
    }
    Scene::new("chess", [Ann, Bob]).after("e4 e5").refuses(Ann, Action::Abort, "too-late-to-abort");
}

#[test]
fn a_maker_without_a_seat_may_not_abort_once_a_person_sits() {
    let mut scene = Scene::new("chess", [Nobody, Nobody]);
    scene.join(Bob).unwrap();
    scene.refuses(Ann, Action::Abort, "not-seated");
}

#[test]
fn a_maker_without_a_seat_runs_the_table_only_until_a_person_sits() {
    let mut scene = Scene::new("chess", [Nobody, SECOND_COMPUTER]);
    scene.act(Ann, Action::Pause);
    scene.act(Ann, Action::Resume);
    scene.join(Bob).unwrap();
    scene.play_all("e4 e5");
    for action in [TAKEBACK, Action::Pause, Action::TakeOver] {
        scene.refuses(Ann, action, "not-seated");
    }
    scene.act(Bob, Action::Resign);
    scene.refuses(Ann, Action::Rematch, "not-seated");
}

#[test]
fn withdrawn_offers_are_not_held_against_their_maker() {
    let mut scene = Scene::new("chess", [Ann, Bob]).after("e4 e5");
    for _ in 0..3 {
        scene.act(Ann, TAKEBACK);
        scene.act(Ann, Action::DeclineTakeback);
    }
    scene.act(Bob, Action::Resign);
    for _ in 0..2 {
        scene.act(Ann, Action::Rematch);
        scene.act(Bob, Action::DeclineRematch);
    }
    scene.refuses(Ann, Action::Rematch, "too-many-rematches");
}

#[test]
fn lingering_at_the_start_alone_loses_no_move() {
    let mut scene = Scene::timed("1+0", [Ann, SECOND_COMPUTER]).after("e4 e5");
    scene.act(Ann, TAKEBACK);
    scene.wait(31);
    assert_eq!(scene.outcome(), None);
    scene.act(Ann, REDO);
    assert_eq!((scene.moves().as_str(), scene.outcome()), ("e2e4 e7e5", None));
}

#[test]
fn a_forced_pass_is_nobodys_first_move() {
    let position = format!("OX------{}OX------ X", "-".repeat(48));
    let mut scene = Scene::set_up("othello", [Ann, Bob], None, Some(&position)).after("c1");
    scene.act(Ann, Action::Abort);
}

#[test]
fn a_computer_that_waits_for_a_worker_is_not_shown_running_out_of_time() {
    let mut scene = Scene::timed("1+0", [Ann, SECOND_COMPUTER]).after("e4 e5 d4");
    scene.wait(600);
    assert_eq!(scene.clocks(), seconds(60, 30));
}

#[test]
fn a_rematch_needs_both_people_and_begins_once() {
    let mut scene = Scene::new("chess", [Ann, Bob]);
    scene.refuses(Ann, Action::Rematch, "not-over");
    scene.act(Ann, Action::Resign);
    scene.act(Ann, Action::Rematch);
    scene.act(Bob, Action::DeclineRematch);
    scene.act(Bob, Action::Rematch);
    scene.refuses(Bob, Action::Rematch, "offer-pending");
    assert_eq!(scene.table.rematch(), None);
    scene.act(Ann, Action::Rematch);
    assert!(scene.table.rematch().is_some());
    scene.refuses(Bob, Action::Rematch, "rematch-begun");
}

#[test]
fn the_computer_plays_on_and_always_grants_a_rematch() {
    let mut scene = Scene::new("chess", [Ann, SECOND_COMPUTER]);
    scene.refuses(Ann, Action::OfferDraw, "computer-plays-on");
    scene.act(Ann, Action::Resign);
    scene.act(Ann, Action::Rematch);
    assert!(scene.table.rematch().is_some());
}

fn leave(scene: &mut Scene, side: Side, seconds: u64) {
    scene.wait(seconds);
    scene.context.away[side] = Some(Millis::seconds(seconds));
}

#[test]
fn a_timed_game_is_claimed_from_an_opponent_who_has_kept_me_waiting() {
    for (claim, winner) in [(Action::ClaimWin, Some(Side::First)), (Action::ClaimDraw, None)] {
        let mut scene = Scene::timed("5+0", [Ann, Bob]).after("e4 e5");
        leave(&mut scene, Side::Second, 100);
        scene.refuses(Ann, claim.clone(), "cannot-claim");
        scene.act(Ann, play("d4"));
        scene.wait(39);
        scene.refuses(Ann, claim.clone(), "cannot-claim");
        scene.wait(1);
        scene.refuses(Bob, claim.clone(), "cannot-claim");
        scene.act(Ann, claim);
        assert_eq!(
            scene.outcome(),
            Some(Outcome { winner, ..Outcome::draw(Termination::Abandoned) })
        );
    }
}

#[test]
fn there_is_no_claim_against_someone_who_is_there_or_without_a_clock() {
    let mut thinking = Scene::timed("5+0", [Ann, Bob]).after("e4 e5 d4");
    thinking.wait(200);
    thinking.refuses(Ann, Action::ClaimWin, "cannot-claim");

    let mut slow = Scene::new("chess", [Ann, Bob]).after("e4 e5 d4");
    leave(&mut slow, Side::Second, 1_000_000);
    slow.refuses(Ann, Action::ClaimWin, "cannot-claim");
}

#[test]
fn time_is_given_to_the_opponent_and_survives_a_takeback() {
    Scene::new("chess", [Ann, Bob]).refuses(Ann, Action::GiveTime, "no-clock");
    let mut scene = Scene::timed("1+0", [Ann, Bob]).after("e4 e5 d4");
    scene.wait(50);
    scene.act(Ann, Action::GiveTime);
    scene.wait(20);
    assert_eq!((scene.clocks(), scene.outcome()), (seconds(60, 5), None));
    scene.act(Ann, TAKEBACK);
    scene.act(Bob, Action::AcceptTakeback);
    assert_eq!(scene.clocks(), seconds(60, 75));
}

#[test]
fn a_claim_that_cannot_win_says_why_it_is_a_draw() {
    let position = "4k3/8/8/8/8/8/q7/4K3 w - - 0 1";
    let mut scene =
        Scene::set_up("chess", [Ann, Bob], Some("5+0"), Some(position)).after("Kf1 Qb2 Ke1");
    scene.context.away.second = Some(plywood::table::Millis::seconds(60));
    scene.wait(60);
    scene.act(Ann, Action::ClaimWin);
    assert_eq!(plywood::table::wording::reason(&scene.table).unwrap().id(), "abandoned-unwinnable");
}
