//! A position's hash is the XOR of one random key for each fact about it, so a move changes it by
//! the keys of the few facts that it changes.

use super::{Bitboard, Piece, Square};
use crate::contract::mix;

/// The key for Black being to move.
pub(super) const BLACK_TO_MOVE: u64 = mix(16 * 64);

/// The row of `KEYS` for castling and en passant, which no piece code uses.
const RIGHTS: usize = 7;

/// By piece code and square. Row 0 is the empty square's, and all zeros.
static KEYS: [[u64; 64]; 16] = {
    let mut keys = [[0; 64]; 16];
    let mut index = 64;
    while index < 16 * 64 {
        keys[index / 64][index % 64] = mix(index as u64);
        index += 1;
    }
    keys
};

/// The key for what stands on a square; zero for nothing.
#[inline(always)]
pub(super) fn piece(piece: Option<Piece>, square: Square) -> u64 {
    KEYS[usize::from(piece.map_or(0, Piece::code))][square.index()]
}

/// The keys for castling rooks and en passant targets, which are never on the same ranks.
#[inline(always)]
pub(super) fn rights(squares: Bitboard) -> u64 {
    squares.into_iter().fold(0, |hash, square| hash ^ KEYS[RIGHTS][square.index()])
}
