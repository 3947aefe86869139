//! Which move to try first.

use super::evaluation;
use crate::games::othello::{Board, Square, Squares};

/// A reply that takes a corner counts as this many more.
const CORNER_REPLY: u32 = 2;

/// A board's moves, likeliest first. They are picked one by one, as a cut-off often comes early.
pub(super) struct Candidates {
    untried: Squares,
    /// By square: how good the position after the move looks for the opponent.
    drawbacks: [i16; Square::COUNT],
}

impl Candidates {
    /// `hint` first, then the moves that leave the fewest replies, whose trees are the smallest.
    pub(super) fn by_replies(board: Board, moves: Squares, hint: Option<Square>) -> Self {
        Self::new(moves, hint, |square| {
            let replies = board.place(square).moves();
            (replies.count() + CORNER_REPLY * (replies & Squares::CORNERS).count()) as i16
        })
    }

    /// `hint` first, then the moves after which the position looks best.
    pub(super) fn by_evaluation(board: Board, moves: Squares, hint: Option<Square>) -> Self {
        Self::new(moves, hint, |square| evaluation::estimate(board.place(square), 0).0 as i16)
    }

    fn new(moves: Squares, hint: Option<Square>, drawback: impl Fn(Square) -> i16) -> Self {
        let mut drawbacks = [0; Square::COUNT];
        for square in moves.iter() {
            drawbacks[usize::from(square.index())] =
                if hint == Some(square) { i16::MIN } else { drawback(square) };
        }
        Self { untried: moves, drawbacks }
    }
}

impl Iterator for Candidates {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let drawback = |square: &Square| self.drawbacks[usize::from(square.index())];
        let best = self.untried.iter().min_by_key(drawback)?;
        self.untried = self.untried & !Squares::from(best);
        Some(best)
    }
}
