//! Discs that can never be flipped put a limit on the other side's score.

use crate::games::othello::{Board, Squares};

const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;
const SIDES: u64 = 0x8181_8181_8181_8181;
const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// The most that the mover can win by, if that is no more than `alpha` discs.
#[inline(always)]
pub fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    // Few discs are stable while many squares are empty.
    let discs = board.opposing().count();
    let likely = discs.saturating_sub(board.empties().count()).max(discs / 2);
    if 64 - 2 * likely.cast_signed() > alpha {
        return None;
    }
    let most = 64 - 2 * stable(board.opposing(), board.empties()).count().cast_signed();
    (most <= alpha).then_some(most)
}

/// A disc is stable if each of its four lines is full, or has the edge or another of these beside it.
#[inline(always)]
fn stable(discs: Squares, empties: Squares) -> Squares {
    let rim = TOP_AND_BOTTOM | SIDES;
    let safe_across = SIDES | !with_gaps::<1>(empties.0, !COLUMN_A);
    let safe_down = TOP_AND_BOTTOM | !with_gaps::<8>(empties.0, !0);
    let safe_rising = rim | !with_gaps::<7>(empties.0, !(COLUMN_A << 7));
    let safe_falling = rim | !with_gaps::<9>(empties.0, !COLUMN_A);
    let mut stable = 0;
    loop {
        // What wraps round lands on the rim, which is safe anyway.
        let beside = |step: u32| stable << step | stable >> step;
        let grown = discs.0
            & (safe_across | beside(1))
            & (safe_down | beside(8))
            & (safe_rising | beside(7))
            & (safe_falling | beside(9));
        if grown == stable {
            return Squares(stable);
        }
        stable = grown;
    }
}

/// The lines that have an empty square. `reachable` is where a step up can land without wrapping.
#[inline(always)]
fn with_gaps<const STEP: u32>(empties: u64, mut reachable: u64) -> u64 {
    let (mut up, mut down) = (empties, empties);
    for distance in [STEP, 2 * STEP, 4 * STEP] {
        up |= up << distance & reachable;
        down |= (down & reachable) >> distance;
        reachable &= reachable << distance;
    }
    up | down
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_play_flips_a_stable_disc() {
        let (mut dice, mut found) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..3000 {
            let empties = Squares(dice.u64(..) & dice.u64(..) & dice.u64(..));
            let discs = Squares(dice.u64(..) | dice.u64(..)) & !empties;
            let kept = stable(discs, empties);
            let mut board = Board::new(!discs & !empties, discs);
            // Anyone may move anywhere, in any order.
            while let Some(square) = dice.choice(board.empties().iter().collect::<Vec<_>>()) {
                board = if dice.bool() { board } else { board.pass() };
                assert!((board.flips(square) & kept).is_empty(), "{discs:x?} {empties:x?}");
                board = board.place(square);
            }
            found += kept.count();
        }
        assert!(found > 30_000, "{found}");
    }
}
