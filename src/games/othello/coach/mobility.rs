//! Mistakes that cost moves: loud moves, walls and lost tempi.

use super::facts;
use super::reason::{Cause, Comparison};
use super::replay::Replay;
use super::shape::{self, frontier_flips, safe_moves};
use crate::contract::Meaning;
use crate::games::othello::{Position, Squares};
use crate::language::Message;
use crate::rules::Side;

/// The lines are compared over this many plies, so that a passing difference doesn't count.
const COMPARED_PLIES: usize = 6;
/// A slow squeeze is looked for over this many.
const LONGER_PLIES: usize = 10;
/// A difference of this many moves or discs is worth naming.
const CLEAR_GAP: u32 = 2;
/// A difference in moves is stark if it is this share of them. Seven against nine teaches little.
const STARK_SHARE: f64 = 1.0 / 3.0;
/// A side has run out of moves when it has this many safe ones.
const FEW_MOVES: u32 = 1;
/// With fewer empties than this, walls and the frontier no longer matter.
const MIDGAME_EMPTIES: u32 = 17;

/// How much of the mover's lead in something the mistake costs, on average over the next plies.
fn cost(both: &Comparison, plies: usize, of: impl Fn(&Position, Side) -> Squares) -> f64 {
    let plies = both.reach(plies);
    let sum: i32 =
        (1..=plies).map(|ply| both.best.lead(ply, &of) - both.played.lead(ply, &of)).sum();
    f64::from(sum) / plies as f64
}

/// How many safe moves the mistake costs, its maker's and the other side's together.
fn moves_lost(both: &Comparison) -> f64 {
    cost(both, COMPARED_PLIES, safe_moves_of)
}

fn safe_moves_of(position: &Position, side: Side) -> Squares {
    safe_moves(shape::seen_by(position, side))
}

fn frontier_gained(both: &Comparison) -> f64 {
    -cost(both, COMPARED_PLIES, frontier_of)
}

fn frontier_of(position: &Position, side: Side) -> Squares {
    shape::frontier(position.board()) & position.discs(side)
}

/// Whether the mistake leaves more frontier or fewer moves, and gains in neither.
pub fn is_cramping(both: &Comparison) -> bool {
    let (moves, frontier) = (moves_lost(both), frontier_gained(both));
    both.empties().count() >= MIDGAME_EMPTIES
        && moves.min(frontier) >= 0.0
        && moves.max(frontier) >= 1.0
}

/// The safe moves of the side to move after so many plies: in the mistake's line, and in the best.
fn choices(both: &Comparison, plies: usize) -> (Squares, u32) {
    (safe_moves(both.played.board(plies)), safe_moves(both.best.board(plies)).count())
}

pub fn runs_out_of_moves(both: &Comparison) -> Option<Cause> {
    let Comparison { played, best, side, .. } = both;
    if let Some(ply) =
        played.pass(*side, both.near()).filter(|&ply| best.pass(*side, ply + 3).is_none())
    {
        let cause = both.blame("runs_out_of_moves", "forcedPass", ply + 2).also("mobility");
        let cause =
            cause.saying(Message::new("othello-must-pass")).with("before", played.text(ply));
        return Some(cause.marking(played.board(ply + 1).moves(), Meaning::Threat));
    }
    let mut turns =
        (2..=both.reach(COMPARED_PLIES).min(played.moves.len().min(best.moves.len()) - 1))
            .step_by(2);
    let plies = turns.find(|&plies| {
        let (left, otherwise) = choices(both, plies);
        left.count() <= FEW_MOVES && otherwise >= left.count() + CLEAR_GAP
    })?;
    (moves_lost(both) >= 1.0).then(|| own_moves(both, "runs_out_of_moves", plies))
}

fn own_moves(both: &Comparison, kind: &'static str, plies: usize) -> Cause {
    let (left, otherwise) = choices(both, plies);
    let risky = both.played.board(plies).moves() & !left;
    both.blame(kind, "mobility", plies)
        .better(Message::new("othello-better-keeps-moves"))
        .with("count", left.count())
        .with("other", otherwise)
        .marking(left, Meaning::Support)
        .marking(risky, Meaning::Victim)
}

pub fn far_fewer_moves(both: &Comparison) -> Option<Cause> {
    fewer_moves_within(both, COMPARED_PLIES, STARK_SHARE)
}

pub fn fewer_moves(both: &Comparison) -> Option<Cause> {
    fewer_moves_within(both, COMPARED_PLIES, 0.0)
}

pub fn fewer_moves_later(both: &Comparison) -> Option<Cause> {
    fewer_moves_within(both, LONGER_PLIES, 0.0)
}

