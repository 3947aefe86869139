//! What the explorer needs of Othello.

use super::{Position, Squares};
use crate::contract::{Orientation, Symmetry, mix};
use crate::rules::{Position as _, Side};

/// Statistics of the engine's own games.
pub const BOOK: &[u8] = include_bytes!("book.txt.zst");

/// The usual names of openings.
pub const NAMED_LINES: &[(&str, &str)] = &[
    ("diagonal", "c4 c3"),
    ("cow", "c4 c3 d3 c5 d6"),
    ("chimney", "c4 c3 d3 c5 d6 e3"),
    ("bat", "c4 c3 d3 c5 d6 f4 b4"),
    ("heath", "c4 c3 d3 c5 b4"),
    ("buffalo", "c4 c3 d3 c5 f6"),
    ("snake", "c4 c3 d3 c5 b3"),
    ("raccoon-dog", "c4 c3 d3 c5 b5"),
    ("perpendicular", "c4 e3"),
    ("tiger", "c4 e3 f6 e6 f5"),
    ("stephenson", "c4 e3 f6 e6 f5 c5 c3"),
    ("no-kung", "c4 e3 f6 e6 f5 c5 c3 b4"),
    ("kung", "c4 e3 f6 e6 f5 c5 c3 g5"),
    ("compoth", "c4 e3 f6 e6 f5 c5 c3 c6"),
    ("leaders-tiger", "c4 e3 f6 e6 f5 c5 d3"),
    ("brightwell", "c4 e3 f6 e6 f5 c5 d6"),
    ("rose-bill", "c4 e3 f6 e6 f5 c5 f4 g6 f7"),
    ("aubrey", "c4 e3 f6 e6 f5 g6"),
    ("cat", "c4 e3 f5 e6 f4"),
    ("no-cat", "c4 e3 f5 b4"),
    ("italian-opening", "c4 e3 f5 e6 d3"),
    ("horse", "c4 e3 f4 c5 e6"),
    ("ralle", "c4 e3 f4 c5 d6 f3 e6 c6"),
    ("rose", "c4 e3 f4 c5 d6 f3 e6 c3 d3 e2"),
    ("parallel", "c4 c5"),
];

pub fn orientation(position: &Position) -> Orientation {
    let (black, white) = (position.discs(Side::First), position.discs(Side::Second));
    let key = |symmetry| {
        mix(mix(image(black, symmetry)) ^ image(white, symmetry)) ^ position.turn() as u64
    };
    Orientation::canonical(Symmetry::all(8, 8).map(|symmetry| (symmetry, key(symmetry))))
}

#[inline]
fn image(Squares(mut bits): Squares, symmetry: Symmetry) -> u64 {
    if symmetry.mirrors_columns() {
        bits = bits.reverse_bits().swap_bytes();
    }
    if symmetry.mirrors_rows() {
        bits = bits.swap_bytes();
    }
    if symmetry.transposes() {
        // Each step exchanges the blocks on either side of the diagonal, at half the size of the last.
        for (distance, mask) in
            [(28, 0x0000_0000_f0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa)]
        {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^= differing | differing << distance;
        }
    }
    bits
}
