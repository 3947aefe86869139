use super::Sample;
use crate::games::chess::engine::evaluation::network::{SCALE, Viewpoint};
use crate::rules::Position as _;

/// A sample as the network sees it.
#[derive(Clone, Copy)]
pub struct Example {
    /// The pieces' rows in the mover's view.
    rows: [u16; 32],
    pieces: u8,
    /// The bits in which a row's number differs in the opponent's view.
    turning: u8,
    score: i16,
}

impl From<Sample> for Example {
    fn from(Sample { position, score }: Sample) -> Self {
        let (board, mut rows) = (position.board(), [0; 32]);
        let [own, other] =
            [position.turn(), !position.turn()].map(|side| Viewpoint::of(board, side));
        for (row, (square, piece)) in rows.iter_mut().zip(board.iter()) {
            *row = own.row(piece, square) as u16;
        }
        let turning = (own.turning() ^ other.turning()) as u8;
        Self { rows, pieces: board.occupied().count() as u8, turning, score }
    }
}

impl Example {
    #[inline(always)]
    pub(super) fn pieces(&self) -> usize {
        self.pieces.into()
    }

    /// The rows of view 0, the mover's, or of view 1.
    #[inline(always)]
    pub(super) fn rows(&self, view: usize) -> impl Iterator<Item = usize> {
        let turning = view * usize::from(self.turning);
        self.rows[..self.pieces()].iter().map(move |&row| usize::from(row) ^ turning)
    }

    /// What the network should put out.
    #[inline(always)]
    pub(super) fn target(&self) -> f32 {
        f32::from(self.score) / SCALE as f32
    }
}
