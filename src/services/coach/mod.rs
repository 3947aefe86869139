//! The engine as a teacher: reviews, drills, hints and analysis.
//!
//! Every method fails if the store does, and one that takes an id fails if there is no such game.

mod analysis;
mod drills;
mod exercises;
mod fair_play;
mod progress;
mod queue;
mod reviews;

use std::sync::Arc;
use std::time::Duration;

pub use analysis::{Analysis, Deepened};
pub use drills::{DrillCount, NextDrill};
pub use fair_play::Asker;
pub use progress::Progress;
pub use reviews::{BulkRequest, ReviewStatus};
use tokio::sync::Notify;

use super::{Engines, Library, Result};
use crate::contract::Playthrough;
use crate::review::Hint;
use crate::store::Store;
pub use crate::store::{Drill, Performance};
use crate::table::{RefusalKind, Table};

/// What examining one move takes from a guest's quota.
const ONE_MOVE: Duration = Duration::from_millis(200);

/// The service that teaches.
pub struct Coach {
    store: Store,
    engines: Arc<Engines>,
    library: Arc<Library>,
    /// Wakes the task that works through the queue of reviews.
    queue_changed: Notify,
}

impl Coach {
    pub(super) fn new(store: Store, engines: Arc<Engines>, library: Arc<Library>) -> Self {
        Self { store, engines, library, queue_changed: Notify::new() }
    }

    /// The hint for a guest whose turn it is at a table that allows hints.
    ///
    /// # Errors
    /// If it is not their turn, or the table allows none.
    pub async fn hint(&self, asker: &Asker, table: &Table) -> Result<Hint> {
        let guest = &asker.guest;
        let play: Arc<dyn Playthrough> = table.play().duplicate().into();
        let is_on_move =
            table.outcome().is_none() && table.seats()[play.turn()].guest() == Some(guest);
        RefusalKind::Forbidden.unless(is_on_move && table.policy().engine_help, "no-hint")?;
        self.check_position_is_not_live(asker, &*play).await?;
        self.engines.charge(guest, ONE_MOVE)?;
        Ok(self.engines.hint(guest, play).await.ok_or(RefusalKind::Forbidden.because("no-hint"))?)
    }
}
