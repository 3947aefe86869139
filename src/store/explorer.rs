//! The explorer's index of collections, and the lists of played games that it searches. Every method
//! fails only if the database does, or is damaged.

use std::ops::Range;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::games::JOIN_PLAYERS;
use super::imports::StoredRecord;
use super::rows::{self, values};
use super::{Result, Store, collections, random_id, wall_clock};
use crate::explorer::segment::{self, Segment};
use crate::record::tags::Verdict;
use crate::rules::{BySide, Side};
use crate::table::{GameId, GuestId};

/// A claim lapses after so long without progress, since its process may have been killed.
const CLAIM_MILLIS: i64 = 15_000;
/// The most pages in one transaction. Live moves get the database between one and the next.
const BATCH_PAGES: usize = 32;

/// The right to make one segment of a collection.
#[derive(Debug)]
pub struct Claim {
    collection: String,
    number: usize,
    token: String,
}

/// A game of a collection, to be indexed.
pub struct CollectedRecord {
    /// Its place in the collection.
    pub place: usize,
    /// Whether an earlier collection has it too.
    pub is_copy: bool,
    /// The game's id.
    pub id: GameId,
    /// A game that was played here has none.
    pub record: Option<StoredRecord>,
}

/// A finished segment's part in a look-up.
#[derive(sqlx::FromRow)]
pub struct IndexPage {
    /// The collection's id.
    pub collection: String,
    /// The segment's number.
    pub number: i64,
    /// The page for the position, if the segment has one.
    pub entries: Option<Vec<u8>>,
    /// The segment's players, if they were asked for.
    pub players: Option<Vec<u8>>,
}

/// A finished game that a guest or a member has played.
#[derive(Debug)]
pub struct PlayedGame {
    /// The game's id.
    pub id: GameId,
    /// It grows if the game is taken back and ends again.
    pub version: i64,
    /// How it ended.
    pub result: Verdict,
    /// The guest who played each side.
    pub guests: BySide<Option<GuestId>>,
}

impl Store {
    /// The page for a key in each finished segment of a guest's collections, or of one of them. The
    /// latest games come first.
    pub async fn index_pages(
        &self,
        (guest, menu_item, only): (&GuestId, &str, Option<&str>),
        key: u64,
        with_players: bool,
    ) -> Result<Vec<IndexPage>> {
        let sql = "SELECT collections.id AS collection, number, entries, CASE WHEN $5 = 1 THEN players END AS players
            FROM collections JOIN explorer_segments AS segments ON segments.collection = collections.id
            LEFT JOIN explorer_pages AS pages ON pages.collection = collections.id AND segment = number AND page = $4 / span
            WHERE guest = $1 AND menu_item = $2 AND collections.id = COALESCE($3, collections.id) AND span IS NOT NULL";
        self.select(sql, values![guest, menu_item, only, segment::page_of(key), with_players]).await
    }

    /// Claims a segment, unless it is finished, another process is making it, or its collection is gone.
    pub async fn claim_segment(&self, collection: &str, number: usize) -> Result<Option<Claim>> {
        let mut transaction = self.writer.begin().await?;
        if !collections::lock(&mut transaction, collection).await? {
            return Ok(None);
        }
        let sql = "DELETE FROM explorer_segments
            WHERE collection = $1 AND number = $2 AND span IS NULL AND claimed_until < $3";
        rows::execute(&mut transaction, sql, values![collection, number, wall_clock()]).await?;
        let claim = Claim { collection: collection.to_owned(), number, token: random_id() };
        let sql = "INSERT INTO explorer_segments (collection, number, claim, claimed_until) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING";
        let row = values![collection, number, &*claim.token, wall_clock() + CLAIM_MILLIS];
        let is_claimed = rows::execute(&mut transaction, sql, row).await? == 1;
        transaction.commit().await?;
        Ok(is_claimed.then_some(claim))
    }

    /// The games at some places of a collection.
    pub async fn collected_records(
        &self,
        collection: &str,
        places: Range<usize>,
    ) -> Result<Vec<CollectedRecord>> {
        let sql = "SELECT place, is_copy, collection_games.game, format, body
            FROM collection_games LEFT JOIN records ON records.game = collection_games.game
            WHERE collection = $1 AND place >= $2 AND place < $3";
        let read = |(place, is_copy, id, format, body): (i64, i64, _, Option<_>, Option<_>)| {
            let record = format.zip(body).map(StoredRecord::new).transpose()?;
            Ok(CollectedRecord {
                place: place as usize,
                is_copy: is_copy == 1,
                id: GameId(id),
                record,
            })
        };
        let rows = self.select(sql, values![collection, places.start, places.end]).await?;
        rows.into_iter().map(read).collect()
    }

