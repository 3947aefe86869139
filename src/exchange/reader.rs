use std::io::{self, Read};

use super::recognition::{Parser, recognise};
use super::window::{LARGEST_GAME_MIB, Peeked, Window};
use crate::contract::{Fault, Games, Neighbours, OpenError};
use crate::games::{self, FAMILIES};
use crate::language::Message;
use crate::record::Record;

/// Enough for any binary format's header and first game.
const SIGNATURE_BYTES: u64 = 128;

/// A game, or its fault and the line that this is on.
type ParsedGame = Result<Record, (Fault, Option<usize>)>;

/// The games of a file in any format, read in constant memory.
///
/// A game that can't be read gives an error that says where and why, and the next one follows.
pub struct Reader<'a> {
    source: Source<'a>,
    count: usize,
}

enum Source<'a> {
    Text(Window<'a>, Parser),
    Binary(Games<'a>),
    Finished,
}

impl<'a> Reader<'a> {
    /// Begins to read a file, whose format is detected from its content. `game` names the game, for
    /// files that don't.
    ///
    /// # Errors
    /// If the file can't be read, is in no known format, or could be of several games.
    pub fn open(
        mut file: impl Read + 'a,
        game: Option<&str>,
        neighbours: Neighbours<'_>,
    ) -> Result<Self, OpenError> {
        let named = game.map(games::find_with_family).transpose()?;
        let mut head = Vec::new();
        file.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut head).map_err(unreadable)?;
        let binary = FAMILIES
            .iter()
            .flat_map(|family| family.binary_formats)
            .find(|format| (format.recognise)(&head));
        let whole: Box<dyn Read + 'a> = Box::new(io::Cursor::new(head).chain(file));
        let source = match binary {
            Some(format) => Source::Binary((format.read)(whole, neighbours)?),
            None => {
                let window = Window::open(whole).map_err(unreadable)?;
                let parser = recognise(window.text(), named)?;
                Source::Text(window, parser)
            }
        };
        Ok(Self { source, count: 0 })
    }

    /// The number in the file, from 1, of the game that was read last.
    pub const fn number(&self) -> usize {
        self.count
    }

    /// The outer error ends the file. A fault comes with its line, in a format that has lines.
    fn read(&mut self) -> Result<Option<ParsedGame>, Message> {
        let (window, parser) = match &mut self.source {
            Source::Text(window, parser) => (window, parser),
            Source::Binary(games) => {
                let game = games.next().transpose().map_err(unreadable)?;
                return Ok(game.map(|game| game.map_err(|fault| (fault, None))));
            }
            Source::Finished => return Ok(None),
        };
        loop {
            match window.peek(|text| parser.read(text)).map_err(unreadable)? {
                Peeked::End => return Ok(None),
                Peeked::TooLarge => {
                    let line = window.line_at(0);
                    return Err(Message::new("record-too-large")
                        .with("line", line)
                        .with("most", LARGEST_GAME_MIB));
                }
                Peeked::Chunk(chunk) => {
                    let locate = |fault: Fault| {
                        let line = window.line_at(fault.offset.min(chunk.length));
                        (fault, Some(line))
                    };
                    let game = chunk.game.map(|game| game.map_err(locate));
                    window.consume(chunk.length);
                    if game.is_some() {
                        return Ok(game);
                    }
                }
            }
        }
    }

    fn explain(&self, fault: Fault, line: Option<usize>) -> Message {
        let game = match fault.players {
            Some(players) => Message::new("record-named-game").quoting("players", &players),
            None => Message::new("record-game"),
        };
        let place = match line {
            Some(line) => Message::new("record-fault-at-line").with("line", line),
            None => Message::new("record-fault"),
        };
        place.with("game", game.with("number", self.count)).with("cause", fault.cause)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.read().inspect_err(|_| self.source = Source::Finished).transpose()?;
        self.count += 1;
        Some(game.and_then(|game| game.map_err(|(fault, line)| self.explain(fault, line))))
    }
}

fn unreadable(error: io::Error) -> Message {
    Message::new("file-unreadable").with("cause", error.to_string())
}
