//! Fits the Othello evaluation to games that the present one plays against itself.

use std::num::NonZero;
use std::path::PathBuf;

use clap::Parser;
use plywood::games::othello::train::{StageReport, train};

#[derive(Parser)]
struct Options {
    /// Where to write the weights
    out: PathBuf,
    /// How many games to play
    #[arg(long)]
    games: usize,
    /// How many threads to use [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let threads = options.threads.map_or_else(std::thread::available_parallelism, Ok)?;
    let weights = train(options.games, threads, |report| {
        let StageReport { stage, positions, error, held_out_error } = report;
        eprintln!(
            "stage {stage}: {positions} positions, error {error:.2}, held out {held_out_error:.2}"
        );
    });
    Ok(std::fs::write(options.out, weights)?)
}
