//! The row games: tic-tac-toe of any size, any m,n,k game, gomoku and renju.

mod coach;
mod engine;
mod explorer;
mod formats;
mod foul;
mod lines;
mod notation;
mod opening_rules;
mod pattern;
mod pbrain;
mod people;
mod pgn;
mod point;
mod position;
mod puzzles;
mod rulebook;
mod shape;
#[cfg(feature = "train")]
pub mod train;
mod variant;

pub(super) use self::pgn::DIALECT as PGN_DIALECT;
pub use engine::Engine;
pub use foul::Foul;
pub use point::{Point, Points};
pub use position::Position;
pub use shape::{Overline, Shape};
pub use variant::Variant;

use crate::contract::{Family, MenuItem, erase};

/// The row games' entry in the registry.
pub const FAMILY: Family = Family {
    name: "rows",
    menu: &[
        MenuItem {
            name: "tictactoe",
            variants: &["tictactoe:4", "tictactoe:5", "mnk:5x5x4", "mnk:7x6x4", "mnk:10x10x5"],
            showcase: ("tictactoe", "b2 b3 a3 c1 a1"),
        },
        MenuItem {
            name: "gomoku",
            variants: &["gomoku:9", "gomoku:13", "gomoku:19", "gomoku:20"],
            showcase: ("gomoku:9", "e5 f6 f4 d6 e6 e4 g5 d5 d7 c6"),
        },
        MenuItem {
            name: "gomoku-exact",
            variants: &[],
            showcase: ("gomoku-exact:9", "b5 d6 c5 e4 d5 f6 f5 d4 g5 c7 e5"),
        },
        MenuItem { name: "renju", variants: &[], showcase: ("renju:9", "e5 e6 f6 d4 f4 g3 g5 c6") },
    ],
    name_forms: &[
        "tictactoe",
        "tictactoe:N",
        "mnk:WxHxK",
        "gomoku",
        "gomoku:N",
        "gomoku-exact",
        "renju",
    ],
    lookup: |name| Some(Variant::named(name)?.map(erase)),
    drawings: &[],
    player_tags: formats::PLAYER_TAGS,
    start_tags: &[],
    formats: formats::FORMATS,
    binary_formats: formats::BINARY_FORMATS,
    sgf: Some(formats::SGF),
    prefers_sgf: true,
    has_strict_moves: false,
    protocols: &[pbrain::PBRAIN],
    ratings: &[],
    bench: &[
        ("tictactoe:4", "", 8),
        ("gomoku", "h8 h9 j10 i9", 8),
        ("gomoku-exact", "h8 i9 g10 g9 h9", 8),
        ("renju", "h8 i9 j6 g9", 8),
    ],
};
