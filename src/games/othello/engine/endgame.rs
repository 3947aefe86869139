//! The last few squares, where a table and sorted moves cost more than they save.

use super::evaluation;
use crate::games::othello::{Board, Squares};
use crate::search::{Budget, Score};

/// With more empty squares than this, the main search is the faster one.
pub(super) const MOST_EMPTIES: u32 = 6;

const QUADRANTS: [Squares; 4] = [
    Squares(0x0000_0000_0f0f_0f0f),
    Squares(0x0000_0000_f0f0_f0f0),
    Squares(0x0f0f_0f0f_0000_0000),
    Squares(0xf0f0_f0f0_0000_0000),
];

/// The result of perfect play, or a bound on it if it lies outside the window.
pub(super) fn solve(board: Board, alpha: Score, beta: Score, budget: &mut Budget) -> Option<Score> {
    budget.spend()?;
    if board.empties().is_empty() {
        return Some(evaluation::result(board));
    }
    let moves = board.moves();
    if moves.is_empty() {
        return Some(if board.pass().moves().is_empty() {
            evaluation::result(board)
        } else {
            -solve(board.pass(), -beta, -alpha, budget)?
        });
    }

    // Whoever enters a region with an odd number of empties tends to get its last move.
    let odd = odd_quadrants(board.empties());
    let mut best = -Score::INFINITY;
    for square in (moves & odd).iter().chain((moves & !odd).iter()) {
        best = best.max(-solve(board.place(square), -beta, -alpha.max(best), budget)?);
        if best >= beta {
            break;
        }
    }
    Some(best)
}

fn odd_quadrants(empties: Squares) -> Squares {
    let odd = QUADRANTS.into_iter().filter(|&quadrant| (empties & quadrant).count() % 2 == 1);
    odd.fold(Squares::NONE, |all, quadrant| all | quadrant)
}
