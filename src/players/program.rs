use std::time::Duration;

use crate::contract::{Allowance, Failure, Playthrough};
use crate::language::Message;
use crate::rules::{BySide, Outcome, Side, Termination};
use crate::search::{Limits, Score, Stop, TimeLeft};
use crate::table::{Name, Table};

/// Anything but a person that can sit at a table.
pub trait Program: Send {
    /// What it calls itself, once it has begun a game.
    fn name(&self) -> Option<String>;

    /// Gets ready for a new game.
    ///
    /// # Errors
    /// Says why it can't play.
    fn begin(&mut self, play: &dyn Playthrough, stop: &Stop) -> Result<(), Forfeit>;

    /// Chooses a legal move at the cursor.
    ///
    /// # Errors
    /// Says why it didn't.
    fn choose(
        &mut self,
        play: &dyn Playthrough,
        allowance: Allowance,
        stop: &Stop,
    ) -> Result<Choice, Forfeit>;

    /// Its [`name`](Self::name), made fit for a seat.
    fn seat_name(&self) -> Option<Name> {
        Name::parse(&self.name()?.chars().take(Name::LONGEST).collect::<String>()).ok()?
    }
}

/// A program's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move's id.
    pub id: String,
    /// How long it took to choose.
    pub thought: Duration,
    /// What the program thinks of its position, if it said.
    pub score: Option<Score>,
}

/// Why a program made no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    /// Its engine failed.
    Failed(Failure),
    /// It answered with this, which is not a legal move for this reason.
    Illegal(String, Message),
}

impl From<Failure> for Forfeit {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl Forfeit {
    /// How it ends the game of the program on `side`.
    pub fn outcome(&self, side: Side) -> Outcome {
        let reason = match self {
            Self::Failed(Failure::Crashed) => Termination::EngineCrashed,
            Self::Failed(Failure::Hung | Failure::Abandoned) => Termination::EngineHung,
            Self::Failed(Failure::Flooded) => Termination::EngineFlooded,
            Self::Failed(Failure::Refused(_) | Failure::Unsuitable(_)) => {
                Termination::EngineRefused
            }
            Self::Failed(Failure::Resigned) => Termination::Resignation,
            Self::Illegal(..) => Termination::IllegalMove,
        };
        Outcome::win(!side, reason)
    }

    /// What went wrong, as exactly as it is known.
    pub fn explanation(&self) -> Message {
        match self {
            Self::Failed(Failure::Unsuitable(cause)) => cause.clone(),
            Self::Failed(Failure::Abandoned) => Message::new("interrupted"),
            Self::Failed(Failure::Refused(line)) => {
                Message::new("engine-said").quoting("text", line)
            }
            Self::Illegal(text, cause) => {
                Message::new("engine-played").quoting("move", text).with("cause", cause.clone())
            }
            Self::Failed(_) => self.outcome(Side::First).explanation(),
        }
    }
}

/// What the side to move at a table may spend: its clock if there is one, within `limits`.
pub fn allowance_at(table: &Table, limits: Limits) -> Allowance {
    let play = table.play();
    let clocks: Option<BySide<Duration>> =
        table.clock().map(|clock| clock.at(play.plies()).map(Duration::from));
    let clock = table.clock().zip(clocks).map(|(clock, clocks)| TimeLeft {
        remaining: clocks[play.turn()],
        increment: clock.control().increment.into(),
        moves_to_go: None,
    });
    Allowance { limits: Limits { clock, ..limits }, clocks }
}
