//! The Universal Chess Interface.

mod client;
mod go;
mod options;
mod server;

use crate::contract::Protocol;

pub(super) const UCI: Protocol = Protocol {
    name: "uci",
    alias: ("plywood-uci", "chess"),
    serve: server::serve,
    client: || Box::<client::Uci>::default(),
};
