//! Positions: each on one line, as in OBF files and from GGS, or as a diagram of eight lines.

use super::game;
use crate::contract::{Chunk, Confidence, Fault, Format, RecordBuilder, after_label, offset_of};
use crate::games::othello::notation::{self, LETTERS};
use crate::games::othello::{Position, Square, Squares};
use crate::language::Message;
use crate::record::{Record, Tags};

pub(super) const BOARDS: Format = Format {
    name: "obf",
    recognise: |text| {
        let begins_board = |line: &str| {
            !line.contains('/') && line.parse::<Position>().is_ok()
                || read_diagram(&text[offset_of(line, text)..]).is_some()
        };
        if lacks_only_turn(text) {
            Confidence::Certain
        } else if lines(text).take(LINES_SEARCHED).any(begins_board) && !text.contains(" moves") {
            Confidence::Possible
        } else {
            Confidence::None
        }
    },
    read: |text, _| {
        let with_moves = read_diagram(text).or_else(|| read_with_moves(text));
        with_moves.unwrap_or_else(|| Chunk::of_line(text, read_line))
    },
    write: None,
    holds_notes: false,
};

const LINES_SEARCHED: usize = 20;
const LONGEST_BOARD_BYTES: usize = 2048;
/// Fewer rows than this are not taken for a diagram that has lost some.
const FEWEST_ROWS: usize = 3;
/// Enough for eight rows with their frame, and for a board that has too many.
const MOST_DIAGRAM_LINES: usize = 24;

/// Whether a text is one board without its side to move. It can't be read, so only the discs that
/// every game has in the centre show that it is Othello's, and let the refusal name what is missing.
fn lacks_only_turn(text: &str) -> bool {
    let (start, is_short) = (Position::start(), text.len() < LONGEST_BOARD_BYTES);
    let has_centre = |board: Position| {
        Squares::ALL.iter().all(|at| start.owner(at).is_none() || board.owner(at).is_some())
    };
    is_short && format!("{text}\n{}", LETTERS.first).parse().is_ok_and(has_centre)
}

/// The lines that are not blank, trimmed.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

/// A position with moves after its semicolon, where scores would each have a colon.
fn read_with_moves(text: &str) -> Option<Chunk> {
    let line = text.split(['\n', '\r']).next()?;
    let (board, moves) = line.split_once(';')?;
    let moves = after_label(moves).trim_end().trim_end_matches(';');
    (is_moves(moves) && !moves.contains(':') && board.parse::<Position>().is_ok())
        .then(|| Chunk { length: line.len(), game: Some(replay(board, &[moves], text)) })
}

/// The scores of the moves, which follow a semicolon, become a tag.
fn read_line(line: &str) -> Option<Result<Record, Message>> {
    // A line is meant as a position even if a square is missing.
    let is_board = line.contains(['X', 'O', 'x', 'o'])
        && line.matches(['X', 'O', 'x', 'o', '-', '*', '.']).count() > 40;
    if !is_board && line.parse::<Position>().is_err() {
        return is_moves(line)
            .then(|| Err(Message::new("record-stray-text").quoting("text", line)));
    }
    let (position, scores) = line.split_once(';').unwrap_or((line, ""));
    let mut tags = Tags::default();
    if !scores.trim().is_empty() {
        tags.set("Scores", scores.trim());
    }
    Some(RecordBuilder::new(&game(), Some(position), tags).map(RecordBuilder::finish))
}

/// Whether most of a line's words are squares.
fn is_moves(line: &str) -> bool {
    let words = game().layout().split_moves(line);
    2 * words.iter().filter(|word| word.parse::<Square>().is_ok()).count() > words.len()
}

/// The diagram that a text begins with. The side to move is named above or below it, and any moves
/// follow.
fn read_diagram(text: &str) -> Option<Chunk> {
    // Blank lines are left to the reader of single lines, so that they are passed only once.
    text.split(['\n', '\r']).next().filter(|first| !first.trim().is_empty())?;
    let mut lines = lines(text).peekable();
    let turn_above = notation::announced_turn(lines.peek()?).inspect(|_| _ = lines.next());
    let is_part = |line: &&str| notation::is_frame(line) || notation::is_row(line);
    let mut parts = Vec::new();
    while let Some(line) = lines.next_if(is_part) {
        parts.push(line);
        // A last row that names the side to move ends the diagram, though another may follow.
        if parts.len() == MOST_DIAGRAM_LINES || parts.join("\n").parse::<Position>().is_ok() {
            break;
        }
    }
    let rows: Vec<_> = parts.iter().filter(|line| !notation::is_frame(line)).collect();
    if rows.len() < FEWEST_ROWS || !rows.iter().any(|row| notation::has_disc(row)) {
        return None;
    }
    let (mut board, mut last) = (parts.join("\n"), *parts.last()?);
    let turn = turn_above.or_else(|| {
        board.parse::<Position>().err()?;
        let turn = notation::announced_turn(lines.peek()?)?;
        last = lines.next()?;
        Some(turn)
    });
    board.extend(turn.into_iter().flat_map(|side| ['\n', LETTERS[side]]));
    let moves: Vec<_> = lines.map(after_label).take_while(|line| is_moves(line)).collect();
    last = moves.last().unwrap_or(&last);
    Some(Chunk {
        length: offset_of(last, text) + last.len(),
        game: Some(replay(&board, &moves, text)),
    })
}

fn replay(board: &str, lines: &[&str], text: &str) -> Result<Record, Fault> {
    let game = game();
    let mut builder = RecordBuilder::new(&game, Some(board), Tags::default())?;
    let mut words: Vec<_> = lines.iter().flat_map(|line| game.layout().split_moves(line)).collect();
    if let Some(score) = words.pop_if(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        builder.tags_mut().read_result(score);
    }
    for (index, word) in words.into_iter().enumerate() {
        builder.play(word).map_err(|cause| Fault {
            plies: index,
            ..Fault::in_move(offset_of(word, text), index + 1, word, cause)
        })?;
    }
    if !lines.is_empty() {
        builder.tag_result();
    }
    Ok(builder.finish())
}
