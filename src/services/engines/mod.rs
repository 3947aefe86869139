//! All engine work goes through here: one scheduler, engines that are reused, and remembered results.

mod hosted;
mod pool;
mod quota;
mod scheduler;

use std::num::NonZero;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub use hosted::HostedEngine;
use lru::LruCache;
pub use scheduler::Priority;

use self::hosted::Processes;
use self::pool::Pool;
use self::quota::Quotas;
use self::scheduler::Scheduler;
use super::Result;
use super::tasks::lock;
use crate::contract::{MoveLimits, Playthrough, Searcher};
use crate::games;
use crate::language::Message;
use crate::players::{Choice, Computer, Forfeit};
use crate::review::{self, Finding, Hint, Subject};
use crate::search::{Stop, Strength};
use crate::store::LineKey;
use crate::table::{GuestId, RefusalKind, Table};

/// How many idle engines are kept for each core: enough for a few games and purposes at once.
const IDLE_ENGINES_A_CORE: usize = 4;
/// How many findings are remembered. Each takes about 1.5 KB.
const REMEMBERED_FINDINGS: NonZero<usize> = NonZero::new(8192).unwrap();
/// How long a search that can't be refused waits before it asks for its quota again.
const QUOTA_RETRY: Duration = Duration::from_secs(1);

/// A game's name, its start, and a line from there. A search depends on the whole line, because a
/// position that repeats may be a draw.
type FindingKey = (String, String, LineKey);

/// The service that runs searches. Dropping one of its futures stops that search.
pub struct Engines {
    scheduler: Arc<Scheduler>,
    pool: Arc<Pool>,
    hosted: Vec<Arc<HostedEngine>>,
    processes: Arc<Processes>,
    quotas: Quotas,
    /// A class plays the same openings, so their moves are examined only once.
    findings: Mutex<LruCache<FindingKey, Option<Finding>>>,
}

impl Engines {
    pub(super) fn new(minutes_an_hour: Option<NonZero<u32>>, hosted: &[HostedEngine]) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            scheduler: Scheduler::new(cores),
            pool: Arc::new(Pool::new(IDLE_ENGINES_A_CORE * cores)),
            hosted: hosted.iter().cloned().map(Arc::new).collect(),
            processes: Arc::default(),
            quotas: Quotas::new(minutes_an_hour),
            findings: Mutex::new(LruCache::new(REMEMBERED_FINDINGS)),
        }
    }

    /// How many searches of one priority run at once.
    pub fn cores(&self) -> usize {
        self.scheduler.cores()
    }

    /// Takes the time that a search is expected to last from a guest's quota.
    ///
    /// # Errors
    /// If it is used up.
    pub fn charge(&self, guest: &GuestId, cost: Duration) -> Result<()> {
        Ok(RefusalKind::OverLimit.unless(self.quotas.charge(guest, cost), "engine-time-used")?)
    }

    /// Waits until the guest's quota covers a search that can't be refused, and charges it.
    pub(super) async fn charge_when_possible(&self, guest: &GuestId, cost: Duration) {
        while !self.quotas.charge(guest, cost) {
            tokio::time::sleep(QUOTA_RETRY).await;
        }
    }

    /// Runs a search after the guest's earlier ones of this priority. So guests take turns, however
    /// many searches each has asked for.
    pub async fn run<T: Send + 'static>(
        &self,
        guest: &GuestId,
        priority: Priority,
        search: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> T {
        let _turn = self.quotas.wait_for_turn(guest, priority).await;
        self.scheduler.run(priority, search).await
    }

    /// The same with an engine for the game of `play`, which remembers others' searches unless it is cleared.
    pub(super) async fn search<T: Send + 'static>(
        &self,
        guest: &GuestId,
        priority: Priority,
        (play, table_bytes): (Arc<dyn Playthrough>, usize),
        search: impl FnOnce(&mut dyn Searcher, &dyn Playthrough, &Stop) -> T + Send + 'static,
    ) -> T {
        let pool = self.pool.clone();
        self.run(guest, priority, move |stop| {
            pool.with(&*play.game(), table_bytes, |searcher| search(searcher, &*play, stop))
        })
        .await
    }

    /// The move that the built-in computer would make at a table, charged to nobody.
    ///
    /// # Errors
    /// If there is no legal move.
    pub(super) async fn computer_move(
        &self,
        table: &Table,
        priority: Priority,
        strength: Strength,
        move_limits: MoveLimits,
    ) -> std::result::Result<Choice, Forfeit> {
        let computer =
            Computer::new(strength, table.setup().seed).following(table.setup().line.clone());
        let position = (table.play().duplicate().into(), computer.table_bytes());
        let opening = table.unfinished_opening().cloned();
        self.search(table.maker(), priority, position, move |searcher, play, stop| {
            // An engine that remembers nothing plays the same after a restart, and on any node.
            searcher.clear();
            match &opening {
                Some(opening) => {
                    computer.choose_in_opening(searcher, (play, opening), move_limits, stop)
                }
                None => computer.choose_with(searcher, play, move_limits, stop),
            }
        })
        .await
    }

    /// The hint for the side to move, charged to nobody. Returns `None` if there is no move.
    pub async fn hint(&self, guest: &GuestId, play: Arc<dyn Playthrough>) -> Option<Hint> {
        self.search(guest, Priority::Hint, (play, review::TABLE_BYTES), Hint::search_with).await
    }

    /// The engine's opinion of one ply of a game, in the background, and the time that it took.
    pub(super) async fn examine(
        &self,
        subject: Arc<Subject>,
        ply: usize,
    ) -> std::result::Result<(Option<Finding>, Duration), Message> {
        let key =
            (subject.game.clone(), subject.start.clone(), LineKey::of(&subject.moves[..=ply]));
        if let Some(finding) = lock(&self.findings).get(&key) {
            return Ok((finding.clone(), Duration::ZERO));
        }
        let (pool, game) = (self.pool.clone(), games::find(&subject.game)?);
        let examine = move |stop: &Stop| {
            let began = Instant::now();
            let finding = pool.with(&*game, review::TABLE_BYTES, |searcher| {
                subject.examine_with(ply, searcher, stop)
            });
            finding.map(|finding| (finding, began.elapsed()))
        };
        let (finding, time) = self.scheduler.run(Priority::Background, examine).await?;
        lock(&self.findings).put(key, finding.clone());
        Ok((finding, time))
    }
}
