use super::{Bitboard, Piece, Role, Square, attacks};
use crate::rules::Side;

/// Where the pieces stand, kept twice over: by piece and by square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    by_role: [Bitboard; 6],
    by_side: [Bitboard; 2],
    by_square: [Option<Piece>; 64],
}

impl Board {
    /// A board with nothing on it.
    pub const EMPTY: Self = Self {
        by_role: [Bitboard::EMPTY; 6],
        by_side: [Bitboard::EMPTY; 2],
        by_square: [None; 64],
    };

    /// What stands on a square.
    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        self.by_square[square.index()]
    }

    /// The role of what stands on a square.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.at(square).map(Piece::role)
    }

    /// Where either side has this role.
    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    /// Where a side's pieces are.
    #[inline]
    pub fn side(&self, side: Side) -> Bitboard {
        self.by_side[side as usize]
    }

    /// Where a side has this role.
    #[inline]
    pub fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    /// Where any piece is.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_side[0] | self.by_side[1]
    }

    /// Every piece with its square, from a1 to h8.
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.at(square)?)))
    }

    /// Puts a piece on an empty square.
    #[inline]
    pub fn put(&mut self, square: Square, piece: Piece) {
        debug_assert!(self.at(square).is_none());
        self.by_square[square.index()] = Some(piece);
        self.toggle(square, piece);
    }

    /// Takes away whatever stands on a square.
    #[inline]
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.by_square[square.index()].take()?;
        self.toggle(square, piece);
        Some(piece)
    }

    /// The pieces of side `by` that would attack `target` if only `occupied` blocked their way.
    #[inline]
    pub fn attackers(&self, target: Square, by: Side, occupied: Bitboard) -> Bitboard {
        let sliders = attacks::bishop(target, occupied) & self.diagonal_sliders()
            | attacks::rook(target, occupied) & self.straight_sliders();
        let kings = attacks::king(target) & self.role(Role::King);
        (sliders | kings | self.leaping_attackers(target, by)) & self.side(by)
    }

    /// The pawns and knights of side `by` that attack `target`.
    #[inline]
    pub(super) fn leaping_attackers(&self, target: Square, by: Side) -> Bitboard {
        let pawns = attacks::pawn(!by, target) & self.role(Role::Pawn);
        (pawns | attacks::knight(target) & self.role(Role::Knight)) & self.side(by)
    }

    /// Both sides' bishops and queens.
    #[inline]
    pub(super) fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    /// Both sides' rooks and queens.
    #[inline]
    pub(super) fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// A side's pieces other than its pawns and king.
    #[inline]
    pub(super) fn officers(&self, side: Side) -> Bitboard {
        self.side(side) & !(self.role(Role::Pawn) | self.role(Role::King))
    }

    /// Where a side's king is, on a board that is known to have one.
    #[inline]
    pub(super) fn king(&self, side: Side) -> Square {
        Square::from_index(self.pieces(side, Role::King).0.trailing_zeros() as u8)
    }

    /// Whether a side's king is attacked, on a board that is known to have one.
    pub(super) fn is_in_check(&self, side: Side) -> bool {
        !self.attackers(self.king(side), !side, self.occupied()).is_empty()
    }

    #[inline]
    fn toggle(&mut self, square: Square, piece: Piece) {
        self.by_role[piece.role().index()] ^= square.bit();
        self.by_side[piece.side() as usize] ^= square.bit();
    }
}
