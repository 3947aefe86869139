use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Square, WHITE};
use crate::rules::Side;

/// A set of squares, one bit for each. It iterates from a1 to h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const ALL: Self = Self(u64::MAX);
    /// The squares of a1's colour.
    pub const DARK: Self = Self(0xaa55_aa55_aa55_aa55);
    /// The first and last ranks.
    pub const END_RANKS: Self = Self(Self::rank(0).0 | Self::rank(7).0);

    /// A file, from 0 for a.
    #[inline(always)]
    pub const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << file)
    }

    /// A rank, from 0 on White's edge.
    #[inline(always)]
    pub const fn rank(rank: u8) -> Self {
        Self(0xff << (8 * rank))
    }

    /// A rank, from 0 on this side's edge.
    #[inline(always)]
    pub const fn rank_for(side: Side, rank: u8) -> Self {
        Self::rank(if matches!(side, WHITE) { rank } else { 7 - rank })
    }

    /// Whether it has no square.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has two squares or more.
    #[inline(always)]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Whether it has this square.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.intersects(square.bit())
    }

    /// Whether the two share a square.
    #[inline(always)]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// How many squares it has.
    #[inline(always)]
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Its lowest square.
    #[inline(always)]
    pub fn first(self) -> Option<Square> {
        (!self.is_empty()).then(|| Square::from_index(self.0.trailing_zeros() as u8))
    }

    /// The set of its lowest square alone.
    #[inline(always)]
    pub const fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Its highest square.
    #[inline(always)]
    pub fn last(self) -> Option<Square> {
        self.0.checked_ilog2().map(|index| Square::from_index(index as u8))
    }

    /// Adds `step` to each square's number. The caller masks out those that would wrap round.
    #[inline(always)]
    pub(super) const fn shift(self, step: i8) -> Self {
        Self(if step >= 0 { self.0 << step } else { self.0 >> -step })
    }

    /// The squares directly to the left and right of these.
    #[inline(always)]
    pub(super) fn beside(self) -> Self {
        (self & !Self::file(0)).shift(-1) | (self & !Self::file(7)).shift(1)
    }
}

macro_rules! set_operation {
    ($operator:ident, $method:ident, $assigning:ident, $assign:ident) => {
        impl $operator for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assigning for Bitboard {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operation!(BitAnd, bitand, BitAndAssign, bitand_assign);
set_operation!(BitOr, bitor, BitOrAssign, bitor_assign);
set_operation!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// The squares of a [`Bitboard`], lowest first.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0 &= Bitboard(self.0.0 - 1);
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl FromIterator<Square> for Bitboard {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.bit())
    }
}
