//! The engine as a teacher: reviews, drills, hints and analysis.
//!
//! Every method fails if the store does, and one that takes an id fails if there is no such game.

mod aids;
mod analysis;
mod drills;
mod endings;
mod exercises;
mod fair_play;
mod opening_results;
mod progress;
mod queue;
mod repertoire;
mod reviews;

use std::sync::Arc;
use std::time::Duration;

pub use analysis::{Analysis, Deepened};
pub use drills::{DrillCount, NextDrill};
pub use endings::Place as EndingPlace;
pub use fair_play::Asker;
pub use progress::Progress;
pub use repertoire::{DrillChoice, MoveEdit, RepertoireDrill, RepertoireImport, RepertoireSummary};
pub use reviews::{BulkRequest, ReviewStatus};
use tokio::sync::Notify;

use super::{Engines, Library};
use crate::store::Store;
pub use crate::store::{Drill, OpeningResults, Performance, RepertoireId};

/// What examining one move takes from a guest's quota.
const ONE_MOVE: Duration = Duration::from_millis(200);

/// The service that teaches.
pub struct Coach {
    store: Store,
    engines: Arc<Engines>,
    library: Arc<Library>,
    /// Wakes the task that works through the queue of reviews.
    queue_changed: Notify,
    repertoires: repertoire::Cache,
}

impl Coach {
    pub(super) fn new(store: Store, engines: Arc<Engines>, library: Arc<Library>) -> Self {
        Self {
            store,
            engines,
            library,
            queue_changed: Notify::new(),
            repertoires: repertoire::Cache::default(),
        }
    }
}
