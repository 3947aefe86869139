//! Trains the chess network on files from `chess_data`.

use std::fs;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Parser;
use plywood::games::chess::train::{Example, Sample, Schedule, Trainer};

/// One position in this many is held out for validation. They come from the end, so that no game is
/// in both sets.
const HELD_OUT: usize = 100;

#[derive(Parser)]
struct Options {
    /// The positions
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the network
    #[arg(long)]
    out: PathBuf,
    /// How often to go through the positions
    #[arg(long, default_value_t = 8)]
    passes: usize,
    /// The learning rate at the start
    #[arg(long, default_value_t = 0.002)]
    learning_rate: f32,
    /// AdamW's weight decay
    #[arg(long, default_value_t = 0.03)]
    weight_decay: f32,
    /// How much of a position's target is its game's result, from 0 to 1
    #[arg(long, default_value_t = 0.1)]
    result_weight: f32,
    /// How many threads to use [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let mut examples = Vec::new();
    for path in &options.files {
        let name = || path.display().to_string();
        for bytes in fs::read(path).with_context(name)?.as_chunks().0 {
            let sample = Sample::from_bytes(bytes).with_context(name)?;
            if !sample.has_hanging_piece() {
                examples.push(Example::new(sample, options.result_weight));
            }
        }
    }
    ensure!(examples.len() >= HELD_OUT, "too few positions");
    let held_out = examples.split_off(examples.len() - examples.len() / HELD_OUT);
    eprintln!("{} positions, and {} held out", examples.len(), held_out.len());

    let threads = options.threads.map_or_else(std::thread::available_parallelism, Ok)?;
    let mut rng = fastrand::Rng::with_seed(1);
    let Options { learning_rate, weight_decay, .. } = options;
    let schedule =
        Schedule { examples: options.passes * examples.len(), learning_rate, weight_decay };
    let mut trainer = Trainer::new(schedule, threads, &mut rng);
    for pass in 1..=options.passes {
        rng.shuffle(&mut examples);
        let loss = trainer.train_epoch(&mut examples);
        eprintln!("pass {pass}: loss {loss:.5}, held out {:.5}", trainer.loss(&held_out));
    }
    Ok(fs::write(options.out, trainer.to_bytes())?)
}
