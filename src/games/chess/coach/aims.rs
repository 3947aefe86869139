//! What a move achieves short of winning material.

use super::attacks::{mate_threat, targets};
use super::features::{self, CENTRE, has_queen, is_ending, scope};
use super::point::Point;
use super::replay::Step;
use super::threats::{attackers, exchange, pin_on, reach, winnable, worth};
use crate::contract::Meaning::{Support, Threat, Victim};
use crate::games::chess::{Bitboard, MoveKind, Position, Role};
use crate::rules::Position as _;
use crate::rules::Side;

/// Development matters up to this move.
pub const OPENING_MOVES: u16 = 15;
/// A piece is better or worse placed if it gains or loses this many squares.
pub const SCOPE_STEP: u32 = 3;

/// A measure from [`features`].
pub type Measure = fn(&Position, Side) -> i32;

/// Something to play for.
pub struct Aim {
    /// The kind of a mistake that allows or misses it.
    pub kind: &'static str,
    pub detect: fn(&Step) -> Option<Point>,
    /// What must differ between two lines for it to separate them. With none, one must reach it well before the other.
    pub measure: Option<Measure>,
    /// The largest drop, in centipawns, that it can explain.
    pub weight: i32,
}

const fn aim(
    kind: &'static str,
    detect: fn(&Step) -> Option<Point>,
    measure: Option<Measure>,
    weight: i32,
) -> Aim {
    Aim { kind, detect, measure, weight }
}

/// The aims, the weightiest first.
pub const AIMS: [Aim; 18] = [
    aim("king_attack", mate_threat, None, i32::MAX),
    aim("passed_pawn", passed_pawn, Some(features::passers), i32::MAX),
    aim("king_attack", opens_king, Some(features::exposure), i32::MAX),
    aim("king_attack", king_attack, Some(features::king_pressure), i32::MAX),
    aim("active_rook", seventh_rank, None, 600),
    aim("active_king", active_king, Some(features::king_activity), i32::MAX),
    aim("king_attack", displaces_king, None, 500),
    aim("pressure", pins, None, 400),
    aim("loses_time", gains_time, None, 400),
    aim("uncastled_king", castles, None, 300),
    aim("pawn_structure", weakens_pawns, Some(features::structure), 300),
    aim("active_piece", outpost, None, 300),
    aim("pawn_break", pawn_break, None, 300),
    aim("pressure", threatens, None, 400),
    aim("development", develops, Some(features::development), 250),
    aim("centre", takes_centre, Some(features::centre), 250),
    aim("active_rook", open_file, Some(features::activity), 250),
    aim("active_piece", activates, Some(features::activity), 250),
];

/// A point about the piece that moved, if it is not simply taken.
fn placed(step: &Step, motif: &'static str, wording: &str) -> Option<Point> {
    let is_there = step.mv.kind() != MoveKind::Castle && !step.is_taken();
    is_there.then(|| Point::worded(step, motif, wording).piece(step.after, step.mv.to(), Support))
}

fn passed_pawn(step: &Step) -> Option<Point> {
    let (side, to) = (step.side, step.mv.to());
    let [before, after] = [step.before, step.after].map(|it| features::passed_pawns(it, side));
    if before.contains(step.mv.from()) {
        let is_far = (to.rank_for(side) >= 4 || is_ending(step.after))
            && step.captured().is_none()
            && step.mv.promotion().is_none();
        return placed(step, "passedPawn", "passed-advance").filter(|_| is_far);
    }
    let is_pawn_play =
        step.role() == Role::Pawn && step.captured().is_none_or(|it| it == Role::Pawn);
    let pawn = (after & !before).first().filter(|_| is_pawn_play && !step.is_taken())?;
    Some(Point::new(step, "passedPawn").piece(step.after, pawn, Support))
}

/// The move takes a pawn in front of the king, or makes one take back.
fn opens_king(step: &Step) -> Option<Point> {
    let settled = step.next().map_or(step.after, |next| next.before);
    let (king, shield) = (step.after.king(), features::shield(step.before, !step.side));
    let is_opened = features::shield(settled, !step.side).count() < shield.count()
        && (shield.contains(step.mv.to()) || step.is_taken());
    let is_on_wing = !(3..=4).contains(&king.file()) || step.mv.to().file() == 5;
    (is_opened && is_on_wing && has_queen(settled, step.side)).then(|| {
        Point::new(step, "exposedKing").piece(step.after, king, Victim).mark(shield, Support)
    })
}

