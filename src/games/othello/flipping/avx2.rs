//! Moves and flips with AVX2. Each of a vector's four lanes handles one line through a square.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::Flipper;
use crate::games::othello::{Board, Square, Squares};
use crate::search::Avx2;

/// Each line's step in columns and rows, towards the higher bits.
const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];

/// For each square, the rays towards the higher bits, and those towards the lower.
static RAYS: [Rays; Square::COUNT] = {
    let mut table = [Rays([[0; 4]; 2]); Square::COUNT];
    let mut entry = 0;
    while entry < Square::COUNT * 8 {
        let (square, is_backward, line) = (entry / 8, entry / 4 % 2, entry % 4);
        let ((across, down), sign) = (STEPS[line], 1 - 2 * is_backward as i32);
        let (mut column, mut row) = (square as i32 % 8, square as i32 / 8);
        while let (0..8, 0..8) = (column + sign * across, row + sign * down) {
            (column, row) = (column + sign * across, row + sign * down);
            table[square].0[is_backward][line] |= 1 << (8 * row + column);
        }
        entry += 1;
    }
    table
};

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays([[u64; 4]; 2]);

impl Flipper for Avx2 {
    #[inline(always)]
    fn moves(self, board: Board) -> Squares {
        let (own, step) = (Lanes::all(self, board.own()), Lanes::of(self, [1, 7, 8, 9]));
        let inner = Squares::ALL.inner_columns().0;
        let discs =
            Lanes::all(self, board.opposing()).and(Lanes::of(self, [inner, inner, !0, inner]));
        let (pairs, leap) = (discs.and(discs.up(step)), step.add(step));

        // As in the portable code, a run is extended twice by one disc, and then twice by two.
        let (mut forward, mut backward) = (discs.and(own.up(step)), discs.and(own.down(step)));
        forward = forward.or(discs.and(forward.up(step)));
        backward = backward.or(discs.and(backward.down(step)));
        for _ in 0..2 {
            forward = forward.or(pairs.and(forward.up(leap)));
            backward = backward.or(pairs.down(step).and(backward.down(leap)));
        }
        forward.up(step).or(backward.down(step)).union() & board.empties()
    }

    /// Along each ray, the first square without an opposing disc must hold one's own.
    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Squares {
        let (own, opposing) = (Lanes::all(self, board.own()), Lanes::all(self, board.opposing()));
        let [forward, backward] = RAYS[usize::from(square.index())].0;

        // Subtracting one sets the bits below the lowest.
        let ray = Lanes::of(self, forward);
        let stops = ray.without(opposing);
        let borrowed = stops.add(Lanes::all(self, Squares::ALL));
        let is_open = stops.without(borrowed).and(own).is_zero();
        let forward = ray.and(opposing).and(borrowed).without(stops).without(is_open);

        // AVX2 has no instruction for the highest set bit, so the stops are smeared down the ray.
        let (ray, step) = (Lanes::of(self, backward), Lanes::of(self, [1, 7, 8, 9]));
        let mut beyond = ray.without(opposing);
        beyond = beyond.or(beyond.down(step));
        beyond = beyond.or(beyond.down(Lanes::of(self, [2, 14, 16, 18])));
        beyond = beyond.or(beyond.down(Lanes::of(self, [4, 28, 32, 36])));
        let is_open = beyond.without(beyond.down(step)).and(own).is_zero();
        forward.or(ray.without(beyond).without(is_open)).union()
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        Self::run(self, work)
    }
}

/// Four bitboards. It takes an [`Avx2`] to make one, so its instructions are safe to use.
#[derive(Clone, Copy)]
struct Lanes(__m256i);

macro_rules! lanewise {
    ($($name:ident = $intrinsic:ident;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            // SAFETY: `self` proves AVX2.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

impl Lanes {
    lanewise! {
        and = _mm256_and_si256;
        or = _mm256_or_si256;
        add = _mm256_add_epi64;
        up = _mm256_sllv_epi64;
        down = _mm256_srlv_epi64;
        taken_from = _mm256_andnot_si256;
    }

    #[inline(always)]
    fn of(_: Avx2, lanes: [u64; 4]) -> Self {
        // SAFETY: the sizes match, and any bits are valid.
        Self(unsafe { std::mem::transmute::<[u64; 4], __m256i>(lanes) })
    }

    #[inline(always)]
    fn all(proof: Avx2, squares: Squares) -> Self {
        Self::of(proof, [squares.0; 4])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        other.taken_from(self)
    }

    /// Every bit in the lanes that have none.
    #[inline(always)]
    fn is_zero(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn union(self) -> Squares {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let pair =
                _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            Squares(
                _mm_cvtsi128_si64(_mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair)))
                    .cast_unsigned(),
            )
        }
    }
}
