//! Matches between programs, and what their results show.

mod adjudication;
mod game;
pub mod openings;
mod participant;
mod runner;
mod statistics;

pub use adjudication::Adjudication;
pub use game::FinishedGame;
pub use participant::Participant;
pub use runner::{Match, Progress};
pub use statistics::{Hypothesis, Results, Sprt};
