use clap::Args;

use crate::contract::Playthrough;
use crate::games;
use crate::language::Message;

/// The game and the position that a command works on.
#[derive(Args)]
pub struct Start {
    #[arg(help = format!("The game: {}", games::name_forms()))]
    pub game: String,

    /// Begin from this position instead of the game's start
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub position: Option<String>,

    /// Repeat a random start and the computer's choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Start {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }

    pub fn begin(&self) -> Result<Box<dyn Playthrough>, Message> {
        games::find(&self.game)?.begin(self.position.as_deref(), self.seed())
    }
}
