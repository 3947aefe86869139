//! Generates labelled positions and trains the engine's network on them, trains the network of
//! people's moves, and fits the estimate of puzzles' ratings. See `docs/training.md`.

mod difficulty;
mod example;
mod labeller;
mod model;
mod optimiser;
mod people;
mod sample;
mod self_play;
mod sieve;
mod starts;
mod trainer;

pub use difficulty::{Booster, RatedPuzzle, mean_error};
pub use example::Example;
pub use labeller::{Label, Labeller};
pub use people::{Choice, Observer, PeopleTrainer};
pub use sample::Sample;
pub use self_play::SelfPlay;
pub use sieve::Tactic;
pub use starts::Starts;
pub use trainer::{Schedule, Trainer};
