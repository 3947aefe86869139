//! The value of each move, with the fifty-move rule and repetition taken into account.

use std::cmp::Reverse;

use crate::contract::{Caveat, Coverage, Prospect, TableValue};
use crate::games::chess::tablebase::{self, Wdl};
use crate::games::chess::{Move, Position, Role, Setup, Variant};
use crate::rules::{History, Outcome, Position as _};

/// The most pieces of a table that is made when it is needed.
const OWN_PIECES: u32 = 4;

const DRAW: TableValue =
    TableValue { prospect: Prospect::Draw, plies: None, zeroing_plies: None, caveat: None };

pub fn coverage(position: &Position) -> Coverage {
    let is_own = position.board().occupied().count() <= OWN_PIECES;
    if !position.setup().castling_rooks.is_empty()
        || !is_own && tablebase::probe(position).is_none()
    {
        return Coverage::Outside;
    }
    // A capture may lead from a host's table to one of ours.
    let is_ready = |mv| tablebase::is_ready(&position.play(mv));
    let are_ready = match is_own {
        true => tablebase::is_ready(position),
        false => position.legal_moves().into_iter().all(is_ready),
    };
    if are_ready { Coverage::Ready } else { Coverage::Pending }
}

/// Every move with its value, the best first.
pub fn table_moves(history: &History<Position>) -> Option<Vec<(Move, TableValue)>> {
    let position = history.current();
    if coverage(position) == Coverage::Outside {
        return None;
    }
    let valued = position.legal_moves().into_iter().map(|mv| Some((mv, value(history, mv)?)));
    let mut moves = valued.collect::<Option<Vec<_>>>()?;
    moves.sort_by_cached_key(|&(mv, value)| (Reverse(rank(value)), Reverse(appeal(position, mv))));
    Some(moves)
}

fn value(history: &History<Position>, mv: Move) -> Option<TableValue> {
    let next = history.current().play(mv);
    let outcome = next.outcome(history.positions());
    if next.is_checkmate() {
        return Some(TableValue { prospect: Prospect::Win, plies: Some(1), ..DRAW });
    }
    let value = probed(&next)?;
    if value.prospect == Prospect::Draw {
        return Some(value);
    }
    let is_repetition =
        |outcome: Option<Outcome>| outcome.is_some_and(|it| it.reason.code() == "repetition");
    let can_repeat = || {
        next.legal_moves().into_iter().any(|reply| {
            let earlier = history.positions().chain([&next]);
            is_repetition(next.play(reply).outcome(earlier))
        })
    };
    let repeats = is_repetition(outcome) || value.prospect == Prospect::Win && can_repeat();
    Some(if repeats { TableValue { caveat: Some(Caveat::Repetition), ..DRAW } } else { value })
}

/// The value of the move that led to `next`, which is no mate.
fn probed(next: &Position) -> Option<TableValue> {
    let (probe, clock) = (tablebase::probe(next)?, next.setup().halfmove_clock);
    if probe.wdl == Wdl::Draw {
        let afresh = Setup { halfmove_clock: 0, ..*next.setup() }.validate(Variant::Standard).ok();
        let unhurried = afresh.filter(|_| clock > 0).and_then(|it| tablebase::probe(&it));
        let is_too_late = unhurried.is_some_and(|it| it.wdl != Wdl::Draw);
        return Some(TableValue { caveat: is_too_late.then_some(Caveat::MoveLimit), ..DRAW });
    }
    Some(TableValue {
        prospect: if probe.wdl == Wdl::Loss { Prospect::Win } else { Prospect::Loss },
        plies: probe.mate_plies.map(|plies| plies + 1),
        zeroing_plies: if clock == 0 {
            Some(1)
        } else {
            probe.zeroing_plies.map(|plies| plies + 1)
        },
        caveat: None,
    })
}

/// Orders values for their mover: the shortest win is the best, and then the longest loss.
fn rank(value: TableValue) -> (Prospect, [i32; 2]) {
    let length = |plies: Option<u16>| i32::from(plies.unwrap_or(u16::MAX));
    let delay = [length(value.plies), length(value.zeroing_plies)];
    (value.prospect, if value.prospect == Prospect::Win { delay.map(|it| -it) } else { delay })
}

/// Orders moves of one value as a player would: none that gives a piece away or stalemates, then
/// captures and pawn moves, and then the king's nearness to the other pieces.
fn appeal(position: &Position, mv: Move) -> (bool, bool, bool, i32) {
    let next = position.play(mv);
    let replies = next.legal_moves();
    let is_safe = !replies.is_empty() && replies.iter().all(|&reply| next.victim(reply).is_none());
    let (board, is_capture) = (next.board(), position.victim(mv).is_some());
    let king = board.pieces(position.turn(), Role::King).first();
    let distances = board.iter().filter_map(|(square, _)| Some(i32::from(king?.distance(square))));
    (is_capture, is_safe, next.setup().halfmove_clock == 0, -distances.sum::<i32>())
}
