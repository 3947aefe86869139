//! Matches between programs, and what their results show.

mod adjudication;
mod game;
pub mod openings;
mod participant;
mod runner;
#[cfg(feature = "train")]
mod spsa;
mod statistics;

pub use adjudication::Adjudication;
pub use game::FinishedGame;
pub use participant::Participant;
pub use runner::{Match, Progress};
#[cfg(feature = "train")]
pub use spsa::Spsa;
pub use statistics::{Hypothesis, Results, Sprt};
