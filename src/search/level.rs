use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::language::Message;

/// The computer's strength, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    /// The opponent for someone who names none.
    pub const MIDDLING: Self = Self(4);
    /// The engine with no handicap.
    pub const FULL: Self = Self(10);

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::FULL.0).map(Self)
    }

    /// This level's step of a ladder that lists levels 1 to 9. The full engine has none.
    pub fn step<T: Copy>(self, ladder: &[T; 9]) -> Option<T> {
        ladder.get(usize::from(self.0 - 1)).copied()
    }

    fn refusal(typed: &str) -> Message {
        Message::new("unknown-level").quoting("level", typed)
    }
}

impl TryFrom<u8> for Level {
    type Error = Message;

    fn try_from(number: u8) -> Result<Self, Message> {
        Self::all()
            .find(|level| level.0 == number)
            .ok_or_else(|| Self::refusal(&number.to_string()))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl FromStr for Level {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        text.parse::<u8>().map_err(|_| Self::refusal(text))?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// What holds a level back. It counts nodes, not time, so that a level is the same opponent on any
/// machine and under any load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    /// How many plies it looks ahead at most.
    pub depth: u32,
    /// How many positions it visits at most, once it has looked at every move.
    pub nodes: u64,
    /// The most that it misjudges a position by, in the engine's score units.
    pub error: i32,
    /// In how many of a hundred positions at the end of a line it overlooks what can follow.
    pub oversight: u8,
}

impl Handicap {
    /// One that overlooks nothing.
    pub const fn new(depth: u32, nodes: u64, error: i32) -> Self {
        Self { depth, nodes, error, oversight: 0 }
    }

    /// The same with this [`oversight`](Self::oversight).
    #[must_use]
    pub const fn overlooking(self, oversight: u8) -> Self {
        Self { oversight, ..self }
    }
}

/// A player's wrong opinions: an error for each position that stays the same throughout a search.
///
/// Added to the static evaluation, it makes mistakes that look human, because the search still
/// reasons soundly from what it believes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Misjudgement {
    /// Chooses the opinions.
    pub seed: u64,
    /// The largest error.
    pub error: i32,
    /// As in a [`Handicap`].
    pub oversight: u8,
}

impl Misjudgement {
    /// Whether the position with this hash is taken at face value.
    #[inline]
    pub fn overlooks(self, hash: u64) -> bool {
        self.oversight > 0 && fastrand::Rng::with_seed(!self.seed ^ hash).u8(..100) < self.oversight
    }

    /// The error for the position with this hash. Small errors are likelier than large ones.
    #[inline]
    pub fn of(self, hash: u64) -> i32 {
        if self.error == 0 {
            return 0;
        }
        let mut dice = fastrand::Rng::with_seed(self.seed ^ hash);
        dice.i32(0..=self.error) - dice.i32(0..=self.error)
    }
}
