//! Engine protocols, as a game offers them: Plywood can be the engine, or can talk to one.

use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::{Game, Playthrough};
use crate::language::Message;
use crate::rules::BySide;
use crate::search::{Level, Limits, Score};

/// Far above the longest game as one command.
const LONGEST_LINE: usize = 1 << 20;

/// A way to talk to an engine over its standard input and output.
#[derive(Debug)]
pub struct Protocol {
    /// Its name in `--protocol`, and before the colon in a player's name.
    pub name: &'static str,
    /// A copy of Plywood whose name begins with this speaks it, and plays this game.
    pub alias: (&'static str, &'static str),
    /// Acts as the engine, until it is told to quit or the input ends.
    pub serve: fn(Arc<dyn Game>, Level, Input, Output) -> io::Result<()>,
    /// Makes the side that asks.
    pub client: fn() -> Box<dyn Client>,
}

/// The lines that come from the other side.
pub struct Input(pub Box<dyn BufRead + Send>);

/// Each is trimmed. One that is not text, or is absurdly long, comes as nonsense.
impl Iterator for Input {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let mut line = Vec::new();
        self.0
            .by_ref()
            .take(LONGEST_LINE as u64)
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

/// Where an engine's answers go. Clones share it.
#[derive(Clone)]
pub struct Output(Arc<Mutex<dyn Write + Send>>);

impl Output {
    /// Answers to this writer.
    pub fn new(writer: impl Write + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(writer)))
    }

    /// Sends a line at once. If nobody listens any more, the input is about to end too.
    pub fn say(&self, line: impl AsRef<str>) {
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let _ = writer
            .write_all(format!("{}\n", line.as_ref()).as_bytes())
            .and_then(|()| writer.flush());
    }
}

/// How an outside engine failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It exited.
    Crashed,
    /// It didn't answer in time.
    Hung,
    /// It wrote without end.
    Flooded,
    /// It answered with an error, quoted here.
    Refused(String),
    /// It gave the game up.
    Resigned,
    /// Nobody waits for its answer any more.
    Abandoned,
    /// It was asked for something that it can't do, which is the user's to put right.
    Unsuitable(Message),
}

/// The line to an outside engine.
pub trait Wire {
    /// Sends a line.
    fn send(&mut self, line: &str);

    /// Waits for a line.
    ///
    /// # Errors
    /// If none comes.
    fn receive(&mut self) -> Result<String, Failure>;

    /// How long the whole exchange may take before the engine has hung.
    fn patience(&self) -> Duration;

    /// Lets it take no longer than this, for a question that an engine may ignore.
    fn hurry(&mut self, patience: Duration);
}

/// What an engine may spend on a move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Allowance {
    /// The mover's limits.
    pub limits: Limits,
    /// Both clocks, in a timed game.
    pub clocks: Option<BySide<Duration>>,
}

/// An engine's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// In a notation that its game reads, if it is a move at all.
    pub text: String,
    /// What the engine thinks of its position, if it said.
    pub score: Option<Score>,
}

/// The side of a protocol that asks. Each method fails as the engine does.
pub trait Client: Send {
    /// Greets an engine that has just started, and sets its options. Gives its name, if it has one.
    fn greet(
        &mut self,
        wire: &mut dyn Wire,
        options: &[(String, String)],
    ) -> Result<Option<String>, Failure>;

    /// Gets the engine ready for this game. No clock runs meanwhile.
    fn begin(&mut self, wire: &mut dyn Wire, play: &dyn Playthrough) -> Result<(), Failure>;

    /// Asks for a move at the cursor, which may have gone back since the last one.
    fn ask(
        &mut self,
        wire: &mut dyn Wire,
        play: &dyn Playthrough,
        allowance: Allowance,
    ) -> Result<Reply, Failure>;

    /// The line that makes the engine exit.
    fn farewell(&self) -> &'static str;
}
