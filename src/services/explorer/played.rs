//! Searching the games that were played here. They are few, and may change, so their positions are
//! kept in memory instead of an index.

use std::num::NonZero;
use std::time::{Duration, Instant};

use lru::LruCache;

use super::{Explorer, Found, MOST_EXAMPLES};
use crate::club::Directory;
use crate::contract::Visit;
use crate::explorer::Counts;
use crate::games;
use crate::rules::Side;
use crate::services::Result;
use crate::services::tasks::lock;
use crate::store::PlayedGame;
use crate::table::{GameId, GuestId, RefusalKind};

/// Only so many of the latest games count.
const MOST_GAMES: usize = 10_000;
/// A game takes about a kibibyte.
const MOST_TRACED: NonZero<usize> = NonZero::new(4 * MOST_GAMES).unwrap();
/// A look-up replays games for so long, and leaves the rest to the next.
const PATIENCE: Duration = Duration::from_millis(80);

/// Each game's version and its visits, sorted.
pub(super) struct TracedGames(LruCache<GameId, (i64, Box<[Visit]>)>);

impl Default for TracedGames {
    fn default() -> Self {
        Self(LruCache::sparse(MOST_TRACED))
    }
}

impl TracedGames {
    /// The code of the move that a game has in a position, if the game has been traced.
    fn code_at(&mut self, game: &PlayedGame, key: u64) -> Option<Option<u16>> {
        let (_, visits) = self.0.get(&game.id).filter(|(version, _)| *version == game.version)?;
        Some(visits.binary_search_by_key(&key, |it| it.key).ok().map(|place| visits[place].code))
    }
}

impl Explorer {
    pub(super) async fn search_own(
        &self,
        guest: &GuestId,
        (menu_item, key): (&str, u64),
        side: Option<Side>,
    ) -> Result<Found> {
        let mut games = self.store.own_games(guest, menu_item, MOST_GAMES).await?;
        games.retain(|game| side.is_none_or(|side| game.guests[side].as_ref() == Some(guest)));
        self.search_played(&games, key).await
    }

    pub(super) async fn search_club(
        &self,
        viewer: &GuestId,
        (menu_item, key): (&str, u64),
        directory: &Directory,
    ) -> Result<Found> {
        let mut games = self.store.club_games(menu_item, MOST_GAMES).await?;
        games.retain(|game| {
            let players = Side::BOTH.iter().filter_map(|&side| game.guests[side].as_ref());
            directory.sees_game(Some(viewer), &Vec::from_iter(players))
        });
        self.search_played(&games, key).await
    }

    async fn search_played(&self, games: &[PlayedGame], key: u64) -> Result<Found> {
        let (deadline, mut found, mut searched) = (Instant::now() + PATIENCE, Found::default(), 0);
        for game in games {
            let mut code = lock(&self.traced).code_at(game, key);
            if code.is_none() && Instant::now() < deadline {
                self.trace(game).await?;
                code = lock(&self.traced).code_at(game, key);
            }
            searched += usize::from(code.is_some());
            if let Some(code) = code.flatten() {
                found.tally.add(code, Counts::of(Some(game.result)));
                found
                    .examples
                    .extend((found.examples.len() < MOST_EXAMPLES).then(|| game.id.clone()));
            }
        }
        found.progress = (searched < games.len()).then(|| searched as f64 / games.len() as f64);
        Ok(found)
    }

    async fn trace(&self, game: &PlayedGame) -> Result<()> {
        let mut visits = match self.library.record(&game.id).await {
            Ok(record) => games::find(&record.game)?.visits(&record.start, &mut record.moves())?,
            // It has just been deleted.
            Err(error) if error.is(RefusalKind::Missing) => Vec::new(),
            Err(error) => return Err(error),
        };
        visits.sort_unstable();
        lock(&self.traced).0.put(game.id.clone(), (game.version, visits.into()));
        Ok(())
    }
}
