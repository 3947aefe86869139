use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Side;
use crate::language::Message;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Outcome {
    /// Nobody, in a draw.
    pub winner: Option<Side>,
    /// A stable code in snake case. The message `reason-{code}` explains it.
    pub reason: Cow<'static, str>,
}

impl Outcome {
    /// A win for `winner`.
    pub const fn win(winner: Side, reason: &'static str) -> Self {
        Self { winner: Some(winner), reason: Cow::Borrowed(reason) }
    }

    /// An ending without a winner.
    pub const fn draw(reason: &'static str) -> Self {
        Self { winner: None, reason: Cow::Borrowed(reason) }
    }

    /// The reason, for a person.
    pub fn explanation(&self) -> Message {
        Message::new(format!("reason-{}", self.reason))
    }
}
