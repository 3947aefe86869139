use crate::games::chess::Position;
use crate::games::chess::ending::{FIFTY_MOVES, is_dead};

/// The hashes of the positions from the start of the game to the node being searched.
#[derive(Debug, Default)]
pub(super) struct Path {
    /// `None` stands for the position after a null move, across which nothing repeats.
    hashes: Vec<Option<u64>>,
    root: usize,
}

impl Path {
    /// A path whose root is the last of `positions`.
    pub(super) fn new(positions: &[Position]) -> Self {
        let hashes = positions.iter().map(|position| Some(position.hash())).collect();
        Self { hashes, root: positions.len() - 1 }
    }

    /// Ends the path with a position `ply` plies from the root, in place of whatever was there.
    pub(super) fn enter(&mut self, ply: u32, hash: Option<u64>) {
        self.hashes.truncate(self.root + ply as usize);
        self.hashes.push(hash);
    }

    /// Whether the position at the end of the path is drawn by rule, or as good as drawn.
    pub(super) fn is_draw(&self, position: &Position) -> bool {
        let clock = position.setup().halfmove_clock;
        if clock >= FIFTY_MOVES {
            return !position.is_checkmate();
        }
        is_dead(position.board()) || self.repeats(position.hash(), clock.into())
    }

    /// What could be repeated once within the search can be repeated again. A position of the game
    /// itself must have stood twice already.
    fn repeats(&self, hash: u64, reversible_plies: usize) -> bool {
        let backwards = self.hashes.iter().enumerate().rev().take(reversible_plies + 1);
        let since_null = backwards.take_while(|(_, earlier)| earlier.is_some());
        let mut matches = since_null.skip(2).step_by(2).filter(|(_, other)| **other == Some(hash));
        matches.next().is_some_and(|(index, _)| index > self.root || matches.next().is_some())
    }
}
