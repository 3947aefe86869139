//! What the explorer needs of chess.

use super::{Bitboard, Position, Role, Variant};
use crate::contract::Orientation;
use crate::rules::Side;

/// Statistics of games from the lichess database.
pub const BOOK: &[u8] = include_bytes!("book.txt.zst");

/// Chess960 games are kept apart from standard ones, even where they reach the same position.
pub fn orientation(position: &Position, variant: Variant) -> Orientation {
    Orientation::fixed(position.hash() ^ u64::from(variant == Variant::Chess960))
}

/// No move brings back a captured piece, a right to castle, or a pawn that has left its first square.
pub fn may_lead_to(position: &Position, target: &Position) -> bool {
    let (board, wanted) = (position.board(), target.board());
    let has_enough = |side| {
        let unmoved = wanted.pieces(side, Role::Pawn) & Bitboard::rank_for(side, 1);
        board.side(side).count() >= wanted.side(side).count()
            && (unmoved & !board.pieces(side, Role::Pawn)).is_empty()
    };
    Side::BOTH.into_iter().all(has_enough)
        && (target.setup().castling_rooks & !position.setup().castling_rooks).is_empty()
}
