//! Tactics that attack more than can be saved: forks, pins, skewers, discoveries and traps.

use super::aims;
use super::material::{gain, value};
use super::point::Point;
use super::replay::Step;
use super::threats::{
    attackers, behind, exchange, is_en_prise, is_loose, mate_in_one, mate_in_two, pin_on, reach,
    winnable, worth,
};
use crate::contract::Meaning::{Support, Threat, Victim};
use crate::games::chess::{Bitboard, MoveKind, Position, Role, Square, attacks};
use crate::rules::Position as _;

/// The enemy pieces that the moved piece attacks, and that are loose or worth more than it is.
pub fn targets(step: &Step) -> Bitboard {
    let (after, from) = (step.after, step.mv.to());
    let attacked = reach(after, from) & after.board().side(!step.side);
    let is_threatened = |&square: &Square| {
        worth(after, square) > worth(after, from)
            || is_loose(after, square) && !reach(after, square).contains(from)
    };
    attacked.into_iter().filter(is_threatened).collect()
}

/// The piece that the moved one attacks, and wins with its next move.
fn next_victim(step: &Step) -> Bitboard {
    let wins = |next: &Step| next.mv.from() == step.mv.to() && exchange(next.before, next.mv) > 0;
    let square = step.next().filter(wins).map_or(Bitboard::EMPTY, |next| next.mv.to().bit());
    square & reach(step.after, step.mv.to()) & step.after.board().side(!step.side)
}

/// A point about two attacked pieces, which costs the defender something.
fn attack_on_two(step: &Step, motif: &'static str, targets: Bitboard) -> Option<Point> {
    let dearest = |squares: Bitboard| squares.into_iter().max_by_key(|&it| worth(step.after, it));
    // The defender may instead give a dearer piece for the attacker, or be mated.
    let is_decided =
        step.is_paid_for() || step.line.positions.last().is_some_and(Position::is_checkmate);
    let fallen = dearest(targets.into_iter().filter(|&it| step.falls(it)).collect());
    let victim = fallen.or_else(|| {
        dearest(targets & !step.after.king().bit()).filter(|_| is_decided && step.next().is_some())
    })?;
    let other = dearest(targets & !victim.bit())?;
    let point = Point::new(step, motif).piece(step.after, victim, Victim);
    let both = victim.bit() | other.bit();
    Some(point.other(step.after, other, Victim).arrows(step.mv.to().bit(), both, Threat))
}

/// The motif is `fork` only as the theme is defined: a safely placed piece attacks two that are loose
/// or dearer. Any other fork counts as a double attack.
pub fn fork(step: &Step) -> Option<Point> {
    let is_trade = step.captured().is_some_and(|taken| value(taken) >= value(step.role()));
    let is_safe = !is_en_prise(step.after, step.mv.to());
    if step.role() == Role::King || step.is_taken() && (is_trade || !is_safe) {
        return None;
    }
    let pieces = !step.after.board().role(Role::Pawn);
    let mut point = attack_on_two(step, "fork", (targets(step) | next_victim(step)) & pieces)?;
    if !is_safe || !(targets(step) & pieces).has_several() {
        point.motif = "doubleAttack";
    }
    Some(point)
}

/// Two threats at once that are not a fork of two pieces: one is to a pawn, or adds an attacker.
pub fn double_attack(step: &Step) -> Option<Point> {
    let attacked = reach(step.after, step.mv.to()) & step.after.board().side(!step.side);
    let again = step.after.play_null();
    let is_winnable = |&it: &Square| again.is_some_and(|again| winnable(&again, it) > 0);
    let all =
        targets(step) | next_victim(step) | attacked.into_iter().filter(is_winnable).collect();
    attack_on_two(step, "doubleAttack", all).filter(|_| !step.is_taken() && fork(step).is_none())
}

/// The move threatens two pieces, though the line takes neither soon.
pub fn double_threat(step: &Step) -> Option<Point> {
    let pieces = targets(step) & !step.after.board().role(Role::Pawn);
    let mut point = aims::threatens(step).filter(|it| it.is_worded("doubleAttack"))?;
    point.motif = "doubleAttack";
    pieces.has_several().then_some(point)
}

/// The move pins a piece, or attacks one that is pinned, and that piece or the one behind is taken.
fn pin(step: &Step, is_to_king: bool) -> Option<Point> {
    let (after, to) = (step.after, step.mv.to());
    let attacked = reach(after, to) & after.board().side(!step.side);
    attacked.into_iter().find_map(|square| {
        let (pinner, back) = pin_on(after, square)?;
        let is_dearer = worth(after, square) > worth(after, to);
        let is_won = step.falls(square) && (!step.is_taken() || pinner == to && is_dearer)
            || step.next().is_some_and(|next| (next.mv.from(), next.mv.to()) == (pinner, back));
        let is_relevant = is_to_king == (back == after.king())
            && (is_to_king || !step.is_taken() && !after.is_check());
        (is_won && is_relevant).then(|| {
            Point::worded(step, "pin", if pinner == to { "pin" } else { "pinned-target" })
                .piece(after, square, Victim)
                .other(after, back, Support)
                .attack(pinner, back)
        })
    })
}

pub fn absolute_pin(step: &Step) -> Option<Point> {
    pin(step, true)
}

pub fn relative_pin(step: &Step) -> Option<Point> {
    pin(step, false)
}

