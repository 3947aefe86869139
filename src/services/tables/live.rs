use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use tokio::sync::{Mutex, watch};

use super::presence::Presence;
use super::{Tables, Visit};
use crate::language::Message;
use crate::rules::BySide;
use crate::services::Result;
use crate::services::tasks::joined;
use crate::store::{Appended, Change, Guest, PlainMove, StoreError};
use crate::table::{
    Context, Event, Fact, GuestId, Moment, Refusal, RefusalKind, Sender, Submission, Table,
};

/// A table in memory. Its methods fail with the referee's refusal, or if the store does.
pub struct LiveTable {
    pub(super) tables: Arc<Tables>,
    pub(super) presence: watch::Sender<Presence>,
    /// Holds only the latest table, so a slow watcher skips versions and delays nobody.
    table: watch::Sender<Arc<Table>>,
    /// Held during a change, so that each is decided on the result of the one before.
    write_lock: Mutex<()>,
    /// The last version that this process stored.
    own_version: AtomicU64,
    is_erased: AtomicBool,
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
    pub(super) fn new(tables: Arc<Tables>, table: Table, is_new: bool) -> Self {
        Self {
            presence: watch::Sender::new(Presence::new(tables.time.peek())),
            own_version: AtomicU64::new(is_new.into()),
            is_erased: AtomicBool::new(false),
            table: watch::Sender::new(Arc::new(table)),
            write_lock: Mutex::default(),
            tables,
        }
    }

    /// The table as last committed.
    pub fn snapshot(&self) -> Arc<Table> {
        self.table.borrow().clone()
    }

    pub(super) fn has_committed_since(&self, version: u64) -> bool {
        self.own_version.load(Relaxed) >= version
    }

    /// Whether the game has been erased from the store.
    pub fn is_erased(&self) -> bool {
        self.is_erased.load(Relaxed)
    }

    pub(super) fn mark_erased(&self) {
        self.is_erased.store(true, Relaxed);
        self.table.send_modify(|_| {});
    }

    /// The changes from now on.
    pub fn changes(&self) -> Changes {
        Changes { table: self.table.subscribe(), presence: self.presence.subscribe() }
    }

    /// Counts a guest as present until the visit is dropped.
    pub fn visit(self: &Arc<Self>, guest: GuestId) -> Visit {
        Visit::begin(self.clone(), guest)
    }

    /// The time and the players' presence, for showing `table`.
    pub fn context(&self, table: &Table) -> Context {
        let time = &self.tables.time;
        // A terminal's table runs on wall time, without the servers' outages.
        let now =
            if table.venue() == self.tables.venue { time.peek() } else { Moment(time.wall()) };
        self.context_at(table, now)
    }

    /// Submits an action to the referee.
    pub async fn act(
        self: &Arc<Self>,
        sender: Sender,
        submission: Submission,
    ) -> Result<Arc<Table>> {
        let live = self.clone();
        run_to_completion(async move {
            let decide = |table: &Table, now| {
                table.decide(&sender, &submission, live.context_at(table, now))
            };
            // An event without a cause means that time ran out first, so the action is decided again.
            while live.change(&decide).await?.is_some_and(|event| event.cause.is_none()) {}
            Ok(live.snapshot())
        })
        .await
    }

    /// Seats a guest in the open seat.
    pub async fn join(self: &Arc<Self>, guest: Guest) -> Result<Arc<Table>> {
        let live = self.clone();
        let join = move |table: &Table, now| {
            table.join(&guest.id, guest.name.clone(), live.context_at(table, now))
        };
        let joined = self.update(join).await;
        joined.inspect(|_| self.announce_connected_players())
    }

    /// Pauses the table and lets go of it, if it is played in this terminal.
    pub async fn leave(self: &Arc<Self>) -> Result<Arc<Table>> {
        let venue = self.tables.venue;
        self.update(move |table, now| Ok(table.leave(venue, now))).await
    }

    /// Takes in what other processes have stored.
    pub async fn refresh(&self) -> Result<Arc<Table>> {
        let _lock = self.write_lock.lock().await;
        self.catch_up().await?;
        Ok(self.snapshot())
    }

    /// Commits the event, if any, that `decide` makes of the table.
    pub(in crate::services) async fn update(
        self: &Arc<Self>,
        decide: impl Decide + 'static,
    ) -> Result<Arc<Table>> {
        let live = self.clone();
        run_to_completion(async move { live.change(&decide).await.map(|_| live.snapshot()) }).await
    }

