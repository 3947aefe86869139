//! Who sits where.

use super::Context;
use crate::rules::Side;
use crate::table::RefusalKind::{Conflict, Forbidden};
use crate::table::{
    Event, Fact, GuestId, Moment, Name, OfferKind, OfferResponse, Player, Refusal, Seat, Table,
};

impl Table {
    /// The event that seats a guest in the open seat, or none if they sit at the full table already.
    ///
    /// # Errors
    /// If no seat is free, or the guest would be their own opponent.
    pub fn join(
        &self,
        guest: &GuestId,
        name: Option<Name>,
        context: Context,
    ) -> Result<Option<Event>, Refusal> {
        let is_seated = self.sides_of(guest).next().is_some();
        let Some(side) = self.open_seat() else {
            return Conflict.unless(is_seated, "table-full").map(|()| None);
        };
        Conflict.unless(self.outcome().is_none(), "game-over")?;
        Conflict.unless(!is_seated, "already-seated")?;
        Forbidden.unless(self.invited().is_none() || self.invites(guest), "not-invited")?;
        let seat = Seat { player: Player::Person(guest.clone()), name };
        Ok(Some(Event::unprompted(context.now, vec![Fact::Seated(side, seat)])))
    }

    /// The event that shows a guest's new name, wherever the table shows the old one.
    pub fn rename(
        &self,
        guest: &GuestId,
        (old, new): (Option<&Name>, Option<&Name>),
        now: Moment,
    ) -> Option<Event> {
        // A guest who holds both seats is two people at one screen, and neither is renamed.
        let [side] = self.sides_of(guest).collect::<Vec<_>>()[..] else { return None };
        let seat = Seat { player: Player::Person(guest.clone()), name: new.cloned() };
        (self.seats()[side].name.as_ref() == old && old != new)
            .then(|| Event::unprompted(now, vec![Fact::Seated(side, seat)]))
    }

    /// The event that passes a guest's part in the table to another identity of the same person.
    /// There is none where that would make them their own opponent.
    pub fn transfer(&self, from: &GuestId, to: &GuestId, now: Moment) -> Option<Event> {
        if self.sides_of(to).next().is_some() {
            return None;
        }
        let reseat = |side| {
            let name = self.seats()[side].name.clone();
            Fact::Seated(side, Seat { player: Player::Person(to.clone()), name })
        };
        let maker = (self.maker() == from).then(|| Fact::MakerChanged(to.clone()));
        let facts: Vec<_> = self.sides_of(from).map(reseat).chain(maker).collect();
        (!facts.is_empty()).then(|| Event::unprompted(now, facts))
    }

    /// The event in which the seats change sides, as an opening rule may have them do. There is
    /// none unless a move is awaited and no move is waiting to be redone.
    pub fn swap_sides(&self, now: Moment) -> Option<Event> {
        self.awaited().filter(|_| self.play().ahead() == 0)?;
        // The moves so far can no longer be taken back, so a request for that lapses.
        let request = self.offers.find(OfferKind::Takeback);
        let lapse = request.map(|offer| Fact::Answered(offer.kind, OfferResponse::Lapsed));
        let facts = [self.stop_clock(now), Some(Fact::SidesSwapped), lapse];
        Some(Event::unprompted(now, facts.into_iter().flatten().collect()))
    }

    /// The sides that a guest sits on.
    pub fn sides_of(&self, guest: &GuestId) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(move |&side| self.seats()[side].guest() == Some(guest))
    }
}
