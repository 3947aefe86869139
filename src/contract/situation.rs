//! Walking and growing records, in any game.

use std::sync::Arc;

use super::{Game, MoveOption, Piece, Scene};
use crate::language::Message;
use crate::record::{MoveId, NodeId, Record, Tags};
use crate::rules::{BySide, Outcome, Side};

/// A position of any game, without the line that led to it.
pub trait Situation: Send + Sync {
    /// The side to move.
    fn turn(&self) -> Side;

    /// The position as text.
    fn text(&self) -> String;

    /// What stands on each cell.
    fn board(&self) -> Vec<Option<Piece>>;

    /// Its marks and tallies.
    fn scene(&self) -> Scene;

    /// The number that a score sheet gives a line of play that begins here.
    fn first_move_number(&self) -> u32;

    /// How the game has ended, if nobody can move.
    fn ending(&self) -> Option<Outcome>;

    /// The score, where the board has ended the game and results are counted.
    fn final_score(&self) -> Option<BySide<u32>>;

    /// The pass, when it is the only legal move.
    fn forced_pass(&self) -> Option<MoveId>;

    /// Plays a legal move, a null move or a foul, in any usual notation. No pass follows by itself.
    ///
    /// # Errors
    /// Says why it can't be played.
    fn play(&self, text: &str) -> Result<(MoveId, Arc<dyn Situation>), Message>;

    /// A move that [`play`](Self::play) accepts, in full and as it would be read aloud.
    ///
    /// # Errors
    /// Says why it can't be played.
    fn describe(&self, text: &str) -> Result<(MoveOption, Message), Message>;
}

/// A node of a record that is being built, with its position.
///
/// Forced passes enter the record by themselves, and may be written or left out.
#[derive(Clone)]
pub struct Tip {
    /// The node.
    pub node: NodeId,
    /// Its position.
    pub situation: Arc<dyn Situation>,
}

impl Tip {
    /// A new record that starts from `position`, or from the game's own start, and its root.
    ///
    /// # Errors
    /// Says what is wrong with the position.
    pub fn root(
        game: &Arc<dyn Game>,
        position: Option<&str>,
        tags: Tags,
    ) -> Result<(Record, Self), Message> {
        let situation = game.clone().situation(position)?;
        let mut record = Record::new(game.name(), situation.text(), tags);
        let root = Self::arrive(&mut record, NodeId::ROOT, situation)?;
        Ok((record, root))
    }

    /// Adds a move here.
    ///
    /// # Errors
    /// Says why it can't be played, or which limit the record would pass.
    pub fn play(&self, record: &mut Record, text: &str) -> Result<Self, Message> {
        let (id, next) = match self.past_pass(record) {
            Some(passed) if self.situation.play(text).is_ok() => return Ok(passed),
            Some(passed) => return passed.play(record, text),
            None => self.situation.play(text)?,
        };
        let node = record.add(self.node, id)?;
        Self::arrive(record, node, next)
    }

    /// Adds a move that a file gives to one side.
    ///
    /// # Errors
    /// As [`play`](Self::play), and if it was the other side's turn.
    pub fn play_as(&self, record: &mut Record, side: Side, text: &str) -> Result<Self, Message> {
        let next = self.play(record, text)?;
        // Turns alternate in every game, since a pass takes one.
        if next.situation.turn() == side {
            Err(Message::new("record-out-of-turn"))
        } else {
            Ok(next)
        }
    }

    /// Where the forced pass from here leads, if there is one.
    pub fn past_pass(&self, record: &Record) -> Option<Self> {
        let (_, situation) = self.situation.play(self.situation.forced_pass()?.as_str()).ok()?;
        Some(Self { node: record.next(self.node)?, situation })
    }

    fn arrive(
        record: &mut Record,
        node: NodeId,
        situation: Arc<dyn Situation>,
    ) -> Result<Self, Message> {
        if let Some(pass) = situation.forced_pass() {
            record.add(node, pass)?;
        }
        Ok(Self { node, situation })
    }

    /// Gives a record whose main line ends here the result that the board shows, unless it has one.
    pub fn conclude(&self, record: &mut Record) {
        let Some(ending) = self.situation.ending().filter(|_| record.tags.verdict().is_none())
        else {
            return;
        };
        match self.situation.final_score() {
            Some(score) => record.tags.set_margin(f64::from(score.first) - f64::from(score.second)),
            None => record.tags.set_verdict(crate::record::tags::Verdict(ending.winner)),
        }
    }
}

/// The position at each of a record's nodes, by [`NodeId::index`].
///
/// # Errors
/// If the record holds a position or a move that its game refuses.
pub fn situations(
    game: &Arc<dyn Game>,
    record: &Record,
) -> Result<Vec<Arc<dyn Situation>>, Message> {
    let mut all = vec![game.clone().situation(Some(&record.start))?];
    for node in record.nodes() {
        if let Some(parent) = record.parent(node) {
            all.push(all[parent.index()].play(record.move_at(node).as_str())?.1);
        }
    }
    Ok(all)
}
