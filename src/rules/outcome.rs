use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Side;
use crate::language::Message;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Outcome {
    /// Null in a draw.
    pub winner: Option<Side>,
    /// A stable code in snake case.
    #[cfg_attr(feature = "server", schema(value_type = String))]
    pub reason: Termination,
}

impl Outcome {
    /// A win for `winner`.
    pub fn win(winner: Side, reason: impl Into<Termination>) -> Self {
        Self { winner: Some(winner), reason: reason.into() }
    }

    /// An ending without a winner.
    pub fn draw(reason: impl Into<Termination>) -> Self {
        Self { winner: None, reason: reason.into() }
    }

    /// Whether the game was called off, which is no result at all rather than a draw.
    pub fn is_void(&self) -> bool {
        matches!(self.reason, Termination::Aborted | Termination::NoShow)
    }

    /// The reason, for a person.
    pub fn explanation(&self) -> Message {
        Message::new(format!("reason-{}", self.reason.code()))
    }
}

/// Why a game ended. In JSON it is its [`code`](Self::code).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Termination {
    /// The loser resigned.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// The loser ran out of time.
    Time,
    /// A player ran out of time, but the opponent has too little material to win.
    TimeVsInsufficientMaterial,
    /// A player left, and the opponent claimed the game.
    Abandoned,
    /// The game was called off.
    Aborted,
    /// A first move was not made in time.
    NoShow,
    /// A match ended the game by its engines' scores.
    Adjudication,
    /// An outside engine exited.
    EngineCrashed,
    /// An outside engine did not answer.
    EngineHung,
    /// An outside engine wrote without end.
    EngineFlooded,
    /// An outside engine answered with an error.
    EngineRefused,
    /// An outside engine played an illegal move.
    IllegalMove,
    /// The position ended the game. Each game has its own codes, which shared code only displays.
    #[serde(untagged)]
    Rules(Cow<'static, str>),
}

impl Termination {
    /// The name in JSON and in the store. The message `reason-{code}` explains it.
    pub fn code(&self) -> &str {
        match self {
            Self::Resignation => "resignation",
            Self::Agreement => "agreement",
            Self::Time => "time",
            Self::TimeVsInsufficientMaterial => "time_vs_insufficient_material",
            Self::Abandoned => "abandoned",
            Self::Aborted => "aborted",
            Self::NoShow => "no_show",
            Self::Adjudication => "adjudication",
            Self::EngineCrashed => "engine_crashed",
            Self::EngineHung => "engine_hung",
            Self::EngineFlooded => "engine_flooded",
            Self::EngineRefused => "engine_refused",
            Self::IllegalMove => "illegal_move",
            Self::Rules(code) => code,
        }
    }

    /// Whether a player ran out of time.
    pub fn is_flag_fall(&self) -> bool {
        matches!(self, Self::Time | Self::TimeVsInsufficientMaterial)
    }
}

/// A game's own code.
impl From<&'static str> for Termination {
    fn from(code: &'static str) -> Self {
        Self::Rules(Cow::Borrowed(code))
    }
}
