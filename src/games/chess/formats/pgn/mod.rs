//! Chess in Portable Game Notation, with the positions and bare lists that are pasted like it.

mod line;
mod start;
mod termination;
mod tree;
mod write;

pub(super) use self::start::announced_turn;
use super::{PLAYER_TAGS, epd};
use crate::contract::pgn::{self, Chosen, Dialect, Movetext, Notation, header};
use crate::contract::{Chunk, Confidence, Fault, Format, Rulebook};
use crate::games::chess::notation::letters::LETTERS;
use crate::games::chess::notation::shape::{is_own_move, looks_like_moves};
use crate::language::Message;
use crate::record::{Record, Tags};

pub(super) const PGN: Format = Format {
    name: "pgn",
    recognise,
    read: |text, game| read(text, Chosen { game, letters: None }),
    write: Some(write::write),
    holds_notes: true,
};

pub const DIALECT: Dialect = Dialect {
    recognise: |_| Confidence::Possible,
    read,
    notation: Some(Notation { letters: LETTERS, is_own_move, read_list }),
};

fn recognise(text: &str) -> Confidence {
    if epd::recognise(text) {
        Confidence::Certain
    } else if text.contains("1.") || text.contains('{') || looks_like_moves(text) {
        Confidence::Possible
    } else {
        Confidence::None
    }
}

fn read(text: &str, chosen: Chosen<'_>) -> Chunk {
    if !text.starts_with(|c| c == '{' || pgn::is_space(c))
        && !header::begins(text)
        && let Some(chunk) = epd::read(text, chosen)
    {
        return chunk;
    }
    pgn::read_game(text, PLAYER_TAGS, looks_like_moves, |mut tags, movetext| {
        termination::restore(&mut tags);
        let start = start::from_tags(&tags, movetext.rest(), chosen.game)
            .map_err(|cause| Fault::from(cause).naming(&tags, PLAYER_TAGS))?;
        tree::read(movetext, start, tags, chosen.letters)
    })
}

/// Reads the moves that begin `at` bytes into a text, from a position that stands above them.
/// Returns the record and where it ends.
pub(super) fn read_after_position(
    text: &str,
    at: usize,
    fen: &str,
    tags: Tags,
    chosen: Chosen<'_>,
) -> Result<(Record, usize), Fault> {
    let is_chess960 = super::is_chess960(chosen.game).then_some(true);
    let start = start::from_fen(fen, &text[at..], is_chess960)?;
    let mut movetext = Movetext::new(text, at, looks_like_moves);
    Ok((tree::read(&mut movetext, start, tags, chosen.letters)?, movetext.offset()))
}

fn read_list(list: &str, fen: Option<&str>, chosen: Chosen<'_>) -> Result<Record, Fault> {
    let game = super::rules_of(chosen.game);
    let position = match fen {
        Some(fen) => game.parse_position(&start::with_turn(fen, list)?)?,
        None => game.start(0),
    };
    let mut movetext = Movetext::new(list, 0, looks_like_moves);
    let record = tree::read(&mut movetext, (position, game), Tags::default(), chosen.letters)?;
    match movetext.rest().trim() {
        "" => Ok(record),
        rest => {
            let cause = Message::new("record-stray-text").quoting("text", pgn::first_line(rest));
            Err(Fault::at(movetext.offset(), cause).after(&record, PLAYER_TAGS))
        }
    }
}
