//! Which games each guest has in My games. A guest's lines, review and mistakes hang on their entry
//! by foreign keys, so deleting an entry deletes their part of a game and nobody else's.
//!
//! Every method fails only if the database does.

use sqlx::{AnyConnection, AssertSqlSafe};

use super::games::{lock_game, lock_games};
use super::notifications::Notifier;
use super::rows::{self, Value, numbered_placeholders, values};
use super::{GameSummary, Notification, Result, Store, collections, wall_clock};
use crate::table::{GameId, GuestId, Stage};

/// The most games in one transaction. Live moves get the database between one and the next.
const BATCH: usize = 32;

/// What deleting games did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deleted {
    /// How many of them the guest had.
    pub count: usize,
    /// Those that nobody else had, and that are gone.
    pub erased: Vec<GameId>,
}

impl Store {
    /// How many games a guest has.
    pub async fn count_games(&self, guest: &GuestId) -> Result<usize> {
        let query = sqlx::query_scalar("SELECT COUNT(*) FROM library_entries WHERE guest = $1");
        Ok(query.bind(&guest.0).fetch_one(&self.readers).await.map(|count: i64| count as usize)?)
    }

    /// Deletes a guest's part of each game, unless they are still playing it or it is a result of a club's
    /// pupil, and erases each game in which nobody has a part any more.
    pub async fn delete_entries(&self, guest: &GuestId, ids: &[GameId]) -> Result<Deleted> {
        let mut deleted = Deleted::default();
        for batch in ids.chunks(BATCH) {
            let mut transaction = self.writer.begin().await?;
            let listed = numbered_placeholders(2, 1, batch.len());
            let arguments =
                rows::arguments(values![guest].into_iter().chain(batch.iter().map(Value::from)));
            // Without the lock, two guests who delete a game at once would each leave it to the other.
            lock_games(&mut transaction, batch).await?;
            // The concatenation keeps SQLite from scanning all of the guest's games by their index.
            let sql = format!(
                "DELETE FROM library_entries WHERE game IN {listed} AND guest || '' = $1 AND is_playing = 0
                 AND NOT EXISTS (SELECT 1 FROM members JOIN players USING (guest) JOIN games ON games.id = players.game
                     WHERE members.guest = $1 AND role = 'pupil' AND is_archived = 0
                     AND players.game = library_entries.game AND result IS NOT NULL) RETURNING game"
            );
            let query = sqlx::query_scalar_with(AssertSqlSafe(sql), arguments);
            let removed: Vec<String> = query.fetch_all(&mut *transaction).await?;
            deleted.count += removed.len();
            collections::remove(&mut transaction, guest, &removed).await?;
            let erased = erase_unheld_games(&mut transaction, &self.notifier, batch).await?;
            self.commit_batch(transaction).await?;
            deleted.erased.extend(erased);
        }
        Ok(deleted)
    }

    /// Moves all of a guest's games, with their work on them and in their order, to another guest.
    /// Where both have worked on a game, their lines and their sides in the review are merged. A table
    /// at which `from` still sits and plays stays with them too. Gives how many games were moved.
    pub async fn transfer_library(&self, from: &GuestId, to: &GuestId) -> Result<usize> {
        self.transfer_collections(from, to).await?;
        let query =
            sqlx::query_scalar("SELECT game FROM library_entries WHERE guest = $1 ORDER BY game");
        let ids: Vec<_> =
            query.bind(&from.0).fetch_all(&self.readers).await?.into_iter().map(GameId).collect();
        for batch in ids.chunks(BATCH) {
            let mut transaction = self.writer.begin().await?;
            lock_games(&mut transaction, batch).await?;
            let sql = format!(
                "UPDATE library_entries SET guest = $2 WHERE game IN {} AND guest || '' = $1
                 AND NOT EXISTS (SELECT 1 FROM library_entries AS other WHERE other.game = library_entries.game AND other.guest = $2)
                 AND NOT EXISTS (SELECT 1 FROM library_entries AS other WHERE other.guest = $2 AND other.fingerprint = library_entries.fingerprint)
                 RETURNING game",
                numbered_placeholders(3, 1, batch.len())
            );
            let arguments =
                rows::arguments(values![from, to].into_iter().chain(batch.iter().map(Value::from)));
            let moved: Vec<String> = sqlx::query_scalar_with(AssertSqlSafe(sql), arguments)
                .fetch_all(&mut *transaction)
                .await?;
            for id in batch.iter().filter(|id| !moved.contains(&id.0)) {
                merge_entry(&mut transaction, id, from, to).await?;
            }
            self.commit_batch(transaction).await?;
        }
        Ok(ids.len())
    }
}

