//! Each game's own rules, notations and engine, and what all games must have in common.

mod chess;
mod coach;
mod coach_chess;
mod coach_othello;
mod coach_rows;
mod conformance;
mod explorer;
mod othello;
mod people;
mod puzzles;
mod rows;
mod story;
