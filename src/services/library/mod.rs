//! Each guest's games, played or imported, and their own lines in them.
//!
//! Every method fails if the store does, and one that takes an id fails if there is no such game.

mod export;
mod imports;
mod lines;
mod search;

use std::sync::Arc;

pub use export::ExportSummary;
pub use imports::{ImportError, ImportReport, ParsedUpload, Upload};
pub use lines::{GameTree, Line};
pub use search::Query;
use tokio::sync::Semaphore;

use super::{Result, ServiceError, Tables};
use crate::record::Record;
pub use crate::store::ImportProgress;
use crate::store::{GameSummary, Source, Store};
use crate::table::{GameId, GuestId, RefusalKind, Stage, Table};

/// How many uploads are parsed at once. They have threads of their own, and never an engine's turn.
const PARSERS: usize = 2;

/// The service for stored games.
pub struct Library {
    store: Store,
    tables: Arc<Tables>,
    parsers: Arc<Semaphore>,
}

impl Library {
    pub(super) fn new(store: Store, tables: Arc<Tables>) -> Self {
        Self { store, tables, parsers: Arc::new(Semaphore::new(PARSERS)) }
    }

    /// What lists show of a game.
    pub async fn summary(&self, id: &GameId) -> Result<GameSummary> {
        self.store.game(id).await?.ok_or_else(ServiceError::no_such_game)
    }

    /// A game's moves, so far. This brings no table into memory.
    pub async fn record(&self, id: &GameId) -> Result<Record> {
        Ok(self.record_and_table(id).await?.0)
    }

    async fn record_and_table(&self, id: &GameId) -> Result<(Record, Option<Table>)> {
        match self.store.record(id).await? {
            Some(stored) => Ok((Self::offload(stored.size(), || stored.parse()).await?, None)),
            None => {
                let created_at = self.summary(id).await?.created_at;
                let table = self.tables.load(id).await?;
                Ok((table.record(created_at.cast_unsigned())?, Some(table)))
            }
        }
    }

    /// The moves of a table, without bringing it into memory.
    pub(super) async fn load_table(&self, id: &GameId) -> Result<Table> {
        self.tables.load(id).await
    }

    /// Deletes a guest's part of a game. A game that they were still playing alone is aborted first.
    ///
    /// # Errors
    /// If they have no part in it, or are still playing it against another person.
    pub async fn delete(&self, guest: &GuestId, id: &GameId) -> Result<()> {
        let game = self.summary(id).await?;
        if game.source == Source::Table && game.stage != Stage::Over {
            self.abort(guest, id).await?;
        }
        let count = self.delete_entries(guest, std::slice::from_ref(id)).await?;
        Ok(RefusalKind::Missing.unless(count == 1, "no-such-game")?)
    }

    /// Deletes a guest's part of each game that a query finds, except those that they are still
    /// playing against another person. Gives how many were deleted, and how many stay.
    pub async fn delete_all(&self, guest: &GuestId, query: &Query) -> Result<(usize, usize)> {
        let entries = self.store.find_entries(guest, &query.0).await?;
        let mut kept = 0;
        for entry in entries.iter().filter(|entry| entry.is_playing) {
            match self.abort(guest, &entry.id).await {
                Err(ServiceError::Refused(_)) => kept += 1,
                aborted => aborted?,
            }
        }
        let ids: Vec<_> = entries.into_iter().map(|entry| entry.id).collect();
        Ok((self.delete_entries(guest, &ids).await?, kept))
    }

    async fn abort(&self, guest: &GuestId, id: &GameId) -> Result<()> {
        let guest = guest.clone();
        let abort = move |table: &Table, now| table.abort_for_deletion(&guest, now);
        self.tables.get(id).await?.update(abort).await.map(drop)
    }

    async fn delete_entries(&self, guest: &GuestId, ids: &[GameId]) -> Result<usize> {
        let deleted = self.store.delete_entries(guest, ids).await?;
        deleted.erased.iter().for_each(|id| self.tables.evict(id));
        Ok(deleted.count)
    }
}
