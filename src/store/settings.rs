//! The few facts about the store as a whole.

use super::{Guest, Result, Store, StoreError, random_id, wall_clock};
use crate::table::GuestId;

impl Store {
    /// The guest who owns the store: the person at this machine.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn owner(&self) -> Result<Guest> {
        let missing = || StoreError::Damaged("the store has no owner".to_owned());
        let id = GuestId(self.setting("owner").await?.ok_or_else(missing)?);
        self.guest(&id).await?.ok_or_else(missing)
    }

    /// Where a server last ran on this store.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn address(&self) -> Result<Option<String>> {
        self.setting("address").await
    }

    /// Notes where a server runs on this store, for the sign-in links that other processes print.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn set_address(&self, address: &str) -> Result<()> {
        sqlx::query(
            "INSERT INTO settings (name, value) VALUES ('address', $1)
             ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        )
        .bind(address)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub(super) async fn ensure_owner(&self) -> Result<()> {
        if self.setting("owner").await?.is_some() {
            return Ok(());
        }
        let mut transaction = self.writer.begin().await?;
        sqlx::query(
            "INSERT INTO settings (name, value) VALUES ('owner', $1) ON CONFLICT DO NOTHING",
        )
        .bind(random_id())
        .execute(&mut *transaction)
        .await?;
        sqlx::query(
            "INSERT INTO guests (id, created_at) SELECT value, $1 FROM settings WHERE name = 'owner'
             ON CONFLICT DO NOTHING",
        )
        .bind(wall_clock())
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }

    async fn setting(&self, name: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = $1").bind(name);
        Ok(query.fetch_optional(&self.readers).await?)
    }
}
