//! The endings of three and four pieces: the value of each move, and positions to practise.

mod list;
mod positions;
mod values;

use self::list::KINDS;
pub(super) use self::values::{coverage, table_moves};
use super::{Position, Variant};
use crate::contract::{Difficulty, Ending, Endings, Playthrough};
use crate::search::Stop;

pub(super) struct ChessEndings;

impl Endings for ChessEndings {
    fn list(&self) -> Vec<Ending> {
        KINDS.iter().map(list::Kind::ending).collect()
    }

    fn position(&self, id: &str, difficulty: Difficulty, seed: u64, stop: &Stop) -> Option<String> {
        Some(positions::pick(list::find(id)?, difficulty, seed, stop)?.fen())
    }

    fn has(&self, id: &str, play: &dyn Playthrough) -> bool {
        let position = Position::from_fen(&play.position_at(play.plies()), Variant::Standard).ok();
        list::find(id).zip(position).is_some_and(|(kind, position)| kind.has(&position))
    }
}
