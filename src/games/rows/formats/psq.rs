//! Piskvork's records, in which Gomocup publishes its games.

use std::fmt::Write;
use std::sync::Arc;

use super::{PLAYER_TAGS, five_in_a_row, named};
use crate::contract::{Chunk, Confidence, Fault, Format, Game, RecordBuilder, offset_of};
use crate::games::rows::variant::Kind;
use crate::language::Message;
use crate::record::{Record, Tags};

pub(super) const PSQ: Format = Format {
    name: "psq",
    recognise: |text| Confidence::of(text.split(LINE_ENDS).any(|line| header(line).is_some())),
    read,
    write: Some(write),
    holds_notes: false,
};

const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// The header has no field for the rules, so a last line that begins with this names other games.
const GAME_LINE: &str = "game=";
/// Piskvork takes a name without this prefix for a program to run. Nameless people get a number.
const HUMAN: &str = "homo-";
const NAMELESS: [&str; 3] = ["1", "2", "?"];
/// This is written before a name that would otherwise be read as none.
const NAME_ESCAPE: char = '\'';

/// The board's size, and whether the player who is named second moved first.
fn header(line: &str) -> Option<((usize, usize), bool)> {
    let mut fields = line.trim().strip_prefix("Piskvorky")?.split(',').map(str::trim);
    let (width, height) = fields.next()?.split_once('x')?;
    Some(((width.parse().ok()?, height.parse().ok()?), fields.nth(1) == Some("1")))
}

/// The column and the row, from 1, and the milliseconds that the move took.
fn parse_move(line: &str) -> Option<(i64, i64, Option<u64>)> {
    let mut fields = line.split(',').map(str::trim);
    Some((
        fields.next()?.parse().ok()?,
        fields.next()?.parse().ok()?,
        fields.next().and_then(|time| time.parse().ok()),
    ))
}

fn read(text: &str, named_game: Option<&Arc<dyn Game>>) -> Chunk {
    let mut lines = text.split(LINE_ENDS).map(str::trim).filter(|line| !line.is_empty());
    let Some(first) = lines.next() else { return Chunk::without_game(text.len()) };
    let Some((size, is_swapped)) = header(first) else {
        return Chunk::without_game(offset_of(first, text) + first.len());
    };
    let body: Vec<_> = lines.take_while(|line| header(line).is_none()).collect();
    let last = body.last().unwrap_or(&first);
    let length = offset_of(last, text) + last.len();
    let (moves, tail) =
        body.split_at(body.iter().take_while(|line| parse_move(line).is_some()).count());

    // A line of numbers after the names is a status or a result. Before them it is a damaged move.
    let is_like_a_move = |line: &str| {
        line.parse::<i64>().is_err()
            && line.starts_with(|c: char| c.is_ascii_digit())
            && !line.contains(char::is_alphabetic)
    };
    let has_later_move =
        tail.iter().any(|line| parse_move(line).is_some_and(|(.., time)| time.is_some()));
    if has_later_move
        || tail
            .iter()
            .take(2)
            .take_while(|line| line.parse::<i64>().is_err())
            .any(|line| is_like_a_move(line))
    {
        let cause = Message::new("record-stray-text").quoting("text", tail[0]);
        return Chunk { length, game: Some(Err(Fault::at(offset_of(tail[0], text), cause))) };
    }
    let mut tags = Tags::default();
    let names = tail
        .iter()
        .take(2)
        .take_while(|line| !line.starts_with(GAME_LINE) && line.parse::<i64>().is_err());
    for (seat, name) in names.enumerate() {
        if let Some(name) = read_name(name) {
            tags.set(PLAYER_TAGS[seat ^ usize::from(is_swapped)], name);
        }
    }

    let replay = |game: Result<Arc<dyn Game>, Message>| {
        let game = game.map_err(|cause| Fault::at(offset_of(first, text), cause))?;
        replay(&game, moves, tags.clone(), text)
    };
    let stated = tail.last().and_then(|line| named(line.strip_prefix(GAME_LINE)?));
    let game = match stated
        .or_else(|| named_game.filter(|game| game.layout().fits(Some(size))).cloned().map(Ok))
    {
        Some(game) => replay(game),
        // A game that goes on past six in a row must be under the exact rule.
        None => replay(five_in_a_row(Kind::Gomoku, size))
            .or_else(|fault| replay(five_in_a_row(Kind::ExactGomoku, size)).map_err(|_| fault)),
    };
    Chunk { length, game: Some(game) }
}

fn read_name(line: &str) -> Option<&str> {
    let name = match line.split_at_checked(HUMAN.len()) {
        Some((prefix, name)) if prefix.eq_ignore_ascii_case(HUMAN) => name,
        _ => line,
    };
    (!name.is_empty() && !NAMELESS.contains(&name))
        .then(|| name.strip_prefix(NAME_ESCAPE).unwrap_or(name))
}

fn replay(game: &Arc<dyn Game>, moves: &[&str], tags: Tags, text: &str) -> Result<Record, Fault> {
    let layout = game.layout();
    let mut builder = RecordBuilder::new(game, None, tags)?;
    for (index, (line, (column, row, spent_ms))) in
        moves.iter().filter_map(|line| Some((line, parse_move(line)?))).enumerate()
    {
        let from_zero = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
        let cell = from_zero(column)
            .zip(from_zero(row))
            .and_then(|(column, row)| layout.cell(column, row));
        let cell = cell
            .ok_or_else(|| Message::new("off-the-board").with("square", format!("{column},{row}")));
        cell.and_then(|cell| builder.play(&layout.name(cell))).map_err(|cause| {
            Fault::in_move(offset_of(line, text), index + 1, line, cause)
                .after(builder.record(), PLAYER_TAGS)
        })?;
        if let Some(millis) = spent_ms.filter(|&millis| millis > 0) {
            builder.notes_mut().spent_ms = Some(millis);
        }
    }
    builder.tag_result();
    Ok(builder.finish())
}

fn write(game: &Arc<dyn Game>, record: &Record, out: &mut String) -> Result<(), Message> {
    if game.clone().begin(None, 0)?.position_at(0) != record.start {
        return Err(Message::new("psq-lacks-setup"));
    }
    let layout = game.layout();
    let (width, height) = (layout.columns.len(), layout.rows.len());
    let _ = writeln!(out, "Piskvorky {width}x{height}, 0:0, 0");
    for node in record.main_line() {
        let cell =
            layout.named(record.move_at(node).as_str()).ok_or(Message::new("psq-lacks-pass"))?;
        let (column, row) = layout.coordinates(cell);
        let _ = writeln!(
            out,
            "{},{},{}",
            column + 1,
            row + 1,
            record.notes(node).spent_ms.unwrap_or(0)
        );
    }
    for (tag, number) in PLAYER_TAGS.into_iter().zip(NAMELESS) {
        out.push_str(HUMAN);
        let name = record.tags.known(tag).map(str::trim).filter(|name| !name.is_empty());
        let needs_escape = |name: &&str| NAMELESS.contains(name) || name.starts_with(NAME_ESCAPE);
        out.extend(name.filter(needs_escape).map(|_| NAME_ESCAPE));
        out.extend([name.unwrap_or(number), "\n"]);
    }
    out.push_str("-1\n");
    if !five_in_a_row(Kind::Gomoku, (width, height)).is_ok_and(|usual| usual.name() == record.game)
    {
        out.extend([GAME_LINE, &record.game, "\n"]);
    }
    Ok(())
}
