//! A recorded game: its tags, and a tree of moves with notes on them.
//!
//! Unlike a table, a record is checked for legality only. Real games go on past a repetition, and
//! analysis holds null moves.

mod move_id;
mod notes;
mod result;
pub mod tags;
mod tree;

pub use move_id::MoveId;
pub use notes::{Mark, Notes};
pub use tags::Tags;
pub use tree::{NodeId, Record};
