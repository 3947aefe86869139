//! Tables' events and summaries. Every method fails only if the database does, or is damaged.

use sqlx::AnyConnection;

use super::shelves::{Label, shelve};
use super::{Result, Store, StoreError, wall_clock};
use crate::table::{Event, Fact, GuestId, ShortCode, Stage, Summary, Table, TableId};

/// The format of the events that this release writes.
const EVENT_FORMAT: i64 = 1;

/// A listed table at which nothing has happened for a day is no longer shown.
const LISTED_IDLE_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// What came of adding events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Appended {
    /// They are all on disk.
    Committed,
    /// Another writer took one of the versions, or the short code, first. None was stored.
    Overtaken,
    /// The table has been deleted.
    Gone,
}

impl Store {
    /// Stores events, each with the table that it leads to, all or none.
    pub async fn append(&self, changes: &[(&Event, &Table)]) -> Result<Appended> {
        let mut transaction = self.writer.begin().await?;
        for (event, table) in changes {
            match write(&mut transaction, event, table).await {
                Err(StoreError::Database(sqlx::Error::Database(error)))
                    if error.is_unique_violation() =>
                {
                    transaction.rollback().await?;
                    return Ok(Appended::Overtaken);
                }
                Ok(false) => {
                    transaction.rollback().await?;
                    return Ok(Appended::Gone);
                }
                written => drop(written?),
            }
        }
        transaction.commit().await?;
        Ok(Appended::Committed)
    }

    /// A table's events after `version`, in order.
    pub async fn events_after(&self, id: &TableId, version: u64) -> Result<Vec<Event>> {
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
    pub async fn began(&self, id: &TableId) -> Result<Option<i64>> {
        let query = sqlx::query_scalar("SELECT created_at FROM summaries WHERE id = $1");
        Ok(query.bind(&id.0).fetch_optional(&self.readers).await?)
    }

    /// What lists show of the table with this id, if there is one.
    pub async fn summary(&self, id: &TableId) -> Result<Option<Summary>> {
        let query = sqlx::query_scalar("SELECT body FROM summaries WHERE id = $1");
        Ok(summaries(query.bind(&id.0).fetch_all(&self.readers).await?)?.pop())
    }

    /// The tables at which a deadline or a computer's move is pending.
    pub async fn tables_to_drive(&self) -> Result<Vec<TableId>> {
        let query = sqlx::query_scalar("SELECT id FROM summaries WHERE needs_driver = 1");
        Ok(query.fetch_all(&self.readers).await?.into_iter().map(TableId).collect())
    }

    /// The open table that a short code leads to.
    pub async fn table_with_code(&self, code: ShortCode) -> Result<Option<TableId>> {
        let query = sqlx::query_scalar("SELECT id FROM summaries WHERE code = $1");
        Ok(query.bind(i64::from(code.0)).fetch_optional(&self.readers).await?.map(TableId))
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

fn listing(stage: Stage) -> Option<&'static str> {
    match stage {
        Stage::Open => Some("open"),
        Stage::Playing => Some("playing"),
        Stage::Over => None,
    }
}

fn summaries(bodies: Vec<String>) -> Result<Vec<Summary>> {
    bodies.iter().map(|body| Ok(serde_json::from_str(body)?)).collect()
}

/// Says whether the table is still there to write to.
async fn write(connection: &mut AnyConnection, event: &Event, table: &Table) -> Result<bool> {
    let (summary, now) = (table.summary(), wall_clock());
    sqlx::query(
        "INSERT INTO events (table_id, version, format, stored_at, body) VALUES ($1, $2, $3, $4, $5)",
    )
    .bind(&summary.id.0)
    .bind(table.version().cast_signed())
    .bind(EVENT_FORMAT)
    .bind(now)
    .bind(serde_json::to_string(event)?)
    .execute(&mut *connection)
    .await?;
    let written = sqlx::query(if table.version() == 1 {
        "INSERT INTO summaries (id, listing, needs_driver, code, created_at, changed_at, body)
         VALUES ($1, $2, $3, $4, $5, $5, $6)"
    } else {
        "UPDATE summaries SET listing = $2, needs_driver = $3, code = $4, changed_at = $5, body = $6
         WHERE id = $1"
    })
    .bind(&summary.id.0)
    .bind(listing(summary.stage).filter(|_| summary.listed))
    .bind(i64::from(table.needs_driver()))
    .bind(summary.code.map(|code| i64::from(code.0)))
    .bind(now)
    .bind(serde_json::to_string(&summary)?)
    .execute(&mut *connection)
    .await?;
    if !matches!(event.facts[..], [Fact::Moved(..)]) {
        reshelve(connection, &summary, now).await?;
    }
    Ok(written.rows_affected() == 1)
}

async fn reshelve(connection: &mut AnyConnection, summary: &Summary, now: i64) -> Result<()> {
    let guests: Vec<_> = summary.guests().collect();
    let mut clear = sqlx::query("DELETE FROM shelves WHERE id = $1 AND guest NOT IN ($2, $3, $4)")
        .bind(&summary.id.0);
    for guest in guests.iter().cycle().take(3) {
        clear = clear.bind(&guest.0);
    }
    clear.execute(&mut *connection).await?;
    for guest in guests {
        shelve(connection, &summary.id, guest, &Label::of_table(summary, guest), now).await?;
    }
    Ok(())
}
