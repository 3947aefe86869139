//! How a move meets a threat.

use super::point::Point;
use super::replay::Step;
use super::threats::{attackers, best_capture, mate_in_one, winnable};
use crate::contract::Meaning::{Support, Threat, Victim};
use crate::games::chess::MoveKind;

/// The move stops a mate in one, or saves the piece that was most in danger.
pub fn defence(step: &Step) -> Option<Point> {
    let passed = step.before.play_null().filter(|_| !step.after.is_check())?;
    let point = |wording| Point::worded(step, "defensiveMove", wording);
    if let Some(mate) = mate_in_one(&passed) {
        let point = point("stops-mate").with("mate", passed.san(mate));
        let point = point.piece(step.before, step.before.king(), Support);
        return mate_in_one(step.after).is_none().then(|| point.attack(mate.from(), mate.to()));
    }
    let threat = best_capture(&passed)?;
    let (square, to) = (threat.capture_square()?, step.mv.to());
    let has_moved = step.mv.from() == square;
    if winnable(step.after, if has_moved { to } else { square }) > 0 || has_moved && step.is_taken()
    {
        return None;
    }
    let is_guard = attackers(step.after, square, step.side).contains(to);
    let point = if has_moved && step.mv.kind() != MoveKind::Castle {
        point("escapes")
    } else if to == threat.from() {
        point("takes-attacker").other(step.before, to, Threat)
    } else if is_guard {
        point("guards").arrows(to.bit(), square.bit(), Support)
    } else {
        point("parries")
    };
    Some(point.piece(step.before, square, Victim).attack(threat.from(), square))
}
