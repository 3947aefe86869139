//! Rules, engines and tables for chess, Othello and the row games, from tic-tac-toe to gomoku.
//!
//! The modules are listed from the ground up: each imports only those above it.

pub mod language;

pub mod rules;

pub mod search;

pub mod record;

pub mod contract;

pub mod games;

pub mod exchange;

pub mod table;

pub mod players;

pub mod review;

pub mod matches;

pub mod events;

pub mod explorer;

pub mod learn;

#[cfg(feature = "services")]
pub mod club;

#[cfg(feature = "services")]
pub mod tournament;

#[cfg(feature = "services")]
pub mod store;

#[cfg(feature = "services")]
pub mod services;

#[cfg(feature = "server")]
pub mod server;

#[cfg(feature = "terminal")]
pub mod terminal;

#[cfg(feature = "cli")]
pub mod cli;