/// The clearest difference in safe moves, for either side, that is at least `share` of them. An
/// early one is preferred.
fn fewer_moves_within(both: &Comparison, most: usize, share: f64) -> Option<Cause> {
    let gap = |plies: usize| {
        let (played, best) = choices(both, plies);
        if plies % 2 == 1 {
            played.count().saturating_sub(best)
        } else {
            best.saturating_sub(played.count())
        }
    };
    let turns =
        (1..=both.reach(most).min(both.played.moves.len()).min(both.best.moves.len())).rev();
    let is_share = |plies| {
        let (played, best) = choices(both, plies);
        f64::from(gap(plies)) >= share * f64::from(played.count().max(best))
    };
    let plies = turns
        .filter(|&plies| gap(plies) >= CLEAR_GAP && is_share(plies))
        .max_by_key(|&plies| 2 * gap(plies) as usize + most - plies)?;
    if cost(both, most, safe_moves_of) < 1.0 {
        return None;
    }
    if plies % 2 == 0 {
        return Some(own_moves(both, "loses_mobility", plies));
    }
    let (given, otherwise) = choices(both, plies);
    let cause = both
        .blame("gives_mobility", "mobility", plies)
        .better(Message::new("othello-better-denies-moves"));
    Some(
        cause.with("count", given.count()).with("other", otherwise).marking(given, Meaning::Threat),
    )
}

pub fn wall_broken(both: &Comparison) -> Option<Cause> {
    let (board, square) = (both.played.board(0), both.played.square);
    let wall = shape::walls(both.played.after(0), !both.side).into_iter().find(|&wall| {
        !(wall & board.flips(square)).is_empty()
            && (wall & board.flips(both.best.square)).is_empty()
    })?;
    let opened = shape::opened_moves(board, square) & wall.with_neighbours();
    let (given, otherwise) = choices(both, 1);
    (opened.count() >= CLEAR_GAP && given.count() > otherwise && is_cramping(both)).then(|| {
        both.blame("breaks_wall", "wall", 2)
            .also("mobility")
            .better(Message::new("othello-better-keeps-wall"))
            .with("wall", shape::ends(wall))
            .with("squares", shape::names(opened))
            .marking(wall, Meaning::Support)
            .marking(opened, Meaning::Threat)
    })
}

pub fn wall_built(both: &Comparison) -> Option<Cause> {
    let (played, square) = (&both.played, both.played.square);
    let changed = played.board(0).flips(square) | square.into();
    let wall = shape::walls(played.after(1), both.side).into_iter().find(|&wall| {
        (wall & changed).count() >= CLEAR_GAP
            && (wall & !both.best.after(1).discs(both.side)).count() >= CLEAR_GAP
            && shape::EDGES.iter().all(|edge| edge.0 & wall != wall)
    })?;
    (is_cramping(both) && frontier_gained(both) >= 1.0).then(|| {
        both.blame("builds_wall", "wall", 2)
            .also("frontier")
            .with("wall", shape::ends(wall))
            .marking(wall, Meaning::Victim)
    })
}

pub fn loud_move(both: &Comparison) -> Option<Cause> {
    louder_by(both, CLEAR_GAP)
}

pub fn louder_move(both: &Comparison) -> Option<Cause> {
    louder_by(both, 1)
}

fn louder_by(both: &Comparison, gap: u32) -> Option<Cause> {
    let (board, square) = (both.played.board(0), both.played.square);
    let (flipped, otherwise) =
        (frontier_flips(board, square), frontier_flips(board, both.best.square).count());
    let opened = shape::opened_moves(board, square);
    (flipped.count() >= CLEAR_GAP.max(otherwise + gap) && is_cramping(both)).then(|| {
        both.blame("loud_move", "frontier", 2)
            .better(Message::new("othello-better-is-quieter"))
            .with("count", flipped.count())
            .with("discs", shape::names(flipped))
            .with("opened", opened.count())
            .with("squares", shape::names(opened))
            .with("other", otherwise)
            .marking(flipped, Meaning::Victim)
            .marking(opened, Meaning::Threat)
    })
}

/// The best move gains a tempo and the mistake doesn't, or the mistake lets the other side gain one.
pub fn tempo(both: &Comparison) -> Option<Cause> {
    let Comparison { played, best, .. } = both;
    if moves_lost(both) < 1.0 {
        return None;
    }
    let opens_moves = !shape::opened_moves(played.board(0), played.square).is_empty();
    if let Some(feat) = facts::gains_tempo(best).filter(|_| opens_moves) {
        return Some(both.missed("misses_tempo", feat));
    }
    let reply = played.reply()?;
    let comes_anyway = facts::gains_tempo(&best.reply()?).is_some()
        || best.takes(!both.side, reply.square.into(), 4).is_some();
    let feat = facts::gains_tempo(&reply).filter(|_| !comes_anyway)?;
    Some(both.allowed("loses_tempo", reply.square, feat))
}

