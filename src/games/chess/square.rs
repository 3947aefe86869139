use std::fmt;

use super::{Bitboard, WHITE};
use crate::rules::Side;

/// One of the 64 squares: a1 is 0, b1 is 1 and h8 is 63.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// The square on this file and rank, both counted from 0.
    #[inline(always)]
    pub const fn new(file: u8, rank: u8) -> Self {
        debug_assert!(file < 8 && rank < 8);
        Self(rank * 8 + file)
    }

    /// The square that the low six bits of `index` number.
    #[inline(always)]
    pub const fn from_index(index: u8) -> Self {
        Self(index & 63)
    }

    /// Reads a name such as `e4`.
    #[inline(always)]
    pub const fn from_name(name: &[u8]) -> Option<Self> {
        match *name {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Self::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    /// Its number. The mask lets the compiler omit bounds checks on tables.
    #[inline(always)]
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    /// Its file, from 0 for a.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// Its rank, from 0 on White's edge.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 >> 3 & 7
    }

    /// Its rank, from 0 on this side's edge.
    #[inline(always)]
    pub fn rank_for(self, side: Side) -> u8 {
        if side == WHITE { self.rank() } else { 7 - self.rank() }
    }

    /// Its file as it is written.
    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    /// Its rank as it is written.
    pub const fn rank_digit(self) -> char {
        (b'1' + self.rank()) as char
    }

    /// The set of this square alone.
    #[inline(always)]
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }

    /// The square whose number is `step` higher. The caller keeps it on the board.
    #[inline(always)]
    pub(super) const fn offset(self, step: i8) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }

    /// How many moves a king needs from here to `other`.
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

/// What a pawn's step adds to the number of its square.
#[inline(always)]
pub(super) const fn forward(side: Side) -> i8 {
    if matches!(side, WHITE) { 8 } else { -8 }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.file_letter(), self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_back() {
        for square in Bitboard::ALL {
            assert_eq!(Square::from_name(square.to_string().as_bytes()), Some(square));
        }
        assert_eq!(Square::from_name(b"i1"), None);
        assert_eq!(Square::from_name(b"a9"), None);
    }
}
