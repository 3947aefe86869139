//! Mistakes at the corners, and on the edges and diagonals that lead to them.

use super::facts::{self, NEAR_PLIES};
use super::reason::{Cause, Comparison};
use super::replay::Replay;
use super::shape::{self, DIAGONALS, EDGES, X_SQUARES};
use crate::contract::Meaning;
use crate::games::othello::{Square, Squares};
use crate::language::Message;

/// With this many empties or more, a disc beside a corner can't be kept safe until the end.
const EARLY_EMPTIES: u32 = 26;
/// An estimated line is trusted no further than this.
const FAR_PLIES: usize = 12;
/// A side has this many more plies to take a corner in return.
const TRADE_PLIES: usize = 2;

pub fn corner_lost_at_once(both: &Comparison) -> Option<Cause> {
    let (_, corner) = both.played.takes(!both.side, Squares::CORNERS, 2)?;
    let is_new = !both.best.board(1).moves().contains(corner);
    (is_new && both.best.takes(!both.side, corner.into(), 4).is_none())
        .then(|| lost(both, 1, corner))
}

pub fn corner_lost_soon(both: &Comparison) -> Option<Cause> {
    corner_lost(both, NEAR_PLIES - TRADE_PLIES)
}

pub fn corner_lost_later(both: &Comparison) -> Option<Cause> {
    corner_lost(both, if both.is_exact { Square::COUNT } else { FAR_PLIES - TRADE_PLIES })
}

/// A corner is not given away if it is traded for another, or is lost in the best line too.
fn corner_lost(both: &Comparison, plies: usize) -> Option<Cause> {
    let Comparison { played, best, side, .. } = both;
    let end = both.reach(plies + TRADE_PLIES);
    let kept = Squares::CORNERS & !best.after(FAR_PLIES.max(end)).discs(!*side);
    let (ply, corner) = played.takes(!*side, kept, end.min(plies))?;
    (played.corner_lead(end) < best.corner_lead(end)).then(|| lost(both, ply, corner))
}

/// Says how the other side comes to take `corner` at `ply`.
fn lost(both: &Comparison, ply: usize, corner: Square) -> Cause {
    let (played, board) = (&both.played, both.played.board(1));
    let (start, square) = (played.board(0), played.square);
    let changed = start.flips(square) | square.into();
    let exposed = if board.moves().contains(corner) { board.flips(corner) } else { Squares::NONE };
    let cause = if shape::corner_beside(square) == Some(corner)
        && played.board(ply).flips(corner).contains(square)
    {
        let (kind, motif) = if X_SQUARES.contains(square) {
            ("x_square", "xSquare")
        } else {
            ("c_square", "cSquare")
        };
        both.blame(kind, motif, ply + 1).also("corner").marking(square, Meaning::Victim)
    } else {
        let cause = both.blame("gives_corner", "corner", ply + 1);
        let is_cornered = |own: &usize| shape::safe_moves(played.board(*own)).is_empty();
        if exposed.is_empty() && ply >= 3 && is_cornered(&(ply - 1)) {
            cause
                .saying(Message::new("othello-corner-forced"))
                .also("mobility")
                .with("earlier", played.text(ply - 1))
        } else if start.pass().moves().contains(corner) && ply == 1 {
            cause.saying(Message::new("othello-corner-ignored"))
        } else if !(exposed & changed).is_empty() && !start.pass().moves().contains(corner) {
            cause
                .saying(Message::new("othello-corner-opened"))
                .with("discs", shape::names(exposed & changed))
        } else if let Some((target, attack)) = attacked_c_square(both, ply, corner) {
            let cause = cause.saying(Message::new("othello-c-square-attacked")).also("cSquare");
            cause
                .with("square", target.to_string())
                .with("reply", attack.to_string())
                .marking(attack, Meaning::Threat)
        } else if ply > NEAR_PLIES {
            cause.saying(Message::new("othello-corner-lost-later"))
        } else {
            cause
        }
    };
    let cause = cause
        .with("corner", corner.to_string())
        .with("wait", ply.div_ceil(2))
        .with("before", played.text(ply))
        .marking(exposed | played.board(ply).flips(corner) & board.opposing(), Meaning::Victim)
        .marking(corner, Meaning::Threat);
    cause.arrow(shape::anchor(board, corner, exposed), corner)
}

