//! The protocol of Piskvork and Gomocup. A point is `x,y`, from 0 at the top left.

mod board;
mod client;
mod server;

use super::{Overline, Shape, Variant};
use crate::contract::{Game, Protocol};

pub(super) const PBRAIN: Protocol = Protocol {
    name: "pbrain",
    alias: ("pbrain-plywood", "gomoku"),
    serve: server::serve,
    client: || Box::<client::Pbrain>::default(),
};

/// Plywood's own key for `INFO`, since the protocol knows only rows of five.
const ROW_LENGTH: &str = "row_length";
/// What `time_left` is without a clock.
const UNLIMITED: u64 = i32::MAX as u64;

fn shape_of(game: &dyn Game) -> Shape {
    Variant::named(&game.name())
        .and_then(Result::ok)
        .expect("only the row games speak this protocol")
        .shape()
}

/// The value of `INFO rule`.
fn rule_of(shape: Shape) -> u64 {
    match shape.overline() {
        Overline::Wins => 0,
        Overline::Ignored => 1,
        Overline::Foul => 4,
    }
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split(',').map(|number| number.trim().parse().ok()).collect()
}
