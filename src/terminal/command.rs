//! Parses the moves and commands that a person types.

use unicode_normalization::UnicodeNormalization;

use crate::contract::Layout;
use crate::language::Message;

/// A line of two numbers that begins with this one steps through the history, as in `-1 -2`.
const HISTORY_PREFIX: i64 = -1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A move, for the game to read.
    Move(String),
    /// Takes back this many of the player's own turns.
    Undo(usize),
    /// Redoes this many of the player's own turns.
    Redo(usize),
    /// Goes back or forward by exactly this many plies.
    Shift(i64),
    Moves,
    /// The next step of a hint, or its last step at once.
    Hint {
        names_move: bool,
    },
    Board,
    Pause,
    Resume,
    Resign,
    Help,
    Quit,
}

impl Command {
    /// The command on a line, or none if the line is blank.
    pub fn parse(line: &str, layout: &Layout) -> Result<Option<Self>, Message> {
        // Input methods type full-width letters, and editors begin a script with a byte-order mark.
        let line: String = line.nfkc().filter(|&c| c != '\u{feff}').collect();
        let lower = line.to_lowercase().replace('−', "-");
        let words: Vec<_> =
            lower.split([' ', '\t', ',', '\r', '\n']).filter(|word| !word.is_empty()).collect();
        Ok(Some(match words[..] {
            [] => return Ok(None),
            ["undo"] => Self::Undo(1),
            ["redo"] => Self::Redo(1),
            ["undo", ..] => Self::Undo(count(&words)?),
            ["redo", ..] => Self::Redo(count(&words)?),
            ["moves"] => Self::Moves,
            ["hint"] => Self::Hint { names_move: false },
            ["hint", "move"] => Self::Hint { names_move: true },
            ["board"] => Self::Board,
            ["pause"] => Self::Pause,
            ["resume"] => Self::Resume,
            ["resign"] => Self::Resign,
            ["help" | "?"] => Self::Help,
            ["quit" | "exit"] => Self::Quit,
            _ => {
                match words.iter().map(|word| integer(word)).collect::<Option<Vec<_>>>().as_deref()
                {
                    Some(&[HISTORY_PREFIX, plies]) => Self::Shift(plies),
                    Some(&[column, row]) if !layout.sliding => {
                        Self::Move(square(column, row, layout)?)
                    }
                    _ => Self::Move(line.trim().to_owned()),
                }
            }
        }))
    }
}

/// Parses an integer. One that overflows is clamped, so that it is reported as out of range.
fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let extreme = if word.starts_with('-') { i64::MIN } else { i64::MAX };
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(extreme))
}

fn count(words: &[&str]) -> Result<usize, Message> {
    let count = integer(words[1]).filter(|&count| count > 0 && words.len() == 2);
    let refusal = || Message::new("bad-count").with("command", words[0]);
    count.map(|count| usize::try_from(count).unwrap_or(usize::MAX)).ok_or_else(refusal)
}

fn square(column: i64, row: i64, layout: &Layout) -> Result<String, Message> {
    let cell = || layout.cell(column.try_into().ok()?, row.try_into().ok()?);
    cell().map(|cell| layout.name(cell)).ok_or_else(|| {
        Message::new("pair-off-the-board")
            .with("pair", format!("{column} {row}"))
            .with("column", layout.columns.len() - 1)
            .with("row", layout.rows.len() - 1)
    })
}
