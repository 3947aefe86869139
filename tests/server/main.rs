//! The real binary, as scripts and browsers meet it.

#![cfg(feature = "server")]

mod aids;
mod bots;
mod client;
mod club;
mod coach;
mod commands;
mod database;
mod endings;
mod explanations;
mod explorer;
mod fair_play;
mod games;
mod guard;
mod guests;
mod harness;
mod hosting;
mod kills;
mod lessons;
mod limits;
mod line;
mod lines;
mod model;
mod nodes;
mod openings;
mod opponents;
mod overview;
mod people;
mod puzzles;
mod refusals;
mod repertoire;
mod restarts;
mod sockets;
mod stores;
mod tables;
mod tournaments;
mod upgrade;
mod waiting;
mod wording;
