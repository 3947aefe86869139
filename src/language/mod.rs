//! Everything that a person reads: a [`Message`] is made where the fact is known, and put into a
//! [`Language`] where it is shown.

mod catalog;
mod message;

pub use catalog::Language;
pub use message::{Argument, Message};
