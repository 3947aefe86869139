//! The history heuristics for move ordering, and correction history for the static evaluation.

use super::tuning::history::{
    BONUS_OFFSET, BONUS_PER_PLY, CORRECTION_GRAIN, CORRECTION_RATE, LIMIT, MAX_BONUS,
    MAX_CORRECTION_STEP, PAWN_CORRECTION_WEIGHT,
};
use crate::games::chess::{BLACK, Move, Position, Role, Square, WHITE};
use crate::rules::Position as _;

/// The number of combinations of a piece code and a square.
const PIECE_TO_COUNT: usize = 16 * 64;
const CORRECTION_BITS: u32 = 14;

/// A piece, and the square that it moves to.
#[derive(Clone, Copy)]
pub struct PieceTo(u16);

impl PieceTo {
    #[inline(always)]
    pub fn of(position: &Position, mv: Move) -> Self {
        Self(u16::from(position.mover(mv).code()) << 6 | mv.to().index() as u16)
    }

    #[inline(always)]
    pub fn square(self) -> Square {
        Square::from_index(self.0 as u8)
    }

    #[inline(always)]
    fn index(self) -> usize {
        usize::from(self.0) % PIECE_TO_COUNT
    }
}

/// The earlier moves that index a quiet move's continuation history.
pub type PreviousMoves = [Option<PieceTo>; 3];

pub struct History {
    /// Butterfly history, indexed by side, origin and target.
    butterfly: Box<[[i16; 64 * 64]; 2]>,
    /// Continuation history, indexed by an earlier move and this one.
    continuation: Box<[[i16; PIECE_TO_COUNT]; PIECE_TO_COUNT]>,
    /// Capture history, indexed by the move and the captured role.
    captures: Box<[[i16; 8]; PIECE_TO_COUNT]>,
    /// Correction history, indexed by the side to move and a hash of the pawns, of White's other
    /// pieces or of Black's.
    corrections: Box<[[i16; 1 << CORRECTION_BITS]; 6]>,
}

/// Allocates a table directly on the heap, because it is too large for the stack.
fn zeroed<const INNER: usize, const OUTER: usize>() -> Box<[[i16; INNER]; OUTER]> {
    vec![[0; INNER]; OUTER].try_into().expect("the length is right")
}

/// History gravity: the bonus shrinks as the entry nears its limit, so that old results fade.
#[inline(always)]
fn apply_bonus(entry: &mut i16, bonus: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / LIMIT) as i16;
}

impl History {
    pub fn new() -> Self {
        Self {
            butterfly: zeroed(),
            continuation: zeroed(),
            captures: zeroed(),
            corrections: zeroed(),
        }
    }

    pub fn clear(&mut self) {
        self.butterfly.as_flattened_mut().fill(0);
        self.continuation.as_flattened_mut().fill(0);
        self.captures.as_flattened_mut().fill(0);
        self.corrections.as_flattened_mut().fill(0);
    }

    /// A move's history score.
    #[inline(always)]
    pub fn score(&self, position: &Position, mv: Move, previous_moves: &PreviousMoves) -> i32 {
        if position.is_tactical(mv) {
            self.tactical(position, mv)
        } else {
            self.quiet(position, mv, previous_moves)
        }
    }

    #[inline(always)]
    pub fn quiet(&self, position: &Position, mv: Move, previous_moves: &PreviousMoves) -> i32 {
        let piece_to = PieceTo::of(position, mv).index();
        let mut score = i32::from(self.butterfly[position.turn() as usize][squares(mv)]);
        for earlier in previous_moves.iter().flatten() {
            score += i32::from(self.continuation[earlier.index()][piece_to]);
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
        previous_moves: &PreviousMoves,
    ) {
        let bonus = (BONUS_PER_PLY * depth + BONUS_OFFSET).min(MAX_BONUS);
        self.update_move(position, best, bonus, previous_moves);
        for &mv in failed {
            if !position.is_tactical(best) || position.is_tactical(mv) {
                self.update_move(position, mv, -bonus, previous_moves);
            }
        }
    }

    #[inline(always)]
    fn update_move(
        &mut self,
        position: &Position,
        mv: Move,
        bonus: i32,
        previous_moves: &PreviousMoves,
    ) {
        let piece_to = PieceTo::of(position, mv).index();
        if position.is_tactical(mv) {
            return apply_bonus(&mut self.captures[piece_to][victim(position, mv)], bonus);
        }
        apply_bonus(&mut self.butterfly[position.turn() as usize][squares(mv)], bonus);
        for earlier in previous_moves.iter().flatten() {
            apply_bonus(&mut self.continuation[earlier.index()][piece_to], bonus);
        }
    }

    /// The correction to the static evaluation: its average error in searched positions with the
    /// same pawns or pieces.
    #[inline(always)]
    pub fn correction(&self, position: &Position) -> i32 {
        let entry = |(table, index): (usize, usize)| i32::from(self.corrections[table][index]);
        let [pawns, white, black] = correction_indices(position);
        (PAWN_CORRECTION_WEIGHT * entry(pawns) + entry(white) + entry(black)) / CORRECTION_GRAIN
    }

    /// Updates the correction history after a search scored `error` above the corrected evaluation.
    #[inline(always)]
    pub fn update_correction(&mut self, position: &Position, depth: i32, error: i32) {
        let step =
            (error * depth * CORRECTION_RATE).clamp(-MAX_CORRECTION_STEP, MAX_CORRECTION_STEP);
        for (table, index) in correction_indices(position) {
            apply_bonus(&mut self.corrections[table][index], step);
        }
    }
}

#[inline(always)]
fn squares(mv: Move) -> usize {
    mv.from().index() * 64 + mv.to().index()
}

#[inline(always)]
fn victim(position: &Position, mv: Move) -> usize {
    position.board().role_at(mv.to()).map_or(0, |role| role as usize)
}

#[inline(always)]
fn correction_indices(position: &Position) -> [(usize, usize); 3] {
    let (board, first_table) = (position.board(), 3 * position.turn() as usize);
    let (pawns, rooks) = (board.role(Role::Pawn), board.straight_sliders());
    let hash = |one: u64, other: u64| {
        let mixed = (one ^ one >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ (other ^ other >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (mixed >> (64 - CORRECTION_BITS)) as usize
    };
    let pieces = |side| hash((board.side(side) & !pawns).0, (board.side(side) & rooks).0);
    [
        (first_table, hash(pawns.0, (pawns & board.side(WHITE)).0)),
        (first_table + 1, pieces(WHITE)),
        (first_table + 2, pieces(BLACK)),
    ]
}
