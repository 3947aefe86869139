//! Othello: its rules on bitboards, its notations and its engine.

mod board;
mod coach;
mod endings;
mod engine;
mod explorer;
mod flipping;
mod formats;
mod notation;
mod people;
mod perft;
mod pgn;
mod position;
mod protocols;
mod puzzles;
mod rulebook;
mod square;
#[cfg(feature = "train")]
pub mod train;

pub(super) use self::pgn::DIALECT as PGN_DIALECT;
pub use board::Board;
pub use engine::Engine;
pub use flipping::{Flipper, Portable};
pub use position::{Move, Position};
pub use rulebook::Othello;
pub use square::{Square, Squares};

use crate::contract::{Family, MenuItem, erase};

const NAME: &str = "othello";

/// Othello's entry in the registry.
pub const FAMILY: Family = Family {
    name: NAME,
    menu: &[MenuItem {
        name: NAME,
        variants: &[],
        showcase: (NAME, "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7"),
    }],
    name_forms: &[NAME],
    lookup: |name| (name == NAME).then(|| Ok(erase(Othello))),
    drawings: &[],
    player_tags: formats::PLAYER_TAGS,
    start_tags: &[],
    formats: formats::FORMATS,
    binary_formats: formats::BINARY_FORMATS,
    sgf: Some(formats::SGF),
    prefers_sgf: false,
    has_strict_moves: true,
    protocols: protocols::PROTOCOLS,
    ratings: &[],
    bench: &[(NAME, "f5d6c3d3c4", 8), (NAME, "f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7", 7)],
};
