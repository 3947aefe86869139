//! Move ordering: fastest-first (fewest replies), corners, potential mobility and parity.

use arrayvec::ArrayVec;

use super::tuning::ordering::{CORNER, CORNER_REPLY, FRONTIER, ODD_REGION, REPLY};
use crate::games::othello::{Board, Flipper, Square, Squares};

const QUADRANTS: [Squares; 4] = [
    Squares(0x0000_0000_0f0f_0f0f),
    Squares(0x0000_0000_f0f0_f0f0),
    Squares(0x0f0f_0f0f_0000_0000),
    Squares(0xf0f0_f0f0_0000_0000),
];

/// A move, and what it leads to.
#[derive(Clone, Copy)]
pub struct Child {
    pub square: Square,
    pub board: Board,
    pub replies: Squares,
    /// The child with the lowest key is searched first.
    pub sort_key: i32,
}

impl Child {
    /// The sort key estimates the size of the subtree. A move that leaves few replies has a small
    /// one, and is often good.
    #[inline(always)]
    pub fn new(flipper: impl Flipper, parent: Board, square: Square, odd: Squares) -> Self {
        let board = flipper.place(parent, square);
        let replies = flipper.moves(board);
        let count = |squares: Squares| squares.count().cast_signed();
        let sort_key = REPLY.get() * count(replies)
            + CORNER_REPLY.get() * count(replies & Squares::CORNERS)
            + FRONTIER.get() * count(board.opposing().with_neighbours() & board.empties())
            + CORNER.get() * i32::from(Squares::CORNERS.contains(square))
            + ODD_REGION.get() * i32::from(odd.contains(square));
        Self { square, board, replies, sort_key }
    }
}

/// A move list. Moves are selected one by one rather than sorted, because a cutoff often comes
/// early.
pub struct Children<const CAPACITY: usize>(pub ArrayVec<Child, CAPACITY>);

impl<const CAPACITY: usize> Children<CAPACITY> {
    #[inline(always)]
    pub fn add(&mut self, flipper: impl Flipper, parent: Board, moves: Squares) {
        let odd = odd_quadrants(parent.empties());
        for square in moves.iter() {
            self.0.push(Child::new(flipper, parent, square, odd));
        }
    }

    #[inline(always)]
    pub fn take_best(&mut self) -> Option<Child> {
        let mut lowest = i32::MAX;
        for (index, child) in (0..).zip(&self.0) {
            lowest = lowest.min(child.sort_key << 6 | index);
        }
        self.0.swap_pop((lowest & 63) as usize)
    }
}

/// Parity: the quadrants with an odd number of empties. The side that moves first in one tends to
/// get its last move.
#[inline(always)]
pub fn odd_quadrants(empties: Squares) -> Squares {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant.0 * u64::from((empties & quadrant).count() % 2);
    }
    Squares(odd)
}

#[inline(always)]
pub fn quadrant(square: Square) -> Squares {
    Squares(QUADRANTS[0].0 << (square.index() & 0b100_100))
}
