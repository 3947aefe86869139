use std::fmt;

use super::castling::{Castling, Wing};
use super::generator::{Counter, Visitor};
use super::sliders::with_best_sliders;
use super::{
    BLACK, Bitboard, Board, Move, MoveKind, Piece, Portable, Role, Scope, Setup, Square, WHITE,
    attacks, ending, zobrist,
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
        let pieces = setup.board.iter().map(|(square, piece)| zobrist::piece(Some(piece), square));
        let turn = if setup.turn == BLACK { zobrist::BLACK_TO_MOVE } else { 0 };
        let mut position = Self {
            setup: Setup { en_passant: None, ..setup },
            hash: pieces.fold(turn ^ zobrist::rights(setup.castling_rooks), |hash, key| hash ^ key),
            checkers: Bitboard::EMPTY,
            pinned: Bitboard::EMPTY,
        };
        position.find_checks_and_pins(setup.turn);
        if let Some(target) = setup.en_passant {
            position.set_en_passant_if_legal(setup.turn, target);
        }
        position
    }

    /// All that FEN says of it. The en passant square is set only if the capture is legal.
    #[inline(always)]
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Where the pieces stand.
    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    /// Its Zobrist hash, which leaves out the move counters.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn is_check(&self) -> bool {
        !self.checkers.is_empty()
    }

    /// The piece that a legal move moves; in castling, the king.
    #[inline(always)]
    pub fn mover(&self, mv: Move) -> Piece {
        self.board().at(mv.from()).expect("a legal move starts from a piece")
    }

    /// The piece that a legal move captures.
    #[inline(always)]
    pub fn victim(&self, mv: Move) -> Option<Piece> {
        self.board().at(mv.capture_square()?)
    }

    /// The position if the side to move did nothing, which it can't when in check.
    #[inline(always)]
    pub fn play_null(&self) -> Option<Self> {
        if self.is_check() {
            return None;
        }
        let mut next = *self;
        next.end_turn(self.setup.turn);
        Some(next)
    }

    /// The mover's pieces that alone shield their king from a slider.
    #[inline(always)]
    pub(super) fn pinned(&self) -> Bitboard {
        self.pinned
    }

    /// The pieces that give check.
    #[inline(always)]
    pub(super) fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// The king of the side to move.
    #[inline(always)]
    pub(super) fn king(&self) -> Square {
        self.board().king(self.setup.turn)
    }

    /// The castling that a side still has the right to on this wing.
    #[inline(always)]
    pub(super) fn castling(&self, side: Side, wing: Wing) -> Option<Castling> {
        let king = self.board().king(side);
        let rook = wing.outermost(king, self.setup.castling_rooks & self.board().side(side))?;
        Some(Castling { king, rook })
    }

    /// The position after a legal move by a side that is known when this is compiled.
    #[inline(always)]
    pub(super) fn play_as<const IS_WHITE: bool>(&self, mv: Move) -> Self {
        let mut next = *self;
        next.make_as::<IS_WHITE>(mv);
        next
    }

    /// Plays a legal move in place, where the position before is not needed.
    #[inline(always)]
    pub(super) fn make(&mut self, mv: Move) {
        match self.setup.turn {
            WHITE => self.make_as::<true>(mv),
            BLACK => self.make_as::<false>(mv),
        }
    }

    #[inline(always)]
    fn make_as<const IS_WHITE: bool>(&mut self, mv: Move) {
        let (us, mover) = (if IS_WHITE { WHITE } else { BLACK }, self.mover(mv));
        let (from, to, is_pawn) = (mv.from(), mv.to(), mover == Piece::new(us, Role::Pawn));
        let mut is_irreversible = is_pawn;
        if mv.kind() == MoveKind::Plain {
            let victim = self.setup.board.move_piece(us, mover, from, to);
            self.hash ^= zobrist::piece(Some(mover), from)
                ^ zobrist::piece(Some(mover), to)
                ^ zobrist::piece(victim, to);
            is_irreversible |= victim.is_some();
        } else {
            self.make_special_move(mv, mover);
        }
        self.revoke_castling(mv, us, mover);
        self.end_turn(us);
        if is_irreversible {
            self.setup.halfmove_clock = 0;
        }
        // The en passant square is considered only if an enemy pawn attacks it.
        let passed = Square::from_index(((from.index() + to.index()) / 2) as u8);
        let is_capturable =
            attacks::pawn(us, passed).intersects(self.board().pieces(!us, Role::Pawn));
        if is_capturable & is_pawn & (from.index() ^ to.index() == 16) {
            self.set_en_passant_if_legal(!us, passed);
        }
    }

    #[inline(always)]
    fn put(&mut self, square: Square, piece: Piece) {
        self.setup.board.put(square, piece);
        self.hash ^= zobrist::piece(Some(piece), square);
    }

    #[inline(always)]
    fn clear(&mut self, square: Square) {
        if let Some(piece) = self.setup.board.take(square) {
            self.hash ^= zobrist::piece(Some(piece), square);
        }
    }

    /// Castling, en passant and promotion.
    #[inline(always)]
    fn make_special_move(&mut self, mv: Move, mover: Piece) {
        self.clear(mv.from());
        self.clear(mv.capture_square().unwrap_or(mv.to()));
        if let Some(castling) = Castling::of(mv) {
            self.put(castling.king_target(), mover);
            self.put(castling.rook_target(), Piece::new(mover.side(), Role::Rook));
        } else {
            self.put(mv.to(), mv.promotion().map_or(mover, |role| Piece::new(mover.side(), role)));
        }
    }

    #[inline(always)]
    fn revoke_castling(&mut self, mv: Move, us: Side, mover: Piece) {
        let home = if mover == Piece::new(us, Role::King) {
            Bitboard::rank_for(us, 0)
        } else {
            Bitboard::EMPTY
        };
        let lost = self.setup.castling_rooks & (mv.from().bit() | mv.to().bit() | home);
        self.hash ^= zobrist::rights(lost);
        self.setup.castling_rooks ^= lost;
    }

    #[inline(always)]
    fn end_turn(&mut self, us: Side) {
        let setup = &mut self.setup;
        if let Some(target) = setup.en_passant.take() {
            self.hash ^= zobrist::rights(target.bit());
        }
        setup.halfmove_clock = setup.halfmove_clock.saturating_add(1);
        setup.move_number = setup.move_number.saturating_add(u16::from(us == BLACK));
        setup.turn = !us;
        self.hash ^= zobrist::BLACK_TO_MOVE;
        self.find_checks_and_pins(!us);
    }

    /// Sets the en passant square only if the capture is legal, so that it doesn't affect
    /// repetitions otherwise.
    #[inline(always)]
    fn set_en_passant_if_legal(&mut self, us: Side, target: Square) {
        if !self.board().en_passant_capturers(us, target).is_empty() {
            self.setup.en_passant = Some(target);
            self.hash ^= zobrist::rights(target.bit());
        }
    }

    #[inline(always)]
    fn find_checks_and_pins(&mut self, us: Side) {
        let (board, king) = (&self.setup.board, self.setup.board.king(us));
        let in_line = attacks::diagonals(king) & board.diagonal_sliders()
            | attacks::straights(king) & board.straight_sliders();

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

    #[inline(always)]
    fn turn(&self) -> Side {
        self.setup.turn
    }

    fn for_each_move(&self, visit: impl FnMut(Move)) {
        self.generate(Portable, Scope::All, &mut Visitor(visit));
    }

    fn count_moves(&self) -> u64 {
        let mut counter = Counter(0);
        self.generate(Portable, Scope::All, &mut counter);
        counter.0.into()
    }

    #[inline(always)]
    fn play(&self, mv: Move) -> Self {
        match self.setup.turn {
            WHITE => self.play_as::<true>(mv),
            BLACK => self.play_as::<false>(mv),
        }
    }

    fn perft(&self, depth: u32) -> u64 {
        with_best_sliders!(|sliders| self.perft_with(sliders, depth))
    }

    fn outcome<'a>(&self, earlier: impl DoubleEndedIterator<Item = &'a Self>) -> Option<Outcome> {
        ending::outcome(self, earlier)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.fen())
    }
}
