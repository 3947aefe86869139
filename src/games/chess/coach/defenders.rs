//! Tactics against a defender, and those that depend on the order of moves.

use super::material::{balance, value};
use super::point::Point;
use super::replay::Step;
use super::threats::{attackers, is_loose, reach, worth};
use crate::contract::Meaning::{Support, Victim};
use crate::games::chess::Role;

/// A sacrifice leaves its side at least this many pawns down.
const LEAST_SACRIFICE: i32 = 2;

/// The answer takes a defender away from a square, on which the next move captures or promotes.
/// The defender is overloaded if it had to take back in an even trade, and otherwise deflected.
pub fn deflection(step: &Step) -> Option<Point> {
    let (answer, next) = (step.answer()?, step.next()?);
    let (guard, square) = (answer.from(), next.mv.to());
    let needs_guard_gone = match next.captured() {
        Some(taken) => value(taken) <= value(next.role()),
        None => next.mv.promotion().is_some(),
    };
    let guarded = reach(step.after, guard);
    let stopped_pawn = next.mv.promotion().is_some()
        && guard.file() == square.file()
        && guarded.contains(next.mv.from());
    let is_drawn_off = (step.is_taken() || step.after.is_check())
        && (guarded.contains(square) || stopped_pawn)
        && !reach(next.before, answer.to()).contains(square)
        && square != answer.to()
        && square != step.mv.to();
    let is_trade = step.captured().is_some_and(|taken| value(taken) >= value(step.role()));
    let motif = if is_trade && step.is_taken() { "overloading" } else { "deflection" };
    // A recapture that the opponent has brought about overloads nothing.
    let is_recapture = step.last_capture().is_some_and(|(on, _)| on == step.mv.to());
    let is_forced_on = motif == "overloading" && is_recapture && step.ply > 0;
    (needs_guard_gone && is_drawn_off && !is_forced_on).then(|| {
        let point = Point::new(step, motif).other(step.after, guard, Support);
        let point = match next.captured().and(step.after.board().at(square)) {
            Some(_) => point.piece(step.after, square, Victim),
            None => point.with("square", square.to_string()).mark(square.bit(), Victim),
        };
        point.with("next", next.before.san(next.mv)).attack(next.mv.from(), square)
    })
}

/// A defender is taken without check. With one, the check usually explains the line better.
pub fn quietly_capturing_defender(step: &Step) -> Option<Point> {
    capturing_defender(step).filter(|_| !step.after.is_check())
}

/// The move takes a defender, and the next one takes what it defended or mates there.
pub fn capturing_defender(step: &Step) -> Option<Point> {
    let (guard, next) = (step.mv.to(), step.next()?);
    let square = next.mv.to();
    let is_won = next.captured().is_some_and(|taken| value(taken) <= value(next.role()))
        && is_loose(next.before, square)
        && step.answer()?.to() != square;
    let was_guard = step.captured().is_some()
        && attackers(step.before, square, !step.side).contains(guard)
        && next.mv.from() != guard
        && !step.before.is_check();
    (was_guard && (is_won || next.after.is_checkmate())).then(|| {
        let point = Point::new(step, "capturingDefender").other(step.before, guard, Support);
        let point = match next.captured().and(step.before.board().at(square)) {
            Some(_) => point.piece(step.before, square, Victim),
            None => point.with("square", square.to_string()).mark(square.bit(), Victim),
        };
        point.with("next", next.before.san(next.mv)).attack(next.mv.from(), square)
    })
}

/// A piece is given up to bring the king or the queen to a square where the next move attacks it.
pub fn attraction(step: &Step) -> Option<Point> {
    let (answer, next) = (step.answer()?, step.next()?);
    let is_offered = step.is_taken() && step.captured().map_or(0, value) < value(step.role());
    let is_attacked = reach(next.after, next.mv.to()).contains(answer.to());
    let is_caught = match step.after.mover(answer).role() {
        Role::King => true,
        Role::Queen => next.falls(answer.to()),
        _ => false,
    };
    (is_offered && is_attacked && is_caught).then(|| {
        Point::new(step, "attraction")
            .other(step.after, answer.from(), Victim)
            .with("square", answer.to().to_string())
            .with("next", next.before.san(next.mv))
            .attack(next.mv.from(), next.mv.to())
    })
}

/// A recapture is put off for a check or another capture.
pub fn intermezzo(step: &Step) -> Option<Point> {
    let ((square, _), next) = (step.last_capture()?, step.next()?);
    let is_put_off = step.mv.to() != square
        && next.mv.to() == square
        && next.captured().is_some()
        && step.answer()?.to() != square
        && worth(step.before, square) > 0
        && attackers(step.before, square, step.side).contains(next.mv.from());
    (is_put_off && (step.after.is_check() || step.captured().is_some())).then(|| {
        let point = Point::new(step, "intermezzo").piece(step.before, square, Victim);
        point.attack(next.mv.from(), square)
    })
}

/// The answer takes the piece that moved, and the next move doesn't win it back.
pub fn sacrifice(step: &Step) -> Option<Point> {
    let (answer, next) = (step.answer()?, step.next()?);
    let given = balance(&step.line.positions[0], step.side) - balance(next.after, step.side);
    let is_offered = step.is_taken() && step.role() != Role::Pawn && !step.before.is_check();
    (given >= LEAST_SACRIFICE && is_offered).then(|| {
        Point::new(step, "sacrifice")
            .piece(step.after, step.mv.to(), Victim)
            .with("answer", step.after.san(answer))
            .with("next", next.before.san(next.mv))
            .attack(next.mv.from(), next.mv.to())
    })
}
