use crate::language::Message;
use crate::store::StoreError;
use crate::table::{Refusal, RefusalKind};

/// Why a service did not do something.
#[derive(Debug, thiserror::Error)]
pub enum ServiceError {
    /// It was not allowed.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It could not be stored or read.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl ServiceError {
    /// Whether trying again later may help.
    pub(super) fn is_transient(&self) -> bool {
        matches!(self, Self::Store(StoreError::Database(_)))
    }

    /// Whether the store has been closed, because the process is ending.
    pub(super) fn is_closed(&self) -> bool {
        matches!(self, Self::Store(error) if error.is_closed())
    }

    pub(super) fn no_such_game() -> Self {
        RefusalKind::Missing.because("no-such-game").into()
    }

    /// Whether it is a refusal of this kind.
    pub fn is(&self, kind: RefusalKind) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.kind == kind)
    }
}

impl From<Message> for ServiceError {
    fn from(message: Message) -> Self {
        Self::Refused(message.into())
    }
}

pub(super) type Result<T> = std::result::Result<T, ServiceError>;
