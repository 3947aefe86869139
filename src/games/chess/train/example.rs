use super::Sample;
use super::model::squash;
use crate::games::chess::engine::evaluation::network::{Perspective, SCALE, piece_square};
use crate::rules::Position as _;

/// A sample, converted to the network's inputs and its target.
#[derive(Clone, Copy)]
pub struct Example {
    piece_squares: [u16; 32],
    pieces: u8,
    /// The mover's, and the opponent's.
    perspectives: [Perspective; 2],
    /// In units of `1 / i16::MAX`.
    target: i16,
}

impl Example {
    /// `result_weight`, from 0 to 1, is the share of the target that a known result makes up.
    pub fn new(Sample { position, score, result }: Sample, result_weight: f32) -> Self {
        let (board, mut piece_squares) = (position.board(), [0; 32]);
        for (number, (square, piece)) in piece_squares.iter_mut().zip(board.iter()) {
            *number = piece_square(piece, square);
        }
        let by_score = squash(f32::from(score) / SCALE as f32);
        let target = by_score + result_weight * result.map_or(0.0, |it| f32::from(it) - by_score);
        Self {
            piece_squares,
            pieces: board.occupied().count() as u8,
            perspectives: [position.turn(), !position.turn()].map(|it| Perspective::of(board, it)),
            target: (target * f32::from(i16::MAX)) as i16,
        }
    }

    #[inline(always)]
    pub(super) fn pieces(&self) -> usize {
        self.pieces.into()
    }

    /// The active inputs of perspective 0, the mover's, or of perspective 1.
    #[inline(always)]
    pub(super) fn rows(&self, perspective: usize) -> impl Iterator<Item = usize> {
        let perspective = self.perspectives[perspective];
        self.piece_squares[..self.pieces()].iter().map(move |&number| perspective.row(number))
    }

    /// From -1 for a lost position to 1 for a won one.
    #[inline(always)]
    pub(super) fn target(&self) -> f32 {
        f32::from(self.target) / f32::from(i16::MAX)
    }

    /// Examples that are near in this order use the same weights, in loops of the same length.
    pub(super) fn locality(&self) -> impl Ord + use<> {
        let [one, other] = self.perspectives.map(|perspective| perspective.row(0) >> 8);
        usize::from(self.pieces) | (one.min(other) << 4 | one.max(other)) << 8
    }
}
