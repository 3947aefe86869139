//! The network's shape and weights. `docs/training.md` says how they were made.
//!
//! The network is (768 × 4 → 768) × 2 → 1. Each side's perspective is flipped to its own edge, and
//! mirrored so that its king is on the right half. Its accumulator is the sum of one row of weights
//! for each piece on its square, from the bucket that its king selects. Both accumulators go through
//! SCReLU into one of eight output buckets, chosen by the number of pieces.

use super::kernels::{NEURONS, Row};
use crate::games::chess::{BLACK, Board, Piece, Square};
use crate::rules::Side;

/// One for each role, owner and square.
pub const PIECE_SQUARES: usize = 6 * 2 * 64;
pub const KING_BUCKETS: usize = 4;
pub const OUTPUT_BUCKETS: usize = 8;

// All weights are rows of `NEURONS`. First come the inputs of each king bucket.
/// The row of the accumulator's biases.
pub const BIAS: usize = KING_BUCKETS * PIECE_SQUARES;
/// The first output row. Each bucket has one for the mover's accumulator and one for the
/// opponent's.
pub const OUTPUTS: usize = BIAS + 1;
pub const ROWS: usize = OUTPUTS + 2 * OUTPUT_BUCKETS;

/// The quantised value of 1.0 in an output weight.
pub const OUTPUT_ONE: i16 = 127;
/// The centipawns in an output of 1.0.
pub const SCALE: i32 = 200;

/// Aligned so that no SIMD vector straddles two cache lines.
#[repr(align(64))]
struct File([u8; ROWS * NEURONS]);

static FILE: File = File(*include_bytes!("network.bin"));

/// A row of weights, which is used where it lies in the program's file.
#[inline(always)]
pub fn row(index: usize) -> &'static Row {
    &FILE.0.as_chunks().0[index]
}

/// How one side sees the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Perspective {
    /// XORed with an input's index, this flips the colour, the rank and the file.
    flip_mask: u8,
    king_bucket: u8,
}

impl Perspective {
    pub const COUNT: usize = 4 * KING_BUCKETS;

    #[inline(always)]
    pub fn of(board: &Board, side: Side) -> Self {
        let king = board.king(side);
        let flip_mask = u8::from(side == BLACK) * 0b1_111_000 + u8::from(king.file() < 4) * 0b111;
        let king = Square::from_index((king.index() as u8 ^ flip_mask) % 64);
        let king_bucket = match king.rank() {
            0 => u8::from(king.file() >= 6),
            1 => 2,
            _ => 3,
        };
        Self { flip_mask, king_bucket }
    }

    /// A number below [`Self::COUNT`].
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(4 * self.king_bucket + 2 * (self.flip_mask >> 6) + self.flip_mask % 2)
    }

    /// The row for one of the board's [`piece_square`]s.
    #[inline(always)]
    pub fn row(self, piece_square: u16) -> usize {
        usize::from(self.king_bucket) * PIECE_SQUARES
            + usize::from(piece_square ^ u16::from(self.flip_mask))
    }
}

/// The number of a piece on a square, below [`PIECE_SQUARES`].
#[inline(always)]
pub fn piece_square(piece: Piece, square: Square) -> u16 {
    (piece.role().index() << 7 | (piece.side() as usize) << 6 | square.index()) as u16
}

/// The first of the two output rows for a board with so many pieces.
#[inline(always)]
pub fn output_row(pieces: usize) -> usize {
    OUTPUTS + 2 * ((pieces - 1) / (32 / OUTPUT_BUCKETS))
}
