use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tokio::sync::{Mutex, watch};

use super::presence::Presence;
use super::{Host, Result, Visit, damaged, opening};
use crate::language::Message;
use crate::players::joined;
use crate::rules::BySide;
use crate::store::{Appended, Change, Guest};
use crate::table::{
    Circumstances, Event, Fact, GuestId, Moment, Refusal, RefusalKind, Sender, Submission, Table,
};

/// A table in memory. Its methods fail with the referee's refusal, or if the store does.
pub struct LiveTable {
    pub(super) host: Arc<Host>,
    pub(super) presence: watch::Sender<Presence>,
    /// Holds only the latest table, so a slow watcher skips versions and delays nobody.
    table: watch::Sender<Arc<Table>>,
    /// Changes take their turn, each judged against the one before.
    turnstile: Mutex<()>,
    /// The last version that this process stored.
    own_version: AtomicU64,
}

/// Wakes a watcher when the table changes, or a player comes or goes.
pub struct Changes {
    table: watch::Receiver<Arc<Table>>,
    presence: watch::Receiver<Presence>,
}

impl Changes {
    /// Takes the changes so far as seen.
    pub fn skip(&mut self) {
        self.table.mark_unchanged();
        self.presence.mark_unchanged();
    }

    /// Waits for a change since the last call. It is safe to cancel.
    pub async fn next(&mut self) {
        tokio::select! {
            Ok(()) = self.table.changed() => {}
            Ok(()) = self.presence.changed() => {}
            else => std::future::pending().await,
        }
    }
}

impl LiveTable {
    pub(super) fn new(host: Arc<Host>, table: Table, is_new: bool) -> Self {
        Self {
            presence: watch::Sender::new(Presence::new(host.time.glance())),
            own_version: AtomicU64::new(is_new.into()),
            table: watch::Sender::new(Arc::new(table)),
            turnstile: Mutex::default(),
            host,
        }
    }

    /// The table as last committed.
    pub fn snapshot(&self) -> Arc<Table> {
        self.table.borrow().clone()
    }

    pub(super) fn has_committed_since(&self, version: u64) -> bool {
        self.own_version.load(Relaxed) >= version
    }

    /// The changes from now on.
    pub fn changes(&self) -> Changes {
        Changes { table: self.table.subscribe(), presence: self.presence.subscribe() }
    }

    /// Counts a guest as present until the visit is dropped.
    pub fn visit(self: &Arc<Self>, guest: GuestId) -> Visit {
        Visit::begin(self.clone(), guest)
    }

    /// The circumstances to show `table` in.
    pub fn circumstances(&self, table: &Table) -> Circumstances {
        let time = &self.host.time;
        // A terminal's time knows nothing of the servers' outages.
        let now =
            if table.venue() == self.host.venue { time.glance() } else { Moment(time.wall()) };
        self.circumstances_at(table, now)
    }

    /// Puts an action before the referee.
    pub async fn act(
        self: &Arc<Self>,
        sender: Sender,
        submission: Submission,
    ) -> Result<Arc<Table>> {
        let live = self.clone();
        to_the_end(async move {
            let judge = |table: &Table, now| {
                table.judge(&sender, &submission, live.circumstances_at(table, now))
            };
            // An event without a cause means that time ran out first, so the action is judged again.
            while live.change(&judge).await?.is_some_and(|event| event.cause.is_none()) {}
            Ok(live.snapshot())
        })
        .await
    }

    /// Seats a guest in the open seat.
    pub async fn join(self: &Arc<Self>, guest: Guest) -> Result<Arc<Table>> {
        let joined =
            self.arrange(move |table, now| table.join(&guest.id, guest.name.clone(), now)).await;
        joined.inspect(|_| self.tell_who_stays())
    }

    /// Pauses the table and lets go of it, if it is played in this terminal.
    pub async fn leave(self: &Arc<Self>) -> Result<Arc<Table>> {
        let venue = self.host.venue;
        self.arrange(move |table, now| Ok(table.leave(venue, now))).await
    }

