//! The database, which holds all state. All of Plywood's SQL is here.

mod attempts;
mod backup;
mod bots;
mod bulk;
mod club;
mod collections;
mod connect;
mod drills;
mod endings;
mod events;
mod explorer;
mod filter;
mod finished;
mod games;
mod guests;
mod health;
mod heartbeat;
mod imports;
mod lessons;
mod library;
mod lines;
mod notifications;
mod opening_results;
mod puzzles;
mod repertoires;
mod review_queue;
mod reviews;
mod rows;
mod secret;
mod settings;
mod summary;
mod tournaments;
mod upgrade;

use std::time::{SystemTime, UNIX_EPOCH};

use sqlx::AnyPool;
use tokio::sync::mpsc;

pub use attempts::FirstAttempt;
pub use bots::Bot;
pub use club::{
    ClubEdit, DemonstrationState, Device, EarlierGuest, PersonalRecords, StoredDemonstration,
};
pub use collections::Collection;
pub use connect::default_folder;
pub use drills::Drill;
pub use events::{Appended, Change, PlainMove};
pub use explorer::{CollectedRecord, IndexPage, PlayedGame};
pub use filter::{Entry, Filter, Nameless, ResultFilter};
pub use games::{menu_item, search_name};
pub use guests::{Guest, SecretCounts};
pub use health::InUse;
pub use heartbeat::Heartbeat;
pub use imports::{Import, ImportProgress, NewRecord, StoredRecord};
pub use library::Deleted;
pub use lines::{LineKey, SavedMove};
pub use notifications::Notification;
pub use opening_results::OpeningResults;
pub use puzzles::OwnPuzzles;
pub use repertoires::{EntryChange, RepertoireHead, RepertoireId};
pub use review_queue::{Performance, RequestState, ReviewRequest};
pub use reviews::Findings;
pub use secret::{Secret, SecretKind, random_card, random_id, random_number};
pub use summary::{GameSummary, Participant, Source, TableSummary};
pub use tournaments::{AttachedGame, Ending, ListedTournament, Reading, TournamentChange};

/// Why the store could not do something.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The data folder can't be used.
    #[error(transparent)]
    Folder(#[from] std::io::Error),
    /// The database failed.
    #[error(transparent)]
    Database(sqlx::Error),
    /// A later Plywood has written to it.
    #[error("it was written by a newer release of Plywood")]
    TooNew,
    /// It must not be migrated, and only the earlier Plywood that wrote it can read it as it is.
    #[error("it was written by an older release of Plywood, so use that one")]
    TooOld,
    /// There is no store to read.
    #[error("it holds no store")]
    Missing,
    /// The database can't hold every name.
    #[error("its encoding is {0}, and must be UTF8")]
    Encoding(String),
    /// It has games already, so it can't be restored into.
    #[error("it holds games already")]
    NotEmpty,
    /// A server or a terminal is running on it, so it can't be restored into.
    #[error("it is in use")]
    InUse,
    /// Something stored can't be read back.
    #[error("stored data is damaged: {0}")]
    Damaged(String),
}

impl StoreError {
    /// Stored data that can't be read back, for this reason.
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    /// Whether the disk is full, or takes no more for some other reason.
    pub fn is_out_of_room(&self) -> bool {
        // SQLite's FULL, IOERR_WRITE and IOERR_SHMSIZE, and PostgreSQL's disk_full.
        self.has_code(&["13", "778", "4874", "53100"])
    }

    /// Whether the store has been closed.
    pub fn is_closed(&self) -> bool {
        matches!(self, Self::Database(sqlx::Error::PoolClosed))
    }

    fn has_code(&self, codes: &[&str]) -> bool {
        matches!(self, Self::Database(sqlx::Error::Database(error)) if error.code().is_some_and(|code| codes.contains(&&*code)))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let error = Self::Database(error);
        // SQLite's CORRUPT, CORRUPT_INDEX and NOTADB, and PostgreSQL's data_corrupted and index_corrupted.
        if error.has_code(&["11", "779", "26", "XX001", "XX002"]) {
            health::corruption(error)
        } else {
            error
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::damaged(error)
    }
}

type Result<T> = std::result::Result<T, StoreError>;

/// A connection to the database. Clones share it.
#[derive(Clone, Debug)]
pub struct Store {
    /// One connection with SQLite, which fails a transaction if another writer gets in between.
    writer: AnyPool,
    readers: AnyPool,
    /// The data folder, unless it is PostgreSQL or in memory.
    folder: Option<std::path::PathBuf>,
    notifier: notifications::Notifier,
    moves: mpsc::UnboundedSender<events::QueuedMove>,
}

/// Milliseconds since 1970.
pub fn wall_clock() -> i64 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(since.as_millis()).unwrap_or(i64::MAX)
}
