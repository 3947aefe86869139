//! Correction history: the static evaluation's average error in searched positions that share
//! something with the one at hand.

use super::history::{PieceTo, PreviousMoves, apply_bonus, zeroed};
use super::tuning::correction::{
    CONTINUATION_WEIGHT, GRAIN, MAX_STEP, MINOR_WEIGHT, PAWN_WEIGHT, PIECE_WEIGHT,
    RATE_PER_8_PLIES, WEIGHT_ONE,
};
use crate::games::chess::{BLACK, Position, Role, WHITE};
use crate::rules::Position as _;

const INDEX_BITS: u32 = 14;
/// One table each for the pawns, White's other pieces, Black's, the minor pieces and the last two
/// moves.
const TABLES: usize = 5;

/// Each table is there twice, for the side to move.
#[derive(Clone)]
pub struct Corrections(Box<[[i16; 1 << INDEX_BITS]; 2 * TABLES]>);

impl Corrections {
    pub fn new() -> Self {
        Self(zeroed())
    }

    pub fn clear(&mut self) {
        self.0.as_flattened_mut().fill(0);
    }

    /// The centipawns to add to a position's evaluation.
    #[inline(always)]
    pub fn get(&self, position: &Position, previous: &PreviousMoves) -> i32 {
        let weights = [PAWN_WEIGHT, PIECE_WEIGHT, PIECE_WEIGHT, MINOR_WEIGHT, CONTINUATION_WEIGHT];
        let (indices, mut sum) = (indices(position, previous), 0);
        for table in 0..TABLES {
            let entry = self.0[2 * table + position.turn() as usize][indices[table]];
            sum += weights[table].get() * i32::from(entry);
        }
        sum / (GRAIN * WEIGHT_ONE)
    }

    /// Learns from a search that scored `error` above the corrected evaluation.
    #[inline(always)]
    pub fn update(
        &mut self,
        position: &Position,
        previous: &PreviousMoves,
        depth: i32,
        error: i32,
    ) {
        let step = (error * depth * RATE_PER_8_PLIES.get() / 8).clamp(-MAX_STEP, MAX_STEP);
        for (table, index) in indices(position, previous).into_iter().enumerate() {
            apply_bonus(&mut self.0[2 * table + position.turn() as usize][index], step);
        }
    }
}

#[inline(always)]
fn indices(position: &Position, previous: &PreviousMoves) -> [usize; TABLES] {
    let board = position.board();
    let (pawns, rooks) = (board.role(Role::Pawn), board.straight_sliders());
    let (white, black) = (board.side(WHITE), board.side(BLACK));
    let minors = board.occupied() & !(pawns | rooks);
    [
        hash(pawns.0, (pawns & white).0),
        hash((white & !pawns).0, (white & rooks).0),
        hash((black & !pawns).0, (black & rooks).0),
        hash(minors.0, (minors & white).0),
        hash(PieceTo::index(previous[0]) as u64, PieceTo::index(previous[1]) as u64),
    ]
}

#[inline(always)]
fn hash(one: u64, other: u64) -> usize {
    let mixed = (one ^ one >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ (other ^ other >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed >> (64 - INDEX_BITS)) as usize
}
