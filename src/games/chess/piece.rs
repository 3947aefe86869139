use std::num::NonZeroU8;

use crate::rules::Side;

/// The side that begins.
pub const WHITE: Side = Side::First;
/// The side that moves second.
pub const BLACK: Side = Side::Second;

/// A kind of piece, whatever its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A pawn.
    Pawn = 1,
    /// A knight.
    Knight,
    /// A bishop.
    Bishop,
    /// A rook.
    Rook,
    /// A queen.
    Queen,
    /// A king.
    King,
}

impl Role {
    /// The key by which Fluent messages select its name.
    pub(super) const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()]
    }

    /// Every role, from pawn to king.
    pub const ALL: [Self; 6] =
        [Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];
    /// What a pawn may become, the likeliest first.
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Knight, Self::Rook, Self::Bishop];

    /// The role that a letter of either case stands for.
    #[inline(always)]
    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() as u8 == letter.to_ascii_uppercase())
    }

    /// Its capital letter in FEN and SAN.
    #[inline(always)]
    pub const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// Its place in [`ALL`](Self::ALL).
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize - 1
    }

    /// The inverse of `as u8`.
    #[inline(always)]
    pub(super) const fn from_code(code: u8) -> Self {
        match code {
            1 => Self::Pawn,
            2 => Self::Knight,
            3 => Self::Bishop,
            4 => Self::Rook,
            5 => Self::Queen,
            _ => Self::King,
        }
    }
}

/// A role and a colour in four bits. Zero is left for an empty square, so that an `Option<Piece>`
/// is one byte too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(NonZeroU8);

impl Piece {
    const ROLE_MASK: u8 = 0b0111;
    const BLACK_MASK: u8 = 0b1000;

    /// This side's piece with this role.
    #[inline(always)]
    pub const fn new(side: Side, role: Role) -> Self {
        let code = (side as u8 * Self::BLACK_MASK) | role as u8;
        Self(NonZeroU8::new(code).expect("roles are numbered from 1"))
    }

    /// The piece with this [`code`](Self::code), if there is one.
    pub fn from_code(code: u8) -> Option<Self> {
        let piece = Self(NonZeroU8::new(code)?);
        (piece == Self::new(piece.side(), piece.role())).then_some(piece)
    }

    /// The piece that a FEN letter stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        let side = if letter.is_ascii_uppercase() { WHITE } else { BLACK };
        Some(Self::new(side, Role::from_letter(letter.try_into().ok()?)?))
    }

    /// Its four bits.
    #[inline(always)]
    pub const fn code(self) -> u8 {
        self.0.get() & (Self::ROLE_MASK | Self::BLACK_MASK)
    }

    /// Its role's number, as an index.
    #[inline(always)]
    pub(super) const fn role_code(self) -> usize {
        (self.0.get() & Self::ROLE_MASK) as usize
    }

    /// What it is.
    #[inline(always)]
    pub const fn role(self) -> Role {
        Role::from_code(self.code() & Self::ROLE_MASK)
    }

    /// Whose it is.
    #[inline(always)]
    pub const fn side(self) -> Side {
        if self.code() & Self::BLACK_MASK == 0 { WHITE } else { BLACK }
    }

    /// Its FEN letter: a capital for White.
    pub const fn letter(self) -> char {
        let capital = self.role().letter();
        if matches!(self.side(), WHITE) { capital } else { capital.to_ascii_lowercase() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twelve_codes_are_pieces() {
        let letters: String = (0..=255).filter_map(Piece::from_code).map(Piece::letter).collect();
        assert_eq!(letters, "PNBRQKpnbrqk");
        assert_eq!(size_of::<Option<Piece>>(), 1);
    }
}
