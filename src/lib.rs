//! Rules, engines and tables for chess, Othello and the row games, from tic-tac-toe to gomoku.
//!
//! The modules are listed from the ground up: each imports only those above it.

pub mod language;

pub mod rules;

pub mod search;

pub mod contract;

pub mod games;
