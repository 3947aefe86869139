//! Stability cutoff: discs that can never be flipped limit the other side's score.

use crate::games::othello::{Board, Squares};

const TOP_AND_BOTTOM: u64 = 0xff00_0000_0000_00ff;
const SIDES: u64 = 0x8181_8181_8181_8181;
const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// An upper bound on the mover's final margin from the opponent's stable discs, if it is at most
/// `alpha`.
#[inline(always)]
pub fn upper_bound(board: Board, alpha: i32) -> Option<i32> {
    // Skip the count when a cutoff is unlikely: few discs are stable while many squares are empty.
    let discs = board.opposing().count();
    let likely = discs.saturating_sub(board.empties().count()).max(discs / 2);
    if 64 - 2 * likely.cast_signed() > alpha {
        return None;
    }
    let upper = 64 - 2 * stable(board.opposing(), board.empties()).count().cast_signed();
    (upper <= alpha).then_some(upper)
}

/// A disc is stable if each of its four lines is full, or has the edge or another of these beside it.
#[inline(always)]
pub fn stable(discs: Squares, empties: Squares) -> Squares {
    let border = TOP_AND_BOTTOM | SIDES;
    let safe_across = SIDES | !with_gaps::<1>(empties.0, !COLUMN_A);
    let safe_down = TOP_AND_BOTTOM | !with_gaps::<8>(empties.0, !0);
    let safe_rising = border | !with_gaps::<7>(empties.0, !(COLUMN_A << 7));
    let safe_falling = border | !with_gaps::<9>(empties.0, !COLUMN_A);
    let mut stable = 0;
    loop {
        // A shift that wraps round lands on the border, which is safe anyway.
        let beside = |step: u32| stable << step | stable >> step;
        let next = discs.0
            & (safe_across | beside(1))
            & (safe_down | beside(8))
            & (safe_rising | beside(7))
            & (safe_falling | beside(9));
        if next == stable {
            return Squares(stable);
        }
        stable = next;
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
        let (mut rng, mut found) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..3000 {
            let empties = Squares(rng.u64(..) & rng.u64(..) & rng.u64(..));
            let discs = Squares(rng.u64(..) | rng.u64(..)) & !empties;
            let kept = stable(discs, empties);
            let mut board = Board::new(!discs & !empties, discs);
            // Anyone may move anywhere, in any order.
            while let Some(square) = rng.choice(board.empties().iter().collect::<Vec<_>>()) {
                board = if rng.bool() { board } else { board.pass() };
                assert!((board.flips(square) & kept).is_empty(), "{discs:x?} {empties:x?}");
                board = board.place(square);
            }
            found += kept.count();
        }
        assert!(found > 30_000, "{found}");
    }
}
