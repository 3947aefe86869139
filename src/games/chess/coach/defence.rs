//! How a move meets a threat.

use super::point::Point;
use super::replay::Step;
use super::threats::{attackers, best_capture, exchange, mate_in_one, winnable};
use crate::contract::Meaning::{Support, Threat, Victim};
use crate::games::chess::{Move, MoveKind, attacks};

/// The move stops a mate in one, or saves the piece that was most in danger.
pub fn defence(step: &Step) -> Option<Point> {
    let passed = step.before.play_null().filter(|_| !step.after.is_check())?;
    if let Some(mate) = mate_in_one(&passed) {
        let point =
            Point::worded(step, "defensiveMove", "stops-mate").with("mate", passed.san(mate));
        let point = point.piece(step.before, step.before.king(), Support);
        return mate_in_one(step.after).is_none().then(|| point.attack(mate.from(), mate.to()));
    }
    rescue(step, best_capture(&passed)?).filter(|point| !point.is_worded("sells"))
}

/// The move saves the piece that `threat` would take, or gets something for it.
pub fn rescue(step: &Step, threat: Move) -> Option<Point> {
    let point = |wording| Point::worded(step, "defensiveMove", wording);
    let (square, to) = (threat.capture_square()?, step.mv.to());
    let has_moved = step.mv.from() == square;
    let is_lost = winnable(step.after, if has_moved { to } else { square }) > 0
        || has_moved && step.is_taken();
    let is_guard = attackers(step.after, square, step.side).contains(to);
    let point = if is_lost {
        let taken = step.mv.capture_square().filter(|_| has_moved && step.captured().is_some())?;
        let wording = if exchange(step.before, step.mv) >= 0 { "trades-away" } else { "sells" };
        point(wording).other(step.before, taken, Support)
    } else if has_moved && step.mv.kind() != MoveKind::Castle {
        point("escapes")
    } else if to == threat.from() {
        point("takes-attacker").other(step.before, to, Threat)
    } else if attacks::between(threat.from(), square).contains(to) {
        point("shields")
    } else if is_guard {
        point("guards").arrows(to.bit(), square.bit(), Support)
    } else if step.after.is_check() {
        // A check only puts the capture off.
        return None;
    } else {
        point("parries")
    };
    Some(point.piece(step.before, square, Victim).attack(threat.from(), square))
}
