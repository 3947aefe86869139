//! Tests one move for legality without generating the others.

use super::{Scope, Visitor};
use crate::games::chess::square::forward;
use crate::games::chess::{
    Bitboard, Move, MoveKind, Portable, Position, Role, Sliders, Square, attacks,
};
use crate::rules::Position as _;

impl Position {
    /// The legal move with these bits, if there is one. They may come from any position.
    #[inline(always)]
    pub fn legal_move(&self, sliders: impl Sliders, bits: u16) -> Option<Move> {
        let (mv, us) = (Move::from_bits(bits)?, self.turn());
        let (from, to, board) = (mv.from(), mv.to(), self.board());
        let role = board.at(from).filter(|piece| piece.side() == us)?.role();
        let promotes = role == Role::Pawn && Bitboard::END_RANKS.contains(to);
        match mv.kind() {
            MoveKind::Plain if !promotes => {}
            MoveKind::Promotion(_) if promotes => {}
            _ => return self.generates(mv).then_some(mv),
        }
        let occupied = board.occupied();
        let reach = match role {
            Role::Pawn => {
                let once = from.bit().shift(forward(us)) & !occupied;
                let twice = (once & Bitboard::rank_for(us, 2)).shift(forward(us)) & !occupied;
                once | twice | attacks::pawn(us, from) & occupied
            }
            _ => attacks::of(sliders, role, from, occupied),
        };
        let is_legal =
            (reach & !board.side(us)).contains(to) && self.keeps_king_safe(sliders, from, to);
        is_legal.then_some(mv)
    }

    /// Whether the mover's king is out of check after an ordinary move between these squares.
    #[inline(always)]
    pub(in crate::games::chess) fn keeps_king_safe(
        &self,
        sliders: impl Sliders,
        from: Square,
        to: Square,
    ) -> bool {
        let (board, king) = (self.board(), self.king());
        if from == king {
            return board
                .attackers(sliders, to, !self.turn(), board.occupied() ^ king.bit())
                .is_empty();
        }
        let stays_on_pin = !self.pinned().contains(from) || attacks::line(king, from).contains(to);
        stays_on_pin && attacks::check_mask(king, self.checkers()).contains(to)
    }

    /// Castling and en passant are too rare to need a quicker way.
    #[inline(never)]
    fn generates(&self, wanted: Move) -> bool {
        let mut is_found = false;
        self.generate(Portable, Scope::All, &mut Visitor(|mv| is_found |= mv == wanted));
        is_found
    }
}