/// The mover's disc on a C-square through which `corner` falls at `ply`, and the edge move that attacks it.
fn attacked_c_square(both: &Comparison, ply: usize, corner: Square) -> Option<(Square, Square)> {
    let played = &both.played;
    let beside = Squares::from(corner).with_orthogonal_neighbours() & played.board(1).opposing();
    let target = (beside & played.board(ply).flips(corner)).first()?;
    let edge = EDGES.into_iter().find(|edge| edge.0.contains(target))?;
    let anchor = shape::anchor(played.board(ply), corner, edge.0)?;
    let (_, attack) = played.takes(!both.side, anchor.into(), ply.min(NEAR_PLIES))?;
    Some((target, attack))
}

pub fn early_x_square(both: &Comparison) -> Option<Cause> {
    let (square, open) = (both.played.square, shape::open_x_squares(both.played.board(0)));
    let corner = shape::corner_beside(square).filter(|_| open.contains(square))?;
    let is_avoided = both.best.takes(both.side, open, 3).is_none();
    (is_avoided && both.empties().count() >= EARLY_EMPTIES).then(|| {
        beside_corner(both, both.blame("x_square", "xSquare", 2), corner)
            .saying(Message::new("othello-early-x-square"))
    })
}

/// A C-square that the best line does without, and that doesn't complete a balanced edge of six.
pub fn early_c_square(both: &Comparison) -> Option<Cause> {
    let square = both.played.square;
    let corner = shape::corner_beside(square).filter(|&it| both.empties().contains(it))?;
    let edge = EDGES.into_iter().find(|edge| edge.0.contains(square))?;
    let own = edge.0 & both.played.after(1).discs(both.side);
    let is_avoided = both.best.takes(both.side, square.into(), NEAR_PLIES).is_none();
    (own.count() < 6 && is_avoided && both.empties().count() >= EARLY_EMPTIES).then(|| {
        beside_corner(both, both.blame("c_square", "cSquare", 2), corner)
            .saying(Message::new("othello-early-c-square"))
    })
}

fn beside_corner(both: &Comparison, cause: Cause, corner: Square) -> Cause {
    cause
        .with("corner", corner.to_string())
        .marking(both.played.square, Meaning::Victim)
        .marking(corner, Meaning::Threat)
}

pub fn corner_missed(both: &Comparison) -> Option<Cause> {
    let (Comparison { played, best, side, .. }, near) = (both, both.near());
    let feat = facts::feats(best)
        .find(|feat| matches!(feat.motif, "corner" | "wedge" | "diagonalControl"))?;
    let (_, corner) = best.takes(*side, Squares::CORNERS, feat.plies)?;
    let is_missed = played.takes(*side, corner.into(), near).is_none()
        && played.corner_lead(near) < best.corner_lead(near);
    is_missed.then(|| both.missed("misses_corner", feat).with("corner", corner.to_string()))
}

pub fn corner_missed_later(both: &Comparison) -> Option<Cause> {
    let (Comparison { played, best, side, .. }, end) = (both, both.reach(FAR_PLIES));
    let missed = Squares::CORNERS & !played.after(end + TRADE_PLIES).discs(*side);
    let (ply, corner) = best.takes(*side, missed, end.min(FAR_PLIES - TRADE_PLIES))?;
    (ply > 0 && played.corner_lead(end) < best.corner_lead(end)).then(|| {
        both.missed("misses_corner", facts::leads_to_corner(best, ply, corner))
            .with("corner", corner.to_string())
    })
}

