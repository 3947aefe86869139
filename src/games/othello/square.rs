use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// One of the 64 squares, numbered in reading order: a1, at the top left, is 0 and h8 is 63.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    /// How many squares lie along an edge.
    pub const PER_EDGE: usize = 8;
    /// How many squares there are.
    pub const COUNT: usize = Self::PER_EDGE * Self::PER_EDGE;

    /// The square with this number, if there is one.
    pub fn new(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// The square in this column and row, both counted from 0 at the top left.
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < Self::PER_EDGE && row < Self::PER_EDGE)
            .then(|| Self((row * Self::PER_EDGE + column) as u8))
    }

    /// Its number.
    #[inline(always)]
    pub const fn index(self) -> u8 {
        // The remainder lets the compiler omit bounds checks on tables.
        self.0 % Self::COUNT as u8
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edge = Self::PER_EDGE as u8;
        write!(formatter, "{}{}", char::from(b'a' + self.0 % edge), self.0 / edge + 1)
    }
}

/// A set of squares: a bitboard, with a1 as its lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub u64);

impl Squares {
    /// No square.
    pub const NONE: Self = Self(0);
    /// Every square.
    pub const ALL: Self = Self(u64::MAX);
    /// a1, h1, a8 and h8.
    pub const CORNERS: Self = Self(0x8100_0000_0000_0081);
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    const COLUMN_H: u64 = Self::COLUMN_A << 7;

    /// How many squares it holds.
    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds none.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `square`.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 != 0
    }

    /// Its first square in reading order.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square(self.0.trailing_zeros() as u8)) }
    }

    /// Those of its squares that are in `preferred`, or all of them if none is.
    #[inline(always)]
    pub fn preferring(self, preferred: Self) -> Self {
        std::hint::select_unpredictable((self & preferred).is_empty(), self, self & preferred)
    }

    /// Its squares, in reading order.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let square = (rest != 0).then(|| Square(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(square)
        })
    }

    /// Its squares, and those that share a side with one of them.
    #[inline(always)]
    pub const fn with_orthogonal_neighbours(self) -> Self {
        Self(self.widened() | self.0 << 8 | self.0 >> 8)
    }

    /// Its squares, and those that touch one of them, diagonally too.
    #[inline(always)]
    pub const fn with_neighbours(self) -> Self {
        let wide = self.widened();
        Self(wide | wide << 8 | wide >> 8)
    }

    /// Its squares outside columns a and h.
    #[inline(always)]
    pub(super) const fn inner_columns(self) -> Self {
        Self(self.0 & !(Self::COLUMN_A | Self::COLUMN_H))
    }

    #[inline(always)]
    const fn widened(self) -> u64 {
        self.0 | (self.0 & !Self::COLUMN_H) << 1 | (self.0 & !Self::COLUMN_A) >> 1
    }
}

impl From<Square> for Squares {
    #[inline(always)]
    fn from(square: Square) -> Self {
        Self(1 << square.0)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Squares {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(squares: Squares) -> Vec<String> {
        squares.iter().map(|square| square.to_string()).collect()
    }

    #[test]
    fn growing_does_not_wrap_round_an_edge() {
        let h2 = Squares::from(Square::at(7, 1).unwrap());
        assert_eq!(names(h2.with_neighbours()), ["g1", "h1", "g2", "h2", "g3", "h3"]);
        assert_eq!(names(h2.with_orthogonal_neighbours()), ["h1", "g2", "h2", "h3"]);
        assert_eq!(names(Squares::CORNERS), ["a1", "h1", "a8", "h8"]);
    }
}
