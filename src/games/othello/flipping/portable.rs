use super::Flipper;
use crate::games::othello::{Board, Square, Squares};

/// The [`Flipper`] for any processor, which handles one direction after another.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Flipper for Portable {
    #[inline(always)]
    fn moves(self, board: Board) -> Squares {
        let mut beyond_runs = 0;
        for (step, flippable) in axes(board) {
            beyond_runs |= runs_forward(board.own().0, flippable, step) << step;
            beyond_runs |= runs_backward(board.own().0, flippable, step) >> step;
        }
        Squares(beyond_runs) & board.empties()
    }

    #[inline]
    fn flips(self, board: Board, square: Square) -> Squares {
        let (placed, own, mut flips) = (Squares::from(square).0, board.own().0, 0);
        for (step, flippable) in axes(board) {
            let forward = runs_forward(placed, flippable, step);
            let backward = runs_backward(placed, flippable, step);
            flips |= if forward << step & own != 0 { forward } else { 0 };
            flips |= if backward >> step & own != 0 { backward } else { 0 };
        }
        Squares(flips)
    }

    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// For each of the four lines through a square, the distance in bits from one square to the next,
/// and the discs that can be flipped along it. Leaving out the outer columns also keeps a run from
/// wrapping round to the next row.
#[inline]
fn axes(board: Board) -> [(u32, u64); 4] {
    let inner = board.opposing().inner_columns().0;
    [(1, inner), (7, inner), (8, board.opposing().0), (9, inner)]
}

/// The unbroken runs of `discs` that begin one `step` after any of `origins`.
#[inline]
fn runs_forward(origins: u64, discs: u64, step: u32) -> u64 {
    runs(origins, discs, |bits, steps| bits << (steps * step))
}

/// The unbroken runs of `discs` that begin one `step` before any of `origins`.
#[inline]
fn runs_backward(origins: u64, discs: u64, step: u32) -> u64 {
    runs(origins, discs, |bits, steps| bits >> (steps * step))
}

/// A run has at most six discs: two are found singly, and the others two at a time.
#[inline]
fn runs(origins: u64, discs: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = discs & shift(discs, 1);
    let mut found = discs & shift(origins, 1);
    found |= discs & shift(found, 1);
    found |= pairs & shift(found, 2);
    found | pairs & shift(found, 2)
}
