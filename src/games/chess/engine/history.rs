//! What a search learns as it goes: which moves tend to work, and where the evaluation is off.

use super::tuning::history::{
    BONUS_OFFSET, BONUS_PER_PLY, CORRECTION_GRAIN, CORRECTION_RATE, LIMIT, MOST_BONUS,
    MOST_CORRECTION_STEP, PAWN_CORRECTION_WEIGHT,
};
use crate::games::chess::{BLACK, Move, Position, Role, Square, WHITE};
use crate::rules::Position as _;

/// Every piece's code on every square.
const ARRIVALS: usize = 16 * 64;
const CORRECTION_BITS: u32 = 14;

/// A piece, and the square that it moves to.
#[derive(Clone, Copy)]
pub struct Arrival(u16);

impl Arrival {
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
        usize::from(self.0) % ARRIVALS
    }
}

/// The earlier moves that a quiet move is judged as a follow-up to.
pub type Context = [Option<Arrival>; 3];

pub struct History {
    /// By side, and the two squares.
    by_squares: Box<[[i16; 64 * 64]; 2]>,
    /// By an earlier arrival and this one.
    follow_ups: Box<[[i16; ARRIVALS]; ARRIVALS]>,
    /// By arrival and victim.
    captures: Box<[[i16; 8]; ARRIVALS]>,
    /// By side to move, and a hash of the pawns, of White's pieces or of Black's.
    corrections: Box<[[i16; 1 << CORRECTION_BITS]; 6]>,
}

/// Too large to be built on the stack.
fn zeroed<const INNER: usize, const OUTER: usize>() -> Box<[[i16; INNER]; OUTER]> {
    vec![[0; INNER]; OUTER].try_into().expect("the length is right")
}

/// Moves an entry by `bonus`, and by less the nearer it is to its limit, so old lessons fade.
#[inline(always)]
fn nudge(entry: &mut i16, bonus: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / LIMIT) as i16;
}

impl History {
    pub fn new() -> Self {
        Self {
            by_squares: zeroed(),
            follow_ups: zeroed(),
            captures: zeroed(),
            corrections: zeroed(),
        }
    }

    pub fn clear(&mut self) {
        self.by_squares.as_flattened_mut().fill(0);
        self.follow_ups.as_flattened_mut().fill(0);
        self.captures.as_flattened_mut().fill(0);
        self.corrections.as_flattened_mut().fill(0);
    }

    /// How well a move has done.
    #[inline(always)]
    pub fn score(&self, position: &Position, mv: Move, context: &Context) -> i32 {
        if position.is_tactical(mv) {
            self.tactical(position, mv)
        } else {
            self.quiet(position, mv, context)
        }
    }

    #[inline(always)]
    pub fn quiet(&self, position: &Position, mv: Move, context: &Context) -> i32 {
        let arrival = Arrival::of(position, mv).index();
        let mut score = i32::from(self.by_squares[position.turn() as usize][squares(mv)]);
        for earlier in context.iter().flatten() {
            score += i32::from(self.follow_ups[earlier.index()][arrival]);
        }
        score
    }

    #[inline(always)]
    pub fn tactical(&self, position: &Position, mv: Move) -> i32 {
        self.captures[Arrival::of(position, mv).index()][victim(position, mv)].into()
    }

    /// Credits the move that reached beta, and blames those that were tried before it. A capture
    /// says nothing against quiet moves.
    #[inline(always)]
    pub fn learn(
        &mut self,
        position: &Position,
        depth: i32,
        best: Move,
        failed: &[Move],
        context: &Context,
    ) {
        let bonus = (BONUS_PER_PLY * depth + BONUS_OFFSET).min(MOST_BONUS);
        self.reward(position, best, bonus, context);
        for &mv in failed {
            if !position.is_tactical(best) || position.is_tactical(mv) {
                self.reward(position, mv, -bonus, context);
            }
        }
    }

    #[inline(always)]
    fn reward(&mut self, position: &Position, mv: Move, bonus: i32, context: &Context) {
        let arrival = Arrival::of(position, mv).index();
        if position.is_tactical(mv) {
            return nudge(&mut self.captures[arrival][victim(position, mv)], bonus);
        }
        nudge(&mut self.by_squares[position.turn() as usize][squares(mv)], bonus);
        for earlier in context.iter().flatten() {
            nudge(&mut self.follow_ups[earlier.index()][arrival], bonus);
        }
    }

    /// What searches have added to the evaluation of positions with these pawns, or these pieces.
    #[inline(always)]
    pub fn correction(&self, position: &Position) -> i32 {
        let entry = |(table, index): (usize, usize)| i32::from(self.corrections[table][index]);
        let [pawns, white, black] = correction_places(position);
        (PAWN_CORRECTION_WEIGHT * entry(pawns) + entry(white) + entry(black)) / CORRECTION_GRAIN
    }

    /// Notes that a search found the corrected evaluation too low by `error`.
    #[inline(always)]
    pub fn correct(&mut self, position: &Position, depth: i32, error: i32) {
        let step =
            (error * depth * CORRECTION_RATE).clamp(-MOST_CORRECTION_STEP, MOST_CORRECTION_STEP);
        for (table, index) in correction_places(position) {
            nudge(&mut self.corrections[table][index], step);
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
fn correction_places(position: &Position) -> [(usize, usize); 3] {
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
