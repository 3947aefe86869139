//! FEN and EPD: a position on each line. EPD's operations become tags.

use std::sync::Arc;

use super::{is_chess960, pgn, position_and_game};
use crate::contract::{Chunk, Confidence, Fault, Format, Game, Rulebook, offset_of};
use crate::games::chess::{Chess, Position};
use crate::language::Message;
use crate::record::{Record, Tags};

pub(super) const EPD: Format = Format {
    name: "epd",
    recognise: |text| {
        let has_kings = |line: &str| {
            line.split_whitespace()
                .next()
                .is_some_and(|board| board.contains('K') && board.contains('k'))
        };
        Confidence::of(
            text.lines()
                .take(20)
                .filter_map(from_board)
                .any(|line| has_kings(line) && !line.contains(" moves")),
        )
    },
    read,
    write: None,
    holds_notes: false,
};

/// A line from its board on, past any label. A board with a rank missing counts, to be reported.
fn from_board(line: &str) -> Option<&str> {
    let board = line
        .split_whitespace()
        .find(|word| word.matches('/').count() >= 5 && !word.contains([':', '.']))?;
    Some(line[offset_of(board, line)..].trim_end())
}

/// A position, with the numbered moves on the lines below it, as puzzles are pasted.
fn read(text: &str, named: Option<&Arc<dyn Game>>) -> Chunk {
    let mut lines = text.split_inclusive(['\n', '\r']);
    let first = lines.next().unwrap_or_default();
    let Some(line) = from_board(first) else { return Chunk::without_game(first.len()) };
    let is_numbered = |line: &str| {
        line.trim_start().split_once('.').is_some_and(|(number, _)| number.parse::<u16>().is_ok())
    };
    let mut below = lines
        .filter(|line| !line.trim().is_empty())
        .take_while(|line| from_board(line).is_none())
        .peekable();
    let last =
        below.next_if(|line| is_numbered(line)).map_or(first, |line| below.last().unwrap_or(line));
    let length = offset_of(last, text) + last.len();

    let game = read_position(line, is_chess960(named).then_some(true))
        .map_err(Fault::from)
        .and_then(|(mut record, position, game)| {
            let moves = &text[first.len()..length];
            if !moves.is_empty() {
                pgn::read_moves(moves, &mut record, position, game)
                    .map_err(|fault| Fault { offset: first.len() + fault.offset, ..fault })?;
            }
            Ok(record)
        });
    Chunk { length, game: Some(game) }
}

fn read_position(
    line: &str,
    is_chess960: Option<bool>,
) -> Result<(Record, Position, Chess), Message> {
    let line = line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line);
    let (head, _) = line.split_once(';').unwrap_or((line, ""));
    let is_field = |(index, word): &(usize, &str)| {
        *index < 4 || word.bytes().all(|byte| byte.is_ascii_digit())
    };
    let fields = head.split_whitespace().enumerate().take(6).take_while(is_field);
    let end = fields.last().map_or(0, |(_, word)| offset_of(word, line) + word.len());

    let mut tags = Tags::default();
    let mut is_quoted = false;
    let ends_operation = |c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    };
    for operation in
        line[end..].split(ends_operation).map(str::trim).filter(|operation| !operation.is_empty())
    {
        let (name, value) = operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
        tags.accept(name, value.trim().trim_matches('"'))?;
    }
    let fen = match (line[..end].split_whitespace().count(), tags.get("hmvc"), tags.get("fmvn")) {
        (4, clock, number) => {
            format!("{} {} {}", &line[..end], clock.unwrap_or("0"), number.unwrap_or("1"))
        }
        _ => line[..end].to_owned(),
    };
    let (position, game) = position_and_game(&fen, is_chess960)?;
    Ok((Record::new(game.name(), position.fen(), tags), position, game))
}
