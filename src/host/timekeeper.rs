use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::store::{Heartbeat, Store, StoreError};
use crate::table::Moment;

/// Tells the time, in milliseconds since 1970.
pub type WallClock = Arc<dyn Fn() -> i64 + Send + Sync>;

/// The time that games are played in: wall time minus outages, so that downtime is charged to nobody.
pub(super) struct Timekeeper {
    wall_clock: WallClock,
    /// Servers share their heartbeat. A terminal's own says nothing of whether a server is up.
    shared: Option<Store>,
    last: Mutex<Heartbeat>,
    beating: tokio::sync::Mutex<()>,
}

impl Timekeeper {
    const BEAT_MILLIS: i64 = 900;

    pub async fn start(wall_clock: WallClock, shared: Option<Store>) -> Result<Self, StoreError> {
        let keeper =
            Self { wall_clock, shared, last: Mutex::default(), beating: Default::default() };
        keeper.now().await?;
        Ok(keeper)
    }

    /// The time to judge by. Any outage is stored first, so no deadline can fire because of one.
    pub async fn now(&self) -> Result<Moment, StoreError> {
        let silence = || (self.wall() - self.last().beat_at).abs();
        let _beating = match self.beating.try_lock() {
            _ if silence() < Self::BEAT_MILLIS => return Ok(self.glance()),
            Ok(turn) => turn,
            // Until the silence could be an outage, one beat under way is enough.
            Err(_) if silence() < 2 * Self::BEAT_MILLIS => return Ok(self.glance()),
            // Not in a queue, in which each would wait for a store that is away.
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
        Ok(self.glance())
    }

    /// The time to show. It writes nothing.
    pub fn glance(&self) -> Moment {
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
