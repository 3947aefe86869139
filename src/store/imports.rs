//! Games that were not played here. Every method fails only if the database does, or is damaged.

use std::collections::HashMap;

use serde::Serialize;
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::collections::{self, CollectedGame};
use super::games::{insert_games, menu_item};
use super::rows::{self, Value, numbered_placeholders, values};
use super::{GameSummary, Result, Source, Store, StoreError, random_id, wall_clock};
use crate::language::Message;
use crate::record::{Record, Tags};
use crate::table::{GameId, GuestId};
use crate::{exchange, games};

/// The format of the records that this release writes.
const RECORD_FORMAT: i64 = 1;
/// How long the progress of an import can be asked for.
const PROGRESS_KEPT_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// A record as the store holds it. Parsing a large one takes a while, so the caller chooses the thread.
pub struct StoredRecord(String);

impl StoredRecord {
    pub(super) fn new((format, body): (i64, String)) -> Result<Self> {
        if format == RECORD_FORMAT { Ok(Self(body)) } else { Err(StoreError::TooNew) }
    }

    /// The record as JSON.
    pub fn into_json(self) -> String {
        self.0
    }

    /// Roughly how many moves it has.
    pub fn size(&self) -> usize {
        const BYTES_PER_MOVE: usize = 16;
        self.0.len() / BYTES_PER_MOVE
    }

    /// The record.
    pub fn parse(self) -> Result<Record> {
        exchange::from_json(&self.0).map_err(StoreError::damaged)
    }
}

/// A record that is ready to be stored.
#[derive(Debug)]
pub struct NewRecord {
    summary: GameSummary,
    fingerprint: String,
    body: String,
}

impl NewRecord {
    /// Does all the work of storing a record that needs no database.
    ///
    /// # Errors
    /// If its game refuses one of its moves.
    pub fn new(mut record: Record, source: Source) -> std::result::Result<Self, Message> {
        let summary = GameSummary::of_record(GameId(random_id()), source, &record, wall_clock())?;
        let body = exchange::to_json(&record);
        record.tags =
            essential_tags(&record.tags, games::find_with_family(&record.game)?.0.start_tags);
        Ok(Self {
            summary,
            body,
            fingerprint: hex::encode(Sha256::digest(exchange::to_json(&record))),
        })
    }

    /// Hands the records' ids out again in ascending order. A batch then changes a few neighbouring
    /// pages of each index, instead of a page for each record.
    pub fn sort_ids(records: &mut [Self]) {
        let mut ids: Vec<_> = records.iter().map(|record| record.summary.id.clone()).collect();
        ids.sort_unstable();
        for (record, id) in records.iter_mut().zip(ids) {
            record.summary.id = id;
        }
    }

    /// What lists will show of it.
    pub fn summary(&self) -> &GameSummary {
        &self.summary
    }

    /// How many bytes its moves take in the store.
    pub fn size(&self) -> usize {
        self.body.len()
    }
}

/// Tags without what writers add or reorder, so that a game which comes back is still recognised.
fn essential_tags(tags: &Tags, start_tags: &[&str]) -> Tags {
    let names = tags.iter().map(|(name, _)| name.to_ascii_lowercase());
    let mut names: Vec<_> =
        names.filter(|name| !start_tags.iter().any(|tag| tag.eq_ignore_ascii_case(name))).collect();
    names.sort();
    let mut kept = Tags::default();
    for (name, value) in names.iter().filter_map(|name| Some((name, tags.known(name)?))) {
        kept.set(name, value);
    }
    kept
}

/// How much of an import has been stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct ImportProgress {
    /// How many games are new among the caller's.
    pub added: usize,
    /// How many were there already.
    pub known: usize,
}

/// An import under way, which is stored a batch at a time.
#[derive(Debug)]
pub struct Import {
    guest: GuestId,
    id: String,
    began_at: i64,
    /// Further fingerprints that count as games which the guest has already.
    also_known: HashMap<String, String>,
    /// The name of the collections that its games are added to, if any.
    pub collection: Option<String>,
    /// What the committed batches hold.
    pub progress: ImportProgress,
    /// The first game of the first batch, whether it was new or not.
    pub first: Option<GameId>,
}

impl Import {
    /// An import for a guest, with the id by which they may ask about it or stop it.
    pub fn new(guest: GuestId, id: String) -> Self {
        Self {
            guest,
            id,
            began_at: wall_clock(),
            also_known: HashMap::new(),
            collection: None,
            progress: ImportProgress::default(),
            first: None,
        }
    }

    /// Counts a record as one of the guest's games, although it is stored in another form.
    pub fn recognise(&mut self, record: NewRecord, id: GameId) {
        self.also_known.insert(record.fingerprint, id.0);
    }
}

