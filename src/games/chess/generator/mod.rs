//! Generates legal moves only, with no move tried and taken back.
//!
//! Two masks do the work. In check, a piece must land on the checker or between it and the king.
//! A pinned piece must stay on the line through it and the king.

mod sink;

pub use self::sink::MoveSink;
pub(super) use self::sink::{Counter, Visitor};
use super::castling::Wing;
use super::square::forward;
use super::{BLACK, Bitboard, Board, Move, MoveKind, Position, Role, Square, WHITE, attacks};
use crate::rules::{Position as _, Side};

/// Which of the legal moves to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Every one.
    All,
    /// Captures and promotions.
    Tactical,
}

impl Position {
    /// Hands the legal moves within `scope` to `sink`.
    #[inline]
    pub fn generate(&self, scope: Scope, sink: &mut impl MoveSink) {
        match self.turn() {
            WHITE => Generator::<true>::new(self, scope).run(sink),
            BLACK => Generator::<false>::new(self, scope).run(sink),
        }
    }

    /// Whether the mover's king would be out of check on `to`.
    #[inline]
    pub(super) fn is_safe_for_king(&self, to: Square) -> bool {
        // The king casts no shadow: it can't hide behind the square that it leaves.
        let occupied = self.board().occupied() ^ self.king().bit();
        self.board().attackers(to, !self.turn(), occupied).is_empty()
    }

    /// Where the mover's piece on `from` may go as far as pins are concerned.
    #[inline]
    pub(super) fn pin_mask(&self, from: Square) -> Bitboard {
        if self.pinned().contains(from) { attacks::line(self.king(), from) } else { Bitboard::ALL }
    }
}

/// Compiled once for each side, so that pawn directions and ranks are constants.
struct Generator<'a, const IS_WHITE: bool> {
    position: &'a Position,
    board: &'a Board,
    scope: Scope,
    /// The targets within the scope that hold none of the mover's pieces.
    wanted: Bitboard,
    check_mask: Bitboard,
}

impl<'a, const IS_WHITE: bool> Generator<'a, IS_WHITE> {
    const US: Side = if IS_WHITE { WHITE } else { BLACK };
    const FORWARD: i8 = forward(Self::US);

    #[inline]
    fn new(position: &'a Position, scope: Scope) -> Self {
        let board = position.board();
        let wanted = match scope {
            Scope::All => !board.side(Self::US),
            Scope::Tactical => board.side(!Self::US),
        };
        Self { position, board, scope, wanted, check_mask: position.check_mask() }
    }

    #[inline]
    fn run(&self, sink: &mut impl MoveSink) {
        self.pawn_pushes(sink);
        self.pawn_captures(sink);
        self.en_passant(sink);
        self.knights(sink);
        self.sliders(Role::Bishop, attacks::bishop, sink);
        self.sliders(Role::Rook, attacks::rook, sink);
        let queen =
            |from, occupied| attacks::bishop(from, occupied) | attacks::rook(from, occupied);
        self.sliders(Role::Queen, queen, sink);
        self.king(sink);
        if self.scope == Scope::All && !self.position.is_check() {
            self.castling(sink);
        }
    }

    #[inline]
    fn pawn_pushes(&self, sink: &mut impl MoveSink) {
        let empty = !self.board.occupied();
        let pawns = self.pawns_free_along(Bitboard::file(self.position.king().file()));
        let once = pawns.shift(Self::FORWARD) & empty;
        let twice = (once & Bitboard::rank_for(Self::US, 2)).shift(Self::FORWARD) & empty;
        let allowed = self.check_mask & (self.wanted | Bitboard::END_RANKS);
        Self::pawn_steps(Self::FORWARD, once & allowed, sink);
        sink.pawns(2 * Self::FORWARD, twice & allowed);
    }

    #[inline]
    fn pawn_captures(&self, sink: &mut impl MoveSink) {
        let king = self.position.king();
        let (rising, falling) = (attacks::diagonal(king), attacks::antidiagonal(king));
        let (westward, eastward) = if IS_WHITE { (falling, rising) } else { (rising, falling) };
        let victims = self.board.side(!Self::US) & self.check_mask;

        let (west, east) = (Self::FORWARD - 1, Self::FORWARD + 1);
        let pawns = self.pawns_free_along(westward) & !Bitboard::file(0);
        Self::pawn_steps(west, pawns.shift(west) & victims, sink);
        let pawns = self.pawns_free_along(eastward) & !Bitboard::file(7);
        Self::pawn_steps(east, pawns.shift(east) & victims, sink);
    }

    /// The pawns that may move parallel to a line through their king.
    #[inline]
    fn pawns_free_along(&self, line: Bitboard) -> Bitboard {
        self.board.pieces(Self::US, Role::Pawn) & (line | !self.position.pinned())
    }

    #[inline]
    fn pawn_steps(step: i8, targets: Bitboard, sink: &mut impl MoveSink) {
        sink.pawns(step, targets & !Bitboard::END_RANKS);
        if targets.intersects(Bitboard::END_RANKS) {
            sink.promotions(step, targets & Bitboard::END_RANKS);
        }
    }

    #[inline]
    fn en_passant(&self, sink: &mut impl MoveSink) {
        if let Some(target) = self.position.setup().en_passant {
            for from in self.position.en_passant_capturers(target) {
                sink.single(Move::new(from, target, MoveKind::EnPassant));
            }
        }
    }

    #[inline]
    fn knights(&self, sink: &mut impl MoveSink) {
        // No leap stays on a line, so a pinned knight has no move.
        for from in self.board.pieces(Self::US, Role::Knight) & !self.position.pinned() {
            sink.piece(from, attacks::knight(from) & self.wanted & self.check_mask);
        }
    }

    #[inline]
    fn sliders(
        &self,
        role: Role,
        reach: impl Fn(Square, Bitboard) -> Bitboard,
        sink: &mut impl MoveSink,
    ) {
        for from in self.board.pieces(Self::US, role) {
            let allowed = self.wanted & self.check_mask & self.position.pin_mask(from);
            sink.piece(from, reach(from, self.board.occupied()) & allowed);
        }
    }

    #[inline]
    fn king(&self, sink: &mut impl MoveSink) {
        let from = self.position.king();
        let steps = (attacks::king(from) & self.wanted).into_iter();
        sink.piece(from, steps.filter(|&to| self.position.is_safe_for_king(to)).collect());
    }

    #[inline]
    fn castling(&self, sink: &mut impl MoveSink) {
        for wing in Wing::BOTH {
            if let Some(castling) = self.position.castling(Self::US, wing)
                && !castling.is_blocked(self.board)
                && !castling.is_attacked(self.board, !Self::US)
            {
                sink.single(castling.to_move());
            }
        }
    }
}
