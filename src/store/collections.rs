//! Which imported games came from which files. Every method fails only if the database does.
//!
//! Whoever changes a collection locks its row first, and deletes the explorer's segments that the
//! change makes wrong.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::rows::{self, Value, numbered_placeholders, values};
use super::{Result, Store, random_id, wall_clock};
use crate::explorer::segment;
use crate::table::{GameId, GuestId};

/// The games of one kind that a guest has imported from files of one name.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Collection {
    /// Its id.
    pub id: String,
    /// The files' name, which is empty for what was pasted.
    pub name: String,
    /// How many games it has.
    pub size: i64,
    next_place: i64,
}

impl Collection {
    /// How many segments its index has.
    pub fn segments(&self) -> usize {
        (self.next_place as usize).div_ceil(segment::GAMES)
    }
}

/// A game that an import has read.
pub(super) struct CollectedGame<'a> {
    pub id: &'a str,
    pub menu_item: &'a str,
    /// Whether the guest had it before.
    pub is_copy: bool,
}

impl Store {
    /// A guest's collections of one kind of game, the latest first.
    pub async fn collections(&self, guest: &GuestId, menu_item: &str) -> Result<Vec<Collection>> {
        let sql =
            "SELECT id, name, size, next_place FROM collections WHERE guest = $1 AND menu_item = $2
            ORDER BY changed_at DESC, id";
        self.select(sql, values![guest, menu_item]).await
    }

    /// The game at a place in a collection, unless it has been deleted.
    pub async fn collected_game(&self, collection: &str, place: usize) -> Result<Option<GameId>> {
        let sql = "SELECT game FROM collection_games WHERE collection = $1 AND place = $2";
        Ok(self.select(sql, values![collection, place]).await?.pop().map(|(id,)| GameId(id)))
    }

    /// Passes a guest's collections to another, before their games follow.
    pub(super) async fn transfer_collections(&self, from: &GuestId, to: &GuestId) -> Result<()> {
        let sql = "UPDATE collections SET guest = $2 WHERE guest = $1";
        rows::execute(&mut *self.writer.acquire().await?, sql, values![from, to]).await.map(drop)
    }
}

/// Adds games to a guest's collections of this name, leaving out those that they have already.
pub(super) async fn add(
    connection: &mut AnyConnection,
    (guest, name): (&GuestId, &str),
    games: &[CollectedGame<'_>],
) -> Result<()> {
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    games.iter().for_each(|game| by_kind.entry(game.menu_item).or_default().push(game));
    for (menu_item, games) in by_kind {
        let (id, first) = lock_or_create(connection, guest, menu_item, name).await?;
        let rows = (first..).zip(&games).map(|(place, it)| values![&*id, place, it.id, it.is_copy]);
        let into = "collection_games (collection, place, game, is_copy)";
        let skip = "ON CONFLICT (game, collection) DO NOTHING";
        let added = rows::insert_counting(connection, into, rows.collect(), skip).await? as usize;
        if added > 0 {
            let sql = "UPDATE collections SET size = size + $2, next_place = $3 WHERE id = $1";
            rows::execute(connection, sql, values![&*id, added, first + games.len()]).await?;
            drop_segment(connection, &id, first).await?;
        }
    }
    Ok(())
}

/// Gives the collection's id and its next place.
async fn lock_or_create(
    connection: &mut AnyConnection,
    guest: &GuestId,
    menu_item: &str,
    name: &str,
) -> Result<(String, usize)> {
    let sql = "UPDATE collections SET changed_at = $4 WHERE id = (
        SELECT MIN(id) FROM collections WHERE guest = $1 AND menu_item = $2 AND name = $3) RETURNING id, next_place";
    let query =
        sqlx::query_as_with(sql, rows::arguments(values![guest, menu_item, name, wall_clock()]));
    if let Some::<(_, i64)>((id, next_place)) = query.fetch_optional(&mut *connection).await? {
        return Ok((id, next_place as usize));
    }
    let (id, sql) = (random_id(), "INSERT INTO collections VALUES ($1, $2, $3, $4, 0, 0, $5)");
    rows::execute(connection, sql, values![&*id, guest, menu_item, name, wall_clock()]).await?;
    Ok((id, 0))
}

/// Takes games out of a guest's collections, and deletes those that are left empty.
pub(super) async fn remove(
    connection: &mut AnyConnection,
    guest: &GuestId,
    games: &[String],
) -> Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    // The concatenation keeps SQLite from scanning the collections by their index.
    let sql = format!(
        "DELETE FROM collection_games WHERE game IN {} AND collection || '' IN (SELECT id FROM collections WHERE guest = $1)
         RETURNING collection, place",
        numbered_placeholders(2, 1, games.len())
    );
    let arguments = values![guest].into_iter().chain(games.iter().map(|id| Value::from(&**id)));
    let query = sqlx::query_as_with(AssertSqlSafe(sql), rows::arguments(arguments));
    let removed: Vec<(String, i64)> = query.fetch_all(&mut *connection).await?;
    let mut by_segment = BTreeMap::<_, usize>::new();
    for (id, place) in &removed {
        *by_segment.entry((&**id, *place as usize / segment::GAMES)).or_default() += 1;
    }
    for ((id, number), count) in by_segment {
        let sql = "UPDATE collections SET size = size - $2 WHERE id = $1";
        rows::execute(connection, sql, values![id, count]).await?;
        drop_segment(connection, id, number * segment::GAMES).await?;
        let sql = "DELETE FROM collections WHERE id = $1 AND size = 0";
        rows::execute(connection, sql, values![id]).await?;
    }
    Ok(())
}

/// If a game that passes from one guest to another is one that the other has imported too, the
/// collections that have it get the other's copy in its place.
pub(super) async fn replace_with_copy(
    connection: &mut AnyConnection,
    id: &GameId,
    (from, to): (&GuestId, &GuestId),
) -> Result<()> {
    let sql = "UPDATE collection_games SET game = other.game, is_copy = 1
        FROM library_entries AS own JOIN library_entries AS other ON other.guest = $3 AND other.fingerprint = own.fingerprint
        WHERE collection_games.game = $1 AND own.game = $1 AND own.guest = $2 RETURNING collection, place";
    let query = sqlx::query_as_with(sql, rows::arguments(values![id, from, to]));
    let changed: Vec<(String, i64)> = query.fetch_all(&mut *connection).await?;
    for (collection, place) in changed {
        lock(connection, &collection).await?;
        drop_segment(connection, &collection, place as usize).await?;
    }
    Ok(())
}

/// False if the collection is gone.
pub(super) async fn lock(connection: &mut AnyConnection, id: &str) -> Result<bool> {
    let sql = "UPDATE collections SET size = size WHERE id = $1";
    Ok(rows::execute(connection, sql, values![id]).await? == 1)
}

/// Deletes the segment that has this place.
async fn drop_segment(
    connection: &mut AnyConnection,
    collection: &str,
    place: usize,
) -> Result<()> {
    let sql = "DELETE FROM explorer_segments WHERE collection = $1 AND number = $2";
    rows::execute(connection, sql, values![collection, place / segment::GAMES]).await.map(drop)
}
