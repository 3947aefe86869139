//! The engine that labels the positions.
//!
//! Its searches take a seventh of a millisecond. The watchdog threads of `OutsideEngine` would add
//! half as much again, so this uses the pipes directly.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::games::chess::uci::read_score;
use crate::games::chess::{Move, Position};
use crate::rules::Position as _;
use crate::search::Score;

/// A table that fits the processor's cache is the quickest for such short searches.
const INIT_COMMANDS: &str =
    "uci\nsetoption name UCI_Chess960 value true\nsetoption name Hash value 1\nucinewgame\n";

/// A line that an engine has found in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// Legal in this order, and never empty.
    pub moves: Vec<Move>,
    /// The value for the side that makes the first move.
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
    /// Starts an engine that will search the best `lines` moves `depth` plies deep.
    ///
    /// # Errors
    /// If it can't be started.
    pub fn start(command: &mut Command, depth: u32, lines: u32) -> io::Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both were piped");
        let mut to_engine = BufWriter::new(stdin);
        writeln!(to_engine, "{INIT_COMMANDS}setoption name MultiPV value {lines}")?;
        Ok(Self { child, to_engine, from_engine: BufReader::new(stdout), depth })
    }

    /// The lines of every iteration in a position that has a legal move. The last is the deepest
    /// line of the best move.
    ///
    /// # Errors
    /// If the engine exits, or gives no line for its move.
    pub fn ask(&mut self, position: &Position) -> io::Result<Vec<Label>> {
        // The move counters are reset, because the network doesn't see them.
        let fen = position.fen();
        let fen = fen.rsplitn(3, ' ').last().unwrap_or_default();
        writeln!(self.to_engine, "position fen {fen} 0 1\ngo depth {}", self.depth)?;
        self.to_engine.flush()?;

        let mut labels = Vec::new();
        for line in (&mut self.from_engine).lines() {
            let line = line?;
            let Some(moves) = line.strip_prefix("bestmove ") else {
                labels.extend(read_label(position, &line));
                continue;
            };
            let best = position.parse_move(moves.split(' ').next().unwrap_or_default()).ok();
            let index = labels.iter().rposition(|label| Some(label.moves[0]) == best);
            let index = index.ok_or_else(|| io::Error::other(format!("{line} in {position:?}")))?;
            labels[index..].rotate_left(1);
            return Ok(labels);
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

/// The line in an `info` message, unless its score is only a bound.
fn read_label(root: &Position, message: &str) -> Option<Label> {
    let (facts, line) = message.split_once(" pv ").filter(|(facts, _)| !facts.contains("bound"))?;
    let words: Vec<_> = facts[facts.find("score ")?..].split(' ').take(3).collect();
    let mut position = *root;
    let play = |text: &str| {
        let mv = position.read_move(text.as_bytes()).ok()?;
        position = position.play(mv);
        Some(mv)
    };
    Some(Label {
        moves: line.split(' ').map(play).collect::<Option<_>>()?,
        score: read_score(&words)?,
    })
}

impl Drop for Labeller {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::StartNumber;

    #[test]
    fn only_legal_lines_with_exact_scores_are_labels() {
        let start = StartNumber::STANDARD.position();
        let read = |message| read_label(&start, message).map(|it| (it.moves.len(), it.score.0));
        assert_eq!(read("info depth 2 multipv 2 score cp -7 nodes 9 pv e2e4 c7c5"), Some((2, -7)));
        assert_eq!(read("info depth 2 score cp 7 lowerbound nodes 9 pv e2e4"), None);
        assert_eq!(read("info depth 2 score cp 7 pv e2e4 e2e4"), None);
        assert_eq!(read("info string NNUE evaluation enabled"), None);
    }
}
