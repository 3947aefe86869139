use crate::language::Message;

/// Why something that was asked for did not happen. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// The kind of fault.
    pub kind: RefusalKind,
    /// The cause, for a person.
    pub message: Message,
}

/// The kinds of [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// What was asked makes no sense, such as an illegal move.
    Invalid,
    /// The sender has no right to it.
    Forbidden,
    /// It doesn't fit the table as it now stands.
    Conflict,
    /// The table has changed since the version that the sender saw.
    Stale,
    /// What it names doesn't exist.
    Missing,
    /// It is past a limit, for now.
    OverLimit,
}

impl RefusalKind {
    /// A refusal of this kind, whose message has no variables.
    pub fn because(self, id: &'static str) -> Refusal {
        Refusal { kind: self, message: Message::new(id) }
    }

    /// Refuses with this kind and message unless `allowed`.
    ///
    /// # Errors
    /// When `allowed` is false.
    pub fn unless(self, allowed: bool, id: &'static str) -> Result<(), Refusal> {
        if allowed { Ok(()) } else { Err(self.because(id)) }
    }
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self { kind: RefusalKind::Invalid, message }
    }
}
