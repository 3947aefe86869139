//! The history heuristics for move ordering.

use super::tuning::history::{
    BONUS_OFFSET, BONUS_PER_PLY, LIMIT, MAX_BONUS, MAX_PENALTY, PENALTY_OFFSET, PENALTY_PER_PLY,
};
use crate::games::chess::{Bitboard, Move, Position, Role, Sliders, Square, attacks};
use crate::rules::Position as _;

/// The number of combinations of a piece code and a square.
const PIECE_TO_COUNT: usize = 16 * 64;

/// A piece, and the square that it moves to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PieceTo(u16);

impl PieceTo {
    /// Stands for a null move, and for the moves before the root. No piece has its code.
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub fn of(position: &Position, mv: Move) -> Self {
        Self(u16::from(position.mover(mv).code()) << 6 | mv.to().index() as u16)
    }

    #[inline(always)]
    pub fn square(self) -> Option<Square> {
        (self != Self::NONE).then_some(Square::from_index(self.0 as u8))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % PIECE_TO_COUNT
    }
}

/// The opponent's last move, and the mover's own last two.
pub type PreviousMoves = [PieceTo; 3];

/// What a quiet move's history depends on, apart from the move.
#[derive(Clone, Copy)]
pub struct Context {
    pub previous: PreviousMoves,
    /// The squares that the opponent attacks.
    pub threats: Bitboard,
}

impl Context {
    #[inline(always)]
    pub fn new(sliders: impl Sliders, position: &Position, previous: PreviousMoves) -> Self {
        let (board, them) = (position.board(), !position.turn());
        let mut threats =
            attacks::pawns(them, board.pieces(them, Role::Pawn)) | attacks::king(board.king(them));
        for from in board.pieces(them, Role::Knight) {
            threats |= attacks::knight(from);
        }
        for from in board.diagonal_sliders() & board.side(them) {
            threats |= sliders.bishop(from, board.occupied());
        }
        for from in board.straight_sliders() & board.side(them) {
            threats |= sliders.rook(from, board.occupied());
        }
        Self { previous, threats }
    }

    /// Where a quiet move's history is kept.
    #[inline(always)]
    pub fn key(&self, position: &Position, mv: Move) -> QuietKey {
        let is_attacked = |square: Square| usize::from(self.threats.intersects(square.bit()));
        let table =
            4 * position.turn() as usize + 2 * is_attacked(mv.from()) + is_attacked(mv.to());
        QuietKey {
            butterfly: (table << 12 | mv.from().index() << 6 | mv.to().index()) as u16,
            piece_to: PieceTo::of(position, mv),
            previous: self.previous,
        }
    }
}

/// The entries of a quiet move.
#[derive(Clone, Copy)]
pub struct QuietKey {
    butterfly: u16,
    piece_to: PieceTo,
    previous: PreviousMoves,
}

#[derive(Clone)]
pub struct History {
    /// Butterfly history, indexed by side, whether the origin and the target are attacked, and the
    /// two squares.
    butterfly: Box<[[i16; 8 << 12]; 1]>,
    /// Continuation history, indexed by an earlier move and this one.
    continuation: Box<[[i16; PIECE_TO_COUNT]; PIECE_TO_COUNT]>,
    /// Capture history, indexed by the move and the captured role.
    captures: Box<[[i16; 8]; PIECE_TO_COUNT]>,
}

/// Allocates a table directly on the heap, because it is too large for the stack.
pub fn zeroed<const INNER: usize, const OUTER: usize>() -> Box<[[i16; INNER]; OUTER]> {
    vec![[0; INNER]; OUTER].try_into().expect("the length is right")
}

/// History gravity: the bonus shrinks as the entry nears its limit, so that old results fade.
#[inline(always)]
pub fn apply_bonus(entry: &mut i16, bonus: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / LIMIT) as i16;
}

/// The bonus for a move that proved best in a search of this depth.
#[inline(always)]
pub fn bonus(depth: i32) -> i32 {
    (BONUS_PER_PLY.get() * depth + BONUS_OFFSET.get()).min(MAX_BONUS.get())
}

impl History {
    pub fn new() -> Self {
        Self { butterfly: zeroed(), continuation: zeroed(), captures: zeroed() }
    }

    pub fn clear(&mut self) {
        self.butterfly.as_flattened_mut().fill(0);
        self.continuation.as_flattened_mut().fill(0);
        self.captures.as_flattened_mut().fill(0);
    }

    /// A move's history score.
    #[inline(always)]
    pub fn score(&self, position: &Position, mv: Move, context: &Context) -> i32 {
        if position.is_tactical(mv) {
            self.tactical(position, mv)
        } else {
            self.quiet(context.key(position, mv))
        }
    }

    #[inline(always)]
    pub fn quiet(&self, key: QuietKey) -> i32 {
        let mut score = i32::from(self.butterfly[0][usize::from(key.butterfly) % (8 << 12)]);
        for earlier in key.previous {
            score += i32::from(self.continuation[earlier.index()][key.piece_to.index()]);
        }
        score
    }

    #[inline(always)]
    pub fn tactical(&self, position: &Position, mv: Move) -> i32 {
        self.captures[PieceTo::of(position, mv).index()][victim(position, mv)].into()
    }

    /// Gives a bonus to the move that caused a beta cutoff, and a penalty to those tried before it.
    /// A cutoff by a capture doesn't penalise quiet moves.
    #[inline(always)]
    pub fn update(
        &mut self,
        position: &Position,
        depth: i32,
        best: Move,
        failed: &[Move],
        context: &Context,
    ) {
        let penalty = (PENALTY_PER_PLY.get() * depth + PENALTY_OFFSET.get()).min(MAX_PENALTY.get());
        self.update_move(position, best, bonus(depth), context);
        for &mv in failed {
            if !position.is_tactical(best) || position.is_tactical(mv) {
                self.update_move(position, mv, -penalty, context);
            }
        }
    }

    #[inline(always)]
    fn update_move(&mut self, position: &Position, mv: Move, bonus: i32, context: &Context) {
        if position.is_tactical(mv) {
            let entries = &mut self.captures[PieceTo::of(position, mv).index()];
            apply_bonus(&mut entries[victim(position, mv)], bonus);
        } else {
            self.update_quiet(context.key(position, mv), bonus);
        }
    }

    #[inline(always)]
    pub fn update_quiet(&mut self, key: QuietKey, bonus: i32) {
        self.update_butterfly(key, bonus);
        for earlier in key.previous {
            if earlier != PieceTo::NONE {
                apply_bonus(&mut self.continuation[earlier.index()][key.piece_to.index()], bonus);
            }
        }
    }

    #[inline(always)]
    pub fn update_butterfly(&mut self, key: QuietKey, bonus: i32) {
        apply_bonus(&mut self.butterfly[0][usize::from(key.butterfly) % (8 << 12)], bonus);
    }
}

#[inline(always)]
fn victim(position: &Position, mv: Move) -> usize {
    position.board().role_at(mv.to()).map_or(0, |role| role as usize)
}
