//! Castling by the rules of Chess960, of which the usual ones are a special case.

use super::{Bitboard, Board, Move, MoveKind, Portable, Role, Square, attacks};
use crate::rules::Side;

/// The part of its first rank to one side of a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wing {
    Kingside,
    Queenside,
}

impl Wing {
    pub(super) const BOTH: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// The one of `rooks` that is farthest out on this wing of the king.
    #[inline(always)]
    pub(super) fn outermost(self, king: Square, rooks: Bitboard) -> Option<Square> {
        let rooks = rooks & Bitboard::rank(king.rank());
        match self {
            Self::Kingside => rooks.last().filter(|rook| rook.file() > king.file()),
            Self::Queenside => rooks.first().filter(|rook| rook.file() < king.file()),
        }
    }

    /// A side's outermost rook on this wing, if its king is on its first rank.
    pub(super) fn outermost_rook(self, board: &Board, side: Side) -> Option<Square> {
        self.outermost(king_at_home(board, side)?, board.pieces(side, Role::Rook))
    }
}

/// A side's king, if it is on its first rank.
pub(super) fn king_at_home(board: &Board, side: Side) -> Option<Square> {
    (board.pieces(side, Role::King) & Bitboard::rank_for(side, 0)).first()
}

/// A king and the rook that it would castle with.
#[derive(Clone, Copy, Debug)]
pub(super) struct Castling {
    pub(super) king: Square,
    pub(super) rook: Square,
}

impl Castling {
    /// The castling that a move makes, if it makes one.
    #[inline(always)]
    pub(super) fn of(mv: Move) -> Option<Self> {
        (mv.kind() == MoveKind::Castle).then(|| Self { king: mv.from(), rook: mv.to() })
    }

    #[inline(always)]
    pub(super) fn to_move(self) -> Move {
        Move::new(self.king, self.rook, MoveKind::Castle)
    }

    #[inline(always)]
    pub(super) fn wing(self) -> Wing {
        if self.rook.file() > self.king.file() { Wing::Kingside } else { Wing::Queenside }
    }

    /// Whether the king is on the e-file and the rook in a corner.
    pub(super) fn is_standard(self) -> bool {
        self.king.file_letter() == 'e' && matches!(self.rook.file_letter(), 'a' | 'h')
    }

    /// The king ends on the g-file or the c-file, wherever it began.
    #[inline(always)]
    pub(super) fn king_target(self) -> Square {
        Square::new(if self.wing() == Wing::Kingside { 6 } else { 2 }, self.king.rank())
    }

    /// The rook ends on the f-file or the d-file.
    #[inline(always)]
    pub(super) fn rook_target(self) -> Square {
        Square::new(if self.wing() == Wing::Kingside { 5 } else { 3 }, self.king.rank())
    }

    /// The king's target, if it is too far away to be mistaken for an ordinary step.
    pub(super) fn distant_king_target(self) -> Option<Square> {
        Some(self.king_target()).filter(|&target| self.king.distance(target) > 1)
    }

    /// The squares that the king crosses or lands on.
    #[inline(always)]
    pub(super) fn king_path(self) -> Bitboard {
        path(self.king, self.king_target())
    }

    /// Whether a third piece is in the way of either.
    #[inline(always)]
    pub(super) fn is_blocked(self, board: &Board) -> bool {
        let paths = self.king_path() | path(self.rook, self.rook_target());
        paths.intersects(self.other_pieces(board))
    }

    /// Whether the king would cross or reach a square that side `by` attacks.
    #[inline(always)]
    pub(super) fn is_attacked(self, board: &Board, by: Side) -> bool {
        // In Chess960 the rook itself may have been shielding the king's target.
        let occupied = self.other_pieces(board);
        let mut squares = self.king_path().into_iter();
        squares.any(|square| !board.attackers(Portable, square, by, occupied).is_empty())
    }

    #[inline(always)]
    fn other_pieces(self, board: &Board) -> Bitboard {
        board.occupied() ^ self.king.bit() ^ self.rook.bit()
    }
}

#[inline(always)]
fn path(from: Square, to: Square) -> Bitboard {
    attacks::between(from, to) | to.bit()
}
