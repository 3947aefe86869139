//! The network's shape and weights. `docs/training.md` says how they were made.
//!
//! Each side views the board from its own edge, mirrored so that its king is on the right half.
//! A view's neurons are the sum of one row of weights for each piece on its square. Both views'
//! neurons are clipped, squared and weighed into a score, by weights that depend on how many pieces
//! are left.

use std::sync::LazyLock;

use crate::games::chess::{BLACK, Board, Piece, Square};
use crate::rules::Side;

/// The neurons of one view.
pub const NEURONS: usize = 384;
/// A game is divided into so many stages by its number of pieces.
pub const STAGES: usize = 8;

// All weights are rows of `NEURONS`. First comes one for each role, owner and square.
/// The row that the neurons begin from.
pub const BIAS: usize = 6 * 2 * 64;
/// For each stage, a row that weighs the mover's view, and one for the opponent's.
pub const OUTPUTS: usize = BIAS + 1;
/// The row that begins with what each stage adds to the score.
pub const OUTPUT_BIASES: usize = OUTPUTS + 2 * STAGES;
pub const ROWS: usize = OUTPUT_BIASES + 1;

/// What stands for 1.0 in a neuron, which is also where it is clipped.
pub const NEURON_ONE: i16 = 255;
/// What stands for 1.0 in an output weight. None is larger, so its product with a neuron fits.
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

/// Aligned, so that no vector straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; NEURONS]);

/// How one side sees the board.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    side: Side,
    is_mirrored: bool,
}

impl Viewpoint {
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
        (piece.role().index() << 7 | (piece.side() as usize) << 6 | square.index()) ^ self.turning()
    }

    /// The bits of a row's number that this viewpoint inverts: the owner, the rank and the file.
    #[inline(always)]
    pub fn turning(self) -> usize {
        usize::from(self.side == BLACK) * 0b1_111_000 + usize::from(self.is_mirrored) * 0b111
    }
}

#[inline(always)]
pub fn stage(pieces: usize) -> usize {
    (pieces - 1) / (32 / STAGES)
}
