//! Drives stored tables for the server and the terminal.
//!
//! Every change goes the same way: judge it, commit it, and only then publish it. Deadlines and
//! computer moves follow from the stored state, so they resume after a restart.

mod coach;
mod driver;
mod engines;
mod guests;
mod library;
mod live;
mod opening;
mod presence;
mod rationing;
mod signals;
mod timekeeper;
mod upkeep;

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{mpsc, watch};

pub use coach::{Analysis, Answer};
pub use engines::Engines;
pub use live::{Changes, LiveTable};
pub use opening::NewTable;
pub use presence::Visit;
pub use signals::{hung_up, interrupted};
pub use timekeeper::WallClock;

use self::coach::Queues;
use self::rationing::Rations;
use self::timekeeper::Timekeeper;
use crate::language::Message;
use crate::players::Pool;
use crate::store::{News, Store, StoreError, wall_clock};
use crate::table::{GameId, Refusal, RefusalKind, Stage, Table, Venue};

/// Why the host did not do something.
#[derive(Debug, thiserror::Error)]
pub enum HostError {
    /// It was not allowed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It could not be stored or read.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl HostError {
    /// Whether trying again later may help.
    fn is_passing(&self) -> bool {
        matches!(self, Self::Store(StoreError::Database(_)))
    }
}

impl From<Message> for HostError {
    fn from(message: Message) -> Self {
        Self::Refused(message.into())
    }
}

type Result<T> = std::result::Result<T, HostError>;

/// The least time that the computer's move takes, so that people can follow it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    /// In answer to a person.
    pub reply: Duration,
    /// Against another program.
    pub exhibition: Duration,
}

impl Pace {
    /// For a board that someone is looking at.
    pub const WATCHABLE: Self =
        Self { reply: Duration::from_millis(350), exhibition: Duration::from_millis(700) };
}

/// How a host runs.
#[derive(Clone)]
pub struct Options {
    /// Where it is. It drives only the tables that are played there.
    pub venue: Venue,
    /// How fast the computer may move.
    pub pace: Pace,
    /// Tells the time.
    pub wall_clock: WallClock,
    /// Who plays for the seats of outside engines.
    pub engines: Engines,
    /// How many minutes of engine time a guest has in an hour, if there is a limit.
    pub engine_minutes: Option<NonZero<u32>>,
    /// How long a table that nobody uses stays in memory.
    pub idle: Duration,
}

impl Options {
    /// On the system's clock.
    pub fn new(venue: Venue, pace: Pace) -> Self {
        Self {
            venue,
            pace,
            wall_clock: Arc::new(wall_clock),
            engines: Engines::default(),
            engine_minutes: None,
            idle: Duration::from_secs(60),
        }
    }
}

/// The tables that are in use, as a cache over the store.
pub struct Host {
    store: Store,
    venue: Venue,
    pace: Pace,
    time: Timekeeper,
    pool: Pool,
    engines: Engines,
    rations: Rations,
    idle: Duration,
    reviews: Queues,
    /// Who has come and gone, for the other servers.
    gossip: mpsc::UnboundedSender<News>,
    tables: Mutex<HashMap<GameId, Arc<LiveTable>>>,
    /// One for each [`Stage`], so that a move wakes nobody who is looking for an open seat.
    lobbies: [watch::Sender<()>; 3],
}

impl Host {
    /// Starts a host. A server's takes up every deadline, computer move and review that was pending.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn start(store: Store, options: Options) -> Result<Arc<Self>> {
        let shared_time = (options.venue == Venue::Server).then(|| store.clone());
        let (gossip, to_pass_on) = mpsc::unbounded_channel();
        let host = Arc::new(Self {
            store,
            venue: options.venue,
            pace: options.pace,
            time: Timekeeper::start(options.wall_clock, shared_time).await?,
            pool: Pool::default(),
            engines: options.engines,
            rations: Rations::new(options.engine_minutes),
            idle: options.idle,
            gossip,
            reviews: Queues::default(),
            tables: Mutex::default(),
            lobbies: Default::default(),
        });
        if host.venue == Venue::Server {
            host.take_up_what_is_due(Table::PROGRAM_GRACE).await?;
            host.take_up_reviews().await?;
        }
        upkeep::start(&host, to_pass_on);
        Ok(host)
    }

    /// The store underneath.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The workers that searches share.
    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    /// The tables that are in memory.
    pub fn in_memory(&self) -> Vec<Arc<LiveTable>> {
        self.cache().values().cloned().collect()
    }

    /// Changes whenever a listed table at this stage does.
    pub fn lobby_changes(&self, stage: Stage) -> watch::Receiver<()> {
        self.lobbies[stage as usize].subscribe()
    }

    /// The table with this id. It stays in memory while it is held, and a little longer.
    ///
    /// # Errors
    /// If there is none, or the store fails.
    pub async fn table(self: &Arc<Self>, id: &GameId) -> Result<Arc<LiveTable>> {
        if let Some(live) = self.cache().get(id) {
            return Ok(live.clone());
        }
        let live = self.keep(self.load(id).await?, false);
        if self.store.is_shared() {
            // News that came while it was being read found no table to change.
            live.refresh().await?;
        }
        Ok(live)
    }

    async fn load(&self, id: &GameId) -> Result<Table> {
        let events = self.store.events_after(id, 0).await?;
        RefusalKind::Missing.unless(!events.is_empty(), "no-such-table")?;
        Ok(Table::replay(&events).map_err(damaged)?)
    }

    fn tell_lobby(&self, table: &Table) {
        if table.setup().listed {
            self.lobbies[table.stage() as usize].send_replace(());
        }
    }

    fn keep(self: &Arc<Self>, table: Table, is_new: bool) -> Arc<LiveTable> {
        let mut cache = self.cache();
        let entry = cache.entry(table.id().clone()).or_insert_with(|| {
            let live = Arc::new(LiveTable::new(self.clone(), table, is_new));
            tokio::spawn(driver::drive(live.clone()));
            live
        });
        entry.clone()
    }

    /// Drops a table from memory, unless anyone but its driver holds it.
    fn release(&self, live: &Arc<LiveTable>) -> bool {
        let mut cache = self.cache();
        let table = live.snapshot();
        // The driver holds one reference, and so does the cache unless the table was deleted.
        let holders = 1 + usize::from(cache.contains_key(table.id()));
        let is_unused = Arc::strong_count(live) == holders;
        if is_unused {
            cache.remove(table.id());
        }
        is_unused
    }

    fn cache(&self) -> MutexGuard<'_, HashMap<GameId, Arc<LiveTable>>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn damaged(cause: Message) -> StoreError {
    StoreError::Damaged(cause.to_string())
}
