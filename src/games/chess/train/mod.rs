//! What the evaluation is made from: labelled positions, and the fitting of its tables.

mod sample;

pub use sample::Sample;
