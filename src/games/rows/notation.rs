//! Positions and moves as text.

use std::fmt;

use super::{Point, Position, Shape};
use crate::language::Message;
use crate::rules::{BySide, Position as _, Side};

pub(super) const LETTERS: BySide<char> = BySide { first: 'X', second: 'O' };
const EMPTY: char = '.';
const ROW_BREAKS: [char; 3] = ['/', '\n', '\r'];

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |point| self.owner(point).map_or(EMPTY, |side| LETTERS[side]);
        let letters: Vec<_> = self.shape().points().iter().map(letter).collect();
        let rows: Vec<_> = letters.chunks(self.shape().width()).map(String::from_iter).collect();
        write!(formatter, "{} {}", rows.join("/"), LETTERS[self.turn()])
    }
}

/// Reads the rows from the top, and then the side to move if it is named.
pub(super) fn parse_position(shape: Shape, text: &str) -> Result<Position, Message> {
    let (board, named_turn) = split_off_turn(shape, text.trim().trim_end_matches(';').trim_end());
    let named_turn = named_turn.map(parse_turn).transpose()?;
    let owners = symbols(board).map(parse_owner).collect::<Result<Vec<_>, _>>()?;
    check_size(shape, board)?;

    let turn = named_turn.map_or_else(|| infer_turn(&owners), Ok)?;
    let position = Position::new(shape, |point| owners[point.index()], turn)?;
    if named_turn.is_none() && position.winner() == Some(turn) {
        return Err(Message::new("rows-play-after-win").with("winner", LETTERS[turn].to_string()));
    }
    Ok(position)
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|symbol| !symbol.is_whitespace() && !ROW_BREAKS.contains(symbol))
}

/// Separates the board from the side to move, which is written with the same letters.
fn split_off_turn(shape: Shape, text: &str) -> (&str, Option<&str>) {
    let Some((board, last)) = text.rsplit_once(char::is_whitespace) else { return (text, None) };
    let follows_whole_board = symbols(board).count() == shape.area();
    // Where every cell is a word of its own, a last X may be one of them.
    let stands_apart = !has_spaced_cells(board) && parse_turn(last).is_ok();
    let is_turn = last.chars().all(char::is_alphabetic) && (follows_whole_board || stands_apart);
    if is_turn { (board, Some(last)) } else { (text, None) }
}

fn has_spaced_cells(board: &str) -> bool {
    board.split(ROW_BREAKS).flat_map(str::split_whitespace).all(|word| word.chars().count() == 1)
}

/// Checks each row where the text shows rows, so that a board on its side is not misread.
fn check_size(shape: Shape, board: &str) -> Result<(), Message> {
    let lengths = |rows: &mut dyn Iterator<Item = &str>| -> Vec<usize> {
        rows.map(|row| symbols(row).count()).filter(|&length| length > 0).collect()
    };
    let mut rows = lengths(&mut board.split(ROW_BREAKS));
    if rows.len() == 1 && !has_spaced_cells(board) {
        rows = lengths(&mut board.split_whitespace());
    }

    let refusal = |id, expected: usize, found: usize| {
        Message::new(id).with("expected", expected).with("found", found)
    };
    if rows.len() <= 1 {
        let cells = rows.iter().sum();
        if cells != shape.area() {
            return Err(refusal("rows-cell-count", shape.area(), cells));
        }
    } else if rows.len() != shape.height() {
        return Err(refusal("rows-row-count", shape.height(), rows.len()));
    } else if let Some(row) = rows.iter().position(|&length| length != shape.width()) {
        return Err(refusal("rows-row-width", shape.width(), rows[row]).with("row", row + 1));
    }
    Ok(())
}

fn parse_owner(symbol: char) -> Result<Option<Side>, Message> {
    match symbol.to_ascii_lowercase() {
        'x' => Ok(Some(Side::First)),
        'o' => Ok(Some(Side::Second)),
        EMPTY | '-' | '_' | '+' => Ok(None),
        _ => Err(Message::new("rows-unknown-symbol").quoting("symbol", &symbol.to_string())),
    }
}

fn parse_turn(word: &str) -> Result<Side, Message> {
    match word.to_ascii_lowercase().as_str() {
        "x" | "b" | "black" => Ok(Side::First),
        "o" | "w" | "white" => Ok(Side::Second),
        _ => Err(Message::new("rows-unknown-turn").quoting("text", word)),
    }
}

