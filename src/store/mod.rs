//! The database, which is the truth. All of Plywood's SQL is here.

mod connect;
mod drills;
mod guests;
mod heartbeat;
mod records;
mod reviews;
mod secret;
mod settings;
mod shelves;
mod tables;
mod variations;

use std::time::{SystemTime, UNIX_EPOCH};

use sqlx::AnyPool;

pub use connect::default_folder;
pub use drills::{Drill, Mistake, Schedule};
pub use guests::Guest;
pub use heartbeat::Heartbeat;
pub use records::{Import, RecordSummary};
pub use reviews::{Findings, Lesson, Performance, Pupil, Study};
pub use secret::{Secret, SecretKind, random_id, random_number};
pub use shelves::{Filter, Shelved};
pub use tables::Appended;

/// Why the store could not do something.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The data folder can't be used.
    #[error(transparent)]
    Folder(#[from] std::io::Error),
    /// The database failed.
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    /// A later Plywood has written to it.
    #[error("it was written by a newer release of Plywood")]
    TooNew,
    /// Something stored can't be read back.
    #[error("stored data is damaged: {0}")]
    Damaged(String),
}

impl From<serde_json::Error> for StoreError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

type Result<T> = std::result::Result<T, StoreError>;

/// A connection to the database. Clones share it.
#[derive(Clone, Debug)]
pub struct Store {
    /// One connection: SQLite fails a transaction at once if another writer gets in between.
    writer: AnyPool,
    readers: AnyPool,
}

/// Milliseconds since 1970.
pub fn wall_clock() -> i64 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(since.as_millis()).unwrap_or(i64::MAX)
}
