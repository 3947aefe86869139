//! Fits the row games' evaluation to games of gomoku that it plays against itself.

use std::num::NonZero;
use std::path::PathBuf;

use clap::Parser;
use plywood::games::rows::train::{Round, rounds};

#[derive(Parser)]
struct Options {
    /// Where to write the weights after each round
    out: PathBuf,
    /// How many times to play and fit
    #[arg(long)]
    rounds: usize,
    /// How many games to play in each round
    #[arg(long)]
    games: NonZero<usize>,
    /// Another seed plays other games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let threads = options.threads.map_or_else(std::thread::available_parallelism, Ok)?;
    for Round { positions, losses, weights } in
        rounds(options.games.get(), threads, options.seed).take(options.rounds)
    {
        eprintln!(
            "{positions} positions; held out: error {:.4}, cross-entropy {:.3}",
            losses.expectation, losses.choice
        );
        std::fs::write(&options.out, weights)?;
    }
    Ok(())
}
