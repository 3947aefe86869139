use serde::{Deserialize, Serialize};

use super::{Finding, TABLE_BYTES};
use crate::contract::{Playthrough, Searcher, replay};
use crate::games;
use crate::language::Message;
use crate::record::{MoveId, Record, tags};
use crate::search::Stop;

/// What a review depends on: a record's main line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    /// The game's name.
    pub game: String,
    /// The first position, as text.
    pub start: String,
    /// The ids of the moves.
    pub moves: Vec<String>,
    /// How many of them were a given opening, or set up under an opening rule. They are nobody's fault.
    pub given: usize,
}

impl Subject {
    /// The longest game that is reviewed, in plies: more than the largest board has room for.
    pub const MOST_PLIES: usize = 1_000;

    /// A record's main line.
    ///
    /// # Errors
    /// If it is too long.
    pub fn of(record: &Record) -> Result<Self, Message> {
        let moves: Vec<_> = record.moves().map(String::from).collect();
        if moves.len() > Self::MOST_PLIES {
            return Err(Message::new("review-too-long").with("most", Self::MOST_PLIES));
        }
        let given = record.tags.get(tags::GIVEN).and_then(|count| count.parse().ok());
        let by_rule = || {
            let rules = games::find(&record.game).ok()?.opening_rules();
            rules.iter().find_map(|rule| (rule.recorded_plies)(&record.tags))
        };
        let given = given.or_else(by_rule).unwrap_or(0);
        Ok(Self { game: record.game.clone(), start: record.start.clone(), moves, given })
    }

    /// The game before the move after `ply` plies.
    ///
    /// # Errors
    /// If the game refuses one of the moves.
    pub fn before(&self, ply: usize) -> Result<Box<dyn Playthrough>, Message> {
        replay(&games::find(&self.game)?, &self.start, &self.moves[..ply])
    }

    /// The engine's opinion of the move after `ply` plies. It is the same on any machine.
    /// Returns `None` for a pass or a null move, and once `stop` is raised.
    ///
    /// # Errors
    /// If the game refuses one of the moves.
    pub fn examine(&self, ply: usize, stop: &Stop) -> Result<Option<Finding>, Message> {
        self.examine_with(ply, &mut *games::find(&self.game)?.searcher(TABLE_BYTES), stop)
    }

    /// As [`examine`](Self::examine), with the caller's engine, which is cleared first. It must be
    /// this game's, with a table of [`TABLE_BYTES`].
    ///
    /// # Errors
    /// If the game refuses one of the moves.
    pub fn examine_with(
        &self,
        ply: usize,
        searcher: &mut dyn Searcher,
        stop: &Stop,
    ) -> Result<Option<Finding>, Message> {
        let (mut play, id) = (self.before(ply + 1)?, &self.moves[ply]);
        if play.is_pass(ply) || play.move_at(ply) == MoveId::NULL {
            return Ok(None);
        }
        let evaluate = if play.is_foul(ply) { Finding::of_foul } else { Finding::examine };
        play.seek(ply);
        Ok(evaluate(searcher, &*play, id, stop))
    }
}
