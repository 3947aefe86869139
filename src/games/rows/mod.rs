//! The row games: tic-tac-toe of any size, any m,n,k game, and gomoku.

mod engine;
mod notation;
mod point;
mod position;
mod rulebook;
mod shape;
mod variant;

pub use engine::Engine;
pub use point::{Point, Points};
pub use position::Position;
pub use shape::{Overline, Shape};
pub use variant::Variant;

use crate::contract::{Family, erase};

/// The row games' entry in the registry.
pub const FAMILY: Family = Family {
    name: "rows",
    menu: &["tictactoe", "gomoku", "gomoku-exact"],
    name_forms: &["tictactoe", "tictactoe:N", "mnk:WxHxK", "gomoku", "gomoku:N", "gomoku-exact"],
    lookup: |name| Some(Variant::named(name)?.map(erase)),
    drawings: &[],
};
