//! Matches between programs, and what their results show.

mod adjudication;
mod bout;
mod entrant;
pub mod openings;
mod statistics;
mod tournament;

pub use adjudication::Adjudication;
pub use bout::Played;
pub use entrant::Entrant;
pub use statistics::{Hypothesis, Sprt, Standing};
pub use tournament::{Match, Progress};
