//! The opening explorer: which moves were played in a position, how often and with what results.
//!
//! A game counts once for a position, by the move that was first played there, however it got there
//! and whichever way its board is turned. Nothing here opens a file or reads a clock.

mod book;
mod counts;
mod names;
mod scan;
pub mod segment;

pub use book::{Book, BookBuilder, Origin, book_moves};
pub use counts::{Counts, MoveCount, Tally, move_ids};
pub use names::{LINE_PREFIX, named_line, opening_name};
pub use scan::Scan;
