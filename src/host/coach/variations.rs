//! A game together with the lines that one guest has tried in it.

use std::iter::successors;

use crate::contract::Grafter;
use crate::games;
use crate::host::{Host, Result};
use crate::language::Message;
use crate::record::{NodeId, Record};
use crate::table::{GameId, GuestId};

/// The most plies in all of one guest's lines in one game, each counted from the start.
const MOST_PLIES: usize = 100_000;

/// A game as one guest sees it.
pub struct Analysis {
    /// The game, with their lines added.
    pub record: Record,
    /// How many of its nodes, from the first on, are the game's own.
    pub own_nodes: usize,
    saved_plies: usize,
}

impl Analysis {
    /// The record for a file. Lines that run on from a game's last move would pass for moves of the
    /// game, so they become a variation on that move.
    ///
    /// # Errors
    /// If the record would pass a limit.
    pub fn for_export(self) -> Result<Record> {
        let Self { record, own_nodes, .. } = self;
        let last = record.main_line().take_while(|node| node.index() < own_nodes).last();
        let Some(last) = last.filter(|&last| record.next(last).is_some()) else {
            return Ok(record);
        };
        let mut copy = Record::new(record.game.clone(), record.start.clone(), record.tags.clone());
        let mut places = Vec::new();
        for node in record.nodes() {
            let place = match record.parent(node) {
                Some(parent) => copy.add(places[parent.index()], *record.move_at(node))?,
                None => NodeId::ROOT,
            };
            copy.notes_mut(place).clone_from(record.notes(node));
            let twin = copy.parent(place).filter(|_| node == last);
            places.push(twin.map_or(Ok(place), |parent| copy.add(parent, *record.move_at(node)))?);
        }
        Ok(copy)
    }

    /// Where `moves` lead, and their ids with every forced pass.
    fn follow(&mut self, moves: &[String]) -> Result<(NodeId, Vec<String>)> {
        let node = Grafter::new(&games::find(&self.record.game)?, &mut self.record)?
            .graft(NodeId::ROOT, moves)?;
        let back =
            successors(Some(node), |&node| self.record.parent(node)).take(self.record.ply(node));
        let mut ids: Vec<_> =
            back.map(|node| self.record.move_at(node).as_str().to_owned()).collect();
        ids.reverse();
        Ok((node, ids))
    }
}

impl Host {
    /// A game, with a guest's lines if there is a guest.
    ///
    /// # Errors
    /// If there is no such game, or the store fails.
    pub async fn analysis(&self, guest: Option<&GuestId>, id: &GameId) -> Result<Analysis> {
        let mut record = self.record(id).await?;
        let (own_nodes, mut saved_plies) = (record.nodes().len(), 0);
        let lines = match guest {
            Some(guest) => self.store.variations(guest, id).await?,
            None => Vec::new(),
        };
        if !lines.is_empty() {
            let mut grafter = Grafter::new(&games::find(&record.game)?, &mut record)?;
            for line in &lines {
                grafter.graft(NodeId::ROOT, line)?;
                saved_plies += line.len();
            }
        }
        Ok(Analysis { record, own_nodes, saved_plies })
    }

    /// Saves a line from a game's start, in any notation. Gives the game with it, and its last node.
    ///
    /// # Errors
    /// If a move is illegal, the guest has saved too much, or the store fails.
    pub async fn try_line(
        &self,
        guest: &GuestId,
        id: &GameId,
        moves: &[String],
    ) -> Result<(Analysis, NodeId)> {
        let mut analysis = self.analysis(Some(guest), id).await?;
        let known = analysis.record.nodes().len();
        let (node, ids) = analysis.follow(moves)?;
        if analysis.record.nodes().len() > known {
            if analysis.saved_plies + ids.len() > MOST_PLIES {
                return Err(Message::new("too-many-variations").into());
            }
            self.store.add_variation(guest, id, &ids).await?;
        }
        Ok((analysis, node))
    }

    /// Forgets the last of `moves` and what follows it, as far as they are the guest's own. Gives
    /// the game without them, and the node before.
    ///
    /// # Errors
    /// If a move is illegal, or the store fails.
    pub async fn cut_line(
        &self,
        guest: &GuestId,
        id: &GameId,
        moves: &[String],
    ) -> Result<(Analysis, NodeId)> {
        let (_, ids) = self.analysis(None, id).await?.follow(moves)?;
        self.store.cut_variations(guest, id, &ids).await?;
        let mut analysis = self.analysis(Some(guest), id).await?;
        let (node, _) = analysis.follow(&ids[..ids.len().saturating_sub(1)])?;
        Ok((analysis, node))
    }
}
