//! What a guest's games and reviews add up to.

use std::collections::BTreeMap;

use super::{Coach, DrillCount, RepertoireSummary};
use crate::learn::next_character;
use crate::record::tags::Verdict;
use crate::search::{Elo, Strength};
use crate::services::Result;
use crate::services::library::Query;
use crate::store::{GameSummary, Performance, wall_clock};
use crate::table::{Character, GuestId};

/// How many of a guest's latest tables the next opponent is chosen from.
const MOST_TABLES: usize = 200;

/// A guest's progress in every game.
pub struct Progress {
    /// How many of their reviews are still to be done.
    pub queued: usize,
    /// How many drills they have.
    pub drills: DrillCount,
    /// Their repertoires.
    pub repertoires: Vec<RepertoireSummary>,
    /// Their reviewed games, the earliest first.
    pub performances: Vec<Performance>,
    /// A game's name, a kind of mistake and how often they have made it, the commonest first.
    pub kinds_of_mistake: Vec<(String, String, i64)>,
    /// The same for each motif that they have missed.
    pub missed_motifs: Vec<(String, String, i64)>,
    /// Whom to play next, by the name of each game that they have played against the computer.
    pub opponents: BTreeMap<String, Character>,
}

impl Coach {
    /// A guest's progress.
    pub async fn progress(&self, guest: &GuestId) -> Result<Progress> {
        Ok(Progress {
            queued: self.store.count_queued_reviews(guest).await?,
            drills: DrillCount::of(&self.store.drill_queue(guest).await?, wall_clock()),
            repertoires: self.repertoire_summaries(guest).await?,
            performances: self.store.performances(guest).await?,
            kinds_of_mistake: self.store.kinds_of_mistake(guest).await?,
            missed_motifs: self.store.missed_motifs(guest).await?,
            opponents: self.next_opponents(guest).await?,
        })
    }

    /// Roughly how well a guest plays a game, by the computer opponents that they have had.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn rating_of(&self, guest: &GuestId, game: &str) -> Result<Elo> {
        Ok(self.next_opponents(guest).await?.get(game).map_or(Elo::USUAL, |it| it.strength.elo()))
    }

    async fn next_opponents(&self, guest: &GuestId) -> Result<BTreeMap<String, Character>> {
        let mut results = BTreeMap::<_, Vec<_>>::new();
        for game in self.library.find(guest, &Query::own_tables(), 0, MOST_TABLES).await? {
            if let Some(result) = result_against_computer(&game, guest) {
                results.entry(game.variant).or_default().push(result);
            }
        }
        let next = |(variant, results): (_, Vec<_>)| Some((variant, next_character(&results)?));
        Ok(results.into_iter().filter_map(next).collect())
    }
}

/// The computer's strength, and, if there is a result, 1 for the guest's win, -1 for their loss or else 0.
fn result_against_computer(game: &GameSummary, guest: &GuestId) -> Option<(Strength, Option<i32>)> {
    let own = game.side_of(guest)?;
    let points = |Verdict(winner)| winner.map_or(0, |winner| if winner == own { 1 } else { -1 });
    Some((game.players[!own].player.as_ref()?.strength()?, game.result.map(points)))
}
