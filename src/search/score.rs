use std::ops::{Add, Neg, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::Side;

/// The deepest that any search goes, in plies.
pub const MAX_PLY: u32 = 128;

/// A search's value of a position for the side to move: hundredths of the game's own unit, or a
/// proven win or loss at a distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score(pub i32);

impl Score {
    /// An even position.
    pub const DRAW: Self = Self(0);
    /// Above every real score.
    pub const INFINITY: Self = Self(32_000);
    /// The largest heuristic score. Anything beyond it is a proven win.
    pub const MAX_ESTIMATE: Self = Self(30_000);
    /// A win by endgame tables that give no distance to the end, and so rank below the wins that have one.
    pub const TABLE_WIN: Self = Self(20_000);
    const WIN: i32 = 31_000;

    /// A win `plies` from the root.
    pub const fn win_in(plies: u32) -> Self {
        Self(Self::WIN - plies as i32)
    }

    /// A loss `plies` from the root.
    pub const fn loss_in(plies: u32) -> Self {
        Self(plies as i32 - Self::WIN)
    }

    /// A heuristic score, clamped so that it can't be mistaken for a proven result.
    #[inline]
    pub fn estimate(hundredths: i32) -> Self {
        Self(hundredths.clamp(-Self::MAX_ESTIMATE.0, Self::MAX_ESTIMATE.0))
    }

    /// The first side's score as `side` sees it, or the other way round.
    #[must_use]
    pub fn seen_by(self, side: Side) -> Self {
        if side == Side::First { self } else { -self }
    }

    /// How many moves the winner needs for the proven result: negative for a loss.
    pub fn moves_to_end(self) -> Option<i32> {
        self.plies_to_end().map(|plies| plies.div_ceil(2) as i32 * self.0.signum())
    }

    /// Whether it is a `TABLE_WIN` or its loss, less the distance from the root.
    pub const fn is_from_tables(self) -> bool {
        self.0.abs().abs_diff(Self::TABLE_WIN.0) <= 2 * MAX_PLY
    }

    /// Whether this is a proven win or loss.
    pub const fn is_decisive(self) -> bool {
        self.0.abs() > Self::MAX_ESTIMATE.0
    }

    /// How far off the proven win or loss is.
    pub fn plies_to_end(self) -> Option<u32> {
        self.is_decisive().then(|| Self::WIN.abs_diff(self.0.abs()))
    }

    /// The same result with its distance longer by `plies`; an estimate is unchanged.
    #[must_use]
    pub const fn delayed(self, plies: i32) -> Self {
        if self.is_decisive() { Self(self.0 - self.0.signum() * plies) } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    #[inline]
    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    #[inline]
    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}

/// A score, and how far to trust it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    /// The value for the side to move.
    pub score: Score,
    /// Whether no deeper search could change it.
    pub exact: bool,
    /// Whether at least its sign is certain: who wins, if not how soon or by how much.
    pub proven: bool,
}

impl Evaluation {
    /// For a score that proves who wins only if it is exact or decisive.
    pub const fn new(score: Score, exact: bool) -> Self {
        Self { score, exact, proven: exact || score.is_decisive() }
    }
}
