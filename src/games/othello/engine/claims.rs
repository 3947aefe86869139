//! Keeps threads apart. All walk the same tree, and one that finds a move taken by another puts it
//! last. By then its answer is usually in the table.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::games::othello::Board;

/// Far more than all threads' lines have nodes. A collision only changes the order of some moves.
const SLOTS: usize = 1 << 12;

/// The keys of the boards that are being searched.
pub struct Claims([AtomicU64; SLOTS]);

impl Claims {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; SLOTS])
    }

    /// False if another thread has the board.
    #[inline(always)]
    pub fn claim(&self, board: Board) -> bool {
        self.slot(board).swap(board.key(), Relaxed) != board.key()
    }

    #[inline(always)]
    pub fn release(&self, board: Board) {
        self.slot(board).store(0, Relaxed);
    }

    #[inline(always)]
    fn slot(&self, board: Board) -> &AtomicU64 {
        &self.0[board.key() as usize % SLOTS]
    }
}
