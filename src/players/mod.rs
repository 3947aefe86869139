//! The programs that can sit at a table.

mod computer;
mod outside;
#[cfg(feature = "services")]
mod pool;
mod program;

pub use computer::Computer;
pub use outside::{EngineCommand, OutsideEngine};
#[cfg(feature = "services")]
pub use pool::{Pool, Urgency, joined};
pub use program::{Choice, Forfeit, Program, allowance_at};
