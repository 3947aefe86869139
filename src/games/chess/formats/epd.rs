//! FEN and EPD: a position on each line. EPD's operations become tags.

use super::{is_chess960, position_and_game};
use crate::contract::{Format, Likeness, Passage, Rulebook};
use crate::language::Message;
use crate::record::{Record, Tags};

pub(super) const EPD: Format =
    Format {
        name: "epd",
        recognise: |text| {
            let mut lines = text.lines().take(20);
            Likeness::of(lines.any(|line| {
                is_position(line.trim()) && !line.contains(" moves") && has_kings(line)
            }))
        },
        read: |text, named| {
            Passage::of_line(text, |line| {
                is_position(line).then(|| read(line, is_chess960(named).then_some(true)))
            })
        },
        write: None,
        holds_notes: false,
    };

/// Whether a line is meant as one, even if it has lost a rank.
fn is_position(line: &str) -> bool {
    let board = line.split_whitespace().next().unwrap_or_default();
    board.matches('/').count() >= 5 && !board.contains(':')
}

fn has_kings(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|board| board.contains('K') && board.contains('k'))
}

fn read(line: &str, is_chess960: Option<bool>) -> Result<Record, Message> {
    let line = line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line);
    let (head, _) = line.split_once(';').unwrap_or((line, ""));
    let is_field = |(index, word): &(usize, &str)| {
        *index < 4 || word.bytes().all(|byte| byte.is_ascii_digit())
    };
    let fields = head.split_whitespace().enumerate().take(6).take_while(is_field);
    let end =
        fields.last().map_or(0, |(_, word)| crate::contract::offset_of(word, line) + word.len());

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
    Ok(Record::new(game.name(), position.fen(), tags))
}
