//! The interface of a file format.

use std::io::{self, Read};
use std::sync::Arc;

use super::Game;
use crate::language::Message;
use crate::record::Record;

/// Reads the first game of a text, which may be cut off anywhere after it. It is given the game
/// that the user named, if they did.
pub type ReadText = fn(text: &str, named: Option<&Arc<dyn Game>>) -> Chunk;
/// Adds a record to the text of a file.
pub type Write = fn(game: &Arc<dyn Game>, record: &Record, out: &mut String) -> Result<(), Message>;
/// The contents of a file beside the one that is being read, by its name in any case.
pub type Neighbours<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;
/// A file's games, one by one.
pub type Games<'a> = Box<dyn Iterator<Item = io::Result<Result<Record, Fault>>> + 'a>;

/// A kind of text file.
#[derive(Debug)]
pub struct Format {
    /// Its name in `--to`, which is also its files' extension.
    pub name: &'static str,
    /// Whether a file that begins with this text is one.
    pub recognise: fn(&str) -> Confidence,
    /// Reads it.
    pub read: ReadText,
    /// Writes it, if Plywood does.
    pub write: Option<Write>,
    /// Whether it holds variations, comments and marks.
    pub holds_notes: bool,
}

/// A kind of file that is not text.
#[derive(Debug)]
pub struct BinaryFormat {
    /// Whether a file that begins with these bytes is one.
    pub recognise: fn(&[u8]) -> bool,
    /// Reads it.
    pub read: for<'a> fn(Box<dyn Read + 'a>, Neighbours<'_>) -> Result<Games<'a>, OpenError>,
    /// The names of the files beside it that `read` may ask for.
    pub neighbours: &'static [&'static str],
}

/// Why a file of games can't be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self.clone()))]
pub enum OpenError {
    /// It holds no games, only the names that another file's games refer to.
    OnlyNames,
    /// It could be of several games, which the message lists.
    AmbiguousGame(Message),
    /// It is a link, a web page, a PDF document or a picture, and the message says which.
    NoteOrPicture(Message),
    /// It is empty, or has only white space.
    Empty,
    /// It is in no known format.
    UnknownFormat,
    /// Any other reason.
    Other(Message),
}

impl From<Message> for OpenError {
    fn from(cause: Message) -> Self {
        Self::Other(cause)
    }
}

impl From<OpenError> for Message {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::OnlyNames => Self::new("file-holds-only-names"),
            OpenError::Empty => Self::new("file-empty"),
            OpenError::UnknownFormat => Self::new("import-unknown-format"),
            OpenError::AmbiguousGame(message)
            | OpenError::NoteOrPicture(message)
            | OpenError::Other(message) => message,
        }
    }
}

/// How sure it is that a text is in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confidence {
    /// It isn't.
    None,
    /// Only reading it would tell.
    Possible,
    /// It has the format's signature.
    Certain,
}

impl Confidence {
    /// `Certain` or `None`, for a format that always has a signature.
    pub const fn of(has_signature: bool) -> Self {
        if has_signature { Self::Certain } else { Self::None }
    }
}

/// What one call of a reader consumes: the text up to where the next game may begin.
#[derive(Debug)]
pub struct Chunk {
    /// How many bytes it takes: at least one, unless the text is empty.
    pub length: usize,
    /// The game in it, if there is one.
    pub game: Option<Result<Record, Fault>>,
}

impl Chunk {
    /// Text that holds no game.
    pub const fn without_game(length: usize) -> Self {
        Self { length, game: None }
    }

    /// Text between games. It is a fault if it holds one of `signs`, which show that it is a game
    /// whose beginning is missing.
    pub fn between_games(text: &str, signs: &[&str]) -> Self {
        let remnant = signs.iter().filter_map(|sign| text.find(sign)).min();
        let fault = |at: usize| {
            Fault::at(
                at,
                Message::new("record-stray-text")
                    .quoting("text", text[at..].lines().next().unwrap_or_default()),
            )
        };
        Self { length: text.len(), game: remnant.map(|at| Err(fault(at))) }
    }

    /// The first line of a text, and the game that `read` finds in it.
    pub fn of_line(text: &str, read: impl FnOnce(&str) -> Option<Result<Record, Message>>) -> Self {
        let line = text.split_inclusive(['\n', '\r']).next().unwrap_or_default();
        let game = Some(line.trim()).filter(|line| !line.is_empty()).and_then(read);
        Self { length: line.len(), game: game.map(|game| game.map_err(Fault::from)) }
    }
}

/// Why a game can't be read.
#[derive(Debug)]
pub struct Fault {
    /// Where in its chunk, in bytes.
    pub offset: usize,
    /// How many moves were read before it.
    pub plies: usize,
    /// Who played, where that is known.
    pub players: Option<String>,
    /// What is wrong.
    pub cause: Message,
}

impl Fault {
    /// A fault so many bytes into its chunk.
    pub const fn at(offset: usize, cause: Message) -> Self {
        Self { offset, plies: 0, players: None, cause }
    }

    /// A move that can't be played. `number` is what the file, or else a count from 1, calls it.
    pub fn in_move(offset: usize, number: impl ToString, text: &str, cause: Message) -> Self {
        let cause = Message::new("record-bad-move")
            .with("number", number.to_string())
            .quoting("move", text)
            .with("cause", cause);
        Self::at(offset, cause)
    }

    /// Adds the players and the number of moves from the part of the record that was read.
    #[must_use]
    pub fn after(self, record: &Record, player_tags: [&str; 2]) -> Self {
        Self { plies: record.nodes().len() - 1, ..self.naming(&record.tags, player_tags) }
    }

    /// Adds the players' names from these tags.
    #[must_use]
    pub fn naming(self, tags: &crate::record::Tags, player_tags: [&str; 2]) -> Self {
        let [first, second] = player_tags.map(|tag| tags.known(tag));
        let players = first
            .or(second)
            .map(|_| format!("{} – {}", first.unwrap_or("?"), second.unwrap_or("?")));
        Self { players, ..self }
    }
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self::at(0, cause)
    }
}

/// How SGF tells a family's games apart. Its pieces are placed, and Black is the first side.
#[derive(Debug)]
pub struct SgfDialect {
    /// The value of `GM`.
    pub number: u8,
    /// The game on a board of this width and height, if `SZ` says, under the rules that `RU` names.
    pub game: SgfGame,
    /// The value of `RU` for a game, by its name.
    pub rules: fn(&str) -> Option<String>,
}

/// The error for a variant that Plywood doesn't play.
pub fn unsupported_variant(variant: &str) -> Message {
    Message::new("record-unplayed-variant").quoting("name", variant)
}

/// Where a part of a text begins in it.
pub fn offset_of(part: &str, whole: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Whether only digits and spaces come before this offset on its line.
pub fn begins_line(text: &str, at: usize) -> bool {
    let before = text[..at].trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '\t');
    before.is_empty() || before.ends_with(['\n', '\r'])
}

type SgfGame =
    fn(size: Option<(usize, usize)>, rules: Option<&str>) -> Result<Arc<dyn Game>, Message>;
