use crate::games::chess::{Bitboard, Move, MoveKind, Role, Square};

/// Receives legal moves in batches, so that counting them needs no loop.
pub trait MoveSink {
    /// Takes a move that fits no batch: castling or en passant.
    fn single(&mut self, mv: Move);

    /// Takes the moves of one piece.
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.single(Move::new(from, to, MoveKind::Plain));
        }
    }

    /// Takes pawn moves, each from the square whose number is `step` below its target's.
    #[inline(always)]
    fn pawns(&mut self, step: i8, targets: Bitboard) {
        for to in targets {
            self.single(Move::new(to.offset(-step), to, MoveKind::Plain));
        }
    }

    /// Like [`pawns`](Self::pawns), where each target stands for four promotions.
    #[inline(always)]
    fn promotions(&mut self, step: i8, targets: Bitboard) {
        for to in targets {
            for role in Role::PROMOTIONS {
                self.single(Move::new(to.offset(-step), to, MoveKind::Promotion(role)));
            }
        }
    }
}

/// Calls a function with each move.
pub struct Visitor<F>(pub F);

impl<F: FnMut(Move)> MoveSink for Visitor<F> {
    #[inline(always)]
    fn single(&mut self, mv: Move) {
        self.0(mv);
    }
}

/// Counts moves without making them.
pub struct Counter(pub u32);

impl MoveSink for Counter {
    #[inline(always)]
    fn single(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn pawns(&mut self, _: i8, targets: Bitboard) {
        self.0 += targets.count();
    }

    #[inline(always)]
    fn promotions(&mut self, _: i8, targets: Bitboard) {
        self.0 += targets.count() * Role::PROMOTIONS.len() as u32;
    }
}
