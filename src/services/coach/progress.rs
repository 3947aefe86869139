//! What a guest's games and reviews add up to.

use std::collections::BTreeMap;

use super::{Coach, DrillCount};
use crate::learn::next_level;
use crate::record::tags::Verdict;
use crate::search::Level;
use crate::services::Result;
use crate::services::library::Query;
use crate::store::{GameSummary, Performance, wall_clock};
use crate::table::{GuestId, Player};

/// How many of a guest's latest tables the next level is chosen from.
const MOST_TABLES: usize = 200;

/// A guest's progress in every game.
pub struct Progress {
    /// How many of their reviews are still to be done.
    pub queued: usize,
    /// How many drills they have.
    pub drills: DrillCount,
    /// Their reviewed games, the earliest first.
    pub performances: Vec<Performance>,
    /// A game's name, a kind of mistake and how often they have made it, the commonest first.
    pub kinds_of_mistake: Vec<(String, String, i64)>,
    /// The same for each motif that they have missed.
    pub missed_motifs: Vec<(String, String, i64)>,
    /// The level to play next, by the name of each game that they have finished against the computer.
    pub levels: BTreeMap<String, Level>,
}

impl Coach {
    /// A guest's progress.
    pub async fn progress(&self, guest: &GuestId) -> Result<Progress> {
        let mut results = BTreeMap::<_, Vec<_>>::new();
        for game in self.library.find(guest, &Query::own_tables(), 0, MOST_TABLES).await? {
            if let Some(result) = result_against_computer(&game, guest) {
                results.entry(game.variant).or_default().push(result);
            }
        }
        Ok(Progress {
            queued: self.store.count_queued_reviews(guest).await?,
            drills: DrillCount::of(&self.store.drill_queue(guest).await?, wall_clock()),
            performances: self.store.performances(guest).await?,
            kinds_of_mistake: self.store.kinds_of_mistake(guest).await?,
            missed_motifs: self.store.missed_motifs(guest).await?,
            levels: results
                .into_iter()
                .map(|(variant, results)| (variant, next_level(&results)))
                .collect(),
        })
    }
}

/// The computer's level, and 1 if the guest beat it or -1 if they lost.
fn result_against_computer(game: &GameSummary, guest: &GuestId) -> Option<(Level, i32)> {
    let (own, Verdict(winner)) = (game.side_of(guest)?, game.result?);
    let Some(Player::Computer(level)) = game.players[!own].player else { return None };
    Some((level, winner.map_or(0, |winner| if winner == own { 1 } else { -1 })))
}