/// Erases those of some locked games in which nobody has a part, and on which no tournament or rating rests or may yet.
pub(super) async fn erase_unheld_games(
    connection: &mut AnyConnection,
    notifier: &Notifier,
    ids: &[GameId],
) -> Result<Vec<GameId>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let sql = format!(
        "DELETE FROM games WHERE id IN {} AND NOT EXISTS (SELECT 1 FROM library_entries WHERE game = games.id)
         AND NOT EXISTS (SELECT 1 FROM rated_games WHERE game = games.id)
         AND NOT EXISTS (SELECT 1 FROM tournament_boards WHERE game = games.id)
         AND NOT EXISTS (SELECT 1 FROM finished_games WHERE game = games.id AND consumer = 'club') RETURNING id",
        rows::placeholders(connection, 1, ids.len())
    );
    let query =
        sqlx::query_scalar_with(AssertSqlSafe(sql), rows::arguments(ids.iter().map(Value::from)));
    let erased = Vec::from_iter(query.fetch_all(&mut *connection).await?.into_iter().map(GameId));
    notifier.notify(connection, erased.iter().cloned().map(Notification::Erased)).await?;
    Ok(erased)
}

/// Transfers a game that the other guest has too, or has imported a copy of.
async fn merge_entry(
    connection: &mut AnyConnection,
    id: &GameId,
    from: &GuestId,
    to: &GuestId,
) -> Result<()> {
    const IF_OTHER_LACKS_IT: [&str; 3] = [
        // A second copy of an imported game is dropped, unless work was done on it.
        "DELETE FROM games WHERE id = $1 AND EXISTS (
             SELECT 1 FROM library_entries AS own JOIN library_entries AS other
                 ON other.guest = $3 AND other.fingerprint = own.fingerprint
             WHERE own.game = $1 AND own.guest = $2 AND own.next_move_number = 0)
         AND NOT EXISTS (SELECT 1 FROM review_requests WHERE game = $1)
         AND NOT EXISTS (SELECT 1 FROM library_entries WHERE game = $1 AND guest <> $2)",
        "UPDATE library_entries SET fingerprint = NULL WHERE game = $1 AND guest = $2 AND EXISTS (
             SELECT 1 FROM library_entries AS other
             WHERE other.guest = $3 AND other.fingerprint = library_entries.fingerprint)",
        "UPDATE library_entries SET guest = $3 WHERE game = $1 AND guest = $2
         AND NOT EXISTS (SELECT 1 FROM library_entries WHERE game = $1 AND guest = $3)",
    ];
    const IF_BOTH_HAVE_IT: [&str; 7] = [
        "INSERT INTO line_moves (game, guest, line_key, parent_key, number, move, comment)
         SELECT moves.game, $3, line_key, parent_key, number + other.next_move_number, move, comment
         FROM line_moves AS moves JOIN library_entries AS other ON other.game = $1 AND other.guest = $3
         WHERE moves.game = $1 AND moves.guest = $2
         ON CONFLICT (game, guest, line_key) DO UPDATE
             SET comment = COALESCE(line_moves.comment || ' ' || excluded.comment, line_moves.comment, excluded.comment)",
        "UPDATE library_entries SET next_move_number = library_entries.next_move_number + own.next_move_number,
             added_at = own.added_at, precedence = own.precedence,
             fingerprint = COALESCE(library_entries.fingerprint, own.fingerprint)
         FROM (SELECT * FROM library_entries WHERE game = $1 AND guest = $2) AS own
         WHERE library_entries.game = $1 AND library_entries.guest = $3",
        "DELETE FROM review_requests WHERE game = $1 AND guest = $3 AND pupil = 'nobody'
         AND EXISTS (SELECT 1 FROM review_requests WHERE game = $1 AND guest = $2)",
        "UPDATE review_requests SET pupil = 'both', state = 'queued', times_asked = times_asked + 1
         WHERE game = $1 AND guest = $3 AND EXISTS (
             SELECT 1 FROM review_requests AS own
             WHERE own.game = $1 AND own.guest = $2 AND own.pupil NOT IN ('nobody', review_requests.pupil))",
        "UPDATE review_requests SET guest = $3 WHERE game = $1 AND guest = $2
         AND NOT EXISTS (SELECT 1 FROM review_requests WHERE game = $1 AND guest = $3)",
        "DELETE FROM line_moves WHERE game = $1 AND guest = $2",
        "DELETE FROM library_entries WHERE game = $1 AND guest = $2
         AND (is_playing = 0 OR NOT EXISTS (SELECT 1 FROM players WHERE game = $1 AND guest = $2))",
    ];
    collections::replace_with_copy(connection, id, (from, to)).await?;
    let mut changed = 0;
    for sql in IF_OTHER_LACKS_IT {
        changed = rows::execute(connection, sql, values![id, from, to]).await?;
    }
    let is_moved = changed == 1;
    for sql in IF_BOTH_HAVE_IT.into_iter().filter(|_| !is_moved) {
        rows::execute(connection, sql, values![id, from, to]).await?;
    }
    Ok(())
}

