//! Positions and moves as text.

use std::fmt;
use std::str::FromStr;

use super::{Move, Position, Square, Squares};
use crate::language::Message;
use crate::rules::{BySide, Position as _, Side};

pub(super) const LETTERS: BySide<char> = BySide { first: 'X', second: 'O' };
const EMPTY: char = '-';
/// The number of squares along an edge.
const SIDE: usize = 8;
const TO_MOVE: [&str; 2] = [" to move", " to play"];

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |square| self.owner(square).map_or(EMPTY, |side| LETTERS[side]);
        let squares: String = Squares::ALL.iter().map(letter).collect();
        write!(formatter, "{squares} {}", LETTERS[self.turn()])
    }
}

impl FromStr for Position {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let lines = bare_lines(text);
        let words: Vec<_> = lines.iter().flat_map(|line| words(line)).collect();
        let (squares, turn) = split_off_turn(&words);

        let discs = parse_discs(&squares)?;
        let turn = turn.ok_or_else(|| Message::new("othello-missing-turn"))?;
        Ok(Self::new(discs, parse_turn(&turn)?))
    }
}

/// A board's lines without their coordinates and frame, and with the side to move last.
fn bare_lines(text: &str) -> Vec<&str> {
    // In an OBF line, the scores of the moves follow a semicolon.
    let lines = without_size(text).split(['\n', '\r']).filter_map(|line| line.split(';').next());
    let mut labels = ('1'..='8').peekable();
    let mut lines: Vec<_> = lines
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_frame(line))
        .map(|line| match labels.next_if(|&label| line.starts_with(label)) {
            Some(label) => line.trim_matches(label),
            None => without_to_move(line),
        })
        .collect();
    if lines.len() == SIDE + 1 && parse_turn(lines[0]).is_ok() {
        lines.rotate_left(1);
    }
    lines
}

/// GGS writes a board as `BO[8 ... *]`, and people copy more or less of that.
fn without_size(text: &str) -> &str {
    let text = text.trim_start();
    let inside = text.strip_prefix("BO[").or(text.strip_prefix('[')).unwrap_or(text).trim_start();
    inside.strip_prefix('8').unwrap_or(inside)
}

fn without_to_move(line: &str) -> &str {
    let lower = line.trim_end_matches(['.', ':']).to_ascii_lowercase();
    let before = TO_MOVE.iter().find_map(|words| lower.strip_suffix(words));
    before.map_or(line, |before| &line[..before.len()])
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || "/|]".contains(c)).filter(|word| !word.is_empty())
}

/// Whether a line of a diagram holds only the columns' letters, or a border.
pub(super) fn is_frame(line: &str) -> bool {
    let letters = words(line).flat_map(str::chars).map(|letter| letter.to_ascii_lowercase());
    letters.eq('a'..='h')
        || line.contains('+') && line.chars().all(|symbol| "+- ".contains(symbol))
        || ["[8", "BO[8"].contains(&line)
}

/// Whether a line is meant as a row of a diagram, even if it has a square too few or too many.
pub(super) fn is_row(line: &str) -> bool {
    let symbols = words(without_size(line)).flat_map(str::chars);
    let mut squares = symbols.filter(|symbol| !symbol.is_ascii_digit());
    let count = squares.try_fold(0, |count, symbol| parse_owner(symbol).map(|_| count + 1));
    count.is_ok_and(|count| (SIDE - 1..=SIDE + 1).contains(&count))
}

/// Whether a row of a diagram is not empty.
pub(super) fn has_disc(row: &str) -> bool {
    row.chars().any(|symbol| matches!(parse_owner(symbol), Ok(Some(_))))
}

/// The side that a line such as `O` or `Problem 3: Black to move` gives the turn to.
pub(super) fn announced_turn(line: &str) -> Option<Side> {
    let line = line.trim_end_matches([';', ']']);
    let before = without_to_move(line);
    let word = if before.len() < line.len() { before.rsplit(' ').next()? } else { line };
    parse_turn(word).ok()
}

/// Separates the squares from the side to move, which is written with the same letters.
fn split_off_turn(words: &[&str]) -> (String, Option<String>) {
    let length = |word: &str| word.chars().count();
    if let [first, .., last] = words {
        let squares = words[..words.len() - 1].concat();
        let stands_apart = length(last) < length(first) && parse_turn(last).is_ok();
        if stands_apart || length(&squares) == Square::COUNT {
            return (squares, Some((*last).to_owned()));
        }
    }
    let mut squares = words.concat();
    let turn = if length(&squares) == Square::COUNT + 1 { squares.pop() } else { None };
    (squares, turn.map(String::from))
}

fn parse_discs(squares: &str) -> Result<BySide<Squares>, Message> {
    // A star is Black in GGF, but beside an X it could as well mark a legal move.
    if squares.contains('*') && squares.contains(['X', 'x']) {
        return Err(Message::new("othello-ambiguous-star"));
    }
    let owners = squares.chars().map(parse_owner).collect::<Result<Vec<_>, _>>()?;
    if owners.len() != Square::COUNT {
        return Err(Message::new("othello-square-count").with("found", owners.len()));
    }
    let mut discs = BySide::<Squares>::default();
    for (square, owner) in Squares::ALL.iter().zip(owners) {
        if let Some(side) = owner {
            discs[side] |= square.into();
        }
    }
    Ok(discs)
}

