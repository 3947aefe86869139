//! How a game of chess ends at a table.

use super::{Bitboard, Board, Position, Role, Setup, blockade};
use crate::rules::{Outcome, Position as _, Side, Termination};

/// Fifty moves by each side without a capture or a pawn move.
pub(super) const FIFTY_MOVES: u16 = 100;

pub(super) fn outcome<'a>(
    position: &Position,
    earlier: impl DoubleEndedIterator<Item = &'a Position>,
) -> Option<Outcome> {
    let reachable = earlier.rev().take(position.setup().halfmove_clock.into());
    if position.is_checkmate() {
        Some(Outcome::win(!position.turn(), "checkmate"))
    } else if position.count_moves() == 0 {
        Some(Outcome::draw("stalemate"))
    } else if is_dead(position.board()) {
        Some(Outcome::draw("insufficient_material"))
    } else if Side::BOTH.into_iter().all(|side| can_never_mate(position, side)) {
        Some(Outcome::draw("dead_position"))
    } else if reachable.filter(|other| repeats(position, other)).count() >= 2 {
        Some(Outcome::draw("repetition"))
    } else if position.setup().halfmove_clock >= FIFTY_MOVES {
        Some(Outcome::draw("fifty_moves"))
    } else {
        None
    }
}

/// The outcome when the side to move runs out of time.
pub(super) fn flag_fall(position: &Position) -> Outcome {
    let opponent = !position.turn();
    if can_never_mate(position, opponent) {
        Outcome::draw(Termination::TimeVsInsufficientMaterial)
    } else {
        Outcome::win(opponent, Termination::Time)
    }
}

/// Whether a side's material, or a blockade of pawns, proves that it can't mate.
fn can_never_mate(position: &Position, side: Side) -> bool {
    !could_mate(position.board(), side) || blockade::prevents_mate(position, side)
}

/// Whether neither side has the material to mate, however badly the other plays.
pub(super) fn is_dead(board: &Board) -> bool {
    Side::BOTH.into_iter().all(|side| !could_mate(board, side))
}

/// A lone minor piece mates only a king that is hemmed in by its own pieces.
fn could_mate(board: &Board, side: Side) -> bool {
    let kings = board.role(Role::King);
    let (force, obstacles) = (board.side(side) & !kings, board.side(!side) & !kings);
    let (knights, bishops) = (board.role(Role::Knight), board.role(Role::Bishop));
    if force.is_empty() {
        false
    } else if force.intersects(knights) && !force.has_several() {
        // A queen beside the king could always take the knight.
        obstacles.intersects(!board.role(Role::Queen))
    } else if !force.intersects(!bishops) {
        // A rook or queen beside the king could always block the bishop.
        let on_both_colours =
            bishops.intersects(Bitboard::DARK) && bishops.intersects(!Bitboard::DARK);
        on_both_colours || obstacles.intersects(knights | board.role(Role::Pawn))
    } else {
        true
    }
}

fn repeats(position: &Position, other: &Position) -> bool {
    let without_counters =
        |of: &Position| Setup { halfmove_clock: 0, move_number: 0, ..*of.setup() };
    position.hash() == other.hash() && without_counters(position) == without_counters(other)
}

impl Position {
    /// Whether the side to move is mated.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && self.count_moves() == 0
    }
}