/// The best move attacks an unbalanced edge, wedges or forces a pass, and the mistake never does.
pub fn tactic_missed(both: &Comparison) -> Option<Cause> {
    let (played, near) = (&both.played, both.near());
    let is_put_off = played.takes(both.side, both.best.square.into(), near).is_some();
    facts::feats(&both.best).find_map(|feat| match feat.motif {
        "unbalancedEdge" if !is_put_off => Some(both.missed("misses_edge_attack", feat)),
        "wedge" if !is_put_off && played.wedge(both.side, near).is_none() => {
            Some(both.missed("misses_wedge", feat))
        }
        "forcedPass" if near >= feat.plies && played.pass(!both.side, near).is_none() => {
            Some(both.missed("misses_pass", feat))
        }
        _ => None,
    })
}

/// The other side wedges, which it doesn't on that edge in the best line, and a corner follows.
pub fn wedge(both: &Comparison) -> Option<Cause> {
    let (Comparison { played, best, side, .. }, near) = (both, both.near());
    let (at, square, edge) = played.wedge(!*side, near.min(4))?;
    let (ply, corner) = played.takes(!*side, edge.0 & Squares::CORNERS, both.reach(FAR_PLIES))?;
    let goes_anyway = best.takes(!*side, corner.into(), ply + 1 + TRADE_PLIES).is_some()
        || best.wedge(!*side, near).is_some_and(|(_, _, other)| other == edge);
    let is_used = ply > at && !(played.board(ply).flips(corner) & edge.0).is_empty();
    (is_used && !goes_anyway).then(|| {
        both.blame("allows_wedge", "wedge", ply + 1)
            .also("corner")
            .with("square", square.to_string())
            .with("corner", corner.to_string())
            .with("edge", shape::ends(edge.0))
            .marking(edge.0 & played.after(1).discs(*side), Meaning::Victim)
            .marking(Squares::from(square) | corner.into(), Meaning::Threat)
    })
}

pub fn unbalanced_edge_attacked(both: &Comparison) -> Option<Cause> {
    let reply = both.played.reply()?;
    let feat = facts::attacks_edge(&reply)?;
    let comes_anyway = both.best.takes(!both.side, reply.square.into(), 4).is_some();
    (!comes_anyway && both.near() >= 2).then(|| both.allowed("unbalanced_edge", reply.square, feat))
}

/// The mistake takes an unbalanced edge and is left with it, and the best line has none there.
pub fn unbalanced_edge_made(both: &Comparison) -> Option<Cause> {
    let (played, end) = (&both.played, both.reach(4));
    EDGES.into_iter().filter(|edge| edge.0.contains(played.square)).find_map(|edge| {
        let gap = |position| edge.unbalanced_gap(position, both.side);
        let plies = (1..=end).find(|&plies| gap(played.after(plies)).is_some())?;
        let square = gap(played.after(end))?;
        (0..=both.near()).all(|plies| gap(both.best.after(plies)).is_none()).then(|| {
            both.blame("unbalanced_edge", "unbalancedEdge", plies)
                .with("edge", shape::ends(edge.0))
                .with("square", square.to_string())
                .marking(edge.0 & played.after(plies).discs(both.side), Meaning::Victim)
                .marking(square, Meaning::Threat)
        })
    })
}

/// The other side gets a diagonal that the best line denies it, or the best move would have got one.
pub fn diagonal(both: &Comparison) -> Option<Cause> {
    let Comparison { played, best, side, .. } = both;
    let end = both.reach(4);
    let holds = |line: &Replay, side| {
        (1..=end)
            .any(|plies| DIAGONALS.iter().any(|&it| shape::controls(line.after(plies), side, it)))
    };
    let allowed = played.reply().filter(|_| end >= 2 && !holds(best, !*side)).and_then(|reply| {
        Some(both.allowed("loses_diagonal", reply.square, facts::holds_diagonal(&reply)?))
    });
    allowed.or_else(|| {
        let feat = facts::holds_diagonal(best).filter(|_| !holds(played, *side))?;
        Some(both.missed("misses_diagonal", feat))
    })
}
