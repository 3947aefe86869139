//! The database, which is the truth. All of Plywood's SQL is here.

mod appending;
mod connect;
mod copying;
mod drills;
mod guests;
mod heartbeat;
mod news;
mod records;
mod reviews;
mod secret;
mod settings;
mod shelves;
mod tables;
mod variations;

use std::fmt::Write;
use std::time::{SystemTime, UNIX_EPOCH};

use sqlx::AnyPool;
use tokio::sync::mpsc;

pub use appending::{Appended, Change};
pub use connect::default_folder;
pub use drills::{Drill, Mistake, Schedule};
pub use guests::Guest;
pub use heartbeat::Heartbeat;
pub use news::News;
pub use records::{Import, RecordSummary};
pub use reviews::{Findings, Lesson, Performance, Pupil, Study};
pub use secret::{Secret, SecretKind, random_id, random_number};
pub use shelves::{Filter, Shelved};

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
    /// It was to be read as it is, which only the earlier Plywood that wrote it can.
    #[error("it was written by an older release of Plywood, so use that one")]
    TooOld,
    /// It was to be read, and there is none.
    #[error("it holds no store")]
    Missing,
    /// The database can't hold every name.
    #[error("its encoding is {0}, and must be UTF8")]
    Encoding(String),
    /// It was to be filled, but has games already.
    #[error("it holds games already")]
    NotEmpty,
    /// Something stored can't be read back.
    #[error("stored data is damaged: {0}")]
    Damaged(String),
}

impl StoreError {
    /// Whether the disk is full, or takes no more for some other reason.
    pub fn is_out_of_room(&self) -> bool {
        // SQLite's FULL, IOERR_WRITE and IOERR_SHMSIZE, and PostgreSQL's disk_full.
        self.has_code(&["13", "778", "4874", "53100"])
    }

    fn has_code(&self, codes: &[&str]) -> bool {
        matches!(self, Self::Database(sqlx::Error::Database(error)) if error.code().is_some_and(|code| codes.contains(&&*code)))
    }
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
    /// One connection with SQLite, which fails a transaction if another writer gets in between.
    writer: AnyPool,
    readers: AnyPool,
    herald: news::Herald,
    moves: mpsc::UnboundedSender<appending::Queued>,
}

/// `($1, $2), ($3, $4)` and so on, from `first`.
fn placeholders(first: usize, rows: usize, columns: usize) -> String {
    let mut sql = String::from("(");
    for place in 0..rows * columns {
        sql += match place {
            0 => "",
            _ if place % columns == 0 => "), (",
            _ => ", ",
        };
        let _ = write!(sql, "${}", first + place);
    }
    sql + ")"
}

/// Milliseconds since 1970.
pub fn wall_clock() -> i64 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    i64::try_from(since.as_millis()).unwrap_or(i64::MAX)
}
