//! Adding up games by their moves and results.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::Serialize;

use crate::contract::Playthrough;
use crate::record::tags::Verdict;
use crate::rules::Side;

/// Some games, and how they ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Counts {
    /// All of them, also those without a result.
    pub games: u32,
    /// Won by the side that moves first in the game.
    pub first: u32,
    /// Drawn.
    pub draws: u32,
    /// Won by the other side.
    pub second: u32,
}

impl Counts {
    /// One game, which may have no result.
    pub fn of(result: Option<Verdict>) -> Self {
        let count = |winner| u32::from(result == Some(Verdict(winner)));
        Self {
            games: 1,
            first: count(Some(Side::First)),
            draws: count(None),
            second: count(Some(Side::Second)),
        }
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.first += other.first;
        self.draws += other.draws;
        self.second += other.second;
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut total = Self::default();
        parts.for_each(|part| total += part);
        total
    }
}

/// A move, and the games in which it was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct MoveCount {
    /// The move's id. It also stands for any moves that mirror it in a symmetric position.
    #[serde(rename = "move")]
    pub id: String,
    /// How many games, also those without a result.
    pub games: u32,
    /// How many the side that moves first in the game has won.
    pub first: u32,
    /// How many were drawn.
    pub draws: u32,
    /// How many the other side has won.
    pub second: u32,
}

impl MoveCount {
    /// Its games.
    pub const fn counts(&self) -> Counts {
        Counts { games: self.games, first: self.first, draws: self.draws, second: self.second }
    }
}

/// The games of one position, by the [code](crate::contract::Visit::code) of each move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(BTreeMap<u16, Counts>);

impl Tally {
    /// Adds games in which a move was played.
    pub fn add(&mut self, code: u16, counts: Counts) {
        *self.0.entry(code).or_default() += counts;
    }

    /// The moves as they are played at the cursor, the commonest first.
    pub fn moves(&self, play: &dyn Playthrough) -> Vec<MoveCount> {
        let ids = move_ids(play);
        let named = |(code, &Counts { games, first, draws, second }): (&u16, &Counts)| {
            Some(MoveCount { id: ids.get(code)?.clone(), games, first, draws, second })
        };
        let mut moves = Vec::from_iter(self.0.iter().filter(|it| it.1.games > 0).filter_map(named));
        moves.sort_by_key(|it| (Reverse(it.games), it.id.clone()));
        moves
    }
}

/// The move that each code stands for at the cursor.
pub fn move_ids(play: &dyn Playthrough) -> BTreeMap<u16, String> {
    let (game, orientation) = (play.game(), play.orientation_at(play.plies()));
    let mut ids = BTreeMap::new();
    for (id, code) in play.move_codes() {
        let layout = game.layout();
        let usual = || orientation.from_canonical(layout, &orientation.to_canonical(layout, &id));
        ids.entry(code).and_modify(|mirrored| *mirrored = usual()).or_insert_with(|| id.clone());
    }
    ids
}
