//! Reads tables' events and summaries. Every method fails only if the database does, or is damaged.

use super::{Result, Store, StoreError, wall_clock};
use crate::table::{Event, GameId, GuestId, Moment, ShortCode, Stage, Summary};

/// The format of the events that this release writes.
pub(super) const EVENT_FORMAT: i64 = 1;

/// A listed table at which nothing has happened for a day is no longer shown.
const LISTED_IDLE_MILLIS: i64 = 24 * 60 * 60 * 1000;

impl Store {
    /// A table's events after `version`, in order.
    pub async fn events_after(&self, id: &GameId, version: u64) -> Result<Vec<Event>> {
        let rows: Vec<(i64, String)> = sqlx::query_as(
            "SELECT format, body FROM events WHERE table_id = $1 AND version > $2 ORDER BY version",
        )
        .bind(&id.0)
        .bind(version.cast_signed())
        .fetch_all(&self.readers)
        .await?;
        let read = |(format, body): &(i64, String)| match *format {
            EVENT_FORMAT => Ok(serde_json::from_str(body)?),
            _ => Err(StoreError::TooNew),
        };
        rows.iter().map(read).collect()
    }

    /// When a table was made, if there is one with this id.
    pub async fn began(&self, id: &GameId) -> Result<Option<i64>> {
        let query = sqlx::query_scalar("SELECT created_at FROM summaries WHERE id = $1");
        Ok(query.bind(&id.0).fetch_optional(&self.readers).await?)
    }

    /// What lists show of the table with this id, if there is one.
    pub async fn summary(&self, id: &GameId) -> Result<Option<Summary>> {
        let query = sqlx::query_scalar("SELECT body FROM summaries WHERE id = $1");
        Ok(summaries(query.bind(&id.0).fetch_all(&self.readers).await?)?.pop())
    }

    /// When the first table is due, if a deadline or a computer's move is pending anywhere.
    pub async fn next_due(&self) -> Result<Option<Moment>> {
        let query = sqlx::query_scalar(
            "SELECT due_at FROM summaries WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1",
        );
        Ok(query.fetch_optional(&self.readers).await?.map(Moment))
    }

    /// The tables that are due by this time.
    pub async fn tables_due(&self, by: Moment) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar("SELECT id FROM summaries WHERE due_at <= $1").bind(by.0);
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// The open table that a short code leads to.
    pub async fn table_with_code(&self, code: ShortCode) -> Result<Option<GameId>> {
        let query = sqlx::query_scalar("SELECT id FROM summaries WHERE code = $1");
        Ok(query.bind(i64::from(code.0)).fetch_optional(&self.readers).await?.map(GameId))
    }

    /// The listed tables at this stage that changed most lately, in the order that they were made.
    pub async fn listed_tables(&self, stage: Stage, most: u32) -> Result<Vec<Summary>> {
        let bodies = sqlx::query_scalar(
            "SELECT body FROM (
                 SELECT id, created_at, body FROM summaries WHERE listing = $1 AND changed_at > $2
                 ORDER BY changed_at DESC LIMIT $3
             ) AS latest ORDER BY created_at, id",
        )
        .bind(listing(stage))
        .bind(wall_clock() - LISTED_IDLE_MILLIS)
        .bind(i64::from(most))
        .fetch_all(&self.readers)
        .await?;
        summaries(bodies)
    }

    /// A guest's tables: the unfinished ones first, and then the latest first.
    pub async fn tables_of(&self, guest: &GuestId, skip: u32, most: u32) -> Result<Vec<Summary>> {
        let bodies = sqlx::query_scalar(
            "SELECT body FROM shelves JOIN summaries ON summaries.id = shelves.id
             WHERE guest = $1 AND is_hidden = 0
             ORDER BY is_unfinished DESC, shelved_at DESC, precedence DESC, shelves.id DESC
             LIMIT $2 OFFSET $3",
        )
        .bind(&guest.0)
        .bind(i64::from(most))
        .bind(i64::from(skip))
        .fetch_all(&self.readers)
        .await?;
        summaries(bodies)
    }
}

pub(super) fn listing(stage: Stage) -> Option<&'static str> {
    match stage {
        Stage::Open => Some("open"),
        Stage::Playing => Some("playing"),
        Stage::Over => None,
    }
}

fn summaries(bodies: Vec<String>) -> Result<Vec<Summary>> {
    bodies.iter().map(|body| Ok(serde_json::from_str(body)?)).collect()
}
