//! Generates training data for chess: games from random openings, of which every few plies a quiet
//! position is kept with an engine's value.
//!
//! It only ever adds to its file, so it can be stopped at any time and run again to go on.

use std::fs::OpenOptions;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::Context;
use clap::Parser;
use plywood::games::chess::train::{Labeller, Sample, SelfPlay};

#[derive(Parser)]
struct Options {
    /// The file to add to. For each core, run one of these with a file of its own
    file: PathBuf,
    /// How many positions it should have
    #[arg(long)]
    positions: u64,
    /// Plies to search for each label
    #[arg(long, default_value_t = 1)]
    depth: u32,
    /// The UCI engine that labels, with its arguments
    #[arg(last = true, required = true)]
    engine: Vec<String>,
}

fn main() -> anyhow::Result<()> {
    let Options { file, positions, depth, engine } = Options::parse();
    let mut labeller = Labeller::start(Command::new(&engine[0]).args(&engine[1..]), depth)
        .with_context(|| format!("can't start {}", engine[0]))?;
    let file = OpenOptions::new().create(true).append(true).open(file)?;
    let mut count = file.metadata()?.len() / Sample::BYTES as u64;
    // A run that was killed may have left part of a sample.
    file.set_len(count * Sample::BYTES as u64)?;
    let mut file = BufWriter::new(file);

    let mut games = SelfPlay::new(fastrand::Rng::new());
    let progress = indicatif::ProgressBar::new(positions).with_position(count);
    while count < positions {
        if let Some(sample) = games.advance(labeller.ask(&games.position())?) {
            file.write_all(&sample.to_bytes())?;
            count += 1;
            progress.inc(1);
        }
    }
    Ok(file.flush()?)
}
