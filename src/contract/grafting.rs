use std::sync::Arc;

use super::{Game, Situation, situations};
use crate::language::Message;
use crate::record::{MoveId, NodeId, Record};

/// Adds lines to a record, along the moves that it has for as long as they agree.
pub struct Grafter<'a> {
    record: &'a mut Record,
    situations: Vec<Arc<dyn Situation>>,
}

impl<'a> Grafter<'a> {
    /// For a record of this game.
    ///
    /// # Errors
    /// If the game refuses something in the record.
    pub fn new(game: &Arc<dyn Game>, record: &'a mut Record) -> Result<Self, Message> {
        Ok(Self { situations: situations(game, record)?, record })
    }

    /// Where `moves` lead from `node`. They may be in any notation, with or without forced passes.
    ///
    /// # Errors
    /// If one can't be played, or the record would pass a limit.
    pub fn graft(&mut self, node: NodeId, moves: &[impl AsRef<str>]) -> Result<NodeId, Message> {
        moves.iter().try_fold(node, |node, text| self.step(node, text.as_ref()))
    }

    fn step(&mut self, node: NodeId, text: &str) -> Result<NodeId, Message> {
        let situation = self.situations[node.index()].clone();
        let (id, next) = match (situation.play(text), self.record.next(node)) {
            (Err(_), Some(passed)) if situation.forced_pass().is_some() => {
                return self.step(passed, text);
            }
            (played, _) => played?,
        };
        let known = self.record.children(node).find(|&child| *self.record.move_at(child) == id);
        known.map_or_else(|| self.add(node, id, next), Ok)
    }

    fn add(
        &mut self,
        parent: NodeId,
        id: MoveId,
        situation: Arc<dyn Situation>,
    ) -> Result<NodeId, Message> {
        let (node, pass) = (self.record.add(parent, id)?, situation.forced_pass());
        self.situations.push(situation);
        if let Some(pass) = pass {
            self.step(node, pass.as_str())?;
        }
        Ok(node)
    }
}
