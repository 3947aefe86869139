//! Keeps work on very many games from delaying live moves.

use sqlx::{Any, Row, Transaction};

use super::{Result, Store};

/// How many pages SQLite's log may grow by before bulk work copies them to the database. It is well
/// below the number at which the writer would do so itself, while every move waited.
const CHECKPOINT_PAGES: i64 = 500;

impl Store {
    /// Commits one batch of bulk work. If a checkpoint is due, the next batch waits for it, and moves don't.
    pub(super) async fn commit_batch(&self, batch: Transaction<'_, Any>) -> Result<()> {
        batch.commit().await?;
        if self.folder.is_some()
            && let Err(error) = self.checkpoint_if_due().await
        {
            // The batch is safe in the log, so its caller must count it.
            tracing::warn!(%error, "a checkpoint failed");
        }
        Ok(())
    }

    async fn checkpoint_if_due(&self) -> sqlx::Result<()> {
        let log = sqlx::query("PRAGMA wal_checkpoint(NOOP)").fetch_one(&self.readers).await?;
        let (pages, copied): (i64, i64) = (log.try_get(1)?, log.try_get(2)?);
        if pages - copied >= CHECKPOINT_PAGES {
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.readers).await?;
        }
        Ok(())
    }
}
