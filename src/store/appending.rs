//! Stores events. Moves, which are nearly all of them, are committed in groups: a flush takes about
//! as long for a thousand as for one.

use std::collections::HashSet;
use std::sync::Arc;

use sqlx::{AnyConnection, AnyPool, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot};

use super::news::{Herald, News};
use super::shelves::{Label, shelve};
use super::tables::{EVENT_FORMAT, listing};
use super::{Result, Store, StoreError, placeholders, wall_clock};
use crate::table::{Event, Summary, Table};

/// The most moves in one transaction, and in one statement.
const LARGEST_GROUP: usize = 4096;
const LARGEST_STATEMENT: usize = 128;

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

/// An event, and what it makes of its table's summary.
#[derive(Debug)]
pub struct Change {
    summary: Summary,
    version: i64,
    due_at: Option<i64>,
    /// Such a move changes nothing that a table is listed or found by.
    is_plain_move: bool,
    event_json: String,
    summary_json: String,
}

impl Change {
    /// The change that leads to `table`.
    ///
    /// # Errors
    /// If it can't be written as JSON.
    pub fn new(event: &Event, table: &Table) -> Result<Arc<Self>> {
        let summary = table.summary();
        Ok(Arc::new(Self {
            version: table.version().cast_signed(),
            due_at: table.due_at().map(|moment| moment.0),
            is_plain_move: event.is_plain_move(),
            event_json: serde_json::to_string(event)?,
            summary_json: serde_json::to_string(&summary)?,
            summary,
        }))
    }

    fn id(&self) -> &str {
        &self.summary.id.0
    }

    fn news(&self) -> News {
        News::Changed { id: self.summary.id.clone(), is_listed: self.summary.listed }
    }
}

/// A move, and whom to tell once it is on disk. If it doesn't get there, they are hung up on.
pub(super) type Queued = (Arc<Change>, oneshot::Sender<()>);

impl Store {
    /// Stores changes, all or none.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn append(&self, changes: &[Arc<Change>]) -> Result<Appended> {
        if let [change] = changes
            && change.is_plain_move
        {
            let (sender, committed) = oneshot::channel();
            let _ = self.moves.send((change.clone(), sender));
            if committed.await.is_ok() {
                return Ok(Appended::Committed);
            }
        }
        // A move that failed in its group finds out why by itself.
        let appended = Box::pin(self.append_alone(changes)).await;
        if appended.as_ref().is_err_and(StoreError::is_out_of_room) {
            Box::pin(self.note_lack_of_room()).await?;
        }
        appended
    }

    async fn append_alone(&self, changes: &[Arc<Change>]) -> Result<Appended> {
        let mut transaction = self.writer.begin().await?;
        for change in changes {
            let appended = match write(&mut transaction, &self.herald, change).await {
                Err(StoreError::Database(sqlx::Error::Database(error)))
                    if error.is_unique_violation() =>
                {
                    Appended::Overtaken
                }
                written => written?,
            };
            if appended != Appended::Committed {
                transaction.rollback().await?;
                return Ok(appended);
            }
        }
        transaction.commit().await?;
        Ok(Appended::Committed)
    }
}

/// Commits whatever moves have come while the last ones were being flushed.
pub(super) async fn commit_moves(
    writer: AnyPool,
    herald: Herald,
    mut queue: mpsc::UnboundedReceiver<Queued>,
) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
        // Two servers that lock rows in one order don't wait for each other for ever.
        group.sort_unstable_by(|(one, _), (other, _)| one.id().cmp(other.id()));
        group.dedup_by(|(one, _), (other, _)| one.id() == other.id());
        let rows: Vec<_> = group.iter().map(|(row, _)| &**row).collect();
        let stored = commit_group(&writer, &herald, &rows).await.unwrap_or_default();
        for (_, waiter) in group.drain(..).filter(|(row, _)| stored.contains(row.id())) {
            let _ = waiter.send(());
        }
    }
}

/// Gives the ids of the tables whose move was their next event.
async fn commit_group(
    writer: &AnyPool,
    herald: &Herald,
    rows: &[&Change],
) -> Result<HashSet<String>> {
    let (mut transaction, mut stored, now) = (writer.begin().await?, HashSet::new(), wall_clock());
    for rows in statements(rows) {
        let sql = format!(
            "UPDATE summaries SET changed_at = $1, version = column2, due_at = column3, body = column4
             FROM (VALUES {}) AS moved WHERE id = column1 AND version = column2 - 1 RETURNING id",
            placeholders(2, rows.len(), 4)
        );
        let update =
            rows.iter().fold(sqlx::query_scalar(AssertSqlSafe(sql)).bind(now), |update, row| {
                update.bind(row.id()).bind(row.version).bind(row.due_at).bind(&row.summary_json)
            });
        stored.extend::<Vec<String>>(update.fetch_all(&mut *transaction).await?);
    }
    let rows: Vec<_> = rows.iter().copied().filter(|row| stored.contains(row.id())).collect();
    for rows in statements(&rows) {
        insert_events(&mut transaction, rows, now).await?;
    }
    herald.tell(&mut transaction, rows.iter().map(|row| row.news())).await?;
    transaction.commit().await?;
    Ok(stored)
}

/// Runs of rows whose lengths are powers of two, so that a few prepared statements serve all.
fn statements<'a>(mut rows: &'a [&'a Change]) -> impl Iterator<Item = &'a [&'a Change]> {
    std::iter::from_fn(move || {
        rows.split_off(..1 << rows.len().min(LARGEST_STATEMENT).checked_ilog2()?)
    })
}

async fn insert_events(connection: &mut AnyConnection, rows: &[&Change], now: i64) -> Result<()> {
    let sql = format!(
        "INSERT INTO events (format, stored_at, table_id, version, body)
         SELECT {EVENT_FORMAT}, $1, column1, column2, column3 FROM (VALUES {}) AS added",
        placeholders(2, rows.len(), 3)
    );
    let insert = rows.iter().fold(sqlx::query(AssertSqlSafe(sql)).bind(now), |insert, row| {
        insert.bind(row.id()).bind(row.version).bind(&row.event_json)
    });
    Ok(insert.execute(connection).await.map(drop)?)
}

async fn write(connection: &mut AnyConnection, herald: &Herald, row: &Change) -> Result<Appended> {
    let (summary, now) = (&row.summary, wall_clock());
    let written = sqlx::query(if row.version == 1 {
        "INSERT INTO summaries (id, version, listing, due_at, code, created_at, changed_at, body)
         VALUES ($1, $2, $3, $4, $5, $6, $6, $7)"
    } else {
        "UPDATE summaries SET version = $2, listing = $3, due_at = $4, code = $5, changed_at = $6, body = $7
         WHERE id = $1 AND version = $2 - 1"
    })
    .bind(row.id())
    .bind(row.version)
    .bind(listing(summary.stage).filter(|_| summary.listed))
    .bind(row.due_at)
    .bind(summary.code.map(|code| i64::from(code.0)))
    .bind(now)
    .bind(&row.summary_json)
    .execute(&mut *connection)
    .await?;
    if written.rows_affected() == 0 {
        let found = sqlx::query("SELECT id FROM summaries WHERE id = $1").bind(row.id());
        return Ok(found
            .fetch_optional(connection)
            .await?
            .map_or(Appended::Gone, |_| Appended::Overtaken));
    }
    insert_events(connection, &[row], now).await?;
    if !row.is_plain_move {
        reshelve(connection, summary, now).await?;
    }
    herald.tell(connection, [row.news()]).await?;
    Ok(Appended::Committed)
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
