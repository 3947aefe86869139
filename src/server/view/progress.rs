use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{CharacterView, PuzzleProgressView, RepertoireView};
use crate::explorer::LINE_PREFIX;
use crate::games;
use crate::language::{Language, Message};
use crate::rules::Side;
use crate::services::coach::{DrillCount, OpeningResults, Performance, Progress};
use crate::services::puzzles::PuzzleProgress;
use crate::table::GameId;

/// How many of the latest games a graph shows.
const MOST_GAMES: usize = 100;

#[derive(Serialize, ToSchema)]
#[schema(as = Progress)]
pub struct ProgressView {
    /// How many reviews are still to be done.
    queued: usize,
    drills: DrillCount,
    /// Those that are not empty, each with its own drills.
    repertoires: Vec<RepertoireView>,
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
    /// The motifs of those mistakes, the commonest first.
    motifs: Vec<MissedMotif>,
    /// Whom to play next.
    opponent: Option<CharacterView>,
    /// That opponent's level, or the nearest to its rating.
    level: Option<u8>,
    /// Null until a puzzle has been tried or a motif missed.
    puzzles: Option<PuzzleProgressView>,
}

#[derive(Serialize, ToSchema)]
struct MissedMotif {
    motif: String,
    /// What a person calls it.
    name: String,
    /// How often it was missed.
    count: i64,
}

#[derive(Serialize, ToSchema)]
struct Reviewed {
    id: GameId,
    date: String,
    accuracy: f64,
}

impl ProgressView {
    pub fn new(
        progress: Progress,
        puzzles: BTreeMap<String, PuzzleProgress>,
        language: Language,
    ) -> Result<Self, Message> {
        let mut games = BTreeMap::<String, GameProgress>::new();
        for Performance { id, variant, played_on, accuracy } in progress.performances {
            games.entry(variant).or_default().reviewed.push(Reviewed {
                id,
                date: played_on,
                accuracy,
            });
        }
        for (variant, kind, count) in progress.kinds_of_mistake {
            games
                .entry(variant)
                .or_default()
                .kinds
                .push((language.text(&format!("kind-{kind}")), count));
        }
        for (variant, motif, count) in progress.missed_motifs {
            let name = language.text(&format!("motif-{motif}"));
            games.entry(variant).or_default().motifs.push(MissedMotif { motif, name, count });
        }
        for (variant, opponent) in progress.opponents {
            let game = games.entry(variant).or_default();
            game.opponent = Some(CharacterView::new(opponent, language));
            game.level = Some(opponent.strength.level().into());
        }
        for (variant, puzzles) in puzzles {
            games.entry(variant).or_default().puzzles =
                Some(PuzzleProgressView::new(puzzles, language));
        }
        for (variant, game) in &mut games {
            game.title = language.say(&games::find(variant)?.title());
            game.reviewed.drain(..game.reviewed.len().saturating_sub(MOST_GAMES));
        }
        let repertoires = progress.repertoires.iter().map(|it| RepertoireView::new(it, language));
        let repertoires = repertoires.collect::<Result<_, _>>()?;
        Ok(Self { queued: progress.queued, drills: progress.drills, repertoires, games })
    }
}

/// How the caller has done in each opening.
#[derive(Serialize, ToSchema)]
#[schema(as = OpeningProgress)]
pub struct OpeningProgressView {
    /// How many games are yet to be counted. Each request counts more of them.
    uncounted: usize,
    /// One for each game and side.
    sides: Vec<SideOpenings>,
}

#[derive(Serialize, ToSchema)]
struct SideOpenings {
    game: String,
    side: Side,
    /// Both for a person.
    title: String,
    /// Those with the most losses in excess of wins come first.
    openings: Vec<OpeningScore>,
}

#[derive(Serialize, ToSchema)]
struct OpeningScore {
    name: String,
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    /// The share of the points that the caller took, from 0 to 100.
    score: f64,
    /// The latest game that they lost.
    last_loss: Option<GameId>,
}

impl OpeningProgressView {
    pub fn new(
        results: Vec<OpeningResults>,
        uncounted: usize,
        language: Language,
    ) -> Result<Self, Message> {
        let mut sides = BTreeMap::<_, Vec<_>>::new();
        for OpeningResults { variant, side, name, games, wins, losses, last_loss } in results {
            let (name, draws) = (name.unwrap_or_default(), games - wins - losses);
            let name = if name.starts_with(LINE_PREFIX) {
                language.say(&Message::new(name))
            } else {
                name
            };
            let score = 50.0 * (2 * wins + draws) as f64 / games as f64;
            let opening = OpeningScore { name, games, wins, draws, losses, score, last_loss };
            sides.entry((variant, side as usize)).or_default().push(opening);
        }
        let describe = |((variant, side), openings): ((String, usize), _)| {
            let (game, side) = (games::find(&variant)?, Side::BOTH[side]);
            let title = Message::new("repertoire-of").with("game", game.title());
            let title = language.say(&title.with("side", game.side_name(side)));
            Ok(SideOpenings { game: variant, side, title, openings })
        };
        Ok(Self {
            uncounted,
            sides: sides.into_iter().map(describe).collect::<Result<_, Message>>()?,
        })
    }
}
