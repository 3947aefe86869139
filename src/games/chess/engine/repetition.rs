use crate::games::chess::ending::{FIFTY_MOVES, is_dead};
use crate::games::chess::{Position, Role};
use crate::search::MAX_PLY;

/// The hashes of the positions from the start of the game to the node being searched.
#[derive(Debug, Default)]
pub(super) struct HashHistory {
    entries: Vec<HistoryEntry>,
    root: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct HistoryEntry {
    hash: u64,
    /// The index of the position after the last null move. A repetition can't span a null move.
    last_null_move: usize,
}

impl HashHistory {
    /// A history whose root is the last of `positions`.
    pub(super) fn new(positions: &[Position]) -> Self {
        let mut entries: Vec<_> = positions
            .iter()
            .map(|position| HistoryEntry { hash: position.hash(), last_null_move: 0 })
            .collect();
        entries.resize(positions.len() + MAX_PLY as usize + 1, HistoryEntry::default());
        Self { entries, root: positions.len() - 1 }
    }

    /// Puts a position `ply` plies from the root. It has no hash if a null move led to it.
    #[inline(always)]
    pub(super) fn enter(&mut self, ply: u32, hash: Option<u64>) {
        let index = self.root + ply as usize;
        let last_null_move =
            if hash.is_some() { self.entries[index - 1].last_null_move } else { index };
        self.entries[index] = HistoryEntry { hash: hash.unwrap_or(0), last_null_move };
    }

    /// Whether the position `ply` plies from the root is drawn by rule, or as good as drawn.
    #[inline(always)]
    pub(super) fn is_draw(&self, position: &Position, ply: u32) -> bool {
        let (clock, board) = (position.setup().halfmove_clock, position.board());
        if clock >= FIFTY_MOVES {
            return !position.is_checkmate();
        }
        let has_only_minors = (board.role(Role::Pawn) | board.straight_sliders()).is_empty();
        (has_only_minors && is_dead(board)) || self.repeats(self.root + ply as usize, clock.into())
    }

    /// One repetition of a position within the search counts as a draw, since it could be repeated
    /// again. A position from before the search must have occurred twice already.
    #[inline(always)]
    fn repeats(&self, index: usize, reversible_plies: usize) -> bool {
        const SHORTEST_CYCLE: usize = 4;
        let HistoryEntry { hash, last_null_move } = self.entries[index];
        let (mut back, mut has_occurred) = (SHORTEST_CYCLE, false);
        while back <= reversible_plies.min(index - last_null_move) {
            if self.entries[index - back].hash == hash
                && (index - back > self.root || std::mem::replace(&mut has_occurred, true))
            {
                return true;
            }
            back += 2;
        }
        false
    }
}
