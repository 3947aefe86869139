//! Which openings go well and badly for a guest.

use std::time::{Duration, Instant};

use super::Coach;
use crate::contract::replay;
use crate::explorer::named_line;
use crate::games;
use crate::language::Message;
use crate::record::Record;
use crate::services::{Result, ServiceError};
use crate::store::OpeningResults;
use crate::table::GuestId;

/// A game's opening is named once, when it is first needed. One request spends this long on that.
const NAMING_TIME: Duration = Duration::from_millis(50);
const MOST_NAMED: usize = 500;
/// No named opening is longer.
const OPENING_PLIES: usize = 40;

/// An opening's name without its variation, which follows a colon, or its code, such as `B20`.
fn family(name: &str) -> &str {
    let is_code =
        |word: &str| word.len() == 3 && word.bytes().skip(1).all(|it| it.is_ascii_digit());
    let name =
        name.split_once(' ').filter(|(word, _)| is_code(word)).map_or(name, |(_, rest)| rest);
    name.split([':', ',']).next().unwrap_or(name)
}

/// The name of a game's opening, or the id of a message that has it.
fn opening_of(record: &Record) -> std::result::Result<String, Message> {
    let moves: Vec<_> = record.moves().take(OPENING_PLIES).collect();
    let play = replay(&games::find(&record.game)?, &record.start, &moves)?;
    let name = play.opening().map(|name| family(&name).to_owned());
    Ok(name.or_else(|| named_line(&*play)).unwrap_or_default())
}

impl Coach {
    /// A guest's results in each named opening, those that have cost the most points first, and how
    /// many games are yet to be counted. Asking again counts more of them. `player` is the guest's
    /// name in imported games.
    pub async fn opening_results(
        &self,
        guest: &GuestId,
        player: &str,
    ) -> Result<(Vec<OpeningResults>, usize)> {
        let mut results = self.store.opening_results(guest, player).await?;
        let mut uncounted = results.iter().filter(|it| it.name.is_none()).map(|it| it.games).sum();
        if uncounted > 0 {
            self.name_openings(guest, player).await?;
            results = self.store.opening_results(guest, player).await?;
            uncounted = results.iter().filter(|it| it.name.is_none()).map(|it| it.games).sum();
        }
        results.retain(|it| it.name.as_ref().is_some_and(|name| !name.is_empty()));
        results.sort_by_cached_key(|it| {
            (it.wins as i64 - it.losses as i64, it.games, it.name.clone())
        });
        Ok((results, uncounted))
    }

    async fn name_openings(&self, guest: &GuestId, player: &str) -> Result<()> {
        let games = self.store.games_without_opening(guest, player, MOST_NAMED).await?;
        let (began, mut names) = (Instant::now(), Vec::new());
        for (id, version) in games {
            match self.library.record(&id).await {
                // It has been deleted meanwhile.
                Err(ServiceError::Refused(_)) => {}
                record => names.push((id, version, opening_of(&record?)?)),
            }
            if began.elapsed() > NAMING_TIME {
                break;
            }
        }
        Ok(self.store.name_openings(names).await?)
    }
}
