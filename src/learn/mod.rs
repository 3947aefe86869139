//! Learning from reviewed games: which moves to drill, how an attempt is graded, and when a drill
//! comes back. Nothing here does I/O or reads a clock.

mod assessment;
mod drill;
mod hint;
mod key;
mod levels;
mod schedule;

pub use assessment::{Assessment, Pupil};
pub use drill::{Grade, Mistake};
pub use key::position_key;
pub use levels::{is_beginner, next_level};
pub use schedule::Schedule;
