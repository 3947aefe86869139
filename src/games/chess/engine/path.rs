use crate::games::chess::ending::{FIFTY_MOVES, is_dead};
use crate::games::chess::{Position, Role};
use crate::search::MAX_PLY;

/// The hashes of the positions from the start of the game to the node being searched.
#[derive(Debug, Default)]
pub(super) struct Path {
    steps: Vec<Step>,
    root: usize,
}

#[derive(Clone, Copy, Debug, Default)]
struct Step {
    hash: u64,
    /// Where the last null move led. Nothing repeats across one.
    barrier: usize,
}

impl Path {
    /// A path whose root is the last of `positions`.
    pub(super) fn new(positions: &[Position]) -> Self {
        let mut steps: Vec<_> =
            positions.iter().map(|position| Step { hash: position.hash(), barrier: 0 }).collect();
        steps.resize(positions.len() + MAX_PLY as usize + 1, Step::default());
        Self { steps, root: positions.len() - 1 }
    }

    /// Puts a position `ply` plies from the root. It has no hash if a null move led to it.
    #[inline(always)]
    pub(super) fn enter(&mut self, ply: u32, hash: Option<u64>) {
        let index = self.root + ply as usize;
        let barrier = if hash.is_some() { self.steps[index - 1].barrier } else { index };
        self.steps[index] = Step { hash: hash.unwrap_or(0), barrier };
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

    /// What could be repeated once within the search can be repeated again. A position of the game
    /// itself must have stood twice already.
    #[inline(always)]
    fn repeats(&self, index: usize, reversible_plies: usize) -> bool {
        const SHORTEST_CYCLE: usize = 4;
        let Step { hash, barrier } = self.steps[index];
        let (mut back, mut has_stood) = (SHORTEST_CYCLE, false);
        while back <= reversible_plies.min(index - barrier) {
            if self.steps[index - back].hash == hash
                && (index - back > self.root || std::mem::replace(&mut has_stood, true))
            {
                return true;
            }
            back += 2;
        }
        false
    }
}
