use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::store::{Heartbeat, Store, StoreError};
use crate::table::Moment;

/// Tells the time, in milliseconds since 1970.
pub type WallClock = Arc<dyn Fn() -> i64 + Send + Sync>;

/// The time that games are played in: wall time minus outages, so that downtime is charged to nobody.
pub(super) struct GameTime {
    wall_clock: WallClock,
    /// Servers share their heartbeat through the store. A terminal keeps its own, because a terminal
    /// that is running doesn't show that a server is.
    shared: Option<Store>,
    last: Mutex<Heartbeat>,
    beating: tokio::sync::Mutex<()>,
}

impl GameTime {
    const BEAT_MILLIS: i64 = 900;

    pub async fn start(wall_clock: WallClock, shared: Option<Store>) -> Result<Self, StoreError> {
        let keeper =
            Self { wall_clock, shared, last: Mutex::default(), beating: Default::default() };
        keeper.now().await?;
        Ok(keeper)
    }

    /// The time to decide by. Any outage is stored first, so no deadline can fire because of one.
    pub async fn now(&self) -> Result<Moment, StoreError> {
        let silence = || (self.wall() - self.last().beat_at).abs();
        let _beating = match self.beating.try_lock() {
            _ if silence() < Self::BEAT_MILLIS => return Ok(self.peek()),
            Ok(turn) => turn,
            // Another task is writing the heartbeat, and the gap is still too short to be an outage.
            Err(_) if silence() < 2 * Self::BEAT_MILLIS => return Ok(self.peek()),
            // Waiting for the lock would add up the time-outs of all who wait for a store that is down.
            Err(_) => return Box::pin(self.beat()).await,
        };
        Box::pin(self.beat()).await
    }

    async fn beat(&self) -> Result<Moment, StoreError> {
        let last = *self.last();
        let next = match &self.shared {
            Some(store) => store.beat(|| self.wall()).await?,
            None => last.after(self.wall()),
        };
        *self.last() = next;
        Ok(self.peek())
    }

    /// The time to show. It writes nothing.
    pub fn peek(&self) -> Moment {
        let wall = self.wall();
        Moment(wall - self.last().after(wall).downtime)
    }

    pub fn wall(&self) -> i64 {
        (self.wall_clock)()
    }

    fn last(&self) -> MutexGuard<'_, Heartbeat> {
        self.last.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
