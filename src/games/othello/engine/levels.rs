//! The levels below the full engine. `docs/performance.md` has their measurements.

use super::evaluation::{DISC, short_of_wipeout};
use crate::games::othello::Board;
use crate::search::{Handicap, Misjudgement, Score};

/// Levels 1 to 9.
pub const LADDER: [Handicap; 9] = [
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

/// A level that errs this much sees nothing but discs.
const GREEDIEST: i32 = 2_400;
/// What a greedy player believes a disc on the board to be worth.
const GREED: i32 = 3 * DISC;

/// Beginners count discs, and so give up moves and corners for them. The more a level errs, the
/// more of its judgement is that count.
pub fn misjudge(estimate: Score, board: Board, misjudgement: Misjudgement) -> Score {
    let lead = board.own().count().cast_signed() - board.opposing().count().cast_signed();
    let share = (misjudgement.error.min(GREEDIEST) as f32 / GREEDIEST as f32).powi(2);
    let belief = share * (GREED * lead) as f32 + (1.0 - share) * estimate.0 as f32;
    short_of_wipeout(belief as i32 + misjudgement.of(board.key()))
}
