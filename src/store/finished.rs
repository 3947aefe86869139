//! The outbox of finished games. Each consumer acts on each ending exactly once, on any node and
//! after any crash, because it deletes its row in the transaction that acts.

use serde::Serialize;
use sqlx::AnyConnection;

use super::rows::{self, enum_name, values};
use super::{GameSummary, Result, Store};
use crate::table::GameId;

/// The most endings in one transaction.
const BATCH: usize = 200;

/// What acts on finished games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Consumer {
    /// Marks the reviews that were made before the end as outdated.
    Reviews,
    /// Counts a member's game for the club, and a bot's for its rating. It is told of no other.
    Club,
    /// Gives a tournament's board its result. It is told of no other game.
    Tournaments,
}

/// Announces an ending, in the transaction that stores it. A game that is taken back and ends again
/// is announced again, with its later version.
pub(super) async fn announce(connection: &mut AnyConnection, game: &GameSummary) -> Result<()> {
    let sql = "INSERT INTO finished_games (game, version, consumer) SELECT $1, $2, $3 UNION ALL SELECT $1, $2, $4
        WHERE EXISTS (SELECT 1 FROM players JOIN members USING (guest) WHERE game = $1)
            OR EXISTS (SELECT 1 FROM players WHERE game = $1 AND kind = 'bot')
        UNION ALL SELECT $1, $2, $5 WHERE EXISTS (SELECT 1 FROM tournament_boards WHERE game = $1)";
    let [reviews, club, tournaments] =
        [Consumer::Reviews, Consumer::Club, Consumer::Tournaments].map(enum_name);
    let row = values![&game.id, game.version().cast_signed(), reviews, club, tournaments];
    rows::execute(connection, sql, row).await.map(drop)
}

/// Takes some of a consumer's endings, each as a game and its version. They are announced again
/// unless the transaction commits.
pub(super) async fn take(
    connection: &mut AnyConnection,
    consumer: Consumer,
) -> Result<Vec<(GameId, i64)>> {
    let sql = "DELETE FROM finished_games WHERE consumer = $1 AND (game, version) IN (
        SELECT game, version FROM finished_games WHERE consumer = $1 ORDER BY game, version LIMIT $2
    ) RETURNING game, version";
    let query = sqlx::query_as_with(sql, rows::arguments(values![enum_name(consumer), BATCH]));
    Ok(query
        .fetch_all(connection)
        .await?
        .into_iter()
        .map(|(id, version)| (GameId(id), version))
        .collect())
}

impl Store {
    /// Whether a consumer has endings to take. Asking first keeps an idle server from writing.
    pub(super) async fn has_finished_games(&self, consumer: Consumer) -> Result<bool> {
        let query = sqlx::query("SELECT version FROM finished_games WHERE consumer = $1 LIMIT 1");
        Ok(query.bind(enum_name(consumer)).fetch_optional(&self.readers).await?.is_some())
    }
}
