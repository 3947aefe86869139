//! Whether the database is sound, and whether anything is running on it.

use std::fs::{File, TryLockError};
use std::sync::OnceLock;

use sqlx::AnyConnection;

use super::connect::private_file;
use super::{Result, Store, StoreError};

/// A larger SQLite file is not checked when a server starts, which would take more than seconds.
const LARGEST_CHECKED_BYTES: i64 = 256 << 20;
/// Every process that runs games has a shared lock on this file, or on this advisory key in PostgreSQL.
const IN_USE_FILE: &str = "plywood.running";
pub(super) const IN_USE_KEY: i64 = 0x72_756e_6e69_6e67;

/// The first corruption that any query of this process has met. A process serves one store.
static CORRUPTION: OnceLock<String> = OnceLock::new();

/// Notes that the database itself is corrupt.
pub(super) fn corruption(cause: impl ToString) -> StoreError {
    StoreError::damaged(CORRUPTION.get_or_init(|| cause.to_string()))
}

/// Keeps a folder's store from being restored into, until it is dropped.
#[derive(Debug)]
pub struct InUse {
    _lock: Option<File>,
}

impl Store {
    /// Succeeds if the store can be read and has shown no corruption.
    pub async fn check_health(&self) -> Result<()> {
        self.owner().await?;
        CORRUPTION.get().map_or(Ok(()), |cause| Err(StoreError::damaged(cause)))
    }

    /// Looks through an SQLite file for corruption, rather than waiting for a request to meet it.
    pub async fn scan_for_corruption(&self) -> Result<()> {
        if self.is_shared() {
            return Ok(());
        }
        let size = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()";
        if sqlx::query_scalar::<_, i64>(size).fetch_one(&self.readers).await?
            > LARGEST_CHECKED_BYTES
        {
            return Ok(());
        }
        let verdict: String =
            sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&self.readers).await?;
        if verdict == "ok" { Ok(()) } else { Err(corruption(verdict)) }
    }

    /// Marks a folder's store as in use, once no restore is under way. PostgreSQL is marked by the
    /// connection that receives [notifications](Self::notifications).
    pub fn mark_in_use(&self) -> Result<InUse> {
        let file = self.in_use_file()?;
        file.as_ref().map(File::lock_shared).transpose()?;
        Ok(InUse { _lock: file })
    }

    /// Keeps others from using the store until the transaction ends and the result is dropped.
    ///
    /// # Errors
    /// If they are using it.
    pub(super) async fn use_alone(&self, transaction: &mut AnyConnection) -> Result<InUse> {
        if self.is_shared() {
            let lock = sqlx::query("SELECT 1 WHERE pg_try_advisory_xact_lock($1)").bind(IN_USE_KEY);
            lock.fetch_optional(transaction).await?.ok_or(StoreError::InUse)?;
        }
        let file = self.in_use_file()?;
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(StoreError::InUse),
            Some(Err(TryLockError::Error(error))) => Err(error.into()),
            _ => Ok(InUse { _lock: file }),
        }
    }

    fn in_use_file(&self) -> Result<Option<File>> {
        Ok(self
            .folder
            .as_ref()
            .map(|folder| private_file(&folder.join(IN_USE_FILE)))
            .transpose()?)
    }
}
