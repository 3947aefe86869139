//! Learning: drills from reviewed games, puzzles and lessons, how an answer is graded, ratings, and
//! when an exercise comes back. Nothing here opens a file or reads a clock.

mod assessment;
#[cfg(feature = "services")]
mod attempt;
mod beginner;
mod drill;
pub mod endings;
mod exercise;
mod goals;
mod grade;
mod key;
mod ladder;
pub mod lessons;
pub mod puzzles;
#[cfg(feature = "services")]
mod rating;
mod refutation;
pub mod repertoire;
mod run;
#[cfg(feature = "services")]
mod schedule;

pub use assessment::{Assessment, Pupil};
#[cfg(feature = "services")]
pub use attempt::{Attempt, AttemptResult};
pub use beginner::is_beginner;
pub use drill::Mistake;
pub use exercise::{Exercise, Goal, Step};
pub use goals::{Aim, Question, Requirements};
pub use grade::Grade;
pub use key::position_key;
pub use ladder::next_character;
#[cfg(feature = "services")]
pub use rating::Rating;
pub use run::{Run, RunKind};
#[cfg(feature = "services")]
pub use schedule::Schedule;
