//! What the server, the terminal and the commands call. Each service is a small type that owns its
//! state, and only the services use the store.
//!
//! | Service | Job |
//! |---|---|
//! | [`Engines`] | Schedules all engine work |
//! | [`Tables`] | Runs the games that are being played |
//! | [`Library`] | Each guest's games and lines: finding, importing, exporting, deleting |
//! | [`Coach`] | Reviews, drills, hints and analysis |
//! | [`Explorer`] | Which moves were played in a position |
//! | [`Puzzles`] | Choosing puzzles, and rating attempts at them |
//! | [`Lessons`] | Courses, and how far each pupil has come |
//! | [`People`] | Guests and how they sign in |
//! | [`Club`] | The roster, meetings, ratings and what teachers set |
//! | [`Tournaments`] | Entries, rounds, results and standings |
//! | [`Bots`] | Bots, their challenges and their event streams |

pub mod bots;
pub mod club;
pub mod coach;
pub mod engines;
mod error;
pub mod explorer;
pub mod lessons;
pub mod library;
mod overview;
pub mod people;
pub mod puzzles;
mod storage;
pub mod tables;
mod tasks;
pub mod tournaments;

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

pub use bots::Bots;
pub use club::Club;
pub use coach::Coach;
pub use engines::Engines;
pub use error::ServiceError;
pub use explorer::Explorer;
pub use lessons::Lessons;
pub use library::Library;
pub use overview::{NextStep, Overview};
pub use people::People;
pub use puzzles::Puzzles;
pub use storage::{Location, Storage};
pub use tables::Tables;
pub use tournaments::Tournaments;

use self::engines::HostedEngine;
use self::error::Result;
use self::tables::{OutsideEngines, Pace, WallClock};
pub use crate::store::{
    GameSummary, Guest, Secret, Source, StoreError, random_id, random_number, search_name,
    wall_clock,
};
use crate::store::{InUse, Notification, Store};
use crate::table::Venue;

/// How the services run.
#[derive(Clone)]
pub struct Options {
    /// Where this process is. It runs only the tables that are played there.
    pub venue: Venue,
    /// How fast the computer may move.
    pub pace: Pace,
    /// Tells the time.
    pub wall_clock: WallClock,
    /// Who plays for the seats of outside engines.
    pub outside_engines: OutsideEngines,
    /// The outside engines that anyone may play and analyse with.
    pub hosted_engines: Vec<HostedEngine>,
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
            outside_engines: OutsideEngines::default(),
            hosted_engines: Vec::new(),
            engine_minutes: None,
            idle: Duration::from_secs(60),
        }
    }
}

/// All the services of one process. Clones share them.
#[derive(Clone)]
pub struct Services {
    /// Schedules all engine work.
    pub engines: Arc<Engines>,
    /// Runs the games that are being played.
    pub tables: Arc<Tables>,
    /// Each guest's games and lines.
    pub library: Arc<Library>,
    /// Reviews, drills, hints and analysis.
    pub coach: Arc<Coach>,
    /// Which moves were played in a position.
    pub explorer: Arc<Explorer>,
    /// Choosing puzzles, and rating attempts at them.
    pub puzzles: Arc<Puzzles>,
    /// Courses, and how far each pupil has come.
    pub lessons: Arc<Lessons>,
    /// Guests and how they sign in.
    pub people: Arc<People>,
    /// The roster, meetings, ratings and what teachers set.
    pub club: Arc<Club>,
    /// Entries, rounds, results and standings.
    pub tournaments: Arc<Tournaments>,
    /// Bots, their challenges and their event streams.
    pub bots: Arc<Bots>,
    store: Store,
    _in_use: Arc<InUse>,
}

impl Services {
    /// Starts the services. On a server they resume every pending deadline, computer move and review.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn start(storage: &Storage, options: Options) -> Result<Self> {
        let (store, is_server) = (storage.store(), options.venue == Venue::Server);
        let in_use = Arc::new(store.mark_in_use()?);
        let engines = Arc::new(Engines::new(options.engine_minutes, &options.hosted_engines));
        let tables = Tables::start(store.clone(), engines.clone(), options).await?;
        let library = Arc::new(Library::new(store.clone(), tables.clone()));
        let coach = Arc::new(Coach::new(store.clone(), engines.clone(), library.clone()));
        let explorer = Arc::new(Explorer::new(store.clone(), library.clone(), coach.clone()));
        let puzzles =
            Arc::new(Puzzles::new(store.clone(), engines.clone(), library.clone(), coach.clone()));
        let lessons = Arc::new(Lessons::new(store.clone(), coach.clone()));
        let people = Arc::new(People::new(store.clone(), tables.clone()));
        let games = (tables.clone(), library.clone());
        let club = Arc::new(Club::new(store.clone(), games, lessons.clone(), people.clone()));
        let tournaments = Arc::new(Tournaments::new(
            store.clone(),
            tables.clone(),
            library.clone(),
            club.clone(),
        ));
        let bots = Arc::new(Bots::new(store.clone(), tables.clone(), club.clone()));
        if is_server {
            tokio::spawn(bots.clone().run());
            tokio::spawn(tournaments.clone().run());
            tokio::spawn(club.clone().run());
            tokio::spawn(coach.clone().work_through_queue());
            tokio::spawn(report_corruption(store.clone()));
        }
        let services = Self {
            engines,
            tables,
            library,
            coach,
            explorer,
            puzzles,
            lessons,
            people,
            club,
            tournaments,
            bots,
            store: store.clone(),
            _in_use: in_use,
        };
        tokio::spawn(services.clone().dispatch(store.notifications()));
        Ok(services)
    }

    /// Succeeds if the store can be read and has shown no corruption.
    ///
    /// # Errors
    /// Says what is wrong with it.
    pub async fn check_health(&self) -> Result<()> {
        Ok(self.store.check_health().await?)
    }

    /// Passes on what other processes have done.
    async fn dispatch(self, mut notifications: tokio::sync::mpsc::UnboundedReceiver<Notification>) {
        while let Some(notification) = notifications.recv().await {
            match notification {
                Notification::SessionEnded(hash) => self.people.close_sockets(&hash),
                other => {
                    self.tables.receive(&other);
                    self.club.receive(&other);
                }
            }
        }
    }
}

async fn report_corruption(store: Store) {
    // The first requests after a restart come all at once, and should not wait behind the scan.
    tokio::time::sleep(Duration::from_millis(500)).await;
    if let Err(error @ StoreError::Damaged(_)) = store.scan_for_corruption().await {
        tracing::error!(%error, "keep this data folder, and restore the latest backup into a new one");
    }
}
