//! Tables' events. Moves, which are nearly all of them, are committed in groups: a flush takes about
//! as long for a thousand as for one.

use std::collections::HashSet;

use sqlx::{AnyConnection, AnyPool, AssertSqlSafe};
use tokio::sync::{mpsc, oneshot};

use super::games::{cells_text, insert_games, lock_game, update_table};
use super::notifications::{Notification, Notifier};
use super::rows::{self, Value, placeholders, statement_lengths, values};
use super::{GameSummary, Result, Store, StoreError, drills, finished, library, wall_clock};
use crate::table::{Event, GameId, GuestId, Seat, Table};

/// The format of the events that this release writes.
const EVENT_FORMAT: i64 = 1;
/// The most moves in one transaction.
const LARGEST_GROUP: usize = 4096;

/// What came of adding events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Appended {
    /// They are all on disk.
    Committed,
    /// Another writer took one of the versions, or the short code, first. None was stored.
    Conflict,
    /// The table has been erased.
    Erased,
}

/// An event, and the summary of the table that it leads to.
#[derive(Debug)]
pub struct Change {
    summary: GameSummary,
    body: String,
    is_ending: bool,
    is_shift: bool,
    invited: Option<GuestId>,
}

impl Change {
    /// The change that leads to `table`.
    pub fn new(event: &Event, table: &Table) -> Self {
        Self {
            summary: GameSummary::of_table(table, wall_clock()),
            body: event_json(event),
            is_ending: event.is_ending(),
            is_shift: event.is_shift(),
            invited: table.invited().and_then(Seat::guest).cloned(),
        }
    }
}

/// A move that neither ends its game nor answers an offer, and so changes only a few columns.
#[derive(Debug)]
pub struct PlainMove {
    id: GameId,
    version: i64,
    is_listed: bool,
    /// `due_at`, `position`, `last_move`, `plies` and `turn`.
    columns: [Value; 5],
    body: String,
}

impl PlainMove {
    /// The move that leads to `table`, if the event is such a move.
    pub fn new(event: &Event, table: &Table) -> Option<Self> {
        let (play, plies) = (table.play(), table.play().plies());
        event.is_plain_move().then(|| Self {
            id: table.id().clone(),
            version: table.version().cast_signed(),
            is_listed: table.setup().listed,
            columns: values![
                table.due_at().map(|moment| moment.0),
                play.position_at(plies),
                cells_text(&play.last_move_cells(plies)),
                plies,
                table.turn().name(),
            ],
            body: event_json(event),
        })
    }
}

fn event_json(event: &Event) -> String {
    serde_json::to_string(event).expect("an event holds no map")
}

/// A move, and a channel that is told once it is on disk and closed if it isn't stored.
pub(super) type QueuedMove = (Box<PlainMove>, oneshot::Sender<()>);

impl Store {
    /// A table's events after `version`, in order.
    ///
    /// # Errors
    /// If the database fails, or is damaged.
    pub async fn events_after(&self, id: &GameId, version: u64) -> Result<Vec<Event>> {
        read_events(&mut *self.readers.acquire().await?, id, version).await
    }

    /// Stores a move together with others that are waiting. If that gives false, the move was not
    /// stored, and [`append`](Self::append) says why or stores it alone.
    pub fn append_move(&self, plain_move: PlainMove) -> impl Future<Output = bool> + use<> {
        let (sender, committed) = oneshot::channel();
        let _ = self.moves.send((Box::new(plain_move), sender));
        async { committed.await.is_ok() }
    }

    /// Stores changes, all or none.
    ///
    /// # Errors
    /// If the database fails.
    pub async fn append(&self, changes: &[Change]) -> Result<Appended> {
        let appended = self.append_in_transaction(changes).await;
        if appended.as_ref().is_err_and(StoreError::is_out_of_room) {
            self.mark_as_full().await?;
        }
        appended
    }

