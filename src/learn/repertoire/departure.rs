//! Where a game left a repertoire.

use super::{Repertoire, steps};
use crate::contract::Playthrough;

/// The point after which a game never came back to a repertoire.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// How many plies were played up to it. It is all of them if the game never left.
    pub ply: usize,
    /// The ids of the repertoire's moves there. There are none if its line ends there.
    pub expected: Vec<String>,
}

impl Repertoire {
    /// Where the moves behind the cursor left it for good, if they were ever in it. A game that
    /// transposes back has not left.
    pub fn departure(&self, game: &dyn Playthrough) -> Option<Departure> {
        let (routes, steps) = (self.routes(|entry| !entry.is_warning()), steps(game));
        let last = steps.iter().rposition(|(_, _, target)| routes.contains_key(target))?;
        let ply = steps.get(last + 1).and_then(|&(ply, ..)| ply).unwrap_or(game.plies());
        let mut before = game.duplicate();
        before.seek(ply);
        Some(Departure {
            ply,
            expected: self
                .moves(&*before)
                .into_iter()
                .filter(|(_, it)| !it.is_warning())
                .map(|(id, _)| id)
                .collect(),
        })
    }
}
