//! The engine that labels the positions.
//!
//! Its searches take a fifth of a millisecond. The watchdog threads of `OutsideEngine` would add
//! half as much again, so this uses the pipes directly.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::games::chess::uci::read_score;
use crate::games::chess::{Move, Position};
use crate::search::Score;

/// A table that fits the processor's cache is the quickest for such short searches.
const INIT_COMMANDS: &str =
    "uci\nsetoption name UCI_Chess960 value true\nsetoption name Hash value 1\nucinewgame\n";

/// An engine's best move and score for a position.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    /// The move that it would play.
    pub best: Move,
    /// The value for the side to move.
    pub score: Score,
}

/// A UCI engine in a child process.
pub struct Labeller {
    child: Child,
    to_engine: BufWriter<ChildStdin>,
    from_engine: BufReader<ChildStdout>,
    depth: u32,
}

impl Labeller {
    /// Starts an engine that will search `depth` plies deep.
    ///
    /// # Errors
    /// If it can't be started.
    pub fn start(command: &mut Command, depth: u32) -> io::Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        let mut to_engine = BufWriter::new(stdin);
        to_engine.write_all(INIT_COMMANDS.as_bytes())?;
        Ok(Self { child, to_engine, from_engine: BufReader::new(stdout), depth })
    }

    /// Asks about a position that has a legal move.
    ///
    /// # Errors
    /// If the engine exits, or answers without a score or a legal move.
    pub fn ask(&mut self, position: &Position) -> io::Result<Label> {
        // The move counters are reset, because the network doesn't see them.
        let fen = position.fen();
        let fen = fen.rsplitn(3, ' ').last().unwrap_or_default();
        writeln!(self.to_engine, "position fen {fen} 0 1\ngo depth {}", self.depth)?;
        self.to_engine.flush()?;

        let mut last_info = String::new();
        for line in (&mut self.from_engine).lines() {
            let line = line?;
            if let Some(moves) = line.strip_prefix("bestmove ") {
                let best = position.parse_move(moves.split(' ').next().unwrap_or_default()).ok();
                let score = read_score(&last_info.split(' ').collect::<Vec<_>>());
                let label = best.zip(score).map(|(best, score)| Label { best, score });
                return label.ok_or_else(|| io::Error::other(format!("{line} in {position:?}")));
            }
            if line.contains(" score ") {
                last_info = line;
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

impl Drop for Labeller {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