    /// Takes in what other processes have stored.
    pub async fn refresh(&self) -> Result<Arc<Table>> {
        let _turn = self.turnstile.lock().await;
        self.catch_up().await?;
        Ok(self.snapshot())
    }

    /// Commits the event, if any, that `decide` makes of the table.
    pub(super) async fn arrange(
        self: &Arc<Self>,
        decide: impl Decide + 'static,
    ) -> Result<Arc<Table>> {
        let live = self.clone();
        to_the_end(async move { live.change(&decide).await.map(|_| live.snapshot()) }).await
    }

    async fn change(&self, decide: &impl Decide) -> Result<Option<Event>> {
        let _turn = self.turnstile.lock().await;
        loop {
            let now = self.host.time.now().await?;
            let decision = decide(&self.snapshot(), now);
            match decision {
                Ok(Some(event)) if self.commit(&event).await? => return Ok(Some(event)),
                Ok(Some(_)) if self.catch_up().await? => {}
                Ok(Some(_)) => return Err(damaged(Message::new("events-out-of-order")).into()),
                // Another process may know of more than the refusal was based on.
                Err(_) if self.catch_up().await? => {}
                unchanged => return Ok(unchanged?),
            }
        }
    }

    /// Stores and publishes an event, unless another process has taken its version.
    async fn commit(&self, event: &Event) -> Result<bool> {
        let mut next = Table::clone(&self.snapshot());
        next.apply(event).map_err(damaged)?;
        let begins_rematch = event.facts.contains(&Fact::RematchBegun);
        let rematch = begins_rematch.then(|| opening::rematch(&next, event.at)).transpose()?;

        let mut changes = vec![Change::new(event, &next)?];
        if let Some((opening, table)) = &rematch {
            changes.push(Change::new(opening, table)?);
        }
        // Thousands of tables may wait for one flush, so none is held twice meanwhile.
        let version = next.version();
        drop(next);
        match self.host.store.append(&changes).await? {
            Appended::Committed => {}
            Appended::Overtaken => return Ok(false),
            Appended::Gone => return Err(RefusalKind::Missing.because("no-such-table").into()),
        }
        if let Some((_, table)) = rematch {
            self.host.tell_lobby(&table);
            self.host.keep(table, true);
        }
        metrics::counter!("plywood_events_total").increment(1);
        self.own_version.store(version, Relaxed);
        self.publish(|table| {
            Arc::make_mut(table).apply(event).expect("it applied to a copy of this table");
        });
        Ok(true)
    }

    async fn catch_up(&self) -> Result<bool> {
        let table = self.snapshot();
        let events = self.host.store.events_after(table.id(), table.version()).await?;
        if !events.is_empty() {
            let mut next = Table::clone(&table);
            events.iter().try_for_each(|event| next.apply(event)).map_err(damaged)?;
            self.publish(|table| *table = Arc::new(next));
        }
        Ok(!events.is_empty())
    }

    fn publish(&self, change: impl FnOnce(&mut Arc<Table>)) {
        self.table.send_modify(|table| {
            self.host.tell_lobby(table);
            change(table);
            self.host.tell_lobby(table);
        });
    }

    fn circumstances_at(&self, table: &Table, now: Moment) -> Circumstances {
        let presence = self.presence.borrow();
        let away = BySide::from_fn(|side| presence.away(table.seats()[side].guest()?, now));
        Circumstances { now, venue: self.host.venue, away }
    }
}

/// Makes the next event of a table, if there is to be one.
pub(super) trait Decide:
    Fn(&Table, Moment) -> std::result::Result<Option<Event>, Refusal> + Send + Sync
{
}

impl<F: Fn(&Table, Moment) -> std::result::Result<Option<Event>, Refusal> + Send + Sync> Decide
    for F
{
}

/// Finishes a change even if its caller goes away, so that what is stored is also published.
/// It is not `async`, which would make every idle socket keep room for the change.
fn to_the_end<T: Send + 'static>(
    change: impl Future<Output = T> + Send + 'static,
) -> impl Future<Output = T> {
    joined(tokio::spawn(change))
}
