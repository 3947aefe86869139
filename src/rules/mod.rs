//! What the rules of all games share.

mod history;
mod outcome;
mod position;
mod side;

pub use history::History;
pub use outcome::{Outcome, Termination};
pub use position::Position;
pub use side::{BySide, Side};
