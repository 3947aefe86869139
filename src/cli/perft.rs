use std::io::{self, Write};

use clap::{Args, value_parser};

use super::start::Start;
use crate::games;
use crate::search::MAX_PLY;

const EXAMPLES: &str = "Examples:
  plywood perft chess 6
  plywood perft othello 11";

/// Count the sequences of DEPTH plies, on one thread and with no hashing
///
/// A pass takes a ply, and a game that ended earlier counts nothing. Draws by repetition, move
/// count or material don't end a game here, as in the published tables.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Perft {
    #[command(flatten)]
    start: Start,

    /// How many plies
    #[arg(value_parser = value_parser!(u32).range(..=i64::from(MAX_PLY)))]
    depth: u32,
}

impl Perft {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { start, depth } = self;
        let leaves =
            games::find(&start.game)?.perft(start.position()?.as_deref(), start.seed(), depth)?;
        Ok(writeln!(io::stdout(), "{leaves}")?)
    }
}
