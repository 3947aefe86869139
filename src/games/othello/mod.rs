//! Othello: its rules on bitboards, its notations and its engine.

mod board;
mod engine;
mod notation;
mod position;
mod rulebook;
mod square;

pub use board::Board;
pub use engine::Engine;
pub use position::{Move, Position};
pub use rulebook::Othello;
pub use square::{Square, Squares};

use crate::contract::{Family, erase};

const NAME: &str = "othello";

/// Othello's entry in the registry.
pub const FAMILY: Family = Family {
    name: NAME,
    menu: &[NAME],
    name_forms: &[NAME],
    lookup: |name| (name == NAME).then(|| Ok(erase(Othello))),
    drawings: &[],
};
