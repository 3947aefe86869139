//! The engine that labels the positions.
//!
//! Its searches take a fifth of a millisecond. The threads that guard a match against a hanging
//! engine would cost half as much again, so this talks to it directly.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::games::chess::uci::read_score;
use crate::games::chess::{Move, Position};
use crate::search::Score;

/// A table that fits the processor's cache is the quickest for such short searches.
const GREETING: &str =
    "uci\nsetoption name UCI_Chess960 value true\nsetoption name Hash value 1\nucinewgame\n";

/// What the teacher makes of a position.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The move that it would play.
    pub best: Move,
    /// The value for the side to move.
    pub score: Score,
}

/// A UCI engine in a child process.
pub struct Teacher {
    child: Child,
    questions: BufWriter<ChildStdin>,
    answers: BufReader<ChildStdout>,
    depth: u32,
}

impl Teacher {
    /// Starts an engine that will search so many plies deep.
    ///
    /// # Errors
    /// If it can't be started.
    pub fn start(command: &mut Command, depth: u32) -> io::Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        let mut questions = BufWriter::new(stdin);
        questions.write_all(GREETING.as_bytes())?;
        Ok(Self { child, questions, answers: BufReader::new(stdout), depth })
    }

    /// Asks about a position that has a legal move.
    ///
    /// # Errors
    /// If the engine exits, or answers without a score or a legal move.
    pub fn ask(&mut self, position: &Position) -> io::Result<Lesson> {
        // Without the counters, since the network doesn't see them.
        let fen = position.fen();
        let fen = fen.rsplitn(3, ' ').last().unwrap_or_default();
        writeln!(self.questions, "position fen {fen} 0 1\ngo depth {}", self.depth)?;
        self.questions.flush()?;

        let mut last_info = String::new();
        for line in (&mut self.answers).lines() {
            let line = line?;
            if let Some(moves) = line.strip_prefix("bestmove ") {
                let best = position.parse_move(moves.split(' ').next().unwrap_or_default()).ok();
                let score = read_score(&last_info.split(' ').collect::<Vec<_>>());
                let lesson = best.zip(score).map(|(best, score)| Lesson { best, score });
                return lesson.ok_or_else(|| io::Error::other(format!("{line} in {position:?}")));
            }
            if line.contains(" score ") {
                last_info = line;
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

impl Drop for Teacher {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