    async fn append_in_transaction(&self, changes: &[Change]) -> Result<Appended> {
        let mut transaction = self.writer.begin().await?;
        for change in changes {
            let appended = match write_change(&mut transaction, &self.notifier, change).await {
                Err(StoreError::Database(sqlx::Error::Database(error)))
                    if error.is_unique_violation() =>
                {
                    Appended::Conflict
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

pub(super) async fn read_events(
    connection: &mut AnyConnection,
    id: &GameId,
    after: u64,
) -> Result<Vec<Event>> {
    let query = sqlx::query_as(
        "SELECT format, body FROM events WHERE game = $1 AND version > $2 ORDER BY version",
    );
    let rows: Vec<(i64, String)> =
        query.bind(&id.0).bind(after.cast_signed()).fetch_all(connection).await?;
    let parse = |(format, body): &(i64, String)| match *format {
        EVENT_FORMAT => Ok(serde_json::from_str(body)?),
        _ => Err(StoreError::TooNew),
    };
    rows.iter().map(parse).collect()
}

pub(super) async fn write_change(
    connection: &mut AnyConnection,
    notifier: &Notifier,
    change: &Change,
) -> Result<Appended> {
    let (game, now) = (&change.summary, wall_clock());
    if game.version() == 1 {
        insert_games(connection, &[(game, now)]).await?;
        let challenge = change.invited.iter().map(|guest| values![&game.id, guest, now]).collect();
        rows::insert(connection, "challenges", challenge, "").await?;
    } else if !update_table(connection, game, now).await? {
        return Ok(if lock_game(connection, &game.id).await? {
            Appended::Conflict
        } else {
            Appended::Erased
        });
    }
    insert_events(connection, [(&game.id, game.version().cast_signed(), change.body.clone())], now)
        .await?;
    library::update_players_entries(connection, game, now).await?;
    if change.is_shift {
        drills::delete_mistakes_from(connection, &game.id, game.plies).await?;
    }
    if change.is_ending {
        finished::announce(connection, game).await?;
    }
    let is_listed = game.table.as_ref().is_some_and(|table| table.is_listed);
    notifier.notify(connection, [Notification::Changed { id: game.id.clone(), is_listed }]).await?;
    Ok(Appended::Committed)
}

async fn insert_events(
    connection: &mut AnyConnection,
    events: impl IntoIterator<Item = (&GameId, i64, String)>,
    now: i64,
) -> Result<()> {
    let rows =
        events.into_iter().map(|(id, version, body)| values![id, version, EVENT_FORMAT, now, body]);
    rows::insert(connection, "events (game, version, format, stored_at, body)", rows.collect(), "")
        .await
}

/// Commits whatever moves have come while the last ones were being flushed.
pub(super) async fn commit_moves(
    writer: AnyPool,
    notifier: Notifier,
    mut queue: mpsc::UnboundedReceiver<QueuedMove>,
) {
    let mut group = Vec::new();
    while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
        // Servers that lock rows in the same order can't deadlock.
        group.sort_unstable_by(|(one, _), (other, _)| one.id.cmp(&other.id));
        group.dedup_by(|(one, _), (other, _)| one.id == other.id);
        let stored = commit_group(&writer, &notifier, &mut group).await.unwrap_or_default();
        for (_, waiter) in
            group.drain(..).filter(|(plain_move, _)| stored.contains(&plain_move.id.0))
        {
            let _ = waiter.send(());
        }
    }
}

/// Gives the ids of the tables whose move was their next event. It takes the moves' text.
async fn commit_group(
    writer: &AnyPool,
    notifier: &Notifier,
    group: &mut [QueuedMove],
) -> Result<HashSet<String>> {
    let (mut transaction, mut stored, now) = (writer.begin().await?, HashSet::new(), wall_clock());
    let lengths = statement_lengths(group.len());
    let mut rest = group.iter_mut();
    for length in lengths {
        let sql = format!(
            "UPDATE games SET changed_at = column8, version = column2, due_at = column3, position = column4,
                 last_move = column5, plies = column6, turn = column7, is_paused = 0
             FROM (VALUES {}) AS moved WHERE id = column1 AND version = column2 - 1 RETURNING id",
            placeholders(&transaction, length, 8)
        );
        let rows = rest.by_ref().take(length).flat_map(|(row, _)| {
            let columns = std::mem::take(&mut row.columns);
            values![&row.id, row.version].into_iter().chain(columns).chain(values![now])
        });
        let arguments = rows::arguments(rows);
        let update = sqlx::query_scalar_with(AssertSqlSafe(sql), arguments);
        stored.extend::<Vec<String>>(update.fetch_all(&mut *transaction).await?);
    }
    let (mut events, mut notifications) = (Vec::new(), Vec::new());
    for (row, _) in group.iter_mut().filter(|(row, _)| stored.contains(&row.id.0)) {
        let PlainMove { id, version, is_listed, body, .. } = &mut **row;
        if notifier.is_shared() {
            notifications.push(Notification::Changed { id: id.clone(), is_listed: *is_listed });
        }
        events.push((&*id, *version, std::mem::take(body)));
    }
    insert_events(&mut transaction, events, now).await?;
    notifier.notify(&mut transaction, notifications).await?;
    transaction.commit().await?;
    Ok(stored)
}
