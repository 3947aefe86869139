//! The levels below the full engine. `docs/performance.md` has their measurements.

use super::evaluation::{DISC, clamp_estimate};
use crate::games::othello::Board;
use crate::search::{Handicap, Misjudgement, Score};

/// Levels 1 to 9.
pub const HANDICAPS: [Handicap; 9] = [
    Handicap::new(1, 100, 2_400),
    Handicap::new(1, 100, 1_900),
    Handicap::new(1, 100, 1_490),
    Handicap::new(1, 100, 1_100),
    Handicap::new(2, 400, 1_150),
    Handicap::new(2, 400, 700),
    Handicap::new(3, 2_000, 620),
    Handicap::new(4, 6_000, 400),
    Handicap::new(6, 40_000, 300),
];

/// A level with this much noise evaluates by disc count alone.
const FULLY_GREEDY_NOISE: i32 = 2_400;
/// What a disc on the board is worth to a greedy player.
const GREEDY_DISC_VALUE: i32 = 3 * DISC;

/// A weak level's evaluation. Beginners maximise discs at the cost of mobility and corners, so the
/// more noise a level has, the more of its evaluation is the disc count.
pub fn weaken(estimate: Score, board: Board, misjudgement: Misjudgement) -> Score {
    let lead = board.own().count().cast_signed() - board.opposing().count().cast_signed();
    let share =
        (misjudgement.max_noise.min(FULLY_GREEDY_NOISE) as f32 / FULLY_GREEDY_NOISE as f32).powi(2);
    let blended = share * (GREEDY_DISC_VALUE * lead) as f32 + (1.0 - share) * estimate.0 as f32;
    clamp_estimate(blended as i32 + misjudgement.noise(board.key()))
}
