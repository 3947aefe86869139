//! What the network is made from: labelled positions, and its training. See `docs/training.md`.

mod example;
mod model;
mod sample;
mod self_play;
mod teacher;
mod trainer;

pub use example::Example;
pub use sample::Sample;
pub use self_play::SelfPlay;
pub use teacher::{Lesson, Teacher};
pub use trainer::Trainer;
