//! The last few squares, where even sorting the moves costs more than it saves.

use super::{Solver, stability};
use crate::games::othello::engine::ordering::quadrant;
use crate::games::othello::{Board, Flipper, Squares};

/// The X-squares and C-squares, which are next to a corner.
const X_AND_C_SQUARES: Squares = Squares(0x42c3_0000_0000_c342);
/// With more empties than this, generating the moves is faster than trying each empty square.
const MAX_EMPTIES_WITHOUT_MOVEGEN: u32 = 4;
const NO_MOVE: i32 = -100;

impl<F: Flipper> Solver<'_, F> {
    /// As [`solve`](Self::solve), for two to six empties. It is compiled separately for each
    /// number.
    #[inline(always)]
    pub(super) fn solve_few<const EMPTIES: u32>(
        &mut self,
        board: Board,
        alpha: i32,
        odd: Squares,
    ) -> i32 {
        self.nodes += 1;
        if EMPTIES >= MAX_EMPTIES_WITHOUT_MOVEGEN
            && let Some(upper_bound) = stability::upper_bound(board, alpha)
        {
            return upper_bound;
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
        let mut untried = if EMPTIES > MAX_EMPTIES_WITHOUT_MOVEGEN {
            self.flipper.moves(board)
        } else {
            board.empties() & board.opposing().with_neighbours()
        };
        let mut best = NO_MOVE;
        while let Some(square) = preferred_squares::<EMPTIES>(untried, odd).first() {
            untried = untried & !Squares::from(square);
            let flips = self.flipper.flips(board, square);
            if EMPTIES <= MAX_EMPTIES_WITHOUT_MOVEGEN && flips.is_empty() {
                continue;
            }
            let (next, odd) = (board.after(square, flips), Squares(odd.0 ^ quadrant(square).0));
            best = best.max(-match EMPTIES {
                2 => self.solve_last_empty(next, -alpha - 1),
                3 => self.solve_few::<2>(next, -alpha - 1, odd),
                4 => self.solve_few::<3>(next, -alpha - 1, odd),
                5 => self.solve_few_outlined::<4>(next, -alpha - 1, odd),
                _ => self.solve_few_outlined::<5>(next, -alpha - 1, odd),
            });
            if best > alpha {
                break;
            }
        }
        best
    }

    /// Calls `solve_few` in a function of its own, so that inlining stops here.
    #[inline(always)]
    pub(super) fn solve_few_outlined<const EMPTIES: u32>(
        &mut self,
        board: Board,
        alpha: i32,
        odd: Squares,
    ) -> i32 {
        self.flipper.run(
            #[inline(always)]
            move || self.solve_few::<EMPTIES>(board, alpha, odd),
        )
    }

    #[inline(always)]
    fn solve_last_empty(&mut self, board: Board, alpha: i32) -> i32 {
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
fn preferred_squares<const EMPTIES: u32>(untried: Squares, odd: Squares) -> Squares {
    match EMPTIES {
        2 => untried,
        3 => untried.preferring(odd),
        _ => untried.preferring(odd).preferring(Squares::CORNERS).preferring(!X_AND_C_SQUARES),
    }
}
