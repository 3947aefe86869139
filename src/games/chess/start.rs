use std::fmt;
use std::str::FromStr;

use super::{Board, Piece, Position, Role, Setup, Square, WHITE};
use crate::language::Message;
use crate::rules::Side;

/// One of Chess960's starting positions, by Scharnagl's numbering from 0 to 959.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartNumber(u16);

impl StartNumber {
    /// The start of standard chess.
    pub const STANDARD: Self = Self(518);
    const COUNT: u16 = 960;

    /// The start that a seed picks.
    pub fn from_seed(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed).u16(..Self::COUNT))
    }

    /// The position before White's first move.
    pub fn position(self) -> Position {
        let mut board = Board::EMPTY;
        for (file, role) in (0..).zip(self.first_rank()) {
            for side in Side::BOTH {
                let (home, front) = if side == WHITE { (0, 1) } else { (7, 6) };
                board.put(Square::new(file, home), Piece::new(side, role));
                board.put(Square::new(file, front), Piece::new(side, Role::Pawn));
            }
        }
        Position::from_valid(Setup {
            board,
            turn: WHITE,
            castling_rooks: board.role(Role::Rook),
            en_passant: None,
            halfmove_clock: 0,
            move_number: 1,
        })
    }

    /// The number's digits, in mixed bases, place the two bishops, the queen and the knights, each
    /// on the squares still free. The king stands between the rooks on the last three.
    fn first_rank(self) -> Vec<Role> {
        let number = usize::from(self.0);
        let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
        let mut pairs = (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right)));
        let (left, right) = pairs.nth(number / 96).expect("five squares make ten pairs");

        let mut rank = vec![Role::Rook, Role::King, Role::Rook];
        rank.insert(left, Role::Knight);
        rank.insert(right, Role::Knight);
        rank.insert(number / 16 % 6, Role::Queen);
        rank.insert(light.min(dark), Role::Bishop);
        rank.insert(light.max(dark), Role::Bishop);
        rank
    }
}

impl FromStr for StartNumber {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        match text.trim().parse() {
            Ok(number) if number < Self::COUNT => Ok(Self(number)),
            _ => Err(Message::new("chess-unknown-start").quoting("number", text)),
        }
    }
}

impl fmt::Display for StartNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn letters(number: u16) -> String {
        StartNumber(number).first_rank().into_iter().map(Role::letter).collect()
    }

    #[test]
    fn numbers_follow_scharnagl() {
        assert_eq!([0, 518, 959].map(letters), ["BBQNNRKR", "RNBQKBNR", "RKRNNQBB"]);
        assert_eq!((0..960).map(letters).collect::<HashSet<_>>().len(), 960);
    }
}
