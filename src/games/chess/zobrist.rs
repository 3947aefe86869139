//! A position's hash is the XOR of one random key for each fact about it, so a move changes it by
//! the keys of the few facts that it changes.

use super::{Bitboard, Piece, Square};

/// The key for Black being to move.
pub(super) const BLACK_TO_MOVE: u64 = key(16 * 64);

/// By piece code and square. No piece has code 0, so that row serves for [`rights`].
static KEYS: [[u64; 64]; 16] = {
    let mut keys = [[0; 64]; 16];
    let mut index = 0;
    while index < 16 * 64 {
        keys[index / 64][index % 64] = key(index as u64);
        index += 1;
    }
    keys
};

/// The key for a piece on a square.
#[inline]
pub(super) fn piece(piece: Piece, square: Square) -> u64 {
    KEYS[usize::from(piece.code())][square.index()]
}

/// The keys for castling rooks and en passant targets, which are never on the same ranks.
#[inline]
pub(super) fn rights(squares: Bitboard) -> u64 {
    squares.into_iter().fold(0, |hash, square| hash ^ KEYS[0][square.index()])
}

/// The SplitMix64 generator, which is simple enough to run at compile time.
const fn key(index: u64) -> u64 {
    let bits = (index + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
