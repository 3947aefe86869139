//! Othello in PGN, as PlayOK and the converters of WTHOR write it.

use super::Othello;
use super::formats::PLAYER_TAGS;
use crate::contract::pgn::{self, Chosen, Dialect, Ending, Placements, looks_like_placements};
use crate::contract::{Chunk, Confidence, Fault, erase, unsupported_variant};
use crate::record::{Tags, tags};

pub const DIALECT: Dialect = Dialect { recognise, read, notation: None };

fn is_own_name(name: &str) -> bool {
    ["othello", "reversi"].iter().any(|own| own.eq_ignore_ascii_case(name))
}

fn recognise(tags: &Tags) -> Confidence {
    let has_score = matches!(tags.get(tags::RESULT).and_then(Ending::parse), Some(Ending::Lead(_)));
    let first_player = tags.iter().map(|(name, _)| name).find(|name| PLAYER_TAGS.contains(name));
    if ["Variant", "Game"].iter().filter_map(|tag| tags.get(tag)).any(is_own_name) {
        Confidence::Certain
    } else if has_score || first_player == Some(PLAYER_TAGS[0]) {
        Confidence::Possible
    } else {
        Confidence::None
    }
}

fn read(text: &str, _: Chosen<'_>) -> Chunk {
    pgn::read_game(text, PLAYER_TAGS, looks_like_placements, |tags, movetext| {
        let is_played = |name: &&str| is_own_name(name) || name.eq_ignore_ascii_case("standard");
        let record = match tags.known("Variant").filter(|name| !is_played(name)) {
            Some(name) => Err(Fault::from(unsupported_variant(name))),
            None => {
                let (game, position) = (erase(Othello), tags.known("FEN"));
                Placements::read(movetext, &game, position, tags.clone(), &mut |_, _| true)
            }
        };
        record.map_err(|fault| fault.naming(&tags, PLAYER_TAGS))
    })
}
