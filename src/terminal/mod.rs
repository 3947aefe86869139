//! Playing at a table from a terminal: full screen, or line by line.

mod command;
pub mod plain;
pub mod screen;
mod session;

pub use session::Session;
