//! Each game's own rules, notations and engine, and what all games must have in common.

mod chess;
mod othello;
mod rows;
