use std::fmt;

use super::castling::{Castling, Wing};
use super::generator::{Counter, Visitor};
use super::square::forward;
use super::{
    BLACK, Bitboard, Board, Move, Piece, Role, Scope, Setup, Square, attacks, ending, zobrist,
};
use crate::rules::{self, Outcome, Side};

/// A position that can be played from. [`Setup::validate`] makes one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    setup: Setup,
    hash: u64,
    checkers: Bitboard,
    pinned: Bitboard,
}

impl Position {
    /// Completes a setup that has been found valid.
    pub(super) fn from_valid(setup: Setup) -> Self {
        let pieces = setup.board.iter().map(|(square, piece)| zobrist::piece(piece, square));
        let turn = if setup.turn == BLACK { zobrist::BLACK_TO_MOVE } else { 0 };
        let mut position = Self {
            setup: Setup { en_passant: None, ..setup },
            hash: pieces.fold(turn ^ zobrist::rights(setup.castling_rooks), |hash, key| hash ^ key),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
        };
        position.find_checks_and_pins();
        if let Some(target) = setup.en_passant {
            position.offer_en_passant(target);
        }
        position
    }

    /// All that FEN says of it. The en passant square is set only if the capture is legal.
    #[inline]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Where the pieces stand.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    /// Its Zobrist hash, which leaves out the move counters.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        !self.checkers.is_empty()
    }

    /// The piece that a legal move moves; in castling, the king.
    #[inline]
    pub fn mover(&self, mv: Move) -> Piece {
        self.board().at(mv.from()).expect("a legal move starts from a piece")
    }

    /// The piece that a legal move captures.
    #[inline]
    pub fn victim(&self, mv: Move) -> Option<Piece> {
        self.board().at(mv.capture_square()?)
    }

    /// The position if the side to move did nothing, which it can't when in check.
    pub fn play_null(&self) -> Option<Self> {
        (!self.is_check()).then(|| {
            let mut next = *self;
            next.end_turn();
            next
        })
    }

    /// The mover's pieces that alone shield their king from a slider.
    #[inline]
    pub(super) fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// Where a piece other than the king may go as far as checks are concerned.
    #[inline]
    pub(super) fn check_mask(&self) -> Bitboard {
        match self.checkers.first() {
            None => Bitboard::ALL,
            Some(_) if self.checkers.has_several() => Bitboard::EMPTY,
            Some(checker) => attacks::between(self.king(), checker) | self.checkers,
        }
    }

    /// The king of the side to move.
    #[inline]
    pub(super) fn king(&self) -> Square {
        self.board().king(self.setup.turn)
    }

    /// The castling that a side still has the right to on this wing.
    #[inline]
    pub(super) fn castling(&self, side: Side, wing: Wing) -> Option<Castling> {
        let king = self.board().king(side);
        let rook = wing.outermost(king, self.setup.castling_rooks & self.board().side(side))?;
        Some(Castling { king, rook })
    }

    /// The mover's pawns that can legally capture en passant on `target`.
    #[inline]
    pub(super) fn en_passant_capturers(&self, target: Square) -> Bitboard {
        let (board, us) = (self.board(), self.setup.turn);
        let victim = target.offset(-forward(us)).bit();
        // Two pawns leave one rank at once, which the pin mask knows nothing of.
        let is_safe = |from: &Square| {
            let occupied = board.occupied() ^ from.bit() ^ victim ^ target.bit();
            (board.attackers(self.king(), !us, occupied) & !victim).is_empty()
        };
        let neighbours = attacks::pawn(!us, target) & board.pieces(us, Role::Pawn);
        neighbours.into_iter().filter(is_safe).collect()
    }

    #[inline]
    fn put(&mut self, square: Square, piece: Piece) {
        self.setup.board.put(square, piece);
        self.hash ^= zobrist::piece(piece, square);
    }

    #[inline]
    fn clear(&mut self, square: Square) {
        if let Some(piece) = self.setup.board.take(square) {
            self.hash ^= zobrist::piece(piece, square);
        }
    }

    #[inline]
    fn move_pieces(&mut self, mv: Move, mover: Piece) {
        self.clear(mv.from());
        self.clear(mv.capture_square().unwrap_or(mv.to()));
        if let Some(castling) = Castling::of(mv) {
            self.put(castling.king_target(), mover);
            self.put(castling.rook_target(), Piece::new(mover.side(), Role::Rook));
        } else {
            self.put(mv.to(), mv.promotion().map_or(mover, |role| Piece::new(mover.side(), role)));
        }
    }

    #[inline]
    fn revoke_castling(&mut self, mv: Move, mover: Piece) {
        let mut disturbed = mv.from().bit() | mv.to().bit();
        if mover.role() == Role::King {
            disturbed |= Bitboard::rank_for(mover.side(), 0);
        }
        self.hash ^= zobrist::rights(self.setup.castling_rooks & disturbed);
        self.setup.castling_rooks &= !disturbed;
    }

    #[inline]
    fn end_turn(&mut self) {
        let setup = &mut self.setup;
        if let Some(target) = setup.en_passant.take() {
            self.hash ^= zobrist::rights(target.bit());
        }
        setup.halfmove_clock = setup.halfmove_clock.saturating_add(1);
        setup.move_number = setup.move_number.saturating_add(u16::from(setup.turn == BLACK));
        setup.turn = !setup.turn;
        self.hash ^= zobrist::BLACK_TO_MOVE;
        self.find_checks_and_pins();
    }

    /// A capture that can't be made must not tell two positions apart in a repetition.
    #[inline]
    fn offer_en_passant(&mut self, target: Square) {
        if !self.en_passant_capturers(target).is_empty() {
            self.setup.en_passant = Some(target);
            self.hash ^= zobrist::rights(target.bit());
        }
    }

    #[inline]
    fn find_checks_and_pins(&mut self) {
        let (board, us, king) = (&self.setup.board, self.setup.turn, self.king());
        let diagonals = attacks::diagonal(king) | attacks::antidiagonal(king);
        let straights = Bitboard::file(king.file()) | Bitboard::rank(king.rank());
        let in_line = diagonals & board.diagonal_sliders() | straights & board.straight_sliders();

        self.checkers = board.leaping_attackers(king, !us);
        self.pinned = Bitboard::EMPTY;
        for slider in in_line & board.side(!us) {
            let shields = attacks::between(king, slider) & board.occupied();
            if shields.is_empty() {
                self.checkers |= slider.bit();
            } else if !shields.has_several() {
                self.pinned |= shields & board.side(us);
            }
        }
    }
}

impl rules::Position for Position {
    type Move = Move;

    #[inline]
    fn turn(&self) -> Side {
        self.setup.turn
    }

    #[inline]
    fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.generate(Scope::All, &mut Visitor(visit));
    }

    #[inline]
    fn count_moves(&self) -> u64 {
        let mut counter = Counter(0);
        self.generate(Scope::All, &mut counter);
        counter.0.into()
    }

    #[inline]
    fn play(&self, mv: Move) -> Self {
        let mover = self.mover(mv);
        let is_pawn = mover.role() == Role::Pawn;
        let mut next = *self;
        next.move_pieces(mv, mover);
        next.revoke_castling(mv, mover);
        next.end_turn();
        if is_pawn || self.victim(mv).is_some() {
            next.setup.halfmove_clock = 0;
        }
        if is_pawn && mv.from().rank().abs_diff(mv.to().rank()) == 2 {
            next.offer_en_passant(mv.from().offset(forward(mover.side())));
        }
        next
    }

    fn outcome(&self, earlier: &[Self]) -> Option<Outcome> {
        ending::outcome(self, earlier)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.fen())
    }
}
