//! What the evaluation is made from: labelled positions, and the fitting of its tables.

mod fit;
mod sample;

pub use fit::{Example, Fit};
pub use sample::Sample;
