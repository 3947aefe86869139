//! Boards and move lists as plain text, for any game.

use std::borrow::Cow;
use std::fmt::Write;

use super::{Layout, Piece};
use crate::rules::Side;

impl Layout {
    /// A board in letters, with its coordinates.
    pub fn diagram(&self, board: &[Option<Piece>]) -> String {
        let margin = self.rows.iter().map(String::len).max().unwrap_or(0);
        let mut text = format!("{:margin$}  {}\n", "", self.columns.join(" "));
        for (label, row) in self.rows.iter().zip(board.chunks(self.columns.len())) {
            let _ = write!(text, "{label:>margin$} ");
            text.extend(
                row.iter().flat_map(|piece| [' ', piece.map_or('.', |piece| piece.letter)]),
            );
            text.push('\n');
        }
        text
    }

    /// A position as text, in a game that has one kind of piece for each side.
    pub fn placement_text(&self, owners: &[Option<Side>], turn: Side) -> String {
        let letter = |side| {
            self.pieces.iter().find(|piece| piece.side == side).map_or('?', |piece| piece.letter)
        };
        owners.iter().map(|owner| owner.map_or('.', letter)).chain([' ', letter(turn)]).collect()
    }

    /// The moves in a list as people write one: with or without move numbers and commas, and, where
    /// a move is just a square, with nothing between them at all.
    pub fn split_moves<'a>(&self, list: &'a str) -> Vec<&'a str> {
        let words = list
            .split(|c: char| c.is_whitespace() || c == ',' || c == '、')
            .map(without_move_number);
        let words = words.filter(|word| !word.is_empty());
        if self.sliding { words.collect() } else { words.flat_map(squares_and_passes).collect() }
    }
}

fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    // A lone number is a move number too, unless it is the null move 0000.
    let is_number = rest.starts_with(['.', ')']) || rest.is_empty() && !word.starts_with('0');
    if is_number { rest.trim_start_matches(['.', ')']) } else { word }
}

/// A line of squares without a label such as `Moves:` before them.
pub fn after_label(line: &str) -> &str {
    let is_label = |label: &str| {
        let is_square = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
        label.contains(char::is_alphabetic) && !label.as_bytes().windows(2).any(is_square)
    };
    line.split_once(':').filter(|(label, _)| is_label(label)).map_or(line, |(_, rest)| rest)
}

/// Squares with Latin letters in place of the Cyrillic ones that look the same.
pub fn latin_files(text: &str) -> Cow<'_, str> {
    const CYRILLIC: &str = "асеіјоАВСЕНІЈКМО";
    const LATIN: &[u8] = b"aceijoABCEHIJKMO";
    if text.is_ascii() {
        return text.into();
    }
    let next = text.chars().skip(1).chain([' ']);
    let latin = |(letter, next): (char, char)| {
        let index = CYRILLIC.chars().position(|other| other == letter && next.is_ascii_digit());
        index.map_or(letter, |index| LATIN[index].into())
    };
    text.chars().zip(next).map(latin).collect()
}

/// Cuts a word before each letter that begins a square, and after each square.
fn squares_and_passes(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let bytes = word.as_bytes();
        let starts_square = |at: usize| {
            bytes[at].is_ascii_alphabetic() && bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
        };
        let length = match (0..bytes.len()).find(|&at| starts_square(at)) {
            Some(0) => 1 + bytes[1..].iter().take_while(|byte| byte.is_ascii_digit()).count(),
            Some(start) => start,
            None => bytes.len(),
        };
        let (next, rest) = word.split_at(length);
        word = rest;
        (!next.is_empty()).then_some(next)
    })
}
