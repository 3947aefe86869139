//! Keeps the ledger of ratings up to date with the stored results.

use super::Club;
use crate::club::{CountedResult, Ledger};
use crate::games;
use crate::learn::Rating;
use crate::services::Result;
use crate::table::{GameId, GuestId, RefusalKind};

/// How many results are read at a time, so that other requests get their turns.
const PAGE: usize = 5_000;

#[derive(Default)]
pub(super) struct CachedLedger {
    ledger: Ledger,
    /// How many corrections there had been when it was begun.
    corrections: i64,
}

impl Club {
    /// Reads the ratings as they are now.
    pub(in crate::services) async fn with_ledger<T>(
        &self,
        read: impl FnOnce(&Ledger) -> T,
    ) -> Result<T> {
        let mut cached = self.ledger.lock().await;
        let (corrections, last) = self.store.ledger_state().await?;
        if cached.corrections != corrections {
            *cached = CachedLedger { ledger: Ledger::default(), corrections };
        }
        while cached.ledger.last_number() < last {
            let games = self.store.rated_games(cached.ledger.last_number(), PAGE).await?;
            games.into_iter().for_each(|game| cached.ledger.add(game));
        }
        Ok(read(&cached.ledger))
    }

    /// A member's rating in a game, or what a new player's is.
    pub(in crate::services) async fn rating_points(
        &self,
        member: &GuestId,
        game: &str,
    ) -> Result<u16> {
        let item = games::menu_item(game).map_or(game, |item| item.name);
        let rating = self
            .with_ledger(|ledger| ledger.latest(member, item).map(|point| point.rating))
            .await?;
        Ok(rating.unwrap_or_else(Rating::of_new_player).points())
    }

    /// Counts the members' games that have ended since this was last done on any node.
    pub(super) async fn count_finished_games(&self) -> Result<()> {
        if self.store.count_finished_games().await? {
            self.notify_change();
        }
        Ok(())
    }

    /// Changes how a rated game counts, and with that every rating that has followed from it.
    ///
    /// # Errors
    /// Unless it is a rated game of someone whom the asker manages.
    pub async fn correct_result(
        &self,
        asker: &GuestId,
        id: &GameId,
        result: CountedResult,
    ) -> Result<()> {
        let directory = self.current().await?;
        directory.require_teacher(asker)?;
        let game = self.library.summary(id).await?;
        let is_theirs = game.guests().any(|guest| directory.managed(asker, guest).is_ok());
        RefusalKind::Missing.unless(is_theirs, "no-such-game")?;
        self.count_finished_games().await?;
        RefusalKind::Conflict
            .unless(self.store.correct_result(id, result).await?, "club-not-rated")?;
        self.notify_change();
        Ok(())
    }
}
