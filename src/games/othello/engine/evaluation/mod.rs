//! The static evaluation: a sum of pattern and mobility weights, with one set for each stage of the
//! game. `docs/training.md` says how to make them.

pub mod patterns;

use self::patterns::{INDEX_TABLE, IndexTable, OFFSETS, PLACEMENTS};
use crate::games::othello::{Board, Flipper, Squares};
use crate::search::Score;

/// One disc of the final margin, in score units.
pub const DISC: i32 = 100;
/// The score of a 64–0 win. No estimate reaches it, so such a score is always proven.
pub const WIPEOUT: Score = Score(64 * DISC);
/// A weight is a signed byte, in units of this many hundredths of a disc.
pub const WEIGHT_UNIT: i32 = 16;

pub const STAGE_PLIES: u32 = 4;
/// The highest stage covers the whole opening, which has too few positions to need more stages.
pub const STAGES: usize = 14;

// After the patterns' weights come those for each side's number of moves, and for the stage's plies.
const MAX_MOVES: u32 = 31;
const OWN_MOVES: usize = OFFSETS[PLACEMENTS];
const OPPOSING_MOVES: usize = OWN_MOVES + MAX_MOVES as usize + 1;
const PLIES: usize = OPPOSING_MOVES + MAX_MOVES as usize + 1;
pub const STAGE_WEIGHTS: usize = PLIES + STAGE_PLIES as usize;

/// The stages one after another, from the end of the game.
pub type Weights = [u8; STAGES * STAGE_WEIGHTS];

pub static WEIGHTS: &Weights = include_bytes!("weights.bin");

#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    index_table: &'static IndexTable,
    weights: &'a Weights,
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        Self { index_table: &INDEX_TABLE, weights }
    }

    /// The likely final margin of a board on which the mover has these `moves`.
    #[inline(always)]
    pub fn estimate(self, flipper: impl Flipper, board: Board, moves: Squares) -> Score {
        let weights = &self.weights.as_chunks::<STAGE_WEIGHTS>().0[stage(board.empties().count())];
        let mut sum = 0;
        self.for_each_feature(
            flipper,
            board,
            moves,
            #[inline(always)]
            |feature| sum += i32::from(weights[feature].cast_signed()),
        );
        clamp_estimate(sum * WEIGHT_UNIT)
    }

    /// Visits the index, within the stage, of each feature that the board has.
    #[inline(always)]
    pub fn for_each_feature(
        self,
        flipper: impl Flipper,
        board: Board,
        moves: Squares,
        mut visit: impl FnMut(usize),
    ) {
        let indices = self.index_table.indices(board);
        for (offset, &index) in OFFSETS[..PLACEMENTS].iter().zip(&indices.0) {
            visit(offset + usize::from(index));
        }
        visit(OWN_MOVES + moves.count().min(MAX_MOVES) as usize);
        visit(OPPOSING_MOVES + flipper.moves(board.pass()).count().min(MAX_MOVES) as usize);
        visit(PLIES + (board.empties().count() % STAGE_PLIES) as usize);
    }
}

#[inline(always)]
pub fn stage(empties: u32) -> usize {
    ((empties.saturating_sub(1) / STAGE_PLIES) as usize).min(STAGES - 1)
}

#[inline(always)]
pub fn clamp_estimate(estimate: i32) -> Score {
    Score(estimate.clamp(DISC - WIPEOUT.0, WIPEOUT.0 - DISC))
}

#[cfg(test)]
mod tests {
    use super::patterns::{SYMMETRIES, transform};
    use super::*;
    use crate::games::othello::Portable;

    #[test]
    fn a_board_is_worth_the_same_however_it_is_turned() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let discs = [rng.u64(..) & rng.u64(..), rng.u64(..)].map(Squares);
            let value = |symmetry| {
                let [own, opposing] = discs.map(|discs| {
                    Squares(
                        discs.iter().map(|square| 1 << transform(square.index(), symmetry)).sum(),
                    )
                });
                let board = Board::new(own, opposing);
                Evaluator::new(WEIGHTS).estimate(Portable, board, board.moves())
            };
            assert!((1..SYMMETRIES).all(|symmetry| value(symmetry) == value(0)), "{discs:x?}");
        }
    }
}
