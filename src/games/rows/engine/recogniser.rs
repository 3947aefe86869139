//! Remembers the patterns of the stretches that have been met.

use crate::games::rows::lines::Stretch;
use crate::games::rows::pattern::Pattern;
use crate::games::rows::{Overline, Shape};
use crate::rules::{BySide, Side};

/// A longer reach would need too large a table, so such patterns are worked out each time.
const LONGEST_REMEMBERED_REACH: u32 = 5;

#[derive(Debug)]
pub struct Recogniser {
    shape: Shape,
    /// How far along a line a stone can change a pattern.
    pub reach: u32,
    /// Both sides' patterns in a byte, inverted so that 0 is free to mean unknown.
    known: Box<[u8]>,
}

impl Recogniser {
    pub fn new(shape: Shape) -> Self {
        let reach = shape.length() as u32 - u32::from(shape.overline() == Overline::Wins);
        let size = if reach <= LONGEST_REMEMBERED_REACH { 1 << (4 * reach + 2) } else { 0 };
        Self { shape, reach, known: vec![0; size].into() }
    }

    /// The number of the pattern that each side would make on the centre.
    #[inline(always)]
    pub fn patterns(&mut self, stretch: Stretch) -> BySide<u8> {
        let byte = if self.known.is_empty() {
            work_out(stretch, self.shape)
        } else {
            let known = &mut self.known[stretch.key(self.reach)];
            if *known == 0 {
                *known = !work_out(stretch, self.shape);
            }
            !*known
        };
        BySide { first: byte & 15, second: byte >> 4 }
    }
}

#[inline(never)]
fn work_out(stretch: Stretch, shape: Shape) -> u8 {
    let number = |side| Pattern::of(stretch, shape, side) as u8;
    number(Side::First) | number(Side::Second) << 4
}
