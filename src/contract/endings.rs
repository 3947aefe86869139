//! The endings that a game offers for practice.

use super::Playthrough;
use crate::language::Message;
use crate::search::Stop;

/// What an ending is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndingAim {
    /// To win.
    Win,
    /// Not to lose for so many moves, or else to the end of the game.
    Hold(Option<usize>),
}

/// How hard an ending's positions are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// A short win, or one that many moves keep.
    Easy,
    /// Between the two.
    Medium,
    /// A long win, or a result that only one move keeps.
    Hard,
}

impl Difficulty {
    /// All of them, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in addresses and in the store.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// A kind of position to practise.
#[derive(Clone, Debug)]
pub struct Ending {
    /// Its name in addresses and in the store. It has no spaces.
    pub id: String,
    /// The heading that it is listed under.
    pub group: Message,
    /// What a person calls it.
    pub title: Message,
    /// How it is played, in a sentence or two.
    pub advice: Message,
    /// What it is played for.
    pub aim: EndingAim,
}

/// A game's endings. Their values come from its tables or, where it has none, from an exact search.
pub trait Endings: Sync {
    /// All of them, with each group together and in it the easiest first.
    fn list(&self) -> Vec<Ending>;

    /// A position of an ending, as text, in which the side to move can reach the aim. `seed` chooses.
    /// It may take seconds. Returns `None` for an unknown ending, and once `stop` is raised.
    fn position(&self, id: &str, difficulty: Difficulty, seed: u64, stop: &Stop) -> Option<String>;

    /// Whether the position at the cursor has an ending's pieces, whatever its value is.
    fn has(&self, id: &str, play: &dyn Playthrough) -> bool;
}
