//! The network's shape and weights. `docs/training.md` says how they were made.
//!
//! The network is (768 → 384) × 2 → 1. Each side's perspective is flipped to its own edge, and
//! mirrored so that its king is on the right half. Its accumulator is the sum of one row of weights
//! for each piece on its square. Both accumulators go through SCReLU into one of eight output
//! buckets, chosen by the number of pieces.

use std::sync::LazyLock;

use crate::games::chess::{BLACK, Board, Piece, Square};
use crate::rules::Side;

/// The size of one perspective's accumulator.
pub const NEURONS: usize = 384;
/// The number of output buckets. The number of pieces selects one.
pub const OUTPUT_BUCKETS: usize = 8;

// All weights are rows of `NEURONS`. First comes one for each role, owner and square.
/// The row of the accumulator's biases.
pub const BIAS: usize = 6 * 2 * 64;
/// The first output row. Each bucket has one for the mover's accumulator and one for the
/// opponent's.
pub const OUTPUTS: usize = BIAS + 1;
/// The row whose first entries are the output buckets' biases.
pub const OUTPUT_BIASES: usize = OUTPUTS + 2 * OUTPUT_BUCKETS;
pub const ROWS: usize = OUTPUT_BIASES + 1;

/// The quantised value of 1.0 in an accumulator, at which the activation clips.
pub const NEURON_ONE: i16 = 255;
/// The quantised value of 1.0 in an output weight. No weight is larger, so its product with a
/// neuron fits in 16 bits.
pub const OUTPUT_ONE: i16 = 128;
/// The centipawns in an output of 1.0.
pub const SCALE: i32 = 300;

/// The rows one after another, in little-endian order.
static FILE: &[u8; ROWS * NEURONS * 2] = include_bytes!("network.bin");

pub static WEIGHTS: LazyLock<Box<[Row; ROWS]>> = LazyLock::new(|| {
    let (numbers, _) = FILE.as_chunks();
    let rows = numbers.as_chunks().0.iter().map(|row| Row(row.map(i16::from_le_bytes)));
    rows.collect::<Vec<_>>().try_into().expect("the file's length is part of its type")
});

/// A row is aligned so that no SIMD vector straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; NEURONS]);

/// How one side sees the board.
#[derive(Clone, Copy)]
pub struct Perspective {
    side: Side,
    is_mirrored: bool,
}

impl Perspective {
    pub const COUNT: usize = 4;

    #[inline(always)]
    pub fn of(board: &Board, side: Side) -> Self {
        Self { side, is_mirrored: board.king(side).file() < 4 }
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        2 * self.side as usize + usize::from(self.is_mirrored)
    }

    /// The row for a piece on a square.
    #[inline(always)]
    pub fn row(self, piece: Piece, square: Square) -> usize {
        (piece.role().index() << 7 | (piece.side() as usize) << 6 | square.index())
            ^ self.flip_mask()
    }

    /// The XOR mask that this perspective applies to a row's index, to flip the colour, the rank
    /// and the file.
    #[inline(always)]
    pub fn flip_mask(self) -> usize {
        usize::from(self.side == BLACK) * 0b1_111_000 + usize::from(self.is_mirrored) * 0b111
    }
}

#[inline(always)]
pub fn output_bucket(pieces: usize) -> usize {
    (pieces - 1) / (32 / OUTPUT_BUCKETS)
}
