use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::games;
use crate::language::{Language, Message};
use crate::search::Level;
use crate::store::{Performance, wall_clock};
use crate::table::GameId;

/// How many of the latest games a graph shows.
const MOST_GAMES: usize = 100;

/// How many drills a guest has.
#[derive(Serialize, ToSchema)]
pub struct DrillCount {
    total: usize,
    /// How many are to be done now.
    due: usize,
    /// When the next of the others falls due, in milliseconds since 1970.
    next_at: Option<i64>,
}

impl DrillCount {
    pub fn of(queue: &[(String, i64)]) -> Self {
        let now = wall_clock();
        let later = || queue.iter().map(|&(_, due_at)| due_at).filter(|&due_at| due_at > now);
        Self { total: queue.len(), due: queue.len() - later().count(), next_at: later().min() }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Progress {
    /// How many reviews are still to be done.
    queued: usize,
    drills: DrillCount,
    /// By the name of each game.
    games: BTreeMap<String, GameProgress>,
}

#[derive(Default, Serialize, ToSchema)]
struct GameProgress {
    title: String,
    /// The latest reviewed games, the earliest first.
    reviewed: Vec<Reviewed>,
    /// Each kind of mistake for a person, and how often it was made, the commonest first.
    kinds: Vec<(String, i64)>,
    /// The level to play next.
    level: Option<u8>,
}

#[derive(Serialize, ToSchema)]
struct Reviewed {
    id: GameId,
    date: String,
    accuracy: f64,
}

impl Progress {
    pub fn new(queued: usize, drills: &[(String, i64)]) -> Self {
        Self { queued, drills: DrillCount::of(drills), games: BTreeMap::new() }
    }

    pub fn add_games(
        &mut self,
        performances: Vec<Performance>,
        mut kinds: Vec<(String, String, i64)>,
        levels: BTreeMap<String, Level>,
        language: Language,
    ) -> Result<(), Message> {
        for Performance { id, game, played_on, accuracy } in performances {
            self.games.entry(game).or_default().reviewed.push(Reviewed {
                id,
                date: played_on,
                accuracy,
            });
        }
        kinds.sort_by_key(|&(.., count)| Reverse(count));
        for (game, kind, count) in kinds {
            self.games
                .entry(game)
                .or_default()
                .kinds
                .push((language.text(&format!("kind-{kind}")), count));
        }
        for (game, level) in levels {
            self.games.entry(game).or_default().level = Some(level.into());
        }
        for (name, game) in &mut self.games {
            game.title = language.say(&games::find(name)?.title());
            game.reviewed.drain(..game.reviewed.len().saturating_sub(MOST_GAMES));
        }
        Ok(())
    }
}
