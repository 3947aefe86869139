use super::square::forward;
use super::{Bitboard, Piece, Portable, Role, Sliders, Square, attacks};
use crate::rules::Side;

/// The piece placement, stored both as bitboards and as a mailbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Indexed by the role's three-bit code, which needs no bounds check. Two entries stay empty.
    by_role: [Bitboard; 8],
    by_side: [Bitboard; 2],
    by_square: [Option<Piece>; 64],
}

impl Board {
    /// A board with nothing on it.
    pub const EMPTY: Self = Self {
        by_role: [Bitboard::EMPTY; 8],
        by_side: [Bitboard::EMPTY; 2],
        by_square: [None; 64],
    };

    /// What stands on a square.
    #[inline(always)]
    pub fn at(&self, square: Square) -> Option<Piece> {
        self.by_square[square.index()]
    }

    /// The role of what stands on a square.
    #[inline(always)]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.at(square).map(Piece::role)
    }

    /// Where either side has this role.
    #[inline(always)]
    pub fn role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    /// Where a side's pieces are.
    #[inline(always)]
    pub fn side(&self, side: Side) -> Bitboard {
        self.by_side[side as usize]
    }

    /// Where a side has this role.
    #[inline(always)]
    pub fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    /// Where any piece is.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.by_side[0] | self.by_side[1]
    }

    /// Every piece with its square, from a1 to h8.
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().into_iter().filter_map(|square| Some((square, self.at(square)?)))
    }

    /// The squares on which another board has something else.
    #[inline(always)]
    pub(super) fn differences(&self, other: &Self) -> Bitboard {
        let mut squares = self.by_side[0] ^ other.by_side[0];
        for role in Role::ALL {
            squares |= self.role(role) ^ other.role(role);
        }
        squares
    }

    /// Puts a piece on an empty square.
    #[inline(always)]
    pub fn put(&mut self, square: Square, piece: Piece) {
        debug_assert!(self.at(square).is_none());
        self.by_square[square.index()] = Some(piece);
        self.toggle(square, piece);
    }

    /// Takes away whatever stands on a square.
    #[inline(always)]
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.by_square[square.index()].take()?;
        self.toggle(square, piece);
        Some(piece)
    }

    /// The pieces of side `by` that would attack `target` if only `occupied` blocked their way.
    #[inline(always)]
    pub fn attackers(
        &self,
        sliders: impl Sliders,
        target: Square,
        by: Side,
        occupied: Bitboard,
    ) -> Bitboard {
        let sliders = sliders.bishop(target, occupied) & self.diagonal_sliders()
            | sliders.rook(target, occupied) & self.straight_sliders();
        let kings = attacks::king(target) & self.role(Role::King);
        (sliders | kings | self.leaping_attackers(target, by)) & self.side(by)
    }

    /// The pawns and knights of side `by` that attack `target`.
    #[inline(always)]
    pub(super) fn leaping_attackers(&self, target: Square, by: Side) -> Bitboard {
        let pawns = attacks::pawn(!by, target) & self.role(Role::Pawn);
        (pawns | attacks::knight(target) & self.role(Role::Knight)) & self.side(by)
    }

    /// Both sides' bishops and queens.
    #[inline(always)]
    pub(super) fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    /// Both sides' rooks and queens.
    #[inline(always)]
    pub(super) fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// A side's pieces other than its pawns and king.
    #[inline(always)]
    pub(super) fn non_pawn_pieces(&self, side: Side) -> Bitboard {
        self.side(side) & !(self.role(Role::Pawn) | self.role(Role::King))
    }

    /// Where a side's king is, on a board that is known to have one.
    #[inline(always)]
    pub(super) fn king(&self, side: Side) -> Square {
        Square::from_index(self.pieces(side, Role::King).0.trailing_zeros() as u8)
    }

    /// Whether a side's king is attacked, on a board that is known to have one.
    pub(super) fn is_in_check(&self, side: Side) -> bool {
        !self.attackers(Portable, self.king(side), !side, self.occupied()).is_empty()
    }

    /// A side's pawns that can legally capture en passant on `target`.
    #[inline(always)]
    pub(super) fn en_passant_capturers(&self, us: Side, target: Square) -> Bitboard {
        let (victim, mut capturers) = (target.offset(-forward(us)).bit(), Bitboard::EMPTY);
        // En passant removes two pawns from one rank at once, which the pin mask doesn't cover.
        for from in attacks::pawn(!us, target) & self.pieces(us, Role::Pawn) {
            let occupied = self.occupied() ^ from.bit() ^ victim ^ target.bit();
            if (self.attackers(Portable, self.king(us), !us, occupied) & !victim).is_empty() {
                capturers |= from.bit();
            }
        }
        capturers
    }

    /// Makes an ordinary move of a side's `mover`, and returns the captured piece. It is
    /// branchless, because captures are hard to predict.
    #[inline(always)]
    pub(super) fn move_piece(
        &mut self,
        side: Side,
        mover: Piece,
        from: Square,
        to: Square,
    ) -> Option<Piece> {
        let victim = self.by_square[to.index()].replace(mover);
        self.by_square[from.index()] = None;
        self.by_role[victim.map_or(0, Piece::role_code)] &= !to.bit();
        self.by_role[mover.role_code()] ^= from.bit() | to.bit();
        self.by_side[!side as usize] &= !to.bit();
        self.by_side[side as usize] ^= from.bit() | to.bit();
        victim
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square, piece: Piece) {
        self.by_role[piece.role_code()] ^= square.bit();
        self.by_side[piece.side() as usize] ^= square.bit();
    }
}
