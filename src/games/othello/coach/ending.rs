//! Mistakes in the ending: parity, stable discs and the final count.

use std::cmp::Ordering;

use super::facts::SMALL_REGION;
use super::reason::{Cause, Comparison};
use super::replay::Replay;
use super::shape::{self, EDGES, stable_discs as stable};
use crate::contract::{Meaning, Reason};
use crate::games::othello::engine::evaluation::DISC;
use crate::games::othello::{Move, Squares};
use crate::language::Message;
use crate::search::Line;

/// The fewest stable discs, or discs of an edge, that are worth naming.
const MANY_DISCS: u32 = 4;

/// Whether a line is perfect play, and its replay ends with the margin that the solver gave.
pub fn is_exact(replay: &Replay, line: &Line<Move>) -> bool {
    line.evaluation.exact && replay.margin().map(|it| it * DISC) == Some(line.evaluation.score.0)
}

/// Adds the exact margins to the cause of a mistake that changes the result, and names it for that.
pub fn with_count(both: &Comparison, cause: Option<Reason<Move>>) -> Option<Reason<Move>> {
    let margins = both.best.margin().zip(both.played.margin()).filter(|_| both.is_exact);
    let Some((best, played)) = margins else { return cause };
    let (kind, count) = match (best.cmp(&0), played.cmp(&0)) {
        (Ordering::Greater, Ordering::Less) => {
            ("loses_won_ending", Message::new("othello-win-to-loss"))
        }
        (Ordering::Greater, Ordering::Equal) => {
            ("draws_won_ending", Message::new("othello-win-to-draw"))
        }
        (Ordering::Equal, Ordering::Less) => {
            ("loses_drawn_ending", Message::new("othello-draw-to-loss"))
        }
        _ => return cause,
    };
    let count = count.with("won", best).with("lost", -played);
    Some(match cause {
        Some(cause) => Reason { kind, message: cause.message.followed_by(count), ..cause },
        None => {
            Reason::with_short_form(kind, both.played.moves).with("won", best).with("lost", -played)
        }
    })
}

pub fn wipeout(both: &Comparison) -> Option<Cause> {
    let (played, plies) = (&both.played, both.near());
    let is_wiped_out = |line: &Replay| line.after(plies).discs(both.side).is_empty();
    (is_wiped_out(played) && !is_wiped_out(&both.best)).then(|| {
        both.blame("allows_wipeout", "wipeout", plies)
            .marking(played.after(1).discs(both.side), Meaning::Victim)
    })
}

/// The small regions whose last move the mistake hands over, if it gets fewer last moves in all.
fn regions_lost(both: &Comparison) -> Vec<Squares> {
    let regions: Vec<_> = shape::groups(both.empties()).collect();
    let is_ours = |line: &Replay, region| line.last_move(region).map(|(side, _)| side == both.side);
    let changing = |from, to| {
        regions.iter().copied().filter(move |&it| {
            is_ours(&both.best, it) == Some(from) && is_ours(&both.played, it) == Some(to)
        })
    };
    let is_net_loss = changing(true, false).count() > changing(false, true).count();
    changing(true, false).filter(|region| is_net_loss && region.count() <= SMALL_REGION).collect()
}

fn parity(both: &Comparison, region: Squares) -> Option<Cause> {
    let (_, ply) = both.played.last_move(region)?;
    let cause = both
        .blame("loses_parity", "parity", ply + 1)
        .better(Message::new("othello-better-last-move"));
    Some(
        cause
            .with("squares", shape::names(region))
            .with("count", region.count())
            .marking(region, Meaning::Victim),
    )
}

/// The mistake opens an even region, or leaves an odd one for the other side.
pub fn region_misplayed(both: &Comparison) -> Option<Cause> {
    regions_lost(both).into_iter().find_map(|region| {
        let message = match region.count() % 2 {
            0 if region.contains(both.played.square) => Message::new("othello-even-region"),
            1 if region.contains(both.best.square)
                && !region.contains(both.played.square)
                && region.count() > 1 =>
            {
                Message::new("othello-odd-region")
            }
            _ => return None,
        };
        Some(parity(both, region)?.saying(message))
    })
}

/// With perfect play, the mistake costs the last move in some region, or in the game.
pub fn last_move_lost(both: &Comparison) -> Option<Cause> {
    if !both.is_exact {
        return None;
    }
    if let Some(&region) = regions_lost(both).iter().find(|region| region.count() > 1) {
        return parity(both, region);
    }
    let (last, ply) = both.played.last_move(Squares::ALL)?;
    let Move::Place(square) = both.played.moves[ply] else { return None };
    (last != both.side && both.best.last_move(Squares::ALL)?.0 == both.side).then(|| {
        both.blame("loses_parity", "parity", ply + 1)
            .saying(Message::new("othello-last-move"))
            .better(Message::new("othello-better-last-move"))
            .with("square", square.to_string())
            .marking(square, Meaning::Threat)
    })
}

/// Within a few plies the other side makes many discs stable, or the best line would have.
pub fn stable_discs(both: &Comparison) -> Option<Cause> {
    let (Comparison { played, best, side, .. }, near) = (both, both.near());
    if best.lead(near, stable) - played.lead(near, stable) < MANY_DISCS.cast_signed() {
        return None;
    }
    let gain = |line: &Replay, other: &Replay, side, plies| {
        let discs = stable(line.after(plies), side) & !stable(line.after(0), side);
        Some(discs).filter(|&it| (it & !stable(other.after(near), side)).count() >= MANY_DISCS)
    };
    (1..=near).find_map(|plies| {
        let given = gain(played, best, !*side, plies)
            .map(|it| ("gives_stable_discs", played, it, Meaning::Victim));
        let (kind, line, discs, meaning) = given.or_else(|| {
            Some(("misses_stable_discs", best, gain(best, played, *side, plies)?, Meaning::Support))
        })?;
        let cause = match line.square == played.square {
            true => both.blame(kind, "stableDiscs", plies),
            false => both.regret(kind, "stableDiscs", plies),
        };
        Some(cause.with("count", discs.count()).marking(discs, meaning))
    })
}

/// With perfect play, much of an edge ends in the other colour, or enough of it to make up the loss.
pub fn edge_lost(both: &Comparison) -> Option<Cause> {
    let held = |line: &Replay, edge: Squares| line.after(usize::MAX).discs(!both.side) & edge;
    let lost = |edge: &Squares| {
        held(&both.played, *edge).count().saturating_sub(held(&both.best, *edge).count())
    };
    let edge = EDGES.map(|edge| edge.0).into_iter().max_by_key(lost)?;
    let (_, ply) = both.played.last_move(edge)?;
    // A disc that changes colour moves the margin by two.
    let discs_lost = both.best.margin()?.abs_diff(both.played.margin()?) / 2;
    (both.is_exact && lost(&edge) >= discs_lost.clamp(1, MANY_DISCS)).then(|| {
        both.blame("loses_edge", "stableDiscs", ply + 1)
            .better(Message::new("othello-better-keeps-edge"))
            .with("edge", shape::ends(edge))
            .with("count", held(&both.played, edge).count())
            .with("other", held(&both.best, edge).count())
            .marking(held(&both.played, edge), Meaning::Victim)
    })
}
