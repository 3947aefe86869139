//! Generates labelled positions and trains the network on them. See `docs/training.md`.

mod example;
mod labeller;
mod model;
mod sample;
mod self_play;
mod trainer;

pub use example::Example;
pub use labeller::{Label, Labeller};
pub use sample::Sample;
pub use self_play::SelfPlay;
pub use trainer::Trainer;
