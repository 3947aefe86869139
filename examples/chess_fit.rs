//! Fits the chess evaluation's tables to a file from `chess_data`, and prints them as Rust.

use std::path::PathBuf;

use clap::Parser;
use plywood::games::chess::train::{Example, Fit, Sample};

/// One position in so many is held out. They are the file's last, so that no game is on both sides.
const HELD_OUT: usize = 20;

#[derive(Parser)]
struct Options {
    /// The positions
    file: PathBuf,
    /// How often to go through them
    #[arg(long, default_value_t = 40)]
    passes: u16,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let bytes = std::fs::read(options.file)?;
    let samples =
        bytes.as_chunks().0.iter().map(|bytes| Sample::from_bytes(bytes).map(Example::from));
    let mut examples = samples.collect::<Result<Vec<_>, _>>()?;
    let held_out = examples.split_off(examples.len() - examples.len() / HELD_OUT);

    let (mut fit, mut dice) = (Fit::default(), fastrand::Rng::with_seed(1));
    for pass in 0..options.passes {
        dice.shuffle(&mut examples);
        fit.learn(&examples, f32::from(pass) / f32::from(options.passes));
    }
    eprintln!(
        "{} positions: error {:.5}, held out {:.5}",
        examples.len(),
        fit.error(&examples),
        fit.error(&held_out)
    );
    print!("{}", fit.to_source());
    Ok(())
}
