//! Who is at a table just now. It is not stored: after a restart, everyone has only just left.

use std::collections::HashMap;
use std::sync::Arc;

use super::LiveTable;
use crate::table::{GuestId, Millis, Moment};

#[derive(Clone, Debug)]
pub(super) struct Presence {
    since: Moment,
    guests: HashMap<GuestId, Attendance>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Attendance {
    connections: usize,
    last_seen: Moment,
}

impl Presence {
    pub fn new(since: Moment) -> Self {
        Self { since, guests: HashMap::new() }
    }

    /// For how long a guest has been gone, if they are.
    pub fn away(&self, guest: &GuestId, now: Moment) -> Option<Millis> {
        match self.guests.get(guest) {
            Some(attendance) => {
                (attendance.connections == 0).then(|| now.since(attendance.last_seen))
            }
            None => Some(now.since(self.since)),
        }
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
        let is_seated = self.live.snapshot().sides_of(&self.guest).next().is_some();
        self.live.presence.send_if_modified(|presence| {
            let attendance = presence.guests.entry(self.guest.clone()).or_default();
            let before = attendance.connections;
            attendance.connections = before.saturating_add_signed(change);
            attendance.last_seen = self.live.host.time.glance();
            let (came, left) = (before == 0, attendance.connections == 0);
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
