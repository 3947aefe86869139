//! Generates training data for chess: a program plays itself from random openings, and each quiet
//! position is kept with the program's value and the game's result.
//!
//! It adds to its file game by game, so it can be stopped at any time and run again to go on.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Parser;
use plywood::arena::{Adjudication, Entrant, Match};
use plywood::contract::{Game, Playthrough};
use plywood::games::chess::train::Sample;
use plywood::games::{self, chess};
use plywood::players::OutsideEngine;
use plywood::search::{Limits, Score, Stop};

const GAMES_IN_A_BATCH: usize = 500;
/// Random moves leave all kinds of imbalance, which level games would never show.
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 4..=9;
const ADJUDICATION: Adjudication =
    Adjudication { win: Some(Score(1500)), draw: Some(Score(4)), longest: Some(300) };

#[derive(Parser)]
struct Options {
    /// The file to add to
    file: PathBuf,
    /// How many positions it should have
    #[arg(long)]
    positions: u64,
    /// Who plays and labels: computer, or uci:COMMAND
    #[arg(long, default_value = "computer")]
    player: String,
    /// Plies to search for each move
    #[arg(long, default_value_t = 6)]
    depth: u32,
    /// How many games to play side by side
    #[arg(long, default_value_t = 1)]
    concurrency: usize,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let mut file = OpenOptions::new().create(true).append(true).open(&options.file)?;
    let mut count = file.metadata()?.len() / Sample::BYTES as u64;
    // A run that was killed may have left part of a sample.
    file.set_len(count * Sample::BYTES as u64)?;

    let game = games::find("chess")?;
    let limits = Limits { depth: Some(options.depth), ..Limits::default() };
    let entrant = Entrant::parse(&options.player, &chess::FAMILY, limits, &[])?;
    while count < options.positions {
        let batch = Match {
            game: game.clone(),
            entrants: [entrant.clone(), entrant.clone()],
            games: GAMES_IN_A_BATCH,
            openings: std::iter::repeat_with(|| random_opening(&game))
                .flatten()
                .take(GAMES_IN_A_BATCH)
                .collect(),
            games_per_opening: 1,
            opening_plies: 0,
            clock: None,
            adjudication: ADJUDICATION,
            sprt: None,
            concurrency: options.concurrency,
            patience: OutsideEngine::USUAL_PATIENCE,
            seed: fastrand::u64(..),
        };
        batch.run(&Stop::default(), |_, played, _| -> anyhow::Result<()> {
            let samples =
                if played.is_forfeit() { Vec::new() } else { Sample::from_game(&played.record)? };
            count += samples.len() as u64;
            Ok(file.write_all(
                samples.into_iter().map(Sample::to_bytes).collect::<Vec<_>>().as_flattened(),
            )?)
        })?;
        eprintln!("{count} positions");
    }
    Ok(())
}

/// None, if the moves happen to end the game.
fn random_opening(game: &Arc<dyn Game>) -> Option<Box<dyn Playthrough>> {
    let mut play = game.clone().begin(None, 0).ok()?;
    for _ in 0..fastrand::usize(RANDOM_PLIES) {
        play.play(&fastrand::choice(play.legal())?).ok()?;
    }
    play.outcome().is_none().then_some(play)
}
