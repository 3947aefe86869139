//! The ways in which one player alone ends a game.

use super::{Case, Circumstances, Ruling};
use crate::rules::{Outcome, Side, Termination};
use crate::table::RefusalKind::{Conflict, Missing};
use crate::table::{Event, Fact, GuestId, Millis, Moment, Refusal, Table};

/// How long a player may be gone from a fast game before the opponent can claim it.
const PATIENCE: Millis = Millis::seconds(40);
/// The expected lengths at which a game counts as rapid, then classical. Each adds as much again.
const SLOWER_PACES: [Millis; 2] = [Millis::seconds(480), Millis::seconds(1500)];

impl Table {
    /// The event that ends the game for something off the board, unless it is over already.
    pub fn end_by_ruling(&self, outcome: Outcome, now: Moment) -> Option<Event> {
        self.outcome().is_none().then(|| Event::unprompted(now, vec![Fact::Ended(outcome)]))
    }

    /// The event that ends a game which `guest` is deleting, or none if it is over already.
    ///
    /// # Errors
    /// If it is not theirs, or another person has a seat.
    pub fn call_off(&self, guest: &GuestId, now: Moment) -> Result<Option<Event>, Refusal> {
        Missing.unless(self.summary().guests().any(|own| own == guest), "no-such-game")?;
        if self.outcome().is_some() {
            return Ok(None);
        }
        let is_alone = Side::BOTH
            .iter()
            .all(|&side| self.seats()[side].guest().is_none_or(|seated| seated == guest));
        Conflict.unless(is_alone, "still-playing")?;
        Ok(self.end_by_ruling(Outcome::draw(Termination::Aborted), now))
    }

    /// How long until `claimant` may claim the game, if the opponent has left it on their own turn.
    pub fn claim_in(&self, claimant: Side, circumstances: Circumstances) -> Option<Millis> {
        let opponent = self.running_clock().filter(|&side| side != claimant && !self.is_solo())?;
        // Time away during the claimant's own turn kept nobody waiting.
        let kept_waiting =
            circumstances.away[opponent]?.min(circumstances.now.since(self.turn_began));
        let length = self.clock()?.control().expected_length();
        let slowness = SLOWER_PACES.iter().filter(|&&pace| length >= pace).count() as u64;
        Some(PATIENCE * (1 + slowness) - kept_waiting)
    }
}

impl Case<'_> {
    pub(super) fn resign(&self) -> Ruling {
        Ok(self.end(Outcome::win(!self.playing_side()?, Termination::Resignation)))
    }

    pub(super) fn abort(&self) -> Ruling {
        self.check_not_over()?;
        match self.side {
            Some(_) => Conflict.unless(!self.table.has_begun(), "too-late-to-abort")?,
            None => self.check_is_in_charge()?,
        }
        Ok(self.end(Outcome::draw(Termination::Aborted)))
    }

    pub(super) fn claim(&self, wants_win: bool) -> Ruling {
        let side = self.playing_side()?;
        let wait = self.table.claim_in(side, self.circumstances);
        Conflict.unless(wait == Some(Millis::ZERO), "cannot-claim")?;
        // What couldn't win on time can't win this way either.
        let winner = self.table.play().flag_fall().winner.filter(|_| wants_win);
        Ok(self.end(Outcome { winner, ..Outcome::draw(Termination::Abandoned) }))
    }
}
