use std::fmt;
use std::num::IntErrorKind;

use super::{Overline, Shape};
use crate::language::Message;

const GOMOKU_LENGTH: usize = 5;

/// The part of a game's name before any colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    TicTacToe,
    Mnk,
    Gomoku,
    ExactGomoku,
    Renju,
}

impl Kind {
    const ALL: [Self; 5] =
        [Self::TicTacToe, Self::Mnk, Self::Gomoku, Self::ExactGomoku, Self::Renju];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::TicTacToe => "tictactoe",
            Self::Mnk => "mnk",
            Self::Gomoku => "gomoku",
            Self::ExactGomoku => "gomoku-exact",
            Self::Renju => "renju",
        }
    }

    /// The side of the board when the name gives none.
    const fn usual_side(self) -> Option<usize> {
        match self {
            Self::TicTacToe => Some(3),
            Self::Mnk => None,
            Self::Gomoku | Self::ExactGomoku | Self::Renju => Some(15),
        }
    }
}

/// One of the row games. It displays as its shortest name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub(super) kind: Kind,
    pub(super) shape: Shape,
}

impl Variant {
    /// The game with this lower-case name, what is wrong with its size, or `None` when the name is
    /// not a row game's.
    pub fn named(name: &str) -> Option<Result<Self, Message>> {
        let (stem, size) = name.split_once(':').map_or((name, None), |(stem, it)| (stem, Some(it)));
        let kind = Kind::ALL.into_iter().find(|kind| kind.name() == stem)?;
        let numbers = match size {
            Some(size) => size.split(['x', '×']).map(parse_number).collect(),
            None => kind.usual_side().map(|side| vec![side]),
        };
        let shape = match (kind, numbers.as_deref()) {
            (Kind::TicTacToe, Some(&[side])) => Shape::new(side, side, side, Overline::Wins),
            (Kind::Gomoku, Some(&[side])) => Shape::new(side, side, GOMOKU_LENGTH, Overline::Wins),
            (Kind::ExactGomoku, Some(&[side])) => {
                Shape::new(side, side, GOMOKU_LENGTH, Overline::Ignored)
            }
            (Kind::Renju, Some(&[side])) => Shape::new(side, side, GOMOKU_LENGTH, Overline::Foul),
            (Kind::Mnk, Some(&[width, height, length])) => {
                Shape::new(width, height, length, Overline::Wins)
            }
            (Kind::Mnk, _) => Err(Message::new("rows-malformed-mnk").quoting("name", name)),
            _ => Err(Message::new("rows-malformed-size").quoting("name", name).with("game", stem)),
        };
        Some(shape.map(|shape| Self { kind, shape }))
    }

    /// The board, and the row that wins on it.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    pub(super) fn has_usual_size(self) -> bool {
        self.kind.usual_side() == Some(self.shape.width())
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stem, shape) = (self.kind.name(), self.shape);
        if self.kind == Kind::Mnk {
            write!(formatter, "{stem}:{}x{}x{}", shape.width(), shape.height(), shape.length())
        } else if self.has_usual_size() {
            formatter.write_str(stem)
        } else {
            write!(formatter, "{stem}:{}", shape.width())
        }
    }
}

/// A number too large to hold is still a number, to be refused for its size.
fn parse_number(text: &str) -> Option<usize> {
    match text.trim().parse::<u16>() {
        Ok(number) => Some(number.into()),
        Err(error) => (*error.kind() == IntErrorKind::PosOverflow).then_some(u16::MAX.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_goes_by_its_shortest_name() {
        for (typed, shortest) in [
            ("tictactoe:3", "tictactoe"),
            ("tictactoe:26", "tictactoe:26"),
            ("gomoku:15", "gomoku"),
            ("gomoku:5", "gomoku:5"),
            ("gomoku-exact", "gomoku-exact"),
            ("mnk:3x3x3", "mnk:3x3x3"),
            ("mnk:3x26x26", "mnk:3x26x26"),
        ] {
            assert_eq!(Variant::named(typed).unwrap().unwrap().to_string(), shortest);
        }
        assert_eq!(Variant::named("gomokus"), None);
    }

    #[test]
    fn a_refused_size_names_its_fault() {
        for (name, id) in [
            ("tictactoe:2", "rows-side-out-of-range"),
            ("gomoku:27", "rows-side-out-of-range"),
            ("gomoku:99999999999999999999999", "rows-side-out-of-range"),
            ("gomoku:4", "rows-length-too-long"),
            ("mnk:3x4x5", "rows-length-too-long"),
            ("mnk:3x3x2", "rows-length-too-short"),
            ("mnk", "rows-malformed-mnk"),
            ("mnk:4x4", "rows-malformed-mnk"),
            ("tictactoe:", "rows-malformed-size"),
            ("gomoku:-9", "rows-malformed-size"),
        ] {
            let refusal = Variant::named(name).unwrap().unwrap_err();
            assert_eq!(refusal.id(), id, "{name}");
            assert!(!refusal.to_string().contains('{'), "{refusal}");
        }
    }
}