/// The moved piece would be taken, but for a pin to the king.
pub fn pinned_defender(step: &Step) -> Option<Point> {
    let (after, to) = (step.after, step.mv.to());
    let guards = attackers(after, to, !step.side) & after.pinned();
    let guard = guards.into_iter().find(|&guard| {
        !attacks::line(after.king(), guard).contains(to)
            && (worth(after, to) > worth(after, guard) || is_loose(after, to) || after.is_check())
    })?;
    let enemies = attackers(after, guard, step.side);
    let pinner = enemies.into_iter().find(|&it| behind(after, it, guard) == Some(after.king()))?;
    let point = Point::worded(step, "pin", "pinned-defender").piece(after, guard, Support);
    (!step.is_taken()).then(|| point.attack(pinner, after.king()).mark(to.bit(), Victim))
}

pub fn skewer(step: &Step) -> Option<Point> {
    let (front, next) = (step.answer()?.from(), step.next()?);
    let back = behind(step.after, next.mv.from(), front).filter(|&it| it == next.mv.to())?;
    let is_won = exchange(next.before, next.mv) > 0 && !next.after.is_checkmate();
    (is_won && worth(step.after, front) > worth(step.after, back) && next.mv.from() == step.mv.to())
        .then(|| {
            Point::new(step, "skewer")
                .piece(step.after, back, Victim)
                .other(step.after, front, Victim)
                .attack(step.mv.to(), back)
        })
}

/// A skewer in which the defender gives up the front piece, rather than the one behind it. The
/// theme `skewer` needs that piece to run, so this counts as a double attack.
pub fn paid_skewer(step: &Step) -> Option<Point> {
    let (after, to) = (step.after, step.mv.to());
    let front = step.answer().filter(|_| step.captured().is_none() && step.is_paid_for())?.from();
    let back = behind(after, to, front).filter(|&it| worth(after, it) < worth(after, front))?;
    let is_exposed = worth(after, back) > value(step.role())
        || (attackers(after, back, !step.side) & !front.bit()).is_empty();
    (is_exposed && worth(after, back) > value(Role::Pawn)).then(|| {
        Point::worded(step, "doubleAttack", "shielding")
            .piece(after, back, Victim)
            .other(after, front, Victim)
            .attack(to, back)
    })
}

pub fn discovery(step: &Step) -> Option<Point> {
    let (after, to) = (step.after, step.mv.to());
    let through = |next: Step| {
        let (from, target) = (next.mv.from(), next.mv.to());
        let is_uncovered = from != to
            && reach(after, from).contains(target)
            && attacks::between(from, target).contains(step.mv.from());
        let has_stayed = step.answer().is_some_and(|answer| answer.to() != target);
        (is_uncovered && has_stayed && next.captured().is_some()).then_some((from, target))
    };
    let check = (after.checkers() & !to.bit()).first().map(|checker| (checker, after.king()));
    let (attacker, target) = check.or_else(|| through(step.next()?))?;
    let wording = if after.checkers().has_several() { "double-check" } else { "discoveredAttack" };
    (step.mv.kind() != MoveKind::Castle).then(|| {
        Point::worded(step, "discoveredAttack", wording)
            .piece(after, target, Victim)
            .other(after, attacker, Support)
            .attack(attacker, target)
            .arrows(to.bit(), targets(step), Threat)
    })
}

/// An attacked piece has no safe square, and is taken.
pub fn trapped_piece(step: &Step) -> Option<Point> {
    let after = step.after;
    let pieces = after.board().non_pawn_pieces(!step.side) & !after.king().bit() & !after.pinned();
    let moves = after.legal_moves();
    let exits = |square| moves.iter().filter(move |mv| mv.from() == square);
    let is_trapped = |&square: &Square| {
        is_en_prise(after, square)
            && step.falls(square)
            && exits(square).all(|&mv| {
                gain(after, mv) < worth(after, square) && is_en_prise(&after.play(mv), mv.to())
            })
    };
    let square = pieces.into_iter().find(is_trapped).filter(|_| !after.is_check())?;
    let point = Point::new(step, "trappedPiece").piece(after, square, Victim);
    Some(
        point
            .arrows(attackers(after, square, step.side), square.bit(), Threat)
            .mark(exits(square).map(|mv| mv.to()).collect(), Threat),
    )
}

pub fn mate_threat(step: &Step) -> Option<Point> {
    let again = step.after.play_null().filter(|_| !step.is_taken() || step.is_paid_for())?;
    // A longer threat explains a loss only if the answer to it gives a piece up.
    let is_costly =
        step.captured().is_none() && step.answer().is_some_and(|it| step.falls(it.from()));
    let (wording, mate) = match mate_in_one(&again) {
        Some(mate) => ("mateThreat", mate),
        None => ("mate-in-two", is_costly.then(|| mate_in_two(&again))??),
    };
    let point = Point::worded(step, "mateThreat", wording).with("mate", again.san(mate));
    Some(point.piece(step.after, step.after.king(), Victim).attack(mate.from(), mate.to()))
}

/// A pawn promotes, and stays or costs the opponent a piece.
pub fn promotion(step: &Step) -> Option<Point> {
    step.mv.promotion()?;
    let is_paid_for = |next: Step| next.captured().is_some_and(|it| value(it) > 1);
    let is_sound =
        !step.is_taken() || step.captured().is_some() || step.next().is_some_and(is_paid_for);
    is_sound.then(|| Point::new(step, "promotion").piece(step.after, step.mv.to(), Threat))
}
