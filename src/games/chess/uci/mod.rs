//! The Universal Chess Interface.

mod book;
mod client;
mod go;
mod options;
mod server;

#[cfg(feature = "train")]
pub(super) use self::go::read_score;
use crate::contract::Protocol;

pub(super) const UCI: Protocol = Protocol {
    name: "uci",
    alias: ("plywood-uci", "chess"),
    serve: server::serve,
    client: || Box::<client::Uci>::default(),
};
