use super::Sample;
use crate::games::chess::engine::evaluation::network::{Perspective, SCALE};
use crate::rules::Position as _;

/// A sample, converted to the network's input features.
#[derive(Clone, Copy)]
pub struct Example {
    /// The active features (rows of weights) from the mover's perspective.
    rows: [u16; 32],
    pieces: u8,
    /// The XOR mask that turns a row's index into the opponent's perspective.
    flip_mask: u8,
    score: i16,
}

impl From<Sample> for Example {
    fn from(Sample { position, score }: Sample) -> Self {
        let (board, mut rows) = (position.board(), [0; 32]);
        let [own, other] =
            [position.turn(), !position.turn()].map(|side| Perspective::of(board, side));
        for (row, (square, piece)) in rows.iter_mut().zip(board.iter()) {
            *row = own.row(piece, square) as u16;
        }
        let flip_mask = (own.flip_mask() ^ other.flip_mask()) as u8;
        Self { rows, pieces: board.occupied().count() as u8, flip_mask, score }
    }
}

impl Example {
    #[inline(always)]
    pub(super) fn pieces(&self) -> usize {
        self.pieces.into()
    }

    /// The active features of perspective 0, the mover's, or of perspective 1.
    #[inline(always)]
    pub(super) fn rows(&self, perspective: usize) -> impl Iterator<Item = usize> {
        let flip_mask = perspective * usize::from(self.flip_mask);
        self.rows[..self.pieces()].iter().map(move |&row| usize::from(row) ^ flip_mask)
    }

    /// The training target, in the network's output units.
    #[inline(always)]
    pub(super) fn target(&self) -> f32 {
        f32::from(self.score) / SCALE as f32
    }
}
