//! The `Termination` tag. The standard has eight values for it, and Plywood's reasons are finer, so
//! a file has the standard value there and the reason in a tag of its own.

use crate::contract::pgn::Ending;
use crate::record::Tags;
use crate::record::tags::{RESIGNATION, TERMINATION, TIME_FORFEIT};

pub const REASON: &str = "TerminationReason";

/// The standard's value for one of Plywood's reasons, unless the two are the same.
pub fn standard(reason: &str) -> Option<&'static str> {
    match reason {
        RESIGNATION
        | "agreement"
        | "checkmate"
        | "stalemate"
        | "repetition"
        | "fifty moves"
        | "insufficient material"
        | "dead position" => Some("normal"),
        "time vs insufficient material" => Some(TIME_FORFEIT),
        Ending::FORFEIT
        | Ending::DOUBLE_FORFEIT
        | "illegal move"
        | "engine flooded"
        | "engine refused" => Some("rules infraction"),
        "engine crashed" | "engine hung" => Some("abandoned"),
        _ => None,
    }
}

/// Puts the reason back into `Termination`, in a game that Plywood wrote.
pub fn restore(tags: &mut Tags) {
    let is_ours =
        |reason: &&str| standard(reason).is_some_and(|it| tags.get(TERMINATION) == Some(it));
    let Some(reason) = tags.get(REASON).filter(is_ours) else { return };
    let mut restored = Tags::default();
    for (name, value) in tags.iter().filter(|(name, _)| !name.eq_ignore_ascii_case(REASON)) {
        restored.set(name, value);
    }
    restored.set(TERMINATION, reason);
    *tags = restored;
}
