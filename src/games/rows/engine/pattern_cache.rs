//! A lazily filled table from a line segment to its patterns.

use crate::games::rows::lines::Segment;
use crate::games::rows::pattern::Pattern;
use crate::games::rows::{Overline, Shape};
use crate::rules::{BySide, Side};

/// A longer reach would need too large a table, so such patterns are computed each time.
const MAX_CACHED_REACH: u32 = 5;

#[derive(Debug)]
pub struct PatternCache {
    shape: Shape,
    /// How far along a line a stone can change a pattern.
    pub reach: u32,
    /// Both sides' patterns in a byte, inverted so that 0 is free to mean unknown.
    known: Box<[u8]>,
}

impl PatternCache {
    pub fn new(shape: Shape) -> Self {
        let reach = shape.length() as u32 - u32::from(shape.overline() == Overline::Wins);
        let size = if reach <= MAX_CACHED_REACH { 1 << (4 * reach + 2) } else { 0 };
        Self { shape, reach, known: vec![0; size].into() }
    }

    /// The number of the pattern that each side would make on the centre.
    #[inline(always)]
    pub fn patterns(&mut self, segment: Segment) -> BySide<u8> {
        let byte = if self.known.is_empty() {
            compute_patterns(segment, self.shape)
        } else {
            let known = &mut self.known[segment.key(self.reach)];
            if *known == 0 {
                *known = !compute_patterns(segment, self.shape);
            }
            !*known
        };
        BySide { first: byte & 15, second: byte >> 4 }
    }
}

#[inline(never)]
fn compute_patterns(segment: Segment, shape: Shape) -> u8 {
    let number = |side| Pattern::of(segment, shape, side) as u8;
    number(Side::First) | number(Side::Second) << 4
}
