//! The two protocols that Othello programs speak.

mod gtp_client;
mod gtp_server;
mod nboard_client;
mod nboard_server;

use std::time::Duration;

use super::{Othello, Position};
use crate::contract::{Playthrough, Protocol, erase};
use crate::search::Limits;

pub(super) const PROTOCOLS: &[Protocol] = &[
    Protocol {
        name: "nboard",
        alias: ("plywood-nboard", super::NAME),
        serve: nboard_server::serve,
        client: || Box::<nboard_client::NBoard>::default(),
    },
    Protocol {
        name: "gtp",
        alias: ("plywood-gtp", super::NAME),
        serve: gtp_server::serve,
        client: || Box::<gtp_client::Gtp>::default(),
    },
];

const TABLE_BYTES: usize = 64 << 20;
/// The game's name in `list_games` and `set_game`, which Quarry added to GTP.
const GTP_GAME: &str = "Othello";
/// Plywood's own NBoard command for the mover's time and increment, since GGF has whole seconds.
const CLOCK: &str = "plywood-clock";
/// GRhino's command to set up a position, which GTP itself has none for.
const SET_UP: &str = "grhino-setup_board";
/// Plywood's own command, in both protocols, for the limits that they can't express.
const LIMIT: &str = "plywood-limit";

fn playing_from(position: Position) -> Box<dyn Playthrough> {
    erase(Othello).begin(Some(&position.to_string()), 0).expect("a position's text is read back")
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

/// The arguments of [`LIMIT`]: depth, nodes and seconds, with `-` for none.
fn write_limits(limits: Limits) -> String {
    let seconds = limits.move_time.map(|time| time.as_secs_f64().to_string());
    let terms = [
        limits.depth.map(|depth| depth.to_string()),
        limits.nodes.map(|nodes| nodes.to_string()),
        seconds,
    ];
    format!("{LIMIT} {}", terms.map(|term| term.unwrap_or("-".to_owned())).join(" "))
}

fn read_limits([depth, nodes, time]: [&str; 3]) -> Limits {
    Limits {
        depth: depth.parse().ok(),
        nodes: nodes.parse().ok(),
        move_time: seconds(time),
        clock: None,
    }
}
