//! Who is at a table just now. It is not stored: after a restart, everyone has only just left.
//! Servers tell each other, and believe what they were told for a while.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::LiveTable;
use crate::store::News;
use crate::table::{GuestId, Millis, Moment};

/// How often a server says again who is there, and for how long others believe it.
pub(super) const RENEWAL: Duration = Duration::from_secs(5);
const BELIEF: Millis = Millis::seconds(12);

#[derive(Clone, Debug)]
pub(super) struct Presence {
    since: Moment,
    guests: BTreeMap<GuestId, Attendance>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Attendance {
    connections: usize,
    last_seen: Moment,
    /// Until when they count as connected to another server.
    elsewhere_until: Moment,
}

impl Presence {
    pub fn new(since: Moment) -> Self {
        Self { since, guests: BTreeMap::new() }
    }

    /// For how long a guest has been gone, if they are.
    pub fn away(&self, guest: &GuestId, now: Moment) -> Option<Millis> {
        match self.guests.get(guest) {
            Some(attendance) => {
                let is_gone = attendance.connections == 0 && now >= attendance.elsewhere_until;
                is_gone.then(|| now.since(attendance.last_seen))
            }
            None => Some(now.since(self.since)),
        }
    }
}

impl LiveTable {
    /// Tells the other servers which players are connected here.
    pub(super) fn tell_who_stays(&self) {
        let table = self.snapshot();
        for (guest, attendance) in &self.presence.borrow().guests {
            if attendance.connections > 0 && table.sides_of(guest).next().is_some() {
                let _ = self.host.gossip.send(News::Stays(table.id().clone(), guest.clone()));
            }
        }
    }

    /// Takes in that a guest has come to another server, stays there, or has left it.
    pub(super) fn hear_of_guest(&self, news: &News) {
        let now = self.host.time.glance();
        let (guest, until) = match news {
            News::Came(_, guest) | News::Stays(_, guest) => (guest, now + BELIEF),
            News::Left(_, guest) => (guest, now),
            _ => return,
        };
        let is_seated = self.snapshot().sides_of(guest).next().is_some();
        self.presence.send_if_modified(|presence| {
            let was_away = presence.away(guest, now).is_some();
            // One who stays has a seat, if only by an event that is still on its way.
            if is_seated || matches!(news, News::Stays(..)) {
                let attendance = presence.guests.entry(guest.clone()).or_default();
                (attendance.last_seen, attendance.elsewhere_until) = (now, until);
            }
            was_away != presence.away(guest, now).is_some()
        });
        if !matches!(news, News::Stays(..)) {
            self.tell_who_stays();
        }
    }

    /// Wakes the watchers if a player's server has fallen silent.
    pub(super) fn doubt_old_news(&self) {
        let now = self.host.time.glance();
        self.presence.send_if_modified(|presence| {
            let believed =
                presence.guests.values_mut().map(|attendance| &mut attendance.elsewhere_until);
            believed
                .filter(|until| **until != Moment::default() && **until <= now)
                .map(std::mem::take)
                .count()
                > 0
        });
    }
}

/// A guest's connection to a table. They are present while they have one.
pub struct Visit {
    live: Arc<LiveTable>,
    guest: GuestId,
}

impl Visit {
    pub(super) fn begin(live: Arc<LiveTable>, guest: GuestId) -> Self {
        let visit = Self { live, guest };
        visit.count(1);
        visit
    }

    fn count(&self, change: isize) {
        let table = self.live.snapshot();
        let is_seated = table.sides_of(&self.guest).next().is_some();
        self.live.presence.send_if_modified(|presence| {
            let attendance = presence.guests.entry(self.guest.clone()).or_default();
            let before = attendance.connections;
            attendance.connections = before.saturating_add_signed(change);
            attendance.last_seen = self.live.host.time.glance();
            let (came, left) = (before == 0, attendance.connections == 0);
            if came || left {
                let news = if came { News::Came } else { News::Left };
                let _ = self.live.host.gossip.send(news(table.id().clone(), self.guest.clone()));
            }
            if left && !is_seated {
                presence.guests.remove(&self.guest);
            }
            // Watchers come and go without waking anyone.
            is_seated && (came || left)
        });
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.count(-1);
    }
}
