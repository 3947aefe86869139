//! The position that a game starts from, and the rules that it is played by.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use crate::contract::pgn::is_space;
use crate::contract::{Game, unsupported_variant};
use crate::games::chess::formats::{is_chess960, position_and_game};
use crate::games::chess::{Chess, Position, StartNumber};
use crate::language::Message;
use crate::record::Tags;

pub type Start = (Position, Chess);

/// The usual start, and its FEN.
pub static USUAL: LazyLock<(Position, String)> = LazyLock::new(|| {
    let position = StartNumber::STANDARD.position();
    (position, position.fen())
});

pub fn from_tags(
    tags: &Tags,
    moves: &str,
    named: Option<&Arc<dyn Game>>,
) -> Result<Start, Message> {
    let is_chess960 = match tags.known("Variant") {
        None => is_chess960(named).then_some(true),
        Some(name) => match &*name.to_lowercase().replace([' ', '-', '_'], "") {
            "standard" | "chess" | "normal" | "classical" | "fromposition" | "oddschess" => {
                is_chess960(named).then_some(true)
            }
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess"
            | "freestyle" | "wild/fr" => Some(true),
            _ => return Err(unsupported_variant(name)),
        },
    };
    match tags.known("FEN") {
        Some(fen) => from_fen(fen, moves, is_chess960),
        None if is_chess960 == Some(true) => Ok((USUAL.0, Chess::Chess960(None))),
        None => Ok((USUAL.0, Chess::Standard)),
    }
}

pub fn from_fen(fen: &str, moves: &str, is_chess960: Option<bool>) -> Result<Start, Message> {
    position_and_game(&with_turn(fen, moves)?, is_chess960)
}

/// A FEN that is only a board gives Black the move if the first move is numbered as Black's.
///
/// # Errors
/// If it is numbered so, and the FEN gives White the move.
pub fn with_turn<'a>(fen: &'a str, moves: &str) -> Result<Cow<'a, str>, Message> {
    let fen = fen.trim_matches(|c| is_space(c) || "\"'`“”‘’«»".contains(c));
    if !begins_with_black(moves) {
        return Ok(fen.into());
    }
    match fen.split(|c| c == '_' || is_space(c)).filter(|field| !field.is_empty()).nth(1) {
        None => Ok(format!("{fen} b").into()),
        Some("w" | "W") => Err(Message::new("pgn-turn-contradicted")),
        Some(_) => Ok(fen.into()),
    }
}

/// Whether the first move follows an ellipsis, as in `1...`, `1. …` or `...`.
fn begins_with_black(moves: &str) -> bool {
    let mut rest = moves.trim_start_matches(is_space);
    while let Some((_, after)) = rest.strip_prefix('{').and_then(|text| text.split_once('}')) {
        rest = after.trim_start_matches(is_space);
    }
    let unnumbered = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let dots = unnumbered.chars().filter(|&c| !is_space(c)).take_while(|c| ".…".contains(*c));
    dots.take(2).collect::<String>().len() > 1
}
