//! Engine protocols, as a game offers them: Plywood can be the engine, or can talk to one.

use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::{Game, Playthrough};
use crate::language::Message;
use crate::rules::BySide;
use crate::search::{Level, Limits, Score};

/// Longer lines are split. The limit is far above the longest game sent as one command.
const MAX_LINE_BYTES: usize = 1 << 20;

/// A way to talk to an engine over its standard input and output.
#[derive(Debug)]
pub struct Protocol {
    /// Its name in `--protocol`, and before the colon in a player's name.
    pub name: &'static str,
    /// A copy of Plywood whose name begins with this speaks it, and plays this game.
    pub alias: (&'static str, &'static str),
    /// Acts as the engine, until it is told to quit or the input ends.
    pub serve: fn(Arc<dyn Game>, Level, Input, Output) -> io::Result<()>,
    /// Makes a client, which drives an outside engine.
    pub client: fn() -> Box<dyn Client>,
}

/// The lines that come from the other side.
pub struct Input(pub Box<dyn BufRead + Send>);

/// Each line is trimmed. Invalid UTF-8 is replaced, and an overlong line comes in pieces.
impl Iterator for Input {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let mut line = Vec::new();
        self.0
            .by_ref()
            .take(MAX_LINE_BYTES as u64)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&length| length > 0)?;
        Some(
            String::from_utf8_lossy(&line)
                .trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
                .to_owned(),
        )
    }
}

/// An engine's output. Clones share it.
#[derive(Clone)]
pub struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    /// An output that goes to this writer.
    pub fn new(writer: impl Write + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(writer)))
    }

    /// Sends a line and flushes it. Errors are ignored: if the GUI has gone, the input is about to
    /// end too.
    pub fn say(&self, line: impl AsRef<str>) {
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = writer
            .write_all(format!("{}\n", line.as_ref()).as_bytes())
            .and_then(|()| writer.flush());
    }
}

/// How an outside engine failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineError {
    /// It exited.
    Crashed,
    /// It didn't answer in time.
    Hung,
    /// It wrote too much without answering.
    Flooded,
    /// It answered with an error, quoted here.
    Refused(String),
    /// It resigned.
    Resigned,
    /// The caller stopped waiting for its answer.
    Abandoned,
    /// It doesn't support the game or an option, which the user must correct.
    Unsuitable(Message),
}

/// A connection to an outside engine, for one exchange of commands and responses.
pub trait Connection {
    /// Sends a line.
    fn send(&mut self, line: &str);

    /// Waits for a line.
    ///
    /// # Errors
    /// If none comes.
    fn receive(&mut self) -> Result<String, EngineError>;

    /// How long the whole exchange may take before the engine counts as hung.
    fn timeout(&self) -> Duration;

    /// Lowers the timeout to at most this, for a command that an engine may ignore.
    fn shorten_timeout(&mut self, timeout: Duration);
}

/// What an engine may spend on a move.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveLimits {
    /// The mover's limits.
    pub limits: Limits,
    /// Both clocks, in a timed game.
    pub clocks: Option<BySide<Duration>>,
}

/// An engine's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveResponse {
    /// In a notation that its game reads, if it is a move at all.
    pub text: String,
    /// The engine's score for its side, if it gave one.
    pub score: Option<Score>,
}

/// One of an engine's best lines, with as much as its protocol tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// At least one.
    pub moves: Vec<String>,
    /// For the side to move.
    pub score: Option<Score>,
    /// How many plies deep it looked.
    pub depth: Option<u32>,
}

impl From<MoveResponse> for Suggestion {
    fn from(response: MoveResponse) -> Self {
        Self { moves: vec![response.text], score: response.score, depth: None }
    }
}

/// What ends a line between a GUI and an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEnding {
    /// The GUI sends LF. The engine may send CRLF too.
    Lf,
    /// The GUI sends CRLF. The engine may send either half alone too, and blank lines mean nothing.
    CrLf,
}

/// The GUI's side of a protocol. Each method returns an error if the engine fails.
pub trait Client: Send {
    /// Performs the handshake with a new engine, and sets its options. Returns its name, if it has
    /// one.
    fn handshake(
        &mut self,
        connection: &mut dyn Connection,
        options: &[(String, String)],
    ) -> Result<Option<String>, EngineError>;

    /// Gets the engine ready for this game. No clock runs meanwhile.
    fn begin(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
    ) -> Result<(), EngineError>;

    /// Asks for a move at the cursor, which may have gone back since the last one.
    fn request_move(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
        move_limits: MoveLimits,
    ) -> Result<MoveResponse, EngineError>;

    /// Asks for up to so many of the best lines at the cursor. Most protocols give only a move.
    fn request_lines(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
        move_limits: MoveLimits,
        _lines: usize,
    ) -> Result<Vec<Suggestion>, EngineError> {
        Ok(vec![self.request_move(connection, play, move_limits)?.into()])
    }

    /// How the protocol's lines end.
    fn line_ending(&self) -> LineEnding {
        LineEnding::Lf
    }

    /// The command that makes the engine exit.
    fn quit_command(&self) -> &'static str;
}
