//! Makes a game's opening book from files of games.

use std::fs::{self, File};
use std::path::PathBuf;

use clap::Parser;
use plywood::exchange::Reader;
use plywood::explorer::{BookBuilder, Origin};
use plywood::games;

#[derive(Parser)]
struct Options {
    game: String,
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The least rating of each band after the first. Without any, the games are taken for the engine's.
    #[arg(long, value_delimiter = ',')]
    bands: Vec<u16>,
    /// Leave out positions with fewer games
    #[arg(long)]
    least_games: u32,
    #[arg(long)]
    out: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let (family, game) = games::find_with_family(&options.game)?;
    let origin = if options.bands.is_empty() { Origin::Engine } else { Origin::People };
    let mut book = BookBuilder::new(game, origin, [&[0], &options.bands[..]].concat());
    for file in &options.files {
        for record in Reader::open(File::open(file)?, Some(&options.game), &|_| None)? {
            let record = record?;
            let ratings = family.player_tags.map(|tag| record.tags.rating(tag).unwrap_or_default());
            book.add(&record, f64::midpoint(ratings[0], ratings[1]) as u16)?;
        }
    }
    Ok(fs::write(options.out, book.finish(options.least_games))?)
}