/// Puts a game that a guest is working on into their library. False if it has been erased.
pub(super) async fn ensure_entry(
    connection: &mut AnyConnection,
    guest: &GuestId,
    id: &GameId,
) -> Result<bool> {
    if !lock_game(connection, id).await? {
        return Ok(false);
    }
    let sql = "INSERT INTO library_entries (game, guest, is_playing, added_at, precedence)
        VALUES ($1, $2, 0, $3, 0) ON CONFLICT (game, guest) DO NOTHING";
    rows::execute(connection, sql, values![id, guest, wall_clock()]).await.map(|_| true)
}

/// Whether a game is in a guest's library. If it is, it stays there until the transaction ends.
pub(super) async fn has_entry(
    connection: &mut AnyConnection,
    guest: &GuestId,
    id: &GameId,
) -> Result<bool> {
    let lock = "UPDATE library_entries SET precedence = precedence WHERE game = $1 AND guest = $2";
    Ok(rows::execute(connection, lock, values![id, guest]).await? == 1)
}

/// Keeps an unfinished table in the libraries of its players and its maker. Once it is over they
/// may delete it, and a later event such as the offer of a rematch doesn't bring it back.
pub(super) async fn update_players_entries(
    connection: &mut AnyConnection,
    game: &GameSummary,
    now: i64,
) -> Result<()> {
    if game.stage == Stage::Over {
        let sql = "UPDATE library_entries SET is_playing = 0, added_at = $2 WHERE game = $1 AND is_playing = 1";
        return rows::execute(connection, sql, values![&game.id, now]).await.map(drop);
    }
    let mut guests: Vec<_> = game.guests().collect();
    guests.sort_unstable();
    guests.dedup();
    let rows = guests.into_iter().map(|guest| values![&game.id, guest, true, now, 0_i64]).collect();
    let reopen =
        "ON CONFLICT (game, guest) DO UPDATE SET is_playing = 1, added_at = excluded.added_at
        WHERE library_entries.is_playing = 0";
    rows::insert(
        connection,
        "library_entries (game, guest, is_playing, added_at, precedence)",
        rows,
        reopen,
    )
    .await
}
