//! The programs that can sit at a table.

mod computer;
#[cfg(feature = "host")]
mod pool;

pub use computer::{Choice, choose, limits_at};
#[cfg(feature = "host")]
pub use pool::{Pool, Urgency, joined};
