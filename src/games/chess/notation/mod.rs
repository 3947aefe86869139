//! Positions and moves as text.

mod fen;
mod pattern;
mod refusal;
mod san;
mod spoken;
mod typed;
mod uci;

pub use refusal::MoveError;
pub(super) use typed::null_move;
