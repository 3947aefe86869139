//! Perfect play near the end, where nothing is evaluated and nearly all of a solve's time goes.
//!
//! It counts in whole discs, and answers only whether a margin is above a bound. It has a small
//! table of its own, since waiting for the shared one's memory would take longer than its nodes.

mod last;
pub mod stability;

use arrayvec::ArrayVec;

use super::ordering::{Children, odd_quadrants};
use super::tuning::SOLVER_EMPTIES;
use crate::games::othello::{Board, Flipper, Square, Squares};

const MEMOS: usize = 1 << 14;

/// What is known of a board's margin.
#[derive(Clone, Copy)]
struct Memo {
    board: Board,
    least: i8,
    most: i8,
    best: Option<Square>,
}

pub struct Memos(Box<[Memo; MEMOS]>);

impl Memos {
    pub fn new() -> Self {
        Self(vec![Memo::unused(); MEMOS].try_into().ok().expect("the length is right"))
    }

    pub fn clear(&mut self) {
        self.0.fill(Memo::unused());
    }
}

impl Memo {
    fn unused() -> Self {
        Self::blank(Board::new(Squares::NONE, Squares::NONE))
    }

    #[inline(always)]
    fn blank(board: Board) -> Self {
        Self { board, least: -64, most: 64, best: None }
    }
}

pub struct Solver<'a, F> {
    pub flipper: F,
    pub memos: &'a mut Memos,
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
                move || self.many(board, moves, alpha),
            ),
            6 => self.few_apart::<6>(board, alpha, odd_quadrants(empties)),
            5 => self.few_apart::<5>(board, alpha, odd_quadrants(empties)),
            4 => self.few_apart::<4>(board, alpha, odd_quadrants(empties)),
            3 => self.few_apart::<3>(board, alpha, odd_quadrants(empties)),
            _ => self.few_apart::<2>(board, alpha, odd_quadrants(empties)),
        }
    }

    #[inline(always)]
    fn many(&mut self, board: Board, moves: Squares, alpha: i32) -> i32 {
        self.nodes += 1;
        if moves.is_empty() {
            let replies = self.flipper.moves(board.pass());
            if replies.is_empty() {
                return board.final_margin();
            }
            return -self.solve(board.pass(), replies, -alpha - 1);
        }
        let slot = board.key() as usize % MEMOS;
        let mut memo = self.memos.0[slot];
        if memo.board != board {
            memo = Memo::blank(board);
        } else if i32::from(memo.least) > alpha {
            return memo.least.into();
        } else if i32::from(memo.most) <= alpha {
            return memo.most.into();
        }
        if let Some(ceiling) = stability::ceiling(board, alpha) {
            return ceiling;
        }

        let mut children = Children::<{ SOLVER_EMPTIES as usize }>(ArrayVec::new());
        children.add(self.flipper, board, moves);
        if let Some(child) = children.0.iter_mut().find(|child| Some(child.square) == memo.best) {
            child.drawback = i16::MIN.into();
        }
        let mut best = -64;
        while let Some(child) = children.take_best() {
            best = best.max(-self.solve(child.board, child.replies, -alpha - 1));
            if best > alpha {
                self.memos.0[slot] = Memo { least: best as i8, best: Some(child.square), ..memo };
                return best;
            }
        }
        self.memos.0[slot] = Memo { most: best as i8, ..memo };
        best
    }
}
