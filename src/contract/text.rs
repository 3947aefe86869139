//! Boards and move lists as plain text, for any game.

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
        let words = list.split(|c: char| c.is_whitespace() || c == ',').map(without_move_number);
        let words = words.filter(|word| !word.is_empty());
        if self.sliding { words.collect() } else { words.flat_map(squares_and_passes).collect() }
    }
}

fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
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
