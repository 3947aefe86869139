use std::time::{Duration, Instant};

use crate::contract::{EngineError, MoveLimits, Playthrough};
use crate::language::Message;
use crate::rules::{BySide, Outcome, Side, Termination};
use crate::search::{Limits, Score, Stop, TimeLeft};
use crate::table::{EngineFault, Name, Table};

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
        move_limits: MoveLimits,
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
    /// How long a person would have thought, if the program plays like one: from 0 to 100.
    pub difficulty: u8,
}

impl Choice {
    /// A move that has been thought about since `started`.
    pub(super) fn new(id: String, started: Instant, score: Option<Score>) -> Self {
        Self { id, thought: started.elapsed(), score, difficulty: 0 }
    }
}

/// Why a program made no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forfeit {
    /// Its engine failed.
    Failed(EngineError),
    /// It answered with this, which is not a legal move for this reason.
    Illegal(String, Message),
}

impl From<EngineError> for Forfeit {
    fn from(failure: EngineError) -> Self {
        Self::Failed(failure)
    }
}

impl Forfeit {
    /// How it ends the game of the program on `side`.
    pub fn outcome(&self, side: Side) -> Outcome {
        let reason = match self {
            Self::Failed(EngineError::Crashed) => Termination::EngineCrashed,
            Self::Failed(EngineError::Hung | EngineError::Abandoned) => Termination::EngineHung,
            Self::Failed(EngineError::Flooded) => Termination::EngineFlooded,
            Self::Failed(EngineError::Refused(_) | EngineError::Unsuitable(_)) => {
                Termination::EngineRefused
            }
            Self::Failed(EngineError::Resigned) => Termination::Resignation,
            Self::Illegal(..) => Termination::IllegalMove,
        };
        Outcome::win(!side, reason)
    }

    /// What went wrong, in brief.
    pub fn fault(&self) -> EngineFault {
        match self {
            Self::Failed(EngineError::Unsuitable(_)) => EngineFault::Unavailable,
            Self::Failed(EngineError::Crashed) => EngineFault::Crashed,
            Self::Failed(EngineError::Hung | EngineError::Abandoned | EngineError::Flooded) => {
                EngineFault::Hung
            }
            Self::Failed(EngineError::Refused(_) | EngineError::Resigned) | Self::Illegal(..) => {
                EngineFault::BadAnswer
            }
        }
    }

    /// What went wrong, as exactly as it is known.
    pub fn explanation(&self) -> Message {
        match self {
            Self::Failed(EngineError::Unsuitable(cause)) => cause.clone(),
            Self::Failed(EngineError::Abandoned) => Message::new("interrupted"),
            Self::Failed(EngineError::Refused(line)) => {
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
pub fn move_limits_at(table: &Table, limits: Limits) -> MoveLimits {
    let play = table.play();
    let clocks: Option<BySide<Duration>> =
        table.clock().map(|clock| clock.at(play.plies()).map(Duration::from));
    let clock = table.clock().zip(clocks).map(|(clock, clocks)| TimeLeft {
        remaining: clocks[table.turn()],
        increment: clock.control().increment.into(),
        moves_to_go: None,
    });
    MoveLimits { limits: Limits { clock, ..limits }, clocks }
}
