//! A challenge is a table whose open seat is kept for one guest, who takes it or declines.

use serde::{Deserialize, Serialize};

use super::RefusalKind::{Conflict, Forbidden};
use super::{Event, Fact, GuestId, Millis, Moment, Refusal, Seat, Stage, Table};
use crate::language::Message;
use crate::rules::{Outcome, Termination};

/// Why a challenge was declined. These are the reasons that lichess's clients give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeclineReason {
    /// None was given.
    #[default]
    Generic,
    /// Not just now.
    Later,
    /// The clock is too fast.
    TooFast,
    /// The clock is too slow.
    TooSlow,
    /// Not with this clock.
    TimeControl,
    /// Only a rated game.
    Rated,
    /// Only a casual game.
    Casual,
    /// Not this game or variant.
    #[serde(alias = "standard")]
    Variant,
    /// Not against a bot.
    NoBot,
    /// Only against a bot.
    OnlyBot,
}

impl DeclineReason {
    /// The reason with this key, in any case. One that is unknown counts as none.
    pub fn from_key(key: &str) -> Self {
        serde_json::from_value(key.to_lowercase().into()).unwrap_or_default()
    }

    /// Its name in JSON.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The reason, for a person.
    pub fn explanation(self) -> Message {
        Message::new(format!("declined-{}", self.key()))
    }
}

impl Table {
    /// How long a challenge waits for its answer.
    pub const CHALLENGE_WAIT: Millis = Millis::seconds(120);

    /// Whom the open seat is kept for, or was until the table was called off.
    pub fn invited(&self) -> Option<&Seat> {
        self.setup().invited.as_ref().filter(|_| self.open_seat().is_some())
    }

    /// Whether the open seat is kept for this guest, or was.
    pub fn invites(&self, guest: &GuestId) -> bool {
        self.invited().and_then(Seat::guest) == Some(guest)
    }

    /// The event in which the guest who was challenged declines. There is none if they have already.
    ///
    /// # Errors
    /// If it is not their challenge, or no longer open.
    pub fn decline(
        &self,
        guest: &GuestId,
        reason: DeclineReason,
        now: Moment,
    ) -> Result<Option<Event>, Refusal> {
        Forbidden.unless(self.invites(guest), "not-invited")?;
        if self.declined.is_some() {
            return Ok(None);
        }
        Conflict.unless(self.stage() == Stage::Open, "game-over")?;
        let ending = Fact::Ended(Outcome::draw(Termination::Aborted));
        Ok(Some(Event::unprompted(now, vec![Fact::Declined(reason), ending])))
    }

    /// Why it was declined, if it was.
    pub fn declined(&self) -> Option<DeclineReason> {
        self.declined
    }
}