    /// Stores a segment, unless its games have changed since it was claimed or the claim has passed to another.
    pub async fn store_segment(&self, claim: &Claim, segment: Segment) -> Result<()> {
        for batch in segment.pages.chunks(BATCH_PAGES) {
            let mut transaction = self.writer.begin().await?;
            if !renew(&mut transaction, claim).await? {
                return Ok(());
            }
            let listed = rows::placeholders(&transaction, batch.len(), 4);
            let mut insert =
                sqlx::query(AssertSqlSafe(format!("INSERT INTO explorer_pages VALUES {listed}")));
            for (page, entries) in batch {
                insert = insert.bind(&claim.collection).bind(claim.number as i64);
                insert = insert.bind(*page as i64).bind(entries);
            }
            insert.execute(&mut *transaction).await?;
            self.commit_batch(transaction).await?;
        }
        let sql = "UPDATE explorer_segments SET span = $4, players = $5 WHERE collection = $1 AND number = $2 AND claim = $3";
        let finish = sqlx::query(sql).bind(&claim.collection).bind(claim.number as i64);
        let finish = finish.bind(&claim.token).bind(segment.span as i64).bind(segment.players);
        Ok(finish.execute(&self.writer).await.map(drop)?)
    }

    /// A guest's latest games of one kind that have a result: those that they played here on one side,
    /// and imported ones whose review says which side was theirs.
    pub async fn own_games(
        &self,
        guest: &GuestId,
        menu_item: &str,
        most: usize,
    ) -> Result<Vec<PlayedGame>> {
        let sql = format!(
            "SELECT games.id, version, result, player1.guest, player2.guest, changed_at
             FROM players AS own CROSS JOIN library_entries AS entry CROSS JOIN games {JOIN_PLAYERS}
             WHERE own.guest = $1 AND entry.game = own.game AND entry.guest = $1 AND games.id = own.game
             AND menu_item = $2 AND result IS NOT NULL AND COALESCE(player1.guest <> player2.guest, TRUE)
             UNION ALL
             SELECT games.id, version, result, CASE WHEN pupil = 'first' THEN guest END,
                 CASE WHEN pupil = 'second' THEN guest END, changed_at
             FROM review_requests CROSS JOIN games WHERE guest = $1 AND games.id = game AND source = 'import'
             AND pupil IN ('first', 'second') AND menu_item = $2 AND result IS NOT NULL
             ORDER BY changed_at DESC LIMIT $3"
        );
        self.played_games(sql, values![guest, menu_item, most]).await
    }

    /// The latest games of one kind that count for a member of the club.
    pub async fn club_games(&self, menu_item: &str, most: usize) -> Result<Vec<PlayedGame>> {
        let sql = format!(
            "SELECT games.id, version, result, player1.guest, player2.guest, ended_at FROM (
                 SELECT DISTINCT ended_at, game FROM member_games WHERE menu_item = $1 AND half_points IS NOT NULL
                 ORDER BY ended_at DESC, game DESC LIMIT $2
             ) AS played CROSS JOIN games {JOIN_PLAYERS} WHERE games.id = played.game AND result IS NOT NULL
             ORDER BY ended_at DESC"
        );
        self.played_games(sql, values![menu_item, most]).await
    }

    async fn played_games(
        &self,
        sql: String,
        values: impl IntoIterator<Item = rows::Value>,
    ) -> Result<Vec<PlayedGame>> {
        type Row = (String, i64, String, Option<String>, Option<String>, i64);
        let read = |(id, version, result, first, second, _): Row| PlayedGame {
            id: GameId(id),
            version,
            result: Verdict(Side::BOTH.into_iter().find(|side| side.name() == result)),
            guests: BySide { first, second }.map(|guest| guest.map(GuestId)),
        };
        Ok(self.select(sql, values).await?.into_iter().map(read).collect())
    }
}

/// False if the claim is void.
async fn renew(connection: &mut AnyConnection, claim: &Claim) -> Result<bool> {
    let sql = "UPDATE explorer_segments SET claimed_until = $4 WHERE collection = $1 AND number = $2 AND claim = $3";
    let row = values![&*claim.collection, claim.number, &*claim.token, wall_clock() + CLAIM_MILLIS];
    Ok(rows::execute(connection, sql, row).await? == 1)
}
