//! The last few squares, where even sorting the moves costs more than it saves.

use super::{Solver, stability};
use crate::games::othello::engine::ordering::quadrant;
use crate::games::othello::{Board, Flipper, Squares};

/// The squares beside a corner.
const RISKY: Squares = Squares(0x42c3_0000_0000_c342);
/// With more empties than this, listing the moves is quicker than trying each square.
const MOST_TRIED: u32 = 4;
const NO_MOVE: i32 = -100;

impl<F: Flipper> Solver<'_, F> {
    /// As [`solve`](Self::solve), for two to six empties. Each number gets code of its own.
    #[inline(always)]
    pub(super) fn few<const EMPTIES: u32>(
        &mut self,
        board: Board,
        alpha: i32,
        odd: Squares,
    ) -> i32 {
        self.nodes += 1;
        if EMPTIES >= MOST_TRIED
            && let Some(ceiling) = stability::ceiling(board, alpha)
        {
            return ceiling;
        }
        let (mut board, mut alpha) = (board, alpha);
        for sign in [1, -1] {
            let best = self.best_of_few::<EMPTIES>(board, alpha, odd);
            if best != NO_MOVE {
                return sign * best;
            }
            (board, alpha) = (board.pass(), -alpha - 1);
        }
        board.final_margin()
    }

    #[inline(always)]
    fn best_of_few<const EMPTIES: u32>(&mut self, board: Board, alpha: i32, odd: Squares) -> i32 {
        let mut untried = if EMPTIES > MOST_TRIED {
            self.flipper.moves(board)
        } else {
            board.empties() & board.opposing().grown()
        };
        let mut best = NO_MOVE;
        while let Some(square) = likeliest::<EMPTIES>(untried, odd).first() {
            untried = untried & !Squares::from(square);
            let flips = self.flipper.flips(board, square);
            if EMPTIES <= MOST_TRIED && flips.is_empty() {
                continue;
            }
            let (next, odd) = (board.after(square, flips), Squares(odd.0 ^ quadrant(square).0));
            best = best.max(-match EMPTIES {
                2 => self.last(next, -alpha - 1),
                3 => self.few::<2>(next, -alpha - 1, odd),
                4 => self.few::<3>(next, -alpha - 1, odd),
                5 => self.few_apart::<4>(next, -alpha - 1, odd),
                _ => self.few_apart::<5>(next, -alpha - 1, odd),
            });
            if best > alpha {
                break;
            }
        }
        best
    }

    #[inline(always)]
    pub(super) fn few_apart<const EMPTIES: u32>(
        &mut self,
        board: Board,
        alpha: i32,
        odd: Squares,
    ) -> i32 {
        self.flipper.run(
            #[inline(always)]
            move || self.few::<EMPTIES>(board, alpha, odd),
        )
    }

    #[inline(always)]
    fn last(&mut self, board: Board, alpha: i32) -> i32 {
        self.nodes += 1;
        let Some(square) = board.empties().first() else { return board.final_margin() };
        let lead = 2 * board.own().count().cast_signed() - 63;
        let gained = self.flipper.flips(board, square).count().cast_signed();
        if gained > 0 {
            return lead + 2 * gained + 1;
        }
        let unplayed = lead + lead.signum();
        if unplayed <= alpha {
            return unplayed;
        }
        match self.flipper.flips(board.pass(), square).count().cast_signed() {
            0 => unplayed,
            lost => lead - 2 * lost - 1,
        }
    }
}

#[inline(always)]
fn likeliest<const EMPTIES: u32>(untried: Squares, odd: Squares) -> Squares {
    match EMPTIES {
        2 => untried,
        3 => untried.preferring(odd),
        _ => untried.preferring(odd).preferring(Squares::CORNERS).preferring(!RISKY),
    }
}