/// The mistake begins an exchange on an edge, or leaves one to the other side, which gets more moves out of it.
pub fn edge_tempo(both: &Comparison) -> Option<Cause> {
    let (Comparison { played, best, side, .. }, plies) = (both, both.reach(COMPARED_PLIES));
    let made = |line: &Replay, side, edge: Squares| {
        let on_edge = line.placements(side, plies).map(|(_, square)| edge & square.into());
        on_edge.fold(Squares::NONE, |all, square| all | square)
    };
    let deficit = |line: &Replay, edge| {
        made(line, !*side, edge).count().cast_signed()
            - made(line, *side, edge).count().cast_signed()
    };
    let edge = shape::EDGES.map(|edge| edge.0).into_iter().find(|&edge| {
        (edge.contains(played.square) || edge.contains(best.square))
            && deficit(played, edge) > deficit(best, edge).max(0)
    })?;
    let (ply, _) = played.placements(!*side, plies).filter(|&(_, it)| edge.contains(it)).last()?;
    let is_whole =
        played.placements(*side, plies).all(|(later, it)| later < ply || !edge.contains(it));
    (is_whole && moves_lost(both) > -1.0 && both.empties().count() >= MIDGAME_EMPTIES).then(|| {
        both.blame("loses_edge_tempo", "freeMove", ply + 1)
            .with("edge", shape::ends(edge))
            .with("squares", shape::names(made(played, !*side, edge)))
            .with("count", made(played, *side, edge).count())
            .marking(made(played, *side, edge), Meaning::Support)
            .marking(made(played, !*side, edge), Meaning::Threat)
    })
}

/// The reply flips the disc back along its edge, and that ends the exchange there.
pub fn edge_taken_back(both: &Comparison) -> Option<Cause> {
    let (Comparison { played, best, side, .. }, reply) = (both, both.played.reply()?.square);
    let edge = shape::EDGES.into_iter().find(|edge| edge.0.contains(played.square))?.0;
    let flips = played.board(1).flips(reply) & edge;
    let is_last =
        played.placements(*side, COMPARED_PLIES).skip(1).all(|(_, it)| !edge.contains(it));
    let is_avoided =
        both.near() >= COMPARED_PLIES && best.takes(!*side, reply.into(), COMPARED_PLIES).is_none();
    (flips.contains(played.square) && is_last && is_avoided).then(|| {
        both.blame("loses_edge_tempo", "freeMove", 2)
            .saying(Message::new("othello-edge-taken-back"))
            .with("edge", shape::ends(edge))
            .with("reply", reply.to_string())
            .marking(flips, Meaning::Victim)
            .marking(reply, Meaning::Threat)
    })
}

pub fn quiet_move_missed(both: &Comparison) -> Option<Cause> {
    let feat = facts::is_quiet(&both.best).filter(|_| facts::is_quiet(&both.played).is_none())?;
    is_cramping(both).then(|| both.missed("misses_quiet_move", feat))
}

pub fn larger_frontier(both: &Comparison) -> Option<Cause> {
    let discs = |line: &Replay, plies| frontier_of(line.after(plies), both.side);
    let plies = (2..=both.reach(COMPARED_PLIES)).step_by(2).find(|&plies| {
        discs(&both.played, plies).count() >= discs(&both.best, plies).count() + CLEAR_GAP
    })?;
    (is_cramping(both) && frontier_gained(both) >= f64::from(CLEAR_GAP)).then(|| {
        both.blame("larger_frontier", "frontier", plies)
            .better(Message::new("othello-better-keeps-inside"))
            .with("count", discs(&both.played, plies).count())
            .with("other", discs(&both.best, plies).count())
            .marking(discs(&both.played, plies) & discs(&both.played, 1), Meaning::Victim)
    })
}

/// What the best move does for mobility at once that the mistake doesn't, as a predicate.
pub fn advantage(both: &Comparison) -> Option<Message> {
    let (given, otherwise) = choices(both, 1);
    let flips = |line: &Replay| frontier_flips(line.board(0), line.square).count();
    let (message, count, other) = if given.count() >= otherwise + CLEAR_GAP {
        (Message::new("othello-leaves-fewer"), otherwise, given.count())
    } else {
        (Message::new("othello-flips-fewer"), flips(&both.best), flips(&both.played))
    };
    let message = message.with("opponent", shape::side_name(!both.side));
    (count < other && is_cramping(both)).then(|| message.with("count", count).with("other", other))
}
