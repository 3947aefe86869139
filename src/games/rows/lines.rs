//! The board as bit masks of its rows, columns and diagonals.

use super::{Point, Position, Shape};
use crate::rules::{BySide, Side};

/// The four directions of a line: across, down, and the two diagonals.
pub(super) const DIRECTIONS: usize = 4;
const LINES_PER_DIRECTION: usize = 2 * Shape::LONGEST_SIDE - 1;

/// A line as seen from one of its points, which is bit [`CENTRE`](Self::CENTRE).
///
/// Each side has a mask of its room: the points that it holds or that are empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment(BySide<u64>);

impl Segment {
    pub(super) const CENTRE: u32 = 31;

    #[inline]
    pub(super) fn room(self, side: Side) -> u64 {
        self.0[side]
    }

    #[inline]
    pub(super) fn stones(self, side: Side) -> u64 {
        self.0[side] & !self.0[!side]
    }

    /// The empty points that are at most `reach` steps from the centre.
    #[inline]
    pub(super) fn empties_within(self, reach: u32) -> u64 {
        self.0.first & self.0.second & Self::within(reach)
    }

    /// The points that are at most `reach` steps from the centre.
    #[inline]
    pub(super) fn within(reach: u32) -> u64 {
        ((2 << (2 * reach)) - 1) << (Self::CENTRE - reach)
    }

    /// The same line, seen from `steps` further on.
    #[inline]
    pub(super) fn moved(self, steps: i32) -> Self {
        Self(self.0.map(|room| room.rotate_right(steps.cast_unsigned())))
    }

    /// The same line after `side` has taken the point `steps` from the centre.
    #[inline]
    pub(super) fn taken(mut self, side: Side, steps: i32) -> Self {
        self.0[!side] &= !(1 << Self::CENTRE.wrapping_add_signed(steps));
        self
    }

    /// A number for what stands within `reach` of the centre, below `1 << (4 * reach + 2)`.
    #[inline]
    pub(super) fn key(self, reach: u32) -> usize {
        let bits = 2 * reach + 1;
        let near = self.0.map(|room| room >> (Self::CENTRE - reach) & ((1 << bits) - 1));
        (near.first | near.second << bits) as usize
    }
}

/// How many steps from the centre of a segment each bit of `mask` lies.
#[inline]
pub(super) fn steps_in(mask: u64) -> impl Iterator<Item = i32> {
    bits_in(mask).map(|bit| bit as i32 - Segment::CENTRE as i32)
}

/// The numbers of the bits that are set, lowest first.
#[inline]
pub(super) fn bits_in(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Each side's room on every line of a board.
#[derive(Clone, Debug)]
pub(super) struct Lines {
    shape: Shape,
    rooms: [[BySide<u32>; LINES_PER_DIRECTION]; DIRECTIONS],
}

impl Lines {
    pub(super) fn of(position: &Position) -> Self {
        let shape = position.shape();
        let mut lines =
            Self { shape, rooms: [[BySide::default(); LINES_PER_DIRECTION]; DIRECTIONS] };
        for side in Side::BOTH {
            for point in shape.points().without(position.stones(side)).iter() {
                lines.toggle(side, point);
            }
        }
        lines
    }

    pub(super) const fn shape(&self) -> Shape {
        self.shape
    }

    /// Puts a stone of `side` on an empty point, or lifts it again.
    #[inline]
    pub(super) fn toggle(&mut self, side: Side, point: Point) {
        for (direction, (line, place)) in self.locate(point).into_iter().enumerate() {
            self.rooms[direction][line][!side] ^= 1 << place;
        }
    }

    /// The four lines through a point.
    #[inline]
    pub(super) fn through(&self, point: Point) -> [Segment; DIRECTIONS] {
        let places = self.locate(point);
        std::array::from_fn(|direction| {
            let (line, place) = places[direction];
            Segment(
                self.rooms[direction][line]
                    .map(|room| u64::from(room) << (Segment::CENTRE - place)),
            )
        })
    }

    /// The point `steps` from `point` along a line, which must go that far.
    #[inline]
    pub(super) fn along(&self, point: Point, direction: usize, steps: i32) -> Point {
        let width = self.shape.width() as i32;
        Point((i32::from(point.0) + steps * [1, width, width + 1, width - 1][direction]) as u16)
    }

    /// For each direction, the line that a point is on and its place on that line.
    #[inline]
    fn locate(&self, point: Point) -> [(usize, u32); DIRECTIONS] {
        let (column, row) = self.shape.coordinates(point);
        let falling = column + Shape::LONGEST_SIDE - 1 - row;
        let down = row as u32;
        [(row, column as u32), (column, down), (falling, down), (column + row, down)]
    }
}
