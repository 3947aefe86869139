//! Generates training data for chess: quiet positions from short games, with an engine's values and
//! the games' results.
//!
//! It only ever adds to its file, so it can be stopped at any time and run again to go on.

use std::fs::{File, OpenOptions};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::Command;

use anyhow::Context;
use clap::Parser;
use plywood::exchange::Reader;
use plywood::games::chess::train::{Labeller, Sample, SelfPlay, Starts};

#[derive(Parser)]
struct Options {
    /// The file to add to. For each core, run one of these with a file of its own
    file: PathBuf,
    /// How many positions it should have
    #[arg(long)]
    positions: u64,
    /// Plies of each search
    #[arg(long, default_value_t = 3)]
    depth: u32,
    /// Lines of each search
    #[arg(long, default_value_t = 3)]
    lines: u32,
    /// Files of people's games, whose positions are among the starts
    #[arg(long, num_args = 1..)]
    games: Vec<PathBuf>,
    /// The UCI engine that labels, with its arguments
    #[arg(last = true, required = true)]
    engine: Vec<String>,
}

fn main() -> anyhow::Result<()> {
    let Options { file, positions, depth, lines, games, engine } = Options::parse();
    let mut starts = Starts::default();
    for path in games {
        let file = File::open(&path).with_context(|| path.display().to_string())?;
        for record in Reader::open(file, Some("chess"), &|_| None)? {
            starts.add(&record?);
        }
    }
    let mut labeller = Labeller::start(Command::new(&engine[0]).args(&engine[1..]), depth, lines)
        .with_context(|| format!("can't start {}", engine[0]))?;
    let file = OpenOptions::new().create(true).append(true).open(file)?;
    let mut count = file.metadata()?.len() / Sample::BYTES as u64;
    // A run that was killed may have left part of a sample.
    file.set_len(count * Sample::BYTES as u64)?;
    let mut file = BufWriter::new(file);

    let mut games = SelfPlay::new(starts, fastrand::Rng::new());
    let progress = indicatif::ProgressBar::new(positions).with_position(count);
    while count < positions {
        for sample in games.advance(&labeller.ask(&games.position())?) {
            file.write_all(&sample.to_bytes())?;
            count += 1;
            progress.inc(1);
        }
    }
    Ok(file.flush()?)
}
