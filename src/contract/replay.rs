//! Conversions between records and playthroughs.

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
    let mut play = game.clone().begin(Some(&record.start), 0)?;
    let mut plies = vec![None; record.nodes().len()];
    // In this order a node's parent is always on the line that was played last.
    for node in record.depth_first().skip(1) {
        let ply = play.play_recorded(record.ply(node) - 1, record.move_at(node).as_str())?;
        plies[node.index()] = Some(play.describe(ply - 1));
    }
    Ok(plies.into_iter().flatten().collect())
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
