//! Exploring games as they are read, without an index.

use std::sync::Arc;

use super::{Counts, MoveCount, Tally};
use crate::contract::{Game, Playthrough};
use crate::games;
use crate::language::Message;
use crate::record::Record;

/// Counts the moves that were played in one position.
pub struct Scan<'a> {
    target: &'a dyn Playthrough,
    /// The last record's game, with its name. The next one's is nearly always the same.
    game: (String, Arc<dyn Game>),
    tally: Tally,
}

impl<'a> Scan<'a> {
    /// A search for the position at the cursor.
    pub fn new(target: &'a dyn Playthrough) -> Self {
        Self { target, game: (target.game().name(), target.game()), tally: Tally::default() }
    }

    /// Counts a game if its main line goes on from the position.
    ///
    /// # Errors
    /// If the record's game is unknown, or refuses one of its moves.
    pub fn add(&mut self, record: &Record) -> Result<(), Message> {
        if self.game.0 != record.game {
            self.game = (record.game.clone(), games::find(&record.game)?);
        }
        let found = self.game.1.find_visit(&record.start, &mut record.moves(), self.target)?;
        if let Some((_, visit)) = found {
            self.tally.add(visit.code, Counts::of(record.tags.verdict()));
        }
        Ok(())
    }

    /// The moves so far, the commonest first.
    pub fn moves(&self) -> Vec<MoveCount> {
        self.tally.moves(self.target)
    }
}
