//! Generates legal moves only, with no move tried and taken back.
//!
//! Two masks do the work. In check, a piece must land on the checker or between it and the king.
//! A pinned piece must stay on the line through it and the king.

mod king;
mod legality;
mod perft;
mod sink;

pub use self::sink::MoveSink;
pub(super) use self::sink::{Counter, Visitor};
use super::square::forward;
use super::{
    BLACK, Bitboard, Board, Move, MoveKind, Position, Role, Sliders, Square, WHITE, attacks,
};
use crate::rules::{Position as _, Side};

/// More than any arrangement of sixteen pieces has.
pub(super) const MAX_MOVES: usize = 288;

/// Which of the legal moves to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Every one.
    All,
    /// Captures and promotions.
    Tactical,
    /// All the others.
    Quiet,
}

impl Position {
    /// Hands the legal moves within `scope` to `sink`.
    #[inline(always)]
    pub fn generate(&self, sliders: impl Sliders, scope: Scope, sink: &mut impl MoveSink) {
        match self.turn() {
            WHITE => Generator::<_, true>::new(self, sliders, scope).run(sink),
            BLACK => Generator::<_, false>::new(self, sliders, scope).run(sink),
        }
    }
}

/// Compiled once for each side, so that pawn directions and ranks are constants.
struct Generator<'a, S, const IS_WHITE: bool> {
    position: &'a Position,
    board: &'a Board,
    sliders: S,
    scope: Scope,
    king: Square,
    occupied: Bitboard,
    /// The targets within the scope that hold none of the mover's pieces.
    wanted: Bitboard,
}

impl<'a, S: Sliders, const IS_WHITE: bool> Generator<'a, S, IS_WHITE> {
    const US: Side = if IS_WHITE { WHITE } else { BLACK };
    const THEM: Side = if IS_WHITE { BLACK } else { WHITE };
    const FORWARD: i8 = forward(Self::US);

    #[inline(always)]
    fn new(position: &'a Position, sliders: S, scope: Scope) -> Self {
        let board = position.board();
        let wanted = match scope {
            Scope::All => !board.side(Self::US),
            Scope::Tactical => board.side(Self::THEM),
            Scope::Quiet => !board.occupied(),
        };
        Self {
            position,
            board,
            sliders,
            scope,
            king: board.king(Self::US),
            occupied: board.occupied(),
            wanted,
        }
    }

    /// Most positions have neither a check nor a pin, and get a copy of the code without them.
    #[inline(always)]
    fn run(&self, sink: &mut impl MoveSink) {
        let (checkers, pinned) = (self.position.checkers(), self.position.pinned());
        if (checkers | pinned).is_empty() {
            self.all_but_the_king(Bitboard::ALL, Bitboard::EMPTY, sink);
        } else {
            self.all_but_the_king(attacks::check_mask(self.king, checkers), pinned, sink);
        }
        self.en_passant(sink);
        self.king(sink);
    }

    #[inline(always)]
    fn all_but_the_king(&self, check_mask: Bitboard, pinned: Bitboard, sink: &mut impl MoveSink) {
        self.pawns(check_mask, pinned, sink);
        let (free, allowed) = (self.board.side(Self::US) & !pinned, self.wanted & check_mask);
        self.knights(free, allowed, sink);
        self.bishops(free, allowed, sink);
        self.rooks(free, allowed, sink);
        self.queens(free, allowed, sink);
        self.pinned_sliders(pinned, allowed, sink);
    }

    #[inline(always)]
    fn pawns(&self, check_mask: Bitboard, pinned: Bitboard, sink: &mut impl MoveSink) {
        // A pinned pawn moves only parallel to a line through its king.
        let free_along =
            |line: Bitboard| self.board.pieces(Self::US, Role::Pawn) & (line | !pinned);
        let (rising, falling) = (attacks::diagonal(self.king), attacks::antidiagonal(self.king));
        let (westward, eastward) = if IS_WHITE { (falling, rising) } else { (rising, falling) };
        let (west, east, victims) =
            (Self::FORWARD - 1, Self::FORWARD + 1, self.board.side(Self::THEM));

        let once =
            free_along(Bitboard::file(self.king.file())).shift(Self::FORWARD) & !self.occupied;
        let twice = (once & Bitboard::rank_for(Self::US, 2)).shift(Self::FORWARD) & !self.occupied;
        let to_west = (free_along(westward) & !Bitboard::file(0)).shift(west) & victims;
        let to_east = (free_along(eastward) & !Bitboard::file(7)).shift(east) & victims;

        let last_rank = Bitboard::rank_for(Self::US, 7) & check_mask;
        let allowed = self.wanted & check_mask & !last_rank;
        sink.pawns(Self::FORWARD, once & allowed);
        sink.pawns(2 * Self::FORWARD, twice & allowed);
        sink.pawns(west, to_west & allowed);
        sink.pawns(east, to_east & allowed);
        if self.scope != Scope::Quiet && (once | to_west | to_east).intersects(last_rank) {
            sink.promotions(Self::FORWARD, once & last_rank);
            sink.promotions(west, to_west & last_rank);
            sink.promotions(east, to_east & last_rank);
        }
    }

    #[inline(always)]
    fn en_passant(&self, sink: &mut impl MoveSink) {
        if let Some(target) =
            self.position.setup().en_passant.filter(|_| self.scope != Scope::Quiet)
        {
            for from in self.board.en_passant_capturers(Self::US, target) {
                sink.single(Move::new(from, target, MoveKind::EnPassant));
            }
        }
    }

    #[inline(always)]
    fn knights(&self, free: Bitboard, allowed: Bitboard, sink: &mut impl MoveSink) {
        for from in self.board.role(Role::Knight) & free {
            sink.piece(from, attacks::knight(from) & allowed);
        }
    }

    #[inline(always)]
    fn bishops(&self, free: Bitboard, allowed: Bitboard, sink: &mut impl MoveSink) {
        for from in self.board.role(Role::Bishop) & free {
            sink.piece(from, self.sliders.bishop(from, self.occupied) & allowed);
        }
    }

    #[inline(always)]
    fn rooks(&self, free: Bitboard, allowed: Bitboard, sink: &mut impl MoveSink) {
        for from in self.board.role(Role::Rook) & free {
            sink.piece(from, self.sliders.rook(from, self.occupied) & allowed);
        }
    }

    #[inline(always)]
    fn queens(&self, free: Bitboard, allowed: Bitboard, sink: &mut impl MoveSink) {
        for from in self.board.role(Role::Queen) & free {
            let reach =
                self.sliders.bishop(from, self.occupied) | self.sliders.rook(from, self.occupied);
            sink.piece(from, reach & allowed);
        }
    }

    /// A pinned slider may move only along its pin. A pinned knight can never move.
    #[inline(always)]
    fn pinned_sliders(&self, pinned: Bitboard, allowed: Bitboard, sink: &mut impl MoveSink) {
        for from in self.board.diagonal_sliders() & pinned & attacks::diagonals(self.king) {
            sink.piece(
                from,
                self.sliders.bishop(from, self.occupied) & allowed & attacks::line(self.king, from),
            );
        }
        for from in self.board.straight_sliders() & pinned & attacks::straights(self.king) {
            sink.piece(
                from,
                self.sliders.rook(from, self.occupied) & allowed & attacks::line(self.king, from),
            );
        }
    }
}
