//! Which weights apply to a board.
//!
//! A pattern is a fixed set of squares, with a weight for each of its configurations. The squares,
//! read as digits in base three, give the weight's index.

use std::sync::LazyLock;

use crate::games::othello::Board;

/// Each pattern's squares, and how many distinct placements it has under the [`SYMMETRIES`].
pub const PATTERNS: [(&[u8], usize); 11] = [
    // An edge with its two X-squares, and two blocks in a corner.
    (&[9, 0, 1, 2, 3, 4, 5, 6, 7, 14], 4),
    (&[0, 1, 2, 3, 4, 8, 9, 10, 11, 12], 8),
    (&[0, 1, 2, 8, 9, 10, 16, 17, 18], 4),
    // The inner rows.
    (&[8, 9, 10, 11, 12, 13, 14, 15], 4),
    (&[16, 17, 18, 19, 20, 21, 22, 23], 4),
    (&[24, 25, 26, 27, 28, 29, 30, 31], 4),
    // The diagonals.
    (&[0, 9, 18, 27, 36, 45, 54, 63], 2),
    (&[1, 10, 19, 28, 37, 46, 55], 4),
    (&[2, 11, 20, 29, 38, 47], 4),
    (&[3, 12, 21, 30, 39], 4),
    (&[4, 13, 22, 31], 4),
];
/// Four quarter turns, and then their mirror images.
pub const SYMMETRIES: usize = 8;
/// The total number of pattern placements.
pub const PLACEMENTS: usize = 46;
/// The placements, padded to a whole number of SIMD vectors.
const LANES: usize = PLACEMENTS.next_multiple_of(16);

/// Where the weights of each placement's pattern begin, and last, where they all end.
pub const OFFSETS: [usize; PLACEMENTS + 1] = {
    let (mut offsets, mut pattern, mut placement, mut offset) = ([0; PLACEMENTS + 1], 0, 0, 0);
    while pattern < PATTERNS.len() {
        let (squares, count) = PATTERNS[pattern];
        let end = placement + count;
        while placement < end {
            offsets[placement] = offset;
            placement += 1;
        }
        offset += 3_usize.pow(squares.len() as u32);
        pattern += 1;
    }
    offsets[PLACEMENTS] = offset;
    offsets
};

pub static INDEX_TABLE: LazyLock<IndexTable> = LazyLock::new(IndexTable::new);

/// What the discs of each row add to every placement's index. All indices then take sixteen vector
/// additions, so they need no incremental updates.
pub struct IndexTable(Box<[[PatternIndices; 256]; 8]>);

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct PatternIndices(pub [u16; LANES]);

impl IndexTable {
    fn new() -> Self {
        let mut rows = vec![[PatternIndices([0; LANES]); 256]; 8];
        let placements = PATTERNS
            .iter()
            .flat_map(|&(squares, count)| (0..count).map(move |symmetry| (squares, symmetry)));
        for (placement, (squares, symmetry)) in placements.enumerate() {
            for (power, &square) in (0..).zip(squares) {
                let square = usize::from(transform(square, symmetry));
                for discs in (0..256).filter(|discs| discs >> (square % 8) & 1 == 1) {
                    rows[square / 8][discs].0[placement] += 3_u16.pow(power);
                }
            }
        }
        Self(rows.try_into().ok().expect("the length is right"))
    }

    /// Each placement's index. The mover's disc is the digit 1, and the opponent's is 2.
    #[inline(always)]
    pub fn indices(&self, board: Board) -> PatternIndices {
        let (own, opposing) = (board.own().0.to_le_bytes(), board.opposing().0.to_le_bytes());
        let mut indices = PatternIndices([0; LANES]);
        for (row, table) in self.0.iter().enumerate() {
            let (ones, twos) = (&table[usize::from(own[row])], &table[usize::from(opposing[row])]);
            for lane in 0..LANES {
                indices.0[lane] += ones.0[lane] + 2 * twos.0[lane];
            }
        }
        indices
    }
}

/// Where a symmetry takes a square.
pub fn transform(square: u8, symmetry: usize) -> u8 {
    let mirrored = if symmetry < SYMMETRIES / 2 { square } else { square ^ 7 };
    (0..symmetry % 4).fold(mirrored, |square, _| square % 8 * 8 + (7 - square / 8))
}
