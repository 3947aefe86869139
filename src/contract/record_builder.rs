//! Builds a record from moves as a file writes them, checking each one.

use std::sync::Arc;

use super::{Game, Playthrough, record_of, tag_result};
use crate::language::Message;
use crate::record::{NodeId, Notes, Record, Tags};
use crate::rules::Side;

/// A record that is being read, and the node at which its next move is added.
///
/// Forced passes enter the record automatically, whether or not the file writes them.
pub struct RecordBuilder {
    record: Record,
    /// The line from the root through the current node.
    play: Box<dyn Playthrough>,
    /// The node after each number of that line's plies.
    nodes: Vec<NodeId>,
    /// The current node's ply. It is one short of the line's length before a forced pass.
    ply: usize,
}

impl RecordBuilder {
    /// A record that starts from `position`, or from the game's own start.
    ///
    /// # Errors
    /// Says what is wrong with the position.
    pub fn new(game: &Arc<dyn Game>, position: Option<&str>, tags: Tags) -> Result<Self, Message> {
        let play = game.clone().begin(position, 0)?;
        let record = record_of(&*play, tags)?;
        Ok(Self { nodes: record.nodes().collect(), record, play, ply: 0 })
    }

    /// The record so far.
    pub const fn record(&self) -> &Record {
        &self.record
    }

    /// The current node.
    pub fn node(&self) -> NodeId {
        self.nodes[self.ply]
    }

    /// How many plies lead to the current node.
    pub const fn ply(&self) -> usize {
        self.ply
    }

    /// The side to move at the current node.
    pub fn turn(&self) -> Side {
        self.play.turn_at(self.ply)
    }

    /// The position at the current node, as text.
    pub fn position(&self) -> String {
        self.play.position_at(self.ply)
    }

    /// Whether nobody can move at the current node.
    pub fn is_over(&self) -> bool {
        self.play.terminal_outcome().is_some()
    }

    /// The current node's notes.
    pub fn notes_mut(&mut self) -> &mut Notes {
        self.record.notes_mut(self.nodes[self.ply])
    }

    /// Adds a move, a null move or a foul in any usual notation, and makes it the current node.
    ///
    /// # Errors
    /// Says why it can't be played, or which limit the record would pass. After a limit, only the
    /// record itself may be used.
    pub fn play(&mut self, text: &str) -> Result<(), Message> {
        let ply = self.play.play_recorded(self.ply, text)?;
        // A forced pass has had its node since the move before it was added.
        self.nodes.truncate(ply + usize::from(self.play.is_pass(ply - 1)));
        for new in self.nodes.len() - 1..self.play.plies() {
            self.nodes.push(self.record.add(self.nodes[new], self.play.move_at(new))?);
        }
        self.ply = ply;
        Ok(())
    }

    /// Adds a move that a file gives to one side.
    ///
    /// # Errors
    /// As [`play`](Self::play), and if it was the other side's turn.
    pub fn play_as(&mut self, side: Side, text: &str) -> Result<(), Message> {
        self.play(text)?;
        if self.play.turn_at(self.ply - 1) == side {
            Ok(())
        } else {
            Err(Message::new("record-out-of-turn"))
        }
    }

    /// Goes back along the current line to `ply`, where the next move begins a variation.
    ///
    /// # Panics
    /// If the current node has fewer plies.
    pub fn back_to(&mut self, ply: usize) {
        assert!(ply <= self.ply, "only an ancestor can be returned to");
        self.play.seek(ply);
        self.ply = ply;
    }

    /// Makes `node` the current one again, after a variation that began in place of its move.
    ///
    /// # Panics
    /// If its parent is not on the current line.
    pub fn return_to(&mut self, node: NodeId) {
        let before = self.record.ply(node) - 1;
        assert_eq!(self.record.parent(node), Some(self.nodes[before]));
        let id = self.record.move_at(node).as_str();
        self.ply = self.play.play_recorded(before, id).expect("the move was played before");
        self.nodes.truncate(self.ply);
        self.nodes.push(node);
        self.nodes.extend(self.record.next(node).filter(|_| self.play.plies() > self.ply));
    }

    /// Whether the current node's move is a forced pass.
    pub fn follows_pass(&self) -> bool {
        self.ply > 0 && self.play.is_pass(self.ply - 1)
    }

    /// The record's tags.
    pub const fn tags_mut(&mut self) -> &mut Tags {
        &mut self.record.tags
    }

    /// Tags the record with the result on the board at the current node, unless it has a result.
    pub fn tag_result(&mut self) {
        tag_result(&*self.play, &mut self.record.tags);
    }

    /// The finished record.
    pub fn finish(self) -> Record {
        self.record
    }
}
