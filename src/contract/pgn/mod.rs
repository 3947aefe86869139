//! The syntax of Portable Game Notation, as people and programs really write it.
//!
//! It lies below the games, so that each family's reader is compiled with its own [`Tree`].

mod brackets;
pub mod comment;
mod ending;
pub mod header;
mod movetext;
mod placements;

use std::sync::Arc;

pub use ending::Ending;
pub use movetext::{Movetext, Tree};
pub use placements::{Placements, looks_like_placements};

use super::{Chunk, Confidence, Fault, Game};
use crate::language::Message;
use crate::record::tags::Verdict;
use crate::record::{Record, Tags};

const LONGEST_LABEL_AND_TAG: usize = 600;

/// Whether a text begins with moves, which may be mistyped, rather than with prose.
pub type LooksLikeMoves = fn(text: &str) -> bool;

/// Reads a list of moves that is one whole game, from a position or from the game's own start.
pub type ReadList = fn(list: &str, position: Option<&str>, Chosen<'_>) -> Result<Record, Fault>;

/// How PGN holds a family's games.
#[derive(Debug)]
pub struct Dialect {
    /// Whether a game with these tags is the family's.
    pub recognise: fn(&Tags) -> Confidence,
    /// Reads the first game of a text.
    pub read: fn(text: &str, Chosen<'_>) -> Chunk,
    /// How its moves are written, where a move is more than a square.
    pub notation: Option<Notation>,
}

impl Dialect {
    /// That of a family whose games PGN doesn't hold.
    pub const NONE: Self = Self {
        recognise: |_| Confidence::None,
        read: |text, _| Chunk {
            length: text.len(),
            game: Some(Err(Message::new("import-unknown-format").into())),
        },
        notation: None,
    };
}

/// A notation of moves that only one family has.
#[derive(Debug)]
pub struct Notation {
    /// The piece letters of each language.
    pub letters: &'static [Letters],
    /// Whether a word is a move in it, and can't be a move of another family.
    pub is_own_move: fn(&str) -> bool,
    /// Reads a bare list of its moves.
    pub read_list: ReadList,
}

/// The letters that stand for the pieces in one language.
#[derive(Debug, PartialEq, Eq)]
pub struct Letters {
    /// The language's two-letter code.
    pub code: &'static str,
    /// The letters, with spaces between them.
    pub pieces: &'static str,
}

/// What the user has said about a file.
#[derive(Clone, Copy, Default)]
pub struct Chosen<'a> {
    /// Its game.
    pub game: Option<&'a Arc<dyn Game>>,
    /// Its piece letters.
    pub letters: Option<&'static Letters>,
}

/// Whether a character is white space, or an invisible one left by joining or cutting files.
pub fn is_space(character: char) -> bool {
    character <= ' '
        || character.is_whitespace()
        || character == '\u{feff}'
        || character == '\u{200b}'
}

/// The text up to the first line break.
pub fn first_line(text: &str) -> &str {
    &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

/// Reads the first game of a text, or what stands before it. `read_moves` makes the record.
#[inline]
pub fn read_game(
    text: &str,
    player_tags: [&str; 2],
    looks_like_moves: LooksLikeMoves,
    read_moves: impl FnOnce(Tags, &mut Movetext<'_>) -> Result<Record, Fault>,
) -> Chunk {
    let start = preamble(text, looks_like_moves);
    if start > 0 || text.is_empty() {
        return Chunk::without_game(start);
    }
    let (tags, end_of_tags, error) = header::read(text);
    let mut movetext = Movetext::new(text, end_of_tags, looks_like_moves);
    let game = match error {
        None => read_moves(tags, &mut movetext),
        Some(fault) => Err(fault.naming(&tags, player_tags)),
    };
    if game.is_err() {
        movetext.skip_game();
    }
    Chunk { length: movetext.offset().max(text.ceil_char_boundary(1)), game: Some(game) }
}

/// The length of what stands before any game: spaces, a comment, a label or a line of prose.
fn preamble(text: &str, looks_like_moves: LooksLikeMoves) -> usize {
    let rest = text.trim_start_matches(is_space);
    if rest.len() < text.len() || header::begins(rest) || looks_like_moves(rest) {
        return text.len() - rest.len();
    }
    if rest.starts_with('{') {
        let end = comment::end(rest).map_or_else(|resume| resume, |brace| brace + 1);
        return if looks_like_moves(&rest[end..]) { 0 } else { end };
    }
    // Games may follow one another on one endless line, so tags are sought only near its start.
    let front = first_line(&rest[..rest.floor_char_boundary(LONGEST_LABEL_AND_TAG)]);
    let tags = header::start_in(front);
    let line = tags.map_or_else(|| first_line(rest), |start| &rest[..start]);
    if is_whole_game(line) {
        return 0;
    }
    // A heading may name an opening's moves, but then tags follow and it has no result.
    let has_result = ends_with_a_result(line);
    let second_move = line.rfind("2.").filter(|_| !header::is_tag(&rest[line.len()..]));
    let is_game = |&at: &usize| {
        !line[..at].ends_with(|c: char| c.is_ascii_digit())
            && (has_result || second_move > Some(at))
            && looks_like_moves(&line[at..])
    };
    line.match_indices("1.").map(|(at, _)| at).find(is_game).unwrap_or(line.len())
}

/// Whether a line runs from move 1 to a result, which makes it a game in whatever notation.
pub fn is_whole_game(line: &str) -> bool {
    // A round's results are numbered too, as in "1. Ann - Bo 1-0".
    let is_pairing = || {
        !line.contains("2.")
            && line.split_whitespace().any(|word| ["-", "–", "—", "vs", "vs."].contains(&word))
    };
    // A date or a decimal has a digit after the dot.
    line.strip_prefix("1.").is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
        && ends_with_a_result(line)
        && !is_pairing()
}

/// Whether a line's last word is a result.
pub fn ends_with_a_result(line: &str) -> bool {
    let last = line.trim_end().trim_end_matches(brackets::FORUM_END).split_whitespace().next_back();
    last.is_some_and(|last| last == "*" || Verdict::parse(last).is_some())
}
