use std::io::{self, Read};

use clap::Args;

use super::completion_hints::CompletionHints;
use crate::contract::Playthrough;
use crate::{exchange, games};

/// The game and the position that a command works on.
#[derive(Args)]
pub struct Start {
    #[arg(value_parser = CompletionHints::games(), hide_possible_values = true, help = format!("The game: {}", games::name_forms()))]
    pub game: String,

    /// Begin from this position instead of the game's start; - reads it from standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// Repeat a random start and the computer's choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Start {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    pub fn position(&self) -> io::Result<Option<String>> {
        read_position(self.position.as_deref())
    }

    pub fn begin(&self) -> anyhow::Result<Box<dyn Playthrough>> {
        Ok(games::find(&self.game)?.begin(self.position()?.as_deref(), self.seed())?)
    }
}

/// The text that `--position` gives: its own value, or for `-` all of standard input.
pub fn read_position(argument: Option<&str>) -> io::Result<Option<String>> {
    match argument {
        Some("-") => {
            let mut bytes = Vec::new();
            io::stdin().read_to_end(&mut bytes).map(|_| Some(exchange::decode(&bytes)))
        }
        _ => Ok(argument.map(str::to_owned)),
    }
}
