//! Static exchange evaluation (SEE): the material that a move wins if both sides keep capturing on
//! its square, least valuable piece first, for as long as that pays.

use crate::games::chess::{Move, MoveKind, Position, Role, Sliders, attacks};
use crate::rules::Position as _;

/// Piece values by role. A bishop and a knight are equal here, so that trading them counts as even.
const VALUES: [i32; 6] = [100, 330, 330, 520, 1000, 0];

/// The material that a move gains by its capture and promotion, before any recapture.
#[inline(always)]
pub fn material_gain(position: &Position, mv: Move) -> i32 {
    let promotion =
        mv.promotion().map_or(0, |role| VALUES[role.index()] - VALUES[Role::Pawn.index()]);
    promotion + position.victim(mv).map_or(0, |victim| VALUES[victim.role().index()])
}

impl Position {
    /// Whether a move captures or promotes.
    #[inline(always)]
    pub(super) fn is_tactical(&self, mv: Move) -> bool {
        match mv.kind() {
            MoveKind::Plain => self.board().at(mv.to()).is_some(),
            MoveKind::Castle => false,
            MoveKind::EnPassant | MoveKind::Promotion(_) => true,
        }
    }

    /// Whether a move's static exchange evaluation is at least `threshold`. Pins are ignored.
    #[inline(always)]
    pub(in crate::games::chess) fn see_at_least(
        &self,
        sliders: impl Sliders,
        mv: Move,
        threshold: i32,
    ) -> bool {
        let (board, square) = (self.board(), mv.to());
        let Some(victim_square) = mv.capture_square() else { return threshold <= 0 };
        // The balance is the last capturer's margin over the threshold, assuming that its piece is
        // recaptured.
        let mut balance = material_gain(self, mv) - threshold;
        if balance < 0 {
            return false;
        }
        balance -= VALUES[mv.promotion().unwrap_or(self.mover(mv).role()).index()];
        if balance >= 0 {
            return true;
        }

        let mut occupied = board.occupied() & !(mv.from().bit() | victim_square.bit());
        let leapers = board.leaping_attackers(square, self.turn())
            | board.leaping_attackers(square, !self.turn())
            | attacks::king(square) & board.role(Role::King);
        let mut side = !self.turn();
        loop {
            let in_line = sliders.bishop(square, occupied) & board.diagonal_sliders()
                | sliders.rook(square, occupied) & board.straight_sliders();
            let attackers = (leapers | in_line) & occupied;
            let own = attackers & board.side(side);
            let Some(role) = Role::ALL.into_iter().find(|&role| own.intersects(board.role(role)))
            else {
                break;
            };
            if role == Role::King && attackers.intersects(board.side(!side)) {
                break;
            }
            occupied ^= (own & board.role(role)).lowest();
            (side, balance) = (!side, -balance - 1 - VALUES[role.index()]);
            if balance >= 0 {
                break;
            }
        }
        // The side that is left to capture, and can't or gains nothing by it, has lost the exchange.
        side != self.turn()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::{Portable, Variant};

    #[test]
    fn exchanges_are_valued_exactly() {
        for (fen, text, value) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100),
            ("4k3/8/2p5/3p4/8/8/8/3RK3 w", "Rxd5", -420),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3QK3 w", "Rxd5", -420),
            ("4k3/3p4/8/8/8/8/3R4/3RK3 w", "Rxd7", 100),
            ("4k3/8/2p5/8/8/2N5/8/4K3 w", "Nd5", -330),
            ("r3k3/1P6/8/8/8/8/8/4K3 w", "b8=Q+", -100),
            ("4k3/2p5/8/3pP3/8/8/8/3RK3 w - d6", "exd6", 100),
        ] {
            let position = Position::from_fen(fen, Variant::Standard).unwrap();
            let wins = |threshold| {
                position.see_at_least(Portable, position.parse_move(text).unwrap(), threshold)
            };
            assert!(wins(value) && !wins(value + 1), "{text} in {fen}");
        }
    }
}
