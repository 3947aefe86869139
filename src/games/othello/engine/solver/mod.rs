//! The endgame solver, in which an exact solve spends nearly all its time.
//!
//! It counts in whole discs and searches only with null windows. It has a small hash table of its
//! own, because a cache miss in the shared one costs more than its nodes.

mod last_empties;
pub mod stability;

use arrayvec::ArrayVec;

use super::ordering::{Children, odd_quadrants};
use super::tuning::SOLVER_EMPTIES;
use crate::games::othello::{Board, Flipper, Square, Squares};

const SOLVER_TABLE_ENTRIES: usize = 1 << 14;

/// The known bounds on a board's final margin, and its best move.
#[derive(Clone, Copy)]
struct SolverEntry {
    board: Board,
    lower: i8,
    upper: i8,
    best: Option<Square>,
}

pub struct SolverTable(Box<[SolverEntry; SOLVER_TABLE_ENTRIES]>);

impl SolverTable {
    pub fn new() -> Self {
        Self(
            vec![SolverEntry::unused(); SOLVER_TABLE_ENTRIES]
                .try_into()
                .ok()
                .expect("the length is right"),
        )
    }

    pub fn clear(&mut self) {
        self.0.fill(SolverEntry::unused());
    }
}

impl SolverEntry {
    fn unused() -> Self {
        Self::blank(Board::new(Squares::NONE, Squares::NONE))
    }

    #[inline(always)]
    fn blank(board: Board) -> Self {
        Self { board, lower: -64, upper: 64, best: None }
    }
}

pub struct Solver<'a, F> {
    pub flipper: F,
    pub solver_table: &'a mut SolverTable,
    /// The positions visited.
    pub nodes: u64,
}

impl<F: Flipper> Solver<'_, F> {
    /// A bound on the final margin: a lower one if it is above `alpha`, and otherwise an upper one.
    /// There are at least two empties, and `moves` are the mover's.
    #[inline(always)]
    pub fn solve(&mut self, board: Board, moves: Squares, alpha: i32) -> i32 {
        let empties = board.empties();
        match empties.count() {
            7.. => self.flipper.run(
                #[inline(always)]
                move || self.solve_many(board, moves, alpha),
            ),
            6 => self.solve_few_outlined::<6>(board, alpha, odd_quadrants(empties)),
            5 => self.solve_few_outlined::<5>(board, alpha, odd_quadrants(empties)),
            4 => self.solve_few_outlined::<4>(board, alpha, odd_quadrants(empties)),
            3 => self.solve_few_outlined::<3>(board, alpha, odd_quadrants(empties)),
            _ => self.solve_few_outlined::<2>(board, alpha, odd_quadrants(empties)),
        }
    }

    #[inline(always)]
    fn solve_many(&mut self, board: Board, moves: Squares, alpha: i32) -> i32 {
        self.nodes += 1;
        if moves.is_empty() {
            let replies = self.flipper.moves(board.pass());
            if replies.is_empty() {
                return board.final_margin();
            }
            return -self.solve(board.pass(), replies, -alpha - 1);
        }
        let slot = board.key() as usize % SOLVER_TABLE_ENTRIES;
        let mut entry = self.solver_table.0[slot];
        if entry.board != board {
            entry = SolverEntry::blank(board);
        } else if i32::from(entry.lower) > alpha {
            return entry.lower.into();
        } else if i32::from(entry.upper) <= alpha {
            return entry.upper.into();
        }
        if let Some(upper_bound) = stability::upper_bound(board, alpha) {
            return upper_bound;
        }

        let mut children = Children::<{ SOLVER_EMPTIES as usize }>(ArrayVec::new());
        children.add(self.flipper, board, moves);
        if let Some(child) = children.0.iter_mut().find(|child| Some(child.square) == entry.best) {
            child.sort_key = i16::MIN.into();
        }
        let mut best = -64;
        while let Some(child) = children.take_best() {
            best = best.max(-self.solve(child.board, child.replies, -alpha - 1));
            if best > alpha {
                self.solver_table.0[slot] =
                    SolverEntry { lower: best as i8, best: Some(child.square), ..entry };
                return best;
            }
        }
        self.solver_table.0[slot] = SolverEntry { upper: best as i8, ..entry };
        best
    }
}
