//! Simplified ABDADA: all threads search the same tree, and each defers a move that another is busy
//! with. By the time it returns to the move, the result is usually in the transposition table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::games::othello::Board;

/// There are far more slots than nodes in progress. A collision only changes the order of some
/// moves.
const SLOTS: usize = 1 << 12;

/// The keys of the boards that are being searched.
pub struct BusyNodes([AtomicU64; SLOTS]);

impl BusyNodes {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; SLOTS])
    }

    /// Marks the board as being searched. Returns false if another thread already has.
    #[inline(always)]
    pub fn try_mark(&self, board: Board) -> bool {
        self.slot(board).swap(board.key(), Relaxed) != board.key()
    }

    #[inline(always)]
    pub fn unmark(&self, board: Board) {
        self.slot(board).store(0, Relaxed);
    }

    #[inline(always)]
    fn slot(&self, board: Board) -> &AtomicU64 {
        &self.0[board.key() as usize % SLOTS]
    }
}
