use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use crate::games::chess::{Board, Role};

/// By role: how much a piece makes the position a middlegame.
const PHASE_WEIGHTS: [i32; 6] = [0, 3, 3, 5, 9, 0];
/// The weight of the pieces at the start.
const FULL_PHASE: i32 = 62;

/// A value in hundredths of a pawn, for the middlegame and for the endgame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tapered {
    pub(super) middle: i32,
    pub(super) end: i32,
}

impl Tapered {
    pub(super) const fn new(middle: i32, end: i32) -> Self {
        Self { middle, end }
    }

    /// Goes from the first value to the second as the pieces leave the board.
    pub(super) fn blend(self, board: &Board) -> i32 {
        let weight = |role: Role| board.role(role).count() as i32 * PHASE_WEIGHTS[role.index()];
        let phase = Role::ALL.into_iter().map(weight).sum::<i32>().min(FULL_PHASE);
        (self.middle * phase + self.end * (FULL_PHASE - phase)) / FULL_PHASE
    }
}

impl Add for Tapered {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.middle + other.middle, self.end + other.end)
    }
}

impl Sub for Tapered {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.middle - other.middle, self.end - other.end)
    }
}

impl Mul<i32> for Tapered {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.middle * times, self.end * times)
    }
}

impl Sum for Tapered {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::default(), Add::add)
    }
}
