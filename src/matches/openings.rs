//! Where a match's games begin.

use std::sync::Arc;

use fastrand::Rng;

use crate::contract::{Game, Playthrough};
use crate::language::Message;
use crate::record::Record;
use crate::search::{Limits, Request};

/// Each move of a generated opening is chosen from this many best moves.
const MULTI_PV: usize = 4;
/// This many openings are generated, and the most balanced is kept.
const CANDIDATES: usize = 3;
const SHALLOW_LIMITS: Limits =
    Limits { depth: Some(3), nodes: Some(5000), move_time: None, clock: None };
const TABLE_BYTES: usize = 1 << 16;

/// The end of a record's main line, to play `game` from.
///
/// # Errors
/// If it is of another game, or is over.
pub fn from_record(game: &Arc<dyn Game>, record: &Record) -> Result<Box<dyn Playthrough>, Message> {
    let mut play = game.clone().begin(Some(&record.start), 0)?;
    play.play_all(&record.moves().collect::<Vec<_>>())?;
    play.outcome().map_or(Ok(play), |_| Err(Message::new("start-is-over")))
}

/// The default length of an opening: enough to vary the games, and too short to decide them.
pub fn default_plies(game: &dyn Game) -> usize {
    match game.layout().cells().count() {
        cells @ ..=64 => cells / 8,
        _ => 4,
    }
}

/// A plausible opening of at most `plies` plies, the same for the same seed.
///
/// # Errors
/// If the game refuses its own engine's move.
pub fn generate(
    game: &Arc<dyn Game>,
    plies: usize,
    seed: u64,
) -> Result<Box<dyn Playthrough>, Message> {
    let (mut rng, mut searcher) = (Rng::with_seed(seed), game.searcher(TABLE_BYTES));
    let mut candidates = Vec::new();
    for _ in 0..CANDIDATES {
        let (mut play, mut imbalance) = (game.clone().begin(None, seed)?, 0);
        while play.plies() < plies {
            let request = Request {
                limits: SHALLOW_LIMITS,
                lines: MULTI_PV,
                seed: rng.u64(1..),
                ..Request::default()
            };
            let Some(line) = rng.choice(searcher.search(&*play, &request, &mut |_| {}).lines)
            else {
                break;
            };
            let mut next = play.duplicate();
            next.play(&line.moves[0])?;
            if next.outcome().is_some() {
                break;
            }
            (play, imbalance) = (next, line.evaluation.score.0.abs());
        }
        candidates.push((imbalance, play));
    }
    Ok(candidates
        .into_iter()
        .min_by_key(|(imbalance, _)| *imbalance)
        .expect("there are candidates")
        .1)
}