impl Store {
    /// Adds the next games of an import to its guest's, all or none, leaving out those that they
    /// have already. False if the import has been stopped.
    pub async fn import_batch(&self, import: &mut Import, batch: &[NewRecord]) -> Result<bool> {
        let (guest, mut transaction) = (&import.guest, self.writer.begin().await?);
        // The lock makes two imports by one guest take turns, so that each sees the other's games.
        rows::execute(
            &mut transaction,
            "UPDATE guests SET name = name WHERE id = $1",
            values![guest],
        )
        .await?;
        let mut ids = known_games(&mut transaction, guest, batch).await?;
        ids.extend(
            batch
                .iter()
                .filter_map(|record| import.also_known.get_key_value(&record.fingerprint))
                .map(|(fingerprint, id)| (fingerprint.clone(), id.clone())),
        );
        let stored_before = import.progress.added + import.progress.known;
        let mut new = Vec::new();
        for (place, record) in (stored_before..).zip(batch) {
            ids.entry(record.fingerprint.clone()).or_insert_with(|| {
                new.push((record, place));
                record.summary.id.0.clone()
            });
        }
        insert_records(&mut transaction, import, &new).await?;
        if let Some(name) = &import.collection {
            let games =
                Vec::from_iter(batch.iter().map(|NewRecord { summary, fingerprint, .. }| {
                    let (id, menu_item) = (&ids[fingerprint], menu_item(&summary.variant));
                    CollectedGame { id, menu_item, is_copy: *id != summary.id.0 }
                }));
            collections::add(&mut transaction, (guest, name), &games).await?;
        }

        let progress = ImportProgress {
            added: import.progress.added + new.len(),
            known: import.progress.known + batch.len() - new.len(),
        };
        let sql = "INSERT INTO imports (guest, id, changed_at, added, known, is_stopped) VALUES ($1, $2, $3, $4, $5, 0)
            ON CONFLICT (guest, id) DO UPDATE SET changed_at = $3, added = $4, known = $5 WHERE imports.is_stopped = 0";
        let row = values![guest, import.id.as_str(), wall_clock(), progress.added, progress.known];
        if rows::execute(&mut transaction, sql, row).await? == 0 {
            return Ok(transaction.rollback().await.map(|()| false)?);
        }
        let expired = values![wall_clock() - PROGRESS_KEPT_MILLIS];
        rows::execute(&mut transaction, "DELETE FROM imports WHERE changed_at < $1", expired)
            .await?;
        self.commit_batch(transaction).await?;
        import.progress = progress;
        import.first =
            import.first.take().or_else(|| ids.remove(&batch.first()?.fingerprint).map(GameId));
        Ok(true)
    }

    /// How much of a guest's import has been stored.
    pub async fn import_progress(&self, guest: &GuestId, id: &str) -> Result<ImportProgress> {
        let query = sqlx::query_as("SELECT added, known FROM imports WHERE guest = $1 AND id = $2");
        let (added, known): (i64, i64) =
            query.bind(&guest.0).bind(id).fetch_optional(&self.readers).await?.unwrap_or_default();
        Ok(ImportProgress { added: added as usize, known: known as usize })
    }

    /// Makes sure that no more of an import is stored, on any node, even if none of it has been yet.
    pub async fn stop_import(&self, guest: &GuestId, id: &str) -> Result<()> {
        let sql = "INSERT INTO imports (guest, id, changed_at, added, known, is_stopped) VALUES ($1, $2, $3, 0, 0, 1)
            ON CONFLICT (guest, id) DO UPDATE SET is_stopped = 1";
        rows::execute(&mut *self.writer.acquire().await?, sql, values![guest, id, wall_clock()])
            .await
            .map(drop)
    }

    /// The record of the game with this id, unless there is none or it is a table.
    pub async fn record(&self, id: &GameId) -> Result<Option<StoredRecord>> {
        let query = sqlx::query_as("SELECT format, body FROM records WHERE game = $1").bind(&id.0);
        query.fetch_optional(&self.readers).await?.map(StoredRecord::new).transpose()
    }
}

/// The ids of the games in a batch that a guest has already, by their fingerprints.
async fn known_games(
    connection: &mut AnyConnection,
    guest: &GuestId,
    batch: &[NewRecord],
) -> Result<HashMap<String, String>> {
    let sql = format!(
        "SELECT fingerprint, game FROM library_entries WHERE guest = $1 AND fingerprint IN {}",
        numbered_placeholders(2, 1, batch.len())
    );
    let fingerprints = batch.iter().map(|record| Value::from(record.fingerprint.as_str()));
    let query = sqlx::query_as_with(
        AssertSqlSafe(sql),
        rows::arguments(values![guest].into_iter().chain(fingerprints)),
    );
    Ok(query.fetch_all(connection).await?.into_iter().collect())
}

/// Stores a game that is in nobody's library yet.
pub(super) async fn insert_record(
    connection: &mut AnyConnection,
    record: &NewRecord,
) -> Result<()> {
    insert_games(connection, &[(&record.summary, wall_clock())]).await?;
    let row = values![&record.summary.id, RECORD_FORMAT, record.body.as_str()];
    rows::insert(connection, "records (game, format, body)", vec![row], "").await
}

/// Each record comes with its place in the import.
async fn insert_records(
    connection: &mut AnyConnection,
    import: &Import,
    new: &[(&NewRecord, usize)],
) -> Result<()> {
    let games: Vec<_> = new.iter().map(|(record, _)| (&record.summary, import.began_at)).collect();
    insert_games(connection, &games).await?;
    let records = new
        .iter()
        .map(|(record, _)| values![&record.summary.id, RECORD_FORMAT, record.body.as_str()]);
    rows::insert(connection, "records (game, format, body)", records.collect(), "").await?;
    let entries = new.iter().map(|&(record, place)| {
        values![
            &record.summary.id,
            &import.guest,
            false,
            import.began_at,
            -(place as i64),
            record.fingerprint.as_str()
        ]
    });
    let into = "library_entries (game, guest, is_playing, added_at, precedence, fingerprint)";
    rows::insert(connection, into, entries.collect(), "").await
}