fn parse_owner(symbol: char) -> Result<Option<Side>, Message> {
    match symbol.to_ascii_lowercase() {
        'x' | '*' | 'b' | '●' => Ok(Some(Side::First)),
        'o' | 'w' | '○' => Ok(Some(Side::Second)),
        EMPTY | '.' | '_' | '·' | '・' => Ok(None),
        _ => Err(Message::new("othello-unknown-symbol").quoting("symbol", &symbol.to_string())),
    }
}

fn parse_turn(word: &str) -> Result<Side, Message> {
    match word.to_ascii_lowercase().as_str() {
        "x" | "*" | "b" | "black" | "●" | "黒番" => Ok(Side::First),
        "o" | "w" | "white" | "○" | "白番" => Ok(Side::Second),
        _ => Err(Message::new("othello-unknown-turn").quoting("text", word)),
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(formatter),
            Self::Pass => formatter.write_str("pass"),
        }
    }
}

impl FromStr for Square {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let name = text.to_ascii_lowercase();
        match name.as_bytes() {
            [letter @ b'a'..=b'z', digits @ ..]
                if !digits.is_empty() && digits.iter().all(u8::is_ascii_digit) =>
            {
                let row = name[1..].parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                row.and_then(|row| Self::at(usize::from(letter - b'a'), row))
                    .ok_or_else(|| Message::new("off-the-board").quoting("square", &name))
            }
            _ => Err(Message::new("not-a-square").quoting("text", text).with("example", "f5")),
        }
    }
}

/// Reads a move that is legal in `position`.
pub(super) fn parse_move(position: Position, text: &str) -> Result<Move, Message> {
    let text = text.trim();
    if ["pass", "pa", "ps", "--", "—", "–", "パス", "пас"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(text))
    {
        return position.forced_pass().ok_or_else(|| Message::new("othello-pass-not-allowed"));
    }
    let square: Square = text.parse()?;
    let refusal = |id| Err(Message::new(id).with("square", square.to_string()));
    if position.owner(square).is_some() {
        refusal("square-taken")
    } else if position.flips(square).is_empty() {
        refusal("othello-flips-nothing")
    } else {
        Ok(Move::Place(square))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "---------------------------OX------XO--------------------------- X";

    #[test]
    fn untidy_text_gives_the_same_position() {
        assert_eq!(Position::start().to_string(), START);
        let rows: Vec<_> = (0..8).map(|row| &START[row * 8..][..8]).collect();
        let spaced: String = START.chars().flat_map(|symbol| [symbol, ' ']).collect();
        for text in [
            START.to_lowercase(),
            START.replace(' ', ""),
            START.replace('-', ".").replace('X', "*"),
            format!("{START}; f5:+0; d3:+0;"),
            format!("{}\r\nBlack\r\n", rows.join("\r\n")),
            format!("{} x;", rows.join("/")),
            spaced,
            format!("[8 {} *]", rows.join(" ").replace('X', "*")),
            format!("BO[8 {}]", START.replace('X', "*")),
            format!("8 {START}"),
            format!("Black to move.\n{}", rows.join("\n")),
        ] {
            assert_eq!(text.parse(), Ok(Position::start()), "{text}");
        }
    }

    #[test]
    fn a_refused_position_names_its_fault() {
        for (text, id) in [
            (String::new(), "othello-square-count"),
            (START[1..].to_owned(), "othello-square-count"),
            (format!("-{START}"), "othello-square-count"),
            (START[..64].to_owned(), "othello-missing-turn"),
            (format!("{} -", &START[..64]), "othello-unknown-turn"),
            (START.replacen('-', "é", 1), "othello-unknown-symbol"),
            (START.replacen('-', "*", 1), "othello-ambiguous-star"),
        ] {
            let refusal = text.parse::<Position>().unwrap_err();
            assert_eq!(refusal.id(), id, "{text}");
            assert!(!refusal.to_string().contains('{'), "{refusal}");
        }
    }

    #[test]
    fn a_refused_move_names_its_fault() {
        assert_eq!(parse_move(Position::start(), "F5").unwrap().to_string(), "f5");
        for (text, id) in [
            ("", "not-a-square"),
            ("é5", "not-a-square"),
            ("f+5", "not-a-square"),
            ("i1", "off-the-board"),
            ("a0", "off-the-board"),
            ("a99999999999999999999999", "off-the-board"),
            ("d4", "square-taken"),
            ("a1", "othello-flips-nothing"),
            ("PA", "othello-pass-not-allowed"),
        ] {
            let refusal = parse_move(Position::start(), text).unwrap_err();
            assert_eq!(refusal.id(), id, "{text}");
            assert!(!refusal.to_string().contains('{'), "{refusal}");
        }
    }
}
