//! Says why a move was a mistake, where replaying the engine's lines shows it.

use std::cmp::Ordering;

use super::engine::evaluation::DISC;
use super::{Move, Position, Squares};
use crate::contract::{Case, Coaching, Reason};
use crate::rules::Position as _;
use crate::search::Line;

/// With this many empties or fewer, a review solves the position however long it takes.
const SOLVED_EMPTIES: u32 = 20;
const OPENING_EMPTIES: u32 = 45;
/// A lost corner or a lack of moves is blamed on the mistake only within this many plies.
const NEAR_PLIES: usize = 8;
/// A side has run out of moves if it has at most `FEW_MOVES`, and the best line leaves it
/// `MORE_MOVES` more.
const FEW_MOVES: u32 = 2;
const MORE_MOVES: u32 = 2;

pub fn coaching(position: &Position) -> Coaching {
    let empties = position.board().empties().count();
    // A lead in the opening says much less of the result.
    let discs = if empties >= OPENING_EMPTIES { 31 } else { 14 };
    let nodes = (empties > SOLVED_EMPTIES).then_some(150_000);
    Coaching { logit: discs * DISC, nodes, counts_margin: true }
}

pub fn reason(position: &Position, case: Case<Move>) -> Option<Reason<Move>> {
    ending(position, case).or_else(|| corner(position, case)).or_else(|| mobility(position, case))
}

/// The positions after each of a line's moves.
fn replay(start: &Position, line: &Line<Move>) -> impl Iterator<Item = Position> {
    line.moves.iter().scan(*start, |position, &mv| {
        *position = position.play(mv);
        Some(*position)
    })
}

fn ending(position: &Position, case: Case<Move>) -> Option<Reason<Move>> {
    let margin = |line: &Line<Move>| {
        let score = replay(position, line).last()?.final_score()?;
        let margin = score[position.turn()].cast_signed() - score[!position.turn()].cast_signed();
        (line.evaluation.exact && line.evaluation.score.0 == margin * DISC).then_some(margin)
    };
    let (best, played) = (margin(case.best)?, margin(case.played)?);
    let kind = match (best.cmp(&0), played.cmp(&0)) {
        (Ordering::Greater, Ordering::Less) => "loses_won_ending",
        (Ordering::Greater, Ordering::Equal) => "draws_won_ending",
        (Ordering::Equal, Ordering::Less) => "loses_drawn_ending",
        _ => return None,
    };
    Some(Reason::new(kind, &case.played.moves).with("won", best).with("lost", -played))
}

fn corner(position: &Position, case: Case<Move>) -> Option<Reason<Move>> {
    let free = position.board().empties() & Squares::CORNERS;
    let taken = |later: Position, side| later.discs(side) & free;
    let (mover, near) = (position.turn(), |line| replay(position, line).take(NEAR_PLIES));
    // A corner is not given away if it is traded for another, or is lost in the best line too.
    let deficit = |line| {
        near(line).last().map(|end| {
            taken(end, !mover).count().cast_signed() - taken(end, mover).count().cast_signed()
        })
    };
    let (ply, square) = near(case.played)
        .enumerate()
        .find_map(|(ply, later)| Some((ply, taken(later, !mover).first()?)))?;
    let goes_anyway = near(case.best).any(|later| later.discs(!mover).contains(square));
    (!goes_anyway && deficit(case.played) > deficit(case.best).max(Some(0))).then(|| {
        Reason::new("gives_corner", &case.played.moves[..=ply]).with("square", square.to_string())
    })
}

fn mobility(position: &Position, case: Case<Move>) -> Option<Reason<Move>> {
    let choices = |later: Position| later.board().moves().count();
    let both = replay(position, case.played).zip(replay(position, case.best)).take(NEAR_PLIES);
    both.enumerate().skip(1).step_by(2).find_map(|(ply, (played, best))| {
        let is_cramped =
            choices(played) <= FEW_MOVES && choices(best) >= choices(played) + MORE_MOVES;
        is_cramped.then(|| {
            Reason::new("runs_out_of_moves", &case.played.moves[..=ply])
                .with("count", choices(played))
        })
    })
}
