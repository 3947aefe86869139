//! The real binary, as scripts and browsers meet it.

#![cfg(feature = "server")]

mod client;
mod coach;
mod commands;
mod games;
mod guard;
mod guests;
mod harness;
mod refusals;
mod restarts;
mod sockets;
mod tables;
