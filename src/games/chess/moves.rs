use std::fmt;

use super::{Role, Square, Variant};

/// A move in 16 bits: six for each square, and four for its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move(u16);

/// What a move does besides taking a piece from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// Nothing, or an ordinary capture.
    Plain,
    /// A pawn takes one that has just passed it.
    EnPassant,
    /// The king castles. The move goes to its rook's square, which is unambiguous in Chess960 too.
    Castle,
    /// A pawn becomes this.
    Promotion(Role),
}

impl Move {
    // A promotion's kind is the code of its role, from 2 to 5.
    const PLAIN: u16 = 0;
    const EN_PASSANT: u16 = 8;
    const CASTLE: u16 = 9;

    /// Only the generator and the notations make moves, so that each is legal where it was made.
    #[inline(always)]
    pub(super) const fn new(from: Square, to: Square, kind: MoveKind) -> Self {
        let kind = match kind {
            MoveKind::Plain => Self::PLAIN,
            MoveKind::EnPassant => Self::EN_PASSANT,
            MoveKind::Castle => Self::CASTLE,
            MoveKind::Promotion(role) => role as u16,
        };
        Self(from.index() as u16 | (to.index() as u16) << 6 | kind << 12)
    }

    /// The move with these [`bits`](Self::bits), if any position could have it.
    #[inline(always)]
    pub(super) const fn from_bits(bits: u16) -> Option<Self> {
        let is_known = matches!(bits >> 12, Self::PLAIN | Self::EN_PASSANT | Self::CASTLE | 2..=5);
        if is_known && bits != 0 { Some(Self(bits)) } else { None }
    }

    /// A generated move, back from its [`bits`](Self::bits).
    #[inline(always)]
    pub(super) const fn from_generated(bits: u16) -> Self {
        Self(bits)
    }

    /// Where the piece stands.
    #[inline(always)]
    pub const fn from(self) -> Square {
        Square::from_index(self.0 as u8)
    }

    /// Where it goes; in castling, where the rook stands.
    #[inline(always)]
    pub const fn to(self) -> Square {
        Square::from_index((self.0 >> 6) as u8)
    }

    /// What else it does.
    #[inline(always)]
    pub const fn kind(self) -> MoveKind {
        match self.0 >> 12 {
            Self::PLAIN => MoveKind::Plain,
            Self::EN_PASSANT => MoveKind::EnPassant,
            Self::CASTLE => MoveKind::Castle,
            role => MoveKind::Promotion(Role::from_code(role as u8)),
        }
    }

    /// What the pawn becomes, in a promotion.
    #[inline(always)]
    pub const fn promotion(self) -> Option<Role> {
        if let MoveKind::Promotion(role) = self.kind() { Some(role) } else { None }
    }

    /// Its 16 bits, which are never all zero.
    #[inline(always)]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// Where a piece that it captures would stand.
    #[inline(always)]
    pub(super) const fn capture_square(self) -> Option<Square> {
        match self.kind() {
            MoveKind::Castle => None,
            MoveKind::EnPassant => Some(Square::new(self.to().file(), self.from().rank())),
            MoveKind::Plain | MoveKind::Promotion(_) => Some(self.to()),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.uci(Variant::Chess960))
    }
}
