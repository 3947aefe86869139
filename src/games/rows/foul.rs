//! The moves that renju forbids Black.

use super::Point;
use super::lines::{DIRECTIONS, Lines, Segment, steps_in};
use super::pattern::{Pattern, open_gap_pairs};
use crate::language::Message;
use crate::rules::Side;

const BLACK: Side = Side::First;

/// Why Black may not play on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once.
    DoubleFour,
    /// Two threes at once, each of which could become an open four.
    DoubleThree,
}

impl Foul {
    /// What a person calls it.
    pub fn name(self) -> Message {
        Message::new(match self {
            Self::Overline => "rows-overline",
            Self::DoubleFour => "rows-double-four",
            Self::DoubleThree => "rows-double-three",
        })
    }

    /// The foul that a stone with these patterns seems to be. Only a double three may turn out not
    /// to be one.
    pub(super) fn apparent(patterns: [Pattern; DIRECTIONS]) -> Option<Self> {
        if patterns.contains(&Pattern::Five) {
            None
        } else if patterns.contains(&Pattern::Overline) {
            Some(Self::Overline)
        } else if patterns.into_iter().map(Pattern::fours).sum::<usize>() >= 2 {
            Some(Self::DoubleFour)
        } else {
            let threes = patterns.into_iter().filter(|pattern| pattern.is_open_three()).count();
            (threes >= 2).then_some(Self::DoubleThree)
        }
    }
}

impl Lines {
    /// A quick test that every foul passes: it needs the rest of a three on each of two lines, or
    /// the rest of a five on one.
    pub(super) fn has_stones_for_foul(&self, point: Point) -> bool {
        let length = self.shape().length() as u32;
        let counts = self
            .through(point)
            .map(|line| (line.stones(BLACK) & Segment::within(length - 1)).count_ones());
        counts.iter().filter(|&&count| count >= length - 3).count() >= 2
            || counts.iter().any(|&count| count >= length - 1)
    }

    /// The foul that Black would commit on an empty point. The lines are changed during the check,
    /// and restored.
    pub(super) fn foul(&mut self, point: Point) -> Option<Foul> {
        let patterns = self.black_patterns(point);
        let foul = Foul::apparent(patterns)?;
        if foul != Foul::DoubleThree {
            return Some(foul);
        }
        self.toggle(BLACK, point);
        let is_real = |&direction: &usize| {
            patterns[direction].is_open_three() && self.can_open(point, direction)
        };
        let is_double = (0..DIRECTIONS).filter(is_real).nth(1).is_some();
        self.toggle(BLACK, point);
        is_double.then_some(foul)
    }

    /// Whether the three through `point` can become an open four, by neither a five nor a foul.
    pub(super) fn can_open(&mut self, point: Point, direction: usize) -> bool {
        let pairs = open_gap_pairs(self.through(point)[direction], self.shape(), BLACK, 2);
        steps_in(pairs.fold(0, |all, (one, other)| all | one & other)).any(|steps| {
            let next = self.along(point, direction, steps);
            !self.black_patterns(next).contains(&Pattern::Five) && self.foul(next).is_none()
        })
    }

    fn black_patterns(&self, point: Point) -> [Pattern; DIRECTIONS] {
        self.through(point).map(|segment| Pattern::of(segment, self.shape(), BLACK))
    }
}
