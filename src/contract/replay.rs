//! Conversions between records and playthroughs.

use std::iter::successors;
use std::sync::Arc;

use super::{Game, Playthrough, Ply};
use crate::language::Message;
use crate::record::tags::Verdict;
use crate::record::{NodeId, Record, Tags};

/// Plays a line of a record from the position `start`.
///
/// The moves may be in any usual notation, with forced passes written or left out. Null moves and
/// a final foul are allowed. An engine that searches the result sees nothing before a null move.
///
/// # Errors
/// If the game refuses the position or one of the moves.
pub fn replay(
    game: &Arc<dyn Game>,
    start: &str,
    moves: &[impl AsRef<str>],
) -> Result<Box<dyn Playthrough>, Message> {
    let mut play = game.clone().begin(Some(start), 0)?;
    play.play_all_recorded(&moves.iter().map(AsRef::as_ref).collect::<Vec<_>>())?;
    Ok(play)
}

/// The move of every node but the root, in the order of [`Record::nodes`].
///
/// # Errors
/// If the game refuses the record's position or one of its moves.
pub fn plies_of(game: &Arc<dyn Game>, record: &Record) -> Result<Vec<Ply>, Message> {
    let mut cursor = TreeCursor::new(game, record)?;
    let mut plies = vec![None; record.nodes().len()];
    for node in record.depth_first().skip(1) {
        plies[node.index()] = Some(cursor.describe(record, node)?);
    }
    Ok(plies.into_iter().flatten().collect())
}

/// Describes the moves of one record, one at a time. Visiting them depth first plays each just once.
pub struct TreeCursor {
    play: Box<dyn Playthrough>,
    /// The nodes of the line that was played last, by ply.
    path: Vec<NodeId>,
}

impl TreeCursor {
    /// A cursor at a record's start.
    ///
    /// # Errors
    /// If the game refuses the record's position.
    pub fn new(game: &Arc<dyn Game>, record: &Record) -> Result<Self, Message> {
        Ok(Self { play: game.clone().begin(Some(&record.start), 0)?, path: vec![NodeId::ROOT] })
    }

    /// The move of a node other than the root.
    ///
    /// # Errors
    /// If the game refuses that move or one before it.
    pub fn describe(&mut self, record: &Record, node: NodeId) -> Result<Ply, Message> {
        let unplayed: Vec<_> = successors(Some(node), |&step| record.parent(step))
            .take_while(|&step| step == node || self.path.get(record.ply(step)) != Some(&step))
            .collect();
        let mut plies = 0;
        for step in unplayed.into_iter().rev() {
            plies = self.play.play_recorded(record.ply(step) - 1, record.move_at(step).as_str())?;
            self.path.truncate(record.ply(step));
            self.path.push(step);
        }
        Ok(self.play.describe(plies - 1))
    }
}

/// A record of the moves behind the cursor.
///
/// # Errors
/// If the line is longer than a record can be.
pub fn record_of(play: &dyn Playthrough, tags: Tags) -> Result<Record, Message> {
    let mut record = Record::new(play.game().name(), play.position_at(0), tags);
    record.add_line(NodeId::ROOT, (0..play.plies()).map(|ply| play.move_at(ply)))?;
    Ok(record)
}

/// Sets the result, and any margin, of a game in which nobody can move. A result that `tags`
/// already has is kept.
pub fn tag_result(play: &dyn Playthrough, tags: &mut Tags) {
    let Some(outcome) = play.terminal_outcome().filter(|_| tags.verdict().is_none()) else {
        return;
    };
    match play.final_score() {
        Some(score) => tags.set_margin(f64::from(score.first) - f64::from(score.second)),
        None => tags.set_verdict(Verdict(outcome.winner)),
    }
}
