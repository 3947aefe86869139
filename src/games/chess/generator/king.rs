//! The king's moves, which need to know what the opponent attacks.

use super::{Generator, MoveSink, Scope};
use crate::games::chess::castling::Castling;
use crate::games::chess::{Bitboard, Role, Sliders, attacks};

impl<S: Sliders, const IS_WHITE: bool> Generator<'_, S, IS_WHITE> {
    #[inline(always)]
    pub(super) fn king(&self, sink: &mut impl MoveSink) {
        let (steps, rooks) = (attacks::king(self.king) & self.wanted, self.unobstructed_rooks());
        if !rooks.is_empty() {
            let attacked = self.attacked(&attacks::KingZoneAttackers::EVERYWHERE);
            sink.piece(self.king, steps & !attacked);
            for rook in rooks {
                let castling = Castling { king: self.king, rook };
                if !castling.is_blocked(self.board) && !castling.king_path().intersects(attacked) {
                    sink.single(castling.to_move());
                }
            }
        } else if !steps.is_empty() {
            sink.piece(self.king, steps & !self.attacked(attacks::king_zone_attackers(self.king)));
        }
    }

    /// The rooks that may castle and have no piece between them and their king. In Chess960 a rook
    /// can be pinned along the first rank, and castling would then uncover the king.
    #[inline(always)]
    fn unobstructed_rooks(&self) -> Bitboard {
        let rooks = self.position.setup().castling_rooks & Bitboard::rank_for(Self::US, 0);
        if rooks.is_empty() || self.scope == Scope::Tactical || self.position.is_check() {
            return Bitboard::EMPTY;
        }
        rooks & self.sliders.rook(self.king, self.occupied) & !self.position.pinned()
    }

    /// What the opponent attacks, leaving out pieces that stand too far away to matter.
    #[inline(always)]
    fn attacked(&self, near: &attacks::KingZoneAttackers) -> Bitboard {
        let (board, theirs) = (self.board, self.board.side(Self::THEM));
        // The king is removed from the blockers, so that it can't retreat along a slider's ray.
        let occupied = self.occupied ^ self.king.bit();
        let mut attacked = attacks::pawns(Self::THEM, board.role(Role::Pawn) & theirs)
            | attacks::king(board.king(Self::THEM));
        for from in board.role(Role::Knight) & theirs & near.knights {
            attacked |= attacks::knight(from);
        }
        for from in board.diagonal_sliders() & theirs & near.diagonal_sliders {
            attacked |= self.sliders.bishop(from, occupied);
        }
        for from in board.straight_sliders() & theirs & near.straight_sliders {
            attacked |= self.sliders.rook(from, occupied);
        }
        attacked
    }
}