fn king_attack(step: &Step) -> Option<Point> {
    let (pieces, king) = (features::king_attackers(step.after, step.side), step.after.king());
    let has_joined = pieces.count() > features::king_attackers(step.before, step.side).count();
    let has_queen = pieces.intersects(step.after.board().role(Role::Queen));
    let is_serious = pieces.count() >= if has_queen { 2 } else { 3 } && !is_ending(step.after);
    (has_joined && is_serious && !step.is_taken()).then(|| {
        Point::new(step, "kingAttack")
            .piece(step.after, king, Victim)
            .with("count", pieces.count())
            .mark(pieces, Threat)
    })
}

/// A check makes the king move, which ends its castling or drives it into the open.
fn displaces_king(step: &Step) -> Option<Point> {
    let (king, answer) = (step.after.king(), step.answer()?);
    let could_castle =
        step.after.setup().castling_rooks.intersects(step.after.board().side(!step.side));
    let is_driven_out = answer.to().rank_for(!step.side) > king.rank_for(!step.side);
    let wording = if could_castle { "stops-castling" } else { "drives-king-out" };
    let matters = could_castle || is_driven_out && has_queen(step.after, step.side);
    // A line's king move proves nothing if a block would do.
    let is_forced = || {
        let answers = step.after.legal_moves();
        answers.into_iter().all(|it| it.from() == king || exchange(step.after, it) < 0)
    };
    (step.after.is_check() && answer.from() == king && matters && !step.is_taken() && is_forced())
        .then(|| {
            Point::worded(step, "exposedKing", wording).piece(step.after, king, Victim).arrows(
                step.after.checkers(),
                king.bit(),
                Threat,
            )
        })
}

/// A rook gets to the seventh rank, at once or after a check has driven the king off the square.
fn seventh_rank(step: &Step) -> Option<Point> {
    let enters = |step: &Step| {
        let ranks = [step.mv.from(), step.mv.to()].map(|it| it.rank_for(step.side));
        step.role() == Role::Rook && ranks[0] != 6 && ranks[1] == 6 && !step.is_taken()
    };
    if enters(step) {
        let prey = reach(step.after, step.mv.to()) & step.after.board().side(!step.side);
        return Some(placed(step, "activeRook", "seventh-rank")?.mark(prey, Victim));
    }
    let (next, king) = (step.next().filter(enters)?, step.after.king());
    let was_guard = attackers(step.before, next.mv.to(), !step.side) == king.bit();
    (step.after.is_check() && was_guard).then(|| {
        Point::worded(step, "activeRook", "rook-entry")
            .other(step.after, king, Victim)
            .with("square", next.mv.to().to_string())
            .attack(next.mv.from(), next.mv.to())
    })
}

fn active_king(step: &Step) -> Option<Point> {
    let [before, after] =
        [step.before, step.after].map(|it| features::king_activity(it, step.side));
    let is_active = step.role() == Role::King && after > before && is_ending(step.after);
    placed(step, "activeKing", "activeKing").filter(|_| is_active && step.captured().is_none())
}

/// The move pins a piece, or attacks a pinned one with a cheaper one.
fn pins(step: &Step) -> Option<Point> {
    let (after, to) = (step.after, step.mv.to());
    let attacked = reach(after, to) & features::pieces(after, !step.side);
    attacked.into_iter().filter(|_| !step.is_taken()).find_map(|square| {
        let (pinner, back) = pin_on(after, square)?;
        let (wording, is_new) = match pinner == to {
            true => ("pin", pin_on(step.before, square).is_none()),
            false => ("pinned-target", worth(after, to) < worth(after, square)),
        };
        let point = Point::worded(step, "pressure", wording).piece(after, square, Victim);
        is_new.then(|| point.other(after, back, Support).attack(pinner, back))
    })
}

/// The move attacks a piece, which then moves away.
fn gains_time(step: &Step) -> Option<Point> {
    let answer = step.answer().filter(|&it| step.after.victim(it).is_none())?;
    let chased = targets(step) & features::pieces(step.after, !step.side);
    chased.contains(answer.from()).then(|| {
        let point = Point::new(step, "gainOfTime").piece(step.after, answer.from(), Victim);
        point.attack(step.mv.to(), answer.from())
    })
}

