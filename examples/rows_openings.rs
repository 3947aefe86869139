//! Prints balanced openings of a row game: random stones that the engine finds to leave it level.

use anyhow::Context;
use clap::Parser;
use plywood::games::rows::Variant;
use plywood::games::rows::train::balanced_openings;

#[derive(Parser)]
struct Options {
    /// The game
    game: String,
    /// How many
    count: usize,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let shape = Variant::named(&options.game).context("that is not a row game")??.shape();
    balanced_openings(shape).take(options.count).for_each(|opening| println!("{opening}"));
    Ok(())
}