    async fn change(&self, decide: &impl Decide) -> Result<Option<Event>> {
        let _lock = self.write_lock.lock().await;
        loop {
            let now = self.tables.time.now().await?;
            let decision = decide(&self.snapshot(), now);
            match decision {
                Ok(Some(event)) if self.commit(&event).await? => return Ok(Some(event)),
                Ok(Some(_)) if self.catch_up().await? => {}
                Ok(Some(_)) => {
                    return Err(StoreError::damaged(Message::new("events-out-of-order")).into());
                }
                // The refusal may rest on an old version, if another process has changed the table.
                Err(_) if self.catch_up().await? => {}
                unchanged => return Ok(unchanged?),
            }
        }
    }

    /// Stores and publishes an event, unless another process has taken its version.
    async fn commit(&self, event: &Event) -> Result<bool> {
        let (store, version) = (&self.tables.store, self.snapshot().version() + 1);
        // Thousands of tables may wait for one flush, so none keeps its copy meanwhile.
        let plain_move = PlainMove::new(event, &self.after(event)?);
        let is_stored_in_group = match plain_move {
            Some(plain_move) => store.append_move(plain_move).await,
            None => false,
        };
        if !is_stored_in_group && !Box::pin(self.commit_alone(event)).await? {
            return Ok(false);
        }
        metrics::counter!("plywood_events_total").increment(1);
        self.own_version.store(version, Relaxed);
        self.publish(|table| {
            Arc::make_mut(table).apply(event).expect("it applied to a copy of this table");
        });
        Ok(true)
    }

    /// Stores an event in a transaction of its own, with the table of the rematch if it begins one.
    async fn commit_alone(&self, event: &Event) -> Result<bool> {
        let next = self.after(event)?;
        let begins_rematch = event.facts.contains(&Fact::RematchBegun);
        let rematch =
            if begins_rematch { Some(self.tables.rematch(&next, event.at).await?) } else { None };
        let mut changes = vec![Change::new(event, &next)];
        changes.extend(rematch.as_ref().map(|(opening, table)| Change::new(opening, table)));
        match self.tables.store.append(&changes).await? {
            Appended::Committed => {}
            Appended::Conflict => return Ok(false),
            Appended::Erased => return Err(RefusalKind::Missing.because("no-such-table").into()),
        }
        if let Some((_, table)) = rematch {
            self.tables.notify_lobby(&table);
            self.tables.add_to_cache(table, true);
        }
        Ok(true)
    }

    /// A copy of the table with an event applied.
    fn after(&self, event: &Event) -> Result<Table> {
        let mut next = Table::clone(&self.snapshot());
        next.apply(event).map_err(StoreError::damaged)?;
        Ok(next)
    }

    async fn catch_up(&self) -> Result<bool> {
        let table = self.snapshot();
        let events = self.tables.store.events_after(table.id(), table.version()).await?;
        if !events.is_empty() {
            let mut next = Table::clone(&table);
            events.iter().try_for_each(|event| next.apply(event)).map_err(StoreError::damaged)?;
            self.publish(|table| *table = Arc::new(next));
        }
        Ok(!events.is_empty())
    }

    fn publish(&self, change: impl FnOnce(&mut Arc<Table>)) {
        self.table.send_modify(|table| {
            self.tables.notify_lobby(table);
            change(table);
            self.tables.notify_lobby(table);
        });
    }

    fn context_at(&self, table: &Table, now: Moment) -> Context {
        let presence = self.presence.borrow();
        let away = BySide::from_fn(|side| presence.away(table.seats()[side].guest()?, now));
        Context { now, venue: self.tables.venue, away }
    }
}

/// Makes the next event of a table, if there is to be one.
pub(in crate::services) trait Decide:
    Fn(&Table, Moment) -> std::result::Result<Option<Event>, Refusal> + Send + Sync
{
}

impl<F: Fn(&Table, Moment) -> std::result::Result<Option<Event>, Refusal> + Send + Sync> Decide
    for F
{
}

/// Finishes a change even if its caller goes away, so that what is stored is also published.
/// It is not `async`, which would make every idle socket keep room for the change.
fn run_to_completion<T: Send + 'static>(
    change: impl Future<Output = T> + Send + 'static,
) -> impl Future<Output = T> {
    joined(tokio::spawn(change))
}