/// The move makes a new threat to win something.
pub fn threatens(step: &Step) -> Option<Point> {
    let again = step.after.play_null().filter(|_| !step.is_taken())?;
    let attacked = reach(step.after, step.mv.to()) & step.after.board().side(!step.side);
    let fresh = attacked.into_iter().filter(|&it| winnable(&again, it) > winnable(step.before, it));
    let fresh: Bitboard = fresh.collect();
    let dearest = |squares: Bitboard| squares.into_iter().max_by_key(|&it| worth(step.after, it));
    let square = dearest(fresh)?;
    let point = match dearest(fresh & !square.bit()) {
        Some(other) => Point::worded(step, "pressure", "doubleAttack")
            .other(step.after, other, Victim)
            .attack(step.mv.to(), other),
        None => Point::new(step, "pressure"),
    };
    let point = point.piece(step.after, square, Victim);
    Some(point.arrows(attackers(step.after, square, step.side), square.bit(), Threat))
}

fn castles(step: &Step) -> Option<Point> {
    (step.mv.kind() == MoveKind::Castle && has_queen(step.after, !step.side))
        .then(|| Point::new(step, "castling").piece(step.before, step.mv.from(), Support))
}

/// An exchange leaves the opponent with a doubled or isolated pawn.
fn weakens_pawns(step: &Step) -> Option<Point> {
    step.captured().filter(|_| exchange(step.before, step.mv) >= 0)?;
    let (settled, enemy) = (
        step.next().filter(|next| step.is_taken() && next.mv.to() != step.mv.to())?.before,
        !step.side,
    );
    let [before, after] = [step.before, settled].map(|it| features::weak_pawns(it, enemy));
    let pawn = (after & !before).first().filter(|_| after.count() > before.count())?;
    let is_isolated = features::is_isolated(settled, enemy, pawn);
    Some(
        Point::worded(step, "weakPawns", if is_isolated { "isolates" } else { "doubles" })
            .piece(settled, pawn, Victim)
            .with("answer", step.after.san(step.answer()?)),
    )
}

fn outpost(step: &Step) -> Option<Point> {
    let is_outpost = features::is_outpost(step.after, step.side, step.mv.to());
    placed(step, "outpost", "outpost").filter(|_| step.role() == Role::Knight && is_outpost)
}

fn pawn_break(step: &Step) -> Option<Point> {
    let pawns = step.after.board().pieces(!step.side, Role::Pawn);
    let target = (reach(step.after, step.mv.to()) & pawns).first()?;
    (step.role() == Role::Pawn && step.captured().is_none()).then(|| {
        Point::new(step, "pawnBreak").piece(step.after, target, Victim).attack(step.mv.to(), target)
    })
}

fn develops(step: &Step) -> Option<Point> {
    let [before, after] = [step.before, step.after].map(|it| features::undeveloped(it, step.side));
    let is_opening = step.before.setup().move_number <= OPENING_MOVES;
    placed(step, "development", "development")
        .filter(|_| is_opening && after.count() < before.count())
}

fn takes_centre(step: &Step) -> Option<Point> {
    let is_central = step.role() == Role::Pawn && CENTRE.contains(step.mv.to());
    placed(step, "centre", "centre").filter(|_| is_central && !is_ending(step.after))
}

fn open_file(step: &Step) -> Option<Point> {
    let is_open = |square| features::is_open_for(step.after, step.side, square);
    let is_taken_over =
        step.role() == Role::Rook && is_open(step.mv.to()) && !is_open(step.mv.from());
    let file = reach(step.after, step.mv.to()) & Bitboard::file(step.mv.to().file());
    Some(placed(step, "activeRook", "open-file").filter(|_| is_taken_over)?.mark(file, Support))
}

fn activates(step: &Step) -> Option<Point> {
    let before = scope(step.before, step.side, step.mv.from()).count();
    let after = scope(step.after, step.side, step.mv.to()).count();
    let is_piece = !matches!(step.role(), Role::Pawn | Role::King);
    let is_better = is_piece
        && after >= before + SCOPE_STEP.max(before / 2)
        && exchange(step.before, step.mv) == 0;
    let point = placed(step, "pieceActivity", "pieceActivity").filter(|_| is_better)?;
    Some(point.with("before", before).with("after", after))
}
