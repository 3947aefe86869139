//! The tree of moves that each guest has tried in a game. Every method fails only if the database does.
//!
//! A move is found by a hash of the line that leads to it. So saving a line reads nothing, two tabs
//! that save the same line agree, and the tree doesn't depend on the game's own moves.

use sha2::{Digest, Sha256};
use sqlx::AnyConnection;

use super::library::ensure_entry;
use super::rows::{self, values};
use super::{Result, Store};
use crate::table::{GameId, GuestId};

/// A statement about the moves of guest `$2` in game `$1`, from the line `$3` down. A cascading key
/// would stop at SQLite's depth of 1,000.
macro_rules! with_subtree {
    ($statement:literal) => {
        concat!(
            "WITH RECURSIVE subtree (line_key) AS (
                SELECT CAST($3 AS BIGINT) UNION
                SELECT child.line_key FROM subtree, line_moves AS child
                WHERE child.game = $1 AND child.guest = $2 AND child.parent_key = subtree.line_key
            ) ",
            $statement,
            " WHERE game = $1 AND guest = $2 AND line_key IN (SELECT line_key FROM subtree)"
        )
    };
}

/// Identifies a line of moves from a game's start. The default is the start itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LineKey(pub(super) i64);

impl LineKey {
    /// The key of a whole line, given its moves' ids.
    pub fn of(moves: &[String]) -> Self {
        moves.iter().fold(Self::default(), |key, id| key.after(id))
    }

    fn after(self, id: &str) -> Self {
        let hash = Sha256::new().chain_update(self.0.to_le_bytes()).chain_update(id).finalize();
        Self(i64::from_le_bytes(*hash.first_chunk().expect("a hash has 32 bytes")))
    }
}

/// One move in a guest's tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMove {
    /// The line that ends with it.
    pub key: LineKey,
    /// The line before it.
    pub parent: LineKey,
    /// The move's id.
    pub id: String,
    /// What the guest has written about it.
    pub comment: Option<String>,
}

impl Store {
    /// A guest's moves in a game, in the order that they were added. Each comes after its parent.
    pub async fn saved_moves(&self, guest: &GuestId, id: &GameId) -> Result<Vec<SavedMove>> {
        let query = sqlx::query_as(
            "SELECT line_key, parent_key, move, comment FROM line_moves WHERE game = $1 AND guest = $2 ORDER BY number",
        );
        let rows = query.bind(&id.0).bind(&guest.0).fetch_all(&self.readers).await?.into_iter();
        Ok(rows
            .map(|(key, parent, id, comment)| SavedMove {
                key: LineKey(key),
                parent: LineKey(parent),
                id,
                comment,
            })
            .collect())
    }

    /// How many moves a guest has saved in a game.
    pub async fn count_saved_moves(&self, guest: &GuestId, id: &GameId) -> Result<usize> {
        let query =
            sqlx::query_scalar("SELECT COUNT(*) FROM line_moves WHERE game = $1 AND guest = $2");
        Ok(query
            .bind(&id.0)
            .bind(&guest.0)
            .fetch_one(&self.readers)
            .await
            .map(|count: i64| count as usize)?)
    }

    /// Saves a line, given its moves' ids from the start, and puts the game among the guest's.
    /// `comment` replaces that of one of its moves, and an empty one removes it. False if the game has
    /// been erased.
    pub async fn save_line(
        &self,
        guest: &GuestId,
        id: &GameId,
        moves: &[String],
        comment: Option<(LineKey, &str)>,
    ) -> Result<bool> {
        let mut transaction = self.writer.begin().await?;
        if !ensure_entry(&mut transaction, guest, id).await? {
            return Ok(false);
        }
        insert_line(&mut transaction, guest, id, moves).await?;
        if let Some((key, comment)) = comment {
            let sql = "UPDATE line_moves SET comment = NULLIF($4, '') WHERE game = $1 AND guest = $2 AND line_key = $3";
            rows::execute(&mut transaction, sql, values![id, guest, key.0, comment]).await?;
        }
        Ok(transaction.commit().await.map(|()| true)?)
    }

    /// What a guest has written about the last move of a line.
    pub async fn comment(
        &self,
        guest: &GuestId,
        id: &GameId,
        key: LineKey,
    ) -> Result<Option<String>> {
        let sql = "SELECT comment FROM line_moves WHERE game = $1 AND guest = $2 AND line_key = $3";
        let query = sqlx::query_scalar_with(sql, rows::arguments(values![id, guest, key.0]));
        Ok(query.fetch_optional(&self.readers).await?.flatten())
    }

    /// Sets the comment on the last move of a saved line, unless it is neither `previous` nor the new
    /// text already. It says whether it did. An empty text stands for no comment.
    pub async fn replace_comment(
        &self,
        guest: &GuestId,
        id: &GameId,
        key: LineKey,
        previous: &str,
        comment: &str,
    ) -> Result<bool> {
        let sql = "UPDATE line_moves SET comment = NULLIF($4, '')
            WHERE game = $1 AND guest = $2 AND line_key = $3 AND COALESCE(comment, '') IN ($4, $5)";
        let query =
            sqlx::query_with(sql, rows::arguments(values![id, guest, key.0, comment, previous]));
        let mut transaction = self.writer.begin().await?;
        let is_replaced = query.execute(&mut *transaction).await?.rows_affected() > 0;
        Ok(transaction.commit().await.map(|()| is_replaced)?)
    }

    /// How many moves and how many comments [`delete_line`](Self::delete_line) would delete.
    pub async fn count_subtree(
        &self,
        guest: &GuestId,
        id: &GameId,
        key: LineKey,
    ) -> Result<(usize, usize)> {
        let sql = with_subtree!("SELECT COUNT(*), COUNT(comment) FROM line_moves");
        let query = sqlx::query_as_with(sql, rows::arguments(values![id, guest, key.0]));
        let (moves, comments): (i64, i64) = query.fetch_one(&self.readers).await?;
        Ok((moves as usize, comments as usize))
    }

    /// Deletes the last move of a line, and all that follows it, from a guest's tree.
    pub async fn delete_line(&self, guest: &GuestId, id: &GameId, moves: &[String]) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        // Without the lock, a move that is being saved under this one would be left without a parent.
        super::games::lock_game(&mut transaction, id).await?;
        let sql = with_subtree!("DELETE FROM line_moves");
        if !moves.is_empty() {
            rows::execute(&mut transaction, sql, values![id, guest, LineKey::of(moves).0]).await?;
        }
        Ok(transaction.commit().await?)
    }
}

/// Adds the moves of a line that the guest's tree lacks. They must have an entry for the game.
pub(super) async fn insert_line(
    connection: &mut AnyConnection,
    guest: &GuestId,
    id: &GameId,
    moves: &[String],
) -> Result<()> {
    let reserve = "UPDATE library_entries SET next_move_number = next_move_number + $3
        WHERE game = $1 AND guest = $2 RETURNING next_move_number - $3";
    let reserve =
        sqlx::query_scalar_with(reserve, rows::arguments(values![id, guest, moves.len()]));
    let first_number: i64 = reserve.fetch_one(&mut *connection).await?;
    let mut key = LineKey::default();
    let rows = moves.iter().zip(first_number..).map(|(move_id, number)| {
        let parent = key;
        key = parent.after(move_id);
        values![id, guest, key.0, parent.0, number, move_id.as_str()]
    });
    let into = "line_moves (game, guest, line_key, parent_key, number, move)";
    rows::insert(connection, into, rows.collect(), "ON CONFLICT DO NOTHING").await
}
