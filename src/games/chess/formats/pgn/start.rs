//! The position that a game starts from, and the rules that it is played by.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use crate::contract::pgn::{first_line, is_space};
use crate::contract::{Game, unsupported_variant};
use crate::games::chess::formats::{is_chess960, position_and_game};
use crate::games::chess::{BLACK, Chess, Position, StartNumber, WHITE};
use crate::language::Message;
use crate::record::{Mark, Tags};
use crate::rules::Side;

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

/// A FEN that is only a board gives Black the move if the first move is numbered as Black's, or
/// if a comment before it says so.
///
/// # Errors
/// If it is numbered so, and the FEN gives White the move.
pub fn with_turn<'a>(fen: &'a str, moves: &str) -> Result<Cow<'a, str>, Message> {
    let fen = fen.trim_matches(|c| is_space(c) || "\"'`“”‘’«»".contains(c));
    let (preface, moves) = moves.split_at(moves.len() - after_notes(moves).len());
    let is_numbered = begins_with_black(moves);
    if !is_numbered && announced_turn(preface) != Some(BLACK) {
        return Ok(fen.into());
    }
    match fen.split(|c| c == '_' || is_space(c)).filter(|field| !field.is_empty()).nth(1) {
        None => Ok(format!("{fen} b").into()),
        Some("w" | "W") if is_numbered => Err(Message::new("pgn-turn-contradicted")),
        Some(_) => Ok(fen.into()),
    }
}

/// The side that words such as "Black to move" give the turn to.
pub fn announced_turn(text: &str) -> Option<Side> {
    const PHRASES: [(Side, [&str; 5]); 2] = [
        (WHITE, ["white to move", "white to play", "ход белых", "белые начинают", "白番"]),
        (BLACK, ["black to move", "black to play", "ход черных", "черные начинают", "黒番"]),
    ];
    let text = text.to_lowercase().replace('ё', "е");
    let mut said = PHRASES.iter().filter(|(_, phrases)| phrases.iter().any(|it| text.contains(it)));
    said.next().filter(|_| said.next().is_none()).map(|&(side, _)| side)
}

/// What follows the comments and marks that stand before the first move.
fn after_notes(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_space);
        text = match text.as_bytes().first() {
            Some(b'{') => text.split_once('}').map_or("", |(_, after)| after),
            Some(b';' | b'%') => &text[first_line(text).len()..],
            Some(b'$') => text[1..].trim_start_matches(|c: char| c.is_ascii_digit()),
            _ => match text.split_once(is_space) {
                Some((word, after)) if word == "[#]" || Mark::from_symbol(word).is_some() => after,
                _ => return text,
            },
        };
    }
}

/// Whether the first move follows an ellipsis, as in `1...`, `1. …` or `...`.
fn begins_with_black(moves: &str) -> bool {
    let unnumbered = moves.trim_start_matches(|c: char| c.is_ascii_digit());
    let dots = unnumbered.chars().filter(|&c| !is_space(c)).take_while(|c| ".…".contains(*c));
    dots.take(2).collect::<String>().len() > 1
}
