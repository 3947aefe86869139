//! Portable Game Notation: read as people and programs really write it, and written to the standard.

mod comment;
mod header;
mod line;
mod movetext;
mod write;

use std::sync::{Arc, LazyLock};

use self::movetext::Movetext;
use super::{PLAYER_TAGS, is_chess960, position_and_game};
use crate::contract::{Chunk, Confidence, Fault, Format, Game, Rulebook, unsupported_variant};
use crate::games::chess::{Chess, Position, StartNumber};
use crate::language::Message;
use crate::record::tags::Verdict;
use crate::record::{Record, Tags};

pub(super) const PGN: Format =
    Format { name: "pgn", recognise, read, write: Some(write::write), holds_notes: true };

static START: LazyLock<(Position, String)> = LazyLock::new(|| {
    let position = StartNumber::STANDARD.position();
    (position, position.fen())
});

fn recognise(text: &str) -> Confidence {
    if text.split(['\n', '\r']).any(header::is_tag) {
        Confidence::Certain
    } else if text.contains("1.") || text.contains('{') || movetext::begins_with_a_move(text) {
        Confidence::Possible
    } else {
        Confidence::None
    }
}

fn read(text: &str, named: Option<&Arc<dyn Game>>) -> Chunk {
    let start = preamble(text);
    if start > 0 || text.is_empty() {
        return Chunk::without_game(start);
    }
    let (tags, end_of_tags, error) = header::read(text);
    let mut movetext = Movetext::new(text, end_of_tags);
    let game = match error.map_or_else(|| start_position(&tags, named).map_err(Fault::from), Err) {
        Ok((position, game)) => {
            let fen = if position == START.0 { START.1.clone() } else { position.fen() };
            let mut record = Record::new(game.name(), fen, tags);
            match movetext.read(&mut record, position, game.variant()) {
                Ok(()) => Ok(record),
                Err(fault) => Err(fault.after(&record, PLAYER_TAGS)),
            }
        }
        Err(fault) => Err(fault.naming(&tags, PLAYER_TAGS)),
    };
    if game.is_err() {
        movetext.skip_game();
    }
    Chunk { length: movetext.offset().max(text.ceil_char_boundary(1)), game: Some(game) }
}

/// The length of what stands before any game: spaces, a comment, a label or a line of prose.
fn preamble(text: &str) -> usize {
    let rest = text.trim_start_matches(movetext::is_space);
    let skipped = if header::begins(rest) || movetext::begins_with_a_move(rest) {
        0
    } else if rest.starts_with('{') {
        let end = comment::end(rest).map_or_else(|resume| resume, |brace| brace + 1);
        if movetext::begins_with_a_move(&rest[end..]) { 0 } else { end }
    } else {
        let (line, after) =
            rest.split_at(memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len()));
        // A heading may name an opening's moves, but then tags follow and it has no result.
        let has_result = line
            .split_whitespace()
            .last()
            .is_some_and(|last| last == "*" || Verdict::parse(last).is_some());
        let label = line
            .find("1.")
            .filter(|&at| movetext::begins_with_a_move(&line[at..]) && line[at..].contains("2."));
        label.filter(|_| has_result || !header::is_tag(after)).unwrap_or(line.len())
    };
    text.len() - rest.len() + skipped
}

/// Reads moves that follow a position in some other format.
pub(super) fn read_moves(
    text: &str,
    record: &mut Record,
    position: Position,
    game: Chess,
) -> Result<(), Fault> {
    Movetext::new(text, 0).read(record, position, game.variant())
}

fn start_position(
    tags: &Tags,
    named: Option<&Arc<dyn Game>>,
) -> Result<(Position, Chess), Message> {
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
        Some(fen) => position_and_game(fen, is_chess960),
        None if is_chess960 == Some(true) => Ok((START.0, Chess::Chess960(None))),
        None => Ok((START.0, Chess::Standard)),
    }
}