fn infer_turn(owners: &[Option<Side>]) -> Result<Side, Message> {
    let count = BySide::from_fn(|side| owners.iter().filter(|&&owner| owner == Some(side)).count());
    match count.first.checked_sub(count.second) {
        Some(0) => Ok(Side::First),
        Some(1) => Ok(Side::Second),
        _ => Err(Message::new("rows-uneven-counts").with("x", count.first).with("o", count.second)),
    }
}

/// A point's column letter, and its row counted from 1 at the bottom.
pub(super) fn point_name(shape: Shape, point: Point) -> String {
    let (column, row) = shape.coordinates(point);
    format!("{}{}", char::from(b'a' + column as u8), shape.height() - row)
}

/// Reads the name of a point that the side to move may play on.
pub(super) fn parse_move(position: &Position, text: &str) -> Result<Point, Message> {
    let point = parse_point(position.shape(), text.trim())?;
    let refusal = match position.foul(point) {
        Some(foul) => Message::new("rows-foul").with("foul", foul.name()),
        None if position.owner(point).is_some() => Message::new("square-taken"),
        None => return Ok(point),
    };
    Err(refusal.with("square", point_name(position.shape(), point)))
}

pub(super) fn parse_point(shape: Shape, text: &str) -> Result<Point, Message> {
    let name = text.to_ascii_lowercase();
    match name.as_bytes() {
        b"pass" => Err(Message::new("rows-pass-not-allowed")),
        [letter @ b'a'..=b'z', digits @ ..]
            if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) =>
        {
            let row = name[1..].parse().ok().and_then(|number| shape.height().checked_sub(number));
            row.and_then(|row| shape.point(usize::from(letter - b'a'), row))
                .ok_or_else(|| Message::new("off-the-board").quoting("square", &name))
        }
        _ => Err(Message::new("not-a-square").quoting("text", text).with("example", "b2")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rows::Overline;

    fn four_by_three() -> Shape {
        Shape::new(4, 3, 3, Overline::Wins).unwrap()
    }

    #[test]
    fn untidy_text_gives_the_same_position() {
        for text in [
            "X.O./..../...X O",
            "X.O./..../...X",
            "X.O........X",
            "x-o--------x  o ;",
            "X.O. .... ...X",
            "X.O. / .... / ...X / white",
            "X.O.\r\n....\r\n...X\r\nO\r\n",
            "X . O .\n. . . .\n. . . X",
            "X . O . . . . . . . . X O",
        ] {
            let position = parse_position(four_by_three(), text);
            assert_eq!(position.map(|it| it.to_string()), Ok("X.O./..../...X O".into()), "{text}");
        }
    }

    #[test]
    fn a_refused_position_names_its_fault() {
        for (text, id) in [
            ("", "rows-cell-count"),
            ("X.O........ X", "rows-cell-count"),
            ("X.O/.../.../..X", "rows-row-count"),
            ("X.O../.../...X", "rows-row-width"),
            ("X.O./..é./...X", "rows-unknown-symbol"),
            ("X.O./..../...X Z", "rows-unknown-turn"),
            ("X.../..../...X", "rows-uneven-counts"),
            ("O.../..../....", "rows-uneven-counts"),
            ("XXX./OO../O...", "rows-play-after-win"),
            ("XXX./OOO./.... X", "rows-two-winners"),
        ] {
            let refusal = parse_position(four_by_three(), text).unwrap_err();
            assert_eq!(refusal.id(), id, "{text}");
            assert!(!refusal.to_string().contains('{'), "{refusal}");
        }
    }

    #[test]
    fn a_refused_move_names_its_fault() {
        let position = parse_position(four_by_three(), "X.../..../....").unwrap();
        assert_eq!(parse_move(&position, "D1"), Ok(Point(11)));
        for (text, id) in [
            ("", "not-a-square"),
            ("é1", "not-a-square"),
            ("e1", "off-the-board"),
            ("a0", "off-the-board"),
            ("a4", "off-the-board"),
            ("a3", "square-taken"),
            ("Pass", "rows-pass-not-allowed"),
        ] {
            let refusal = parse_move(&position, text).unwrap_err();
            assert_eq!(refusal.id(), id, "{text}");
            assert!(!refusal.to_string().contains('{'), "{refusal}");
        }
    }
}
