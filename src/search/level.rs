use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::language::Message;

/// The computer's strength, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    /// The level that is offered when a person chooses none.
    pub const MIDDLING: Self = Self(4);
    /// The engine with no handicap.
    pub const FULL: Self = Self(10);

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::FULL.0).map(Self)
    }

    /// This level's entry in a table of levels 1 to 9. The full engine has none.
    pub fn step<T: Copy>(self, table: &[T; 9]) -> Option<T> {
        table.get(usize::from(self.0 - 1)).copied()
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

/// The limits that weaken a level. They count nodes, not time, so that a level is the same opponent
/// on any machine and under any load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    /// How many plies it looks ahead at most.
    pub depth: u32,
    /// How many positions it visits at most, once it has looked at every move.
    pub nodes: u64,
    /// The largest noise added to the static evaluation, in the engine's score units.
    pub max_noise: i32,
    /// The percentage of leaves that get the static evaluation without a quiescence or threat
    /// search.
    pub skip_tactics_percent: u8,
}

impl Handicap {
    /// A handicap that searches the tactics at every leaf.
    pub const fn new(depth: u32, nodes: u64, max_noise: i32) -> Self {
        Self { depth, nodes, max_noise, skip_tactics_percent: 0 }
    }

    /// This handicap, skipping the tactics at this percentage of leaves.
    #[must_use]
    pub const fn skipping_tactics(self, skip_tactics_percent: u8) -> Self {
        Self { skip_tactics_percent, ..self }
    }
}

/// Evaluation noise for a weak level. A position's noise stays the same throughout a search.
///
/// Noise in the static evaluation makes mistakes that look human, because the search above it is
/// still sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Misjudgement {
    /// Seeds the noise.
    pub seed: u64,
    /// The largest noise, in the engine's score units.
    pub max_noise: i32,
    /// As in a [`Handicap`].
    pub skip_tactics_percent: u8,
}

impl Misjudgement {
    /// Whether the leaf with this hash gets no quiescence or threat search.
    #[inline]
    pub fn skips_tactics(self, hash: u64) -> bool {
        self.skip_tactics_percent > 0
            && fastrand::Rng::with_seed(!self.seed ^ hash).u8(..100) < self.skip_tactics_percent
    }

    /// The noise for the position with this hash. Its distribution is triangular, so small values
    /// are likelier.
    #[inline]
    pub fn noise(self, hash: u64) -> i32 {
        if self.max_noise == 0 {
            return 0;
        }
        let mut rng = fastrand::Rng::with_seed(self.seed ^ hash);
        rng.i32(0..=self.max_noise) - rng.i32(0..=self.max_noise)
    }
}
