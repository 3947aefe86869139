//! The static value of a board: a sum of weights, with a set for each stage of the game.
//! `docs/training.md` says how they were made.

pub mod patterns;

use self::patterns::{DIGITS, Digits, OFFSETS, PLACEMENTS};
use crate::games::othello::{Board, Flipper, Squares};
use crate::search::Score;

/// A disc of the final margin, in a score.
pub const DISC: i32 = 100;
/// All the discs. No estimate reaches it, so whatever does is proven.
pub const WIPEOUT: Score = Score(64 * DISC);
/// A weight is a signed byte, which counts in so many hundredths of a disc.
pub const GRAIN: i32 = 16;

pub const STAGE_PLIES: u32 = 4;
/// The last stage goes on to the start: there are too few positions there to need another.
pub const STAGES: usize = 14;

// After the patterns' weights come those for each side's number of moves, and for the stage's plies.
const MOST_MOVES: u32 = 31;
const OWN_MOVES: usize = OFFSETS[PLACEMENTS];
const OPPOSING_MOVES: usize = OWN_MOVES + MOST_MOVES as usize + 1;
const PLIES: usize = OPPOSING_MOVES + MOST_MOVES as usize + 1;
pub const STAGE_WEIGHTS: usize = PLIES + STAGE_PLIES as usize;

/// The stages one after another, from the end of the game.
pub type Weights = [u8; STAGES * STAGE_WEIGHTS];

pub static WEIGHTS: &Weights = include_bytes!("weights.bin");

#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    digits: &'static Digits,
    weights: &'a Weights,
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self { digits: &DIGITS, weights }
    }

    /// The likely final margin of a board on which the mover has these `moves`.
    #[inline(always)]
    pub fn estimate(self, flipper: impl Flipper, board: Board, moves: Squares) -> Score {
        let weights = &self.weights.as_chunks::<STAGE_WEIGHTS>().0[stage(board.empties().count())];
        let mut sum = 0;
        self.for_each_term(
            flipper,
            board,
            moves,
            #[inline(always)]
            |term| sum += i32::from(weights[term].cast_signed()),
        );
        short_of_wipeout(sum * GRAIN)
    }

    /// Visits the place, within its stage, of each weight that applies.
    #[inline(always)]
    pub fn for_each_term(
        self,
        flipper: impl Flipper,
        board: Board,
        moves: Squares,
        mut visit: impl FnMut(usize),
    ) {
        let numbers = self.digits.read(board);
        for (offset, &number) in OFFSETS[..PLACEMENTS].iter().zip(&numbers.0) {
            visit(offset + usize::from(number));
        }
        visit(OWN_MOVES + moves.count().min(MOST_MOVES) as usize);
        visit(OPPOSING_MOVES + flipper.moves(board.pass()).count().min(MOST_MOVES) as usize);
        visit(PLIES + (board.empties().count() % STAGE_PLIES) as usize);
    }
}

#[inline(always)]
pub fn stage(empties: u32) -> usize {
    ((empties.saturating_sub(1) / STAGE_PLIES) as usize).min(STAGES - 1)
}

#[inline(always)]
pub fn short_of_wipeout(estimate: i32) -> Score {
    Score(estimate.clamp(DISC - WIPEOUT.0, WIPEOUT.0 - DISC))
}

#[cfg(test)]
mod tests {
    use super::patterns::{SYMMETRIES, turned};
    use super::*;
    use crate::games::othello::Portable;

    #[test]
    fn a_board_is_worth_the_same_however_it_is_turned() {
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let discs = [dice.u64(..) & dice.u64(..), dice.u64(..)].map(Squares);
            let value = |symmetry| {
                let [own, opposing] = discs.map(|discs| {
                    Squares(discs.iter().map(|square| 1 << turned(square.index(), symmetry)).sum())
                });
                let board = Board::new(own, opposing);
                Evaluator::new(WEIGHTS).estimate(Portable, board, board.moves())
            };
            assert!((1..SYMMETRIES).all(|symmetry| value(symmetry) == value(0)), "{discs:x?}");
        }
    }
}
