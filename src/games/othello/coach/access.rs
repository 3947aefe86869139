//! Mistakes about one square: who can play there, at what cost, and who gets there first.

use super::reason::{Cause, Comparison};
use super::shape::{self, frontier_flips};
use super::{facts, mobility};
use crate::contract::Meaning;
use crate::games::othello::engine::evaluation::{DISC, Evaluator, WEIGHTS};
use crate::games::othello::{Board, Portable, Square, Squares};
use crate::language::Message;

/// A move matters only if every other one seems this much worse.
const KEY_MOVE_GAP: i32 = DISC;
/// How many plies past each move that comparison looks.
const LOOKAHEAD_PLIES: u32 = 3;

/// The mover's estimated margin, between `alpha` and `beta`, by a plain search.
fn outlook(board: Board, plies: u32, mut alpha: i32, beta: i32) -> i32 {
    let moves = board.moves();
    if board.is_over() {
        return board.final_margin() * DISC;
    } else if moves.is_empty() {
        return -outlook(board.pass(), plies, -beta, -alpha);
    } else if plies == 0 {
        return Evaluator::new(WEIGHTS).estimate(Portable, board, moves).0;
    }
    for square in moves.iter() {
        alpha = alpha.max(-outlook(board.place(square), plies - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// Whether the mover would be clearly worse off without this move.
fn is_key_move(board: Board, square: Square) -> bool {
    let bar = outlook(board.place(square), LOOKAHEAD_PLIES, -i32::MAX, i32::MAX) + KEY_MOVE_GAP;
    let mut others = board.moves().iter().filter(|&other| other != square);
    others.all(|other| outlook(board.place(other), LOOKAHEAD_PLIES, bar - 1, bar) >= bar)
}

/// The reply is clearly the other side's best, and does something that has a name.
pub fn useful_reply_allowed(both: &Comparison) -> Option<Cause> {
    facts::feats(&both.played.reply()?).next().and_then(|_| key_reply_allowed(both))
}

/// The reply is clearly the other side's best.
pub fn key_reply_allowed(both: &Comparison) -> Option<Cause> {
    let reply = both.played.reply()?;
    reply_allowed(both).filter(|_| is_key_move(reply.board(0), reply.square))
}

/// The other side has to do without its reply for two turns of the best line.
pub fn denied_reply_allowed(both: &Comparison) -> Option<Cause> {
    let square = both.played.reply()?.square;
    let is_denied = both.near() >= 4 && both.best.takes(!both.side, square.into(), 4).is_none();
    reply_allowed(both).filter(|_| is_denied)
}

/// The reply is one that the best move makes illegal, or loud.
fn reply_allowed(both: &Comparison) -> Option<Cause> {
    let Comparison { played, best, side, .. } = both;
    let reply = played.reply()?;
    let (square, board, otherwise) = (reply.square, played.board(1), best.board(1));
    if square == best.square || both.near() < 2 {
        return None;
    }
    let is_denied = !otherwise.moves().contains(square);
    let loudness = |board| frontier_flips(board, square).count();
    // Where the reply comes all the same, what follows must show that it was spoilt.
    let is_put_off = best.takes(!*side, square.into(), 2).is_none();
    let is_spoilt = !is_denied
        && loudness(otherwise) > loudness(board)
        && (is_put_off || mobility::is_cramping(both))
        && !Squares::CORNERS.contains(best.square);
    if !(is_denied || is_spoilt) {
        return None;
    }
    let flips = board.flips(square);
    let cause = if is_spoilt {
        both.blame("leaves_good_move", "squareAccess", 2)
            .better(Message::new("othello-better-spoils"))
    } else if played.board(0).pass().moves().contains(square) {
        both.blame("leaves_good_move", "squareAccess", 2)
            .better(Message::new("othello-better-denies"))
    } else {
        both.blame("gives_access", "squareAccess", 2)
            .better(Message::new("othello-better-keeps-closed"))
    };
    let does = facts::feats(&reply)
        .next()
        .map_or(Message::new("othello-is-best-reply"), |it| it.predicate);
    let cause = cause.with("square", square.to_string()).with("does", does);
    let cause = cause.marking(flips, Meaning::Victim).marking(square, Meaning::Threat);
    Some(cause.arrow(shape::anchor(board, square, flips), square))
}

/// The best line plays both squares, the urgent one first. After the mistake the other side gets that one.
pub fn move_order(both: &Comparison) -> Option<Cause> {
    let Comparison { played, best, side, .. } = both;
    let (later, _) = best.takes(*side, played.square.into(), 5)?;
    let (taken, _) = played.takes(!*side, best.square.into(), 4)?;
    let cause = both
        .regret("wrong_order", "orderOfMoves", later + 1)
        .with("punishment", played.text(taken + 1));
    Some(cause.marking(played.square, Meaning::Support))
}

/// Both sides want the best move's square, and the other side takes it within two turns.
pub fn square_taken(both: &Comparison) -> Option<Cause> {
    let (ply, square) = both.played.takes(!both.side, both.best.square.into(), 4)?;
    let board = both.played.board(1);
    (board.moves().contains(square) && (ply == 1 || is_key_move(both.best.board(0), square))).then(
        || {
            both.regret("misses_key_square", "squareAccess", 1)
                .with("punishment", both.played.text(ply + 1))
                .marking(board.flips(square), Meaning::Victim)
                .arrow(shape::anchor(board, square, Squares::ALL), square)
        },
    )
}

/// The best move prepares a key move that the mistake leaves illegal.
pub fn access_missed(both: &Comparison) -> Option<Cause> {
    let Comparison { played, best, side, .. } = both;
    let feat = facts::gains_access(best)?;
    let (ply, square) = best.placements(*side, 3).nth(1)?;
    let is_missed = both.near() > ply && !played.board(ply).moves().contains(square);
    (is_missed && is_key_move(best.board(ply), square)).then(|| both.missed("misses_access", feat))
}
