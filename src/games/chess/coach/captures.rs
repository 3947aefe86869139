//! Why a capture wins something: the piece is loose, outnumbered, or worth more than its taker.

use super::material::{balance, value};
use super::point::Point;
use super::replay::Step;
use super::threats::{contenders, exchange, is_loose};
use crate::contract::Meaning::{Support, Threat, Victim};
use crate::games::chess::Role;

/// The reason why a capture wins something on its own square.
pub fn winning_capture(step: &Step) -> Option<Point> {
    let (taken, square) = (step.captured()?, step.mv.capture_square()?);
    if exchange(step.before, step.mv) <= 0 {
        return None;
    }
    let (board, all) = (step.before.board(), contenders(step.before, step.mv.to()));
    let (attackers, defenders) = (all & board.side(step.side), all & board.side(!step.side));
    let is_recapture =
        step.last_capture().is_some_and(|(on, lost)| on == square && value(lost) >= value(taken));
    let is_cheaper = value(step.role()) < value(taken);
    let lead = |position| balance(position, step.side);
    let is_kept = step.next().is_none_or(|next| lead(next.after) >= lead(step.after));
    let point = if is_recapture {
        Point::new(step, "recapture")
    } else if is_loose(step.before, square) && (is_kept || !is_cheaper) {
        Point::worded(step, if taken == Role::Pawn { "freePawn" } else { "hangingPiece" }, "loose")
    } else if is_cheaper {
        Point::new(step, "cheaperAttacker")
    } else if attackers.count() > defenders.count() && !defenders.is_empty() {
        Point::new(step, "tooFewDefenders")
            .with("attackers", attackers.count())
            .with("defenders", defenders.count())
            .arrows(attackers, square.bit(), Threat)
            .arrows(defenders, square.bit(), Support)
    } else {
        Point::worded(step, "cheaperAttacker", "exchange").arrows(defenders, square.bit(), Support)
    };
    Some(point.piece(step.before, square, Victim))
}

/// A capture on a defended square, where the line shows that the defender dare not take back.
pub fn immune_capture(step: &Step) -> Option<Point> {
    let (square, _) = (step.mv.capture_square()?, step.captured()?);
    let is_immune = exchange(step.before, step.mv) <= 0 && !step.falls(step.mv.to());
    let is_recapture = step.last_capture().is_some_and(|(on, _)| on == square);
    (is_immune && !is_recapture).then(|| {
        Point::worded(step, "cheaperAttacker", "exchange").piece(step.before, square, Victim)
    })
}

/// A capture, with no claim about it.
pub fn capture(step: &Step, motif: &'static str) -> Option<Point> {
    step.captured()?;
    Some(Point::worded(step, motif, "capture").piece(
        step.before,
        step.mv.capture_square()?,
        Victim,
    ))
}
