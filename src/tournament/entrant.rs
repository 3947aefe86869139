//! A tournament's players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::events::Bye;
use crate::language::Message;
use crate::table::{GuestId, Name};

/// A report file has four digits for a rating.
const HIGHEST_RATING: u16 = 9999;

/// An entrant's place in the order of entry, from 0. Unlike a pairing number, it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct EntrantId(pub usize);

/// A player in a tournament. This is a file format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    /// The guest whose devices they use, if any. It has a column of its own in the store.
    #[serde(skip)]
    pub guest: Option<GuestId>,
    /// None once the member has been erased. It has a column of its own too.
    #[serde(skip)]
    pub name: Option<Name>,
    /// The rating that they are seeded by.
    pub rating: Option<u16>,
    /// Their club or school.
    pub team: Option<Name>,
    /// The group or age band in which they are ranked as well.
    pub category: Option<Name>,
    /// Their place on the starting list as of the last pairing.
    pub seed: Option<usize>,
    /// Whether they are left out of pairings until they come back.
    pub is_away: bool,
    /// Whether they were taken off the list before they had played.
    pub is_removed: bool,
    /// Whether they play on a real board although they have a device.
    pub prefers_board: bool,
    /// Whether they have yet to come back from a game of an arena.
    pub is_resting: bool,
    /// The byes that they have been granted, by round. A board in that round overrides one.
    pub byes: BTreeMap<usize, Bye>,
}

impl Entrant {
    /// Whether they are to be paired.
    pub fn is_active(&self) -> bool {
        !self.is_away && !self.is_removed && self.name.is_some()
    }

    /// Whether it is a bot.
    pub fn is_bot(&self) -> bool {
        self.guest.as_ref().is_some_and(GuestId::is_bot)
    }

    /// Sets what an organiser can say of a player.
    pub(super) fn describe(&mut self, new: &NewEntrant) -> Result<(), Message> {
        let label = |typed: &Option<String>| Name::parse(typed.as_deref().unwrap_or_default());
        if new.rating.is_some_and(|rating| rating > HIGHEST_RATING) {
            return Err(Message::new("tournament-bad-rating"));
        }
        self.name = Some(label(&new.name)?.ok_or(Message::new("tournament-player-name-needed"))?);
        (self.team, self.category) = (label(&new.team)?, label(&new.category)?);
        self.rating = new.rating.filter(|&rating| rating > 0);
        Ok(())
    }
}

/// A player as an organiser enters them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct NewEntrant {
    /// A member of the club, whose name, rating and group are then filled in.
    pub member: Option<GuestId>,
    /// Their name. Where bots are allowed, the name of one enters that bot.
    pub name: Option<String>,
    /// The rating to seed them by.
    pub rating: Option<u16>,
    /// Their club or school.
    pub team: Option<String>,
    /// A group or an age band.
    pub category: Option<String>,
}
