//! A guest's games as things to read and to throw away, whether played here or imported.

use std::sync::Arc;

use super::{Host, HostError, Result};
use crate::record::Record;
use crate::table::{GameId, GuestId, RefusalKind, Table};

impl Host {
    /// The imported game with this id, or the table's game so far. It brings no table into memory.
    ///
    /// # Errors
    /// If there is neither, or the store fails.
    pub async fn record(&self, id: &GameId) -> Result<Record> {
        if let Some(record) = self.store.record(id).await? {
            return Ok(record);
        }
        let began =
            self.store.began(id).await?.ok_or(RefusalKind::Missing.because("no-such-game"))?;
        Ok(self.load(id).await?.record(began.cast_unsigned())?)
    }

    /// Deletes one of a guest's games. One that they were still playing alone is called off first.
    ///
    /// # Errors
    /// If it is not theirs, or is still on against another person, or the store fails.
    pub async fn discard(self: &Arc<Self>, guest: &GuestId, id: &GameId) -> Result<()> {
        if self.store.began(id).await?.is_some() {
            let guest = guest.clone();
            self.table(id)
                .await?
                .arrange(move |table: &Table, now| table.call_off(&guest, now))
                .await?;
        }
        let taken = self.unshelve(guest, std::slice::from_ref(id)).await?;
        Ok(RefusalKind::Missing.unless(taken == 1, "no-such-game")?)
    }

    /// Deletes many of a guest's games, each given with whether it is still being played, and says
    /// how many. Those that are still on against another person stay.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn discard_all(
        self: &Arc<Self>,
        guest: &GuestId,
        games: Vec<(GameId, bool)>,
    ) -> Result<usize> {
        let (mut finished, mut count) = (Vec::new(), 0);
        for (id, is_unfinished) in games {
            if !is_unfinished {
                finished.push(id);
                continue;
            }
            match self.discard(guest, &id).await {
                Ok(()) => count += 1,
                Err(HostError::Refused(_)) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(count + self.unshelve(guest, &finished).await?)
    }

    async fn unshelve(&self, guest: &GuestId, ids: &[GameId]) -> Result<usize> {
        let taken = self.store.unshelve(guest, ids).await?;
        for (id, _) in taken.iter().filter(|(_, is_erased)| *is_erased) {
            self.cache().remove(id);
        }
        Ok(taken.len())
    }
}
