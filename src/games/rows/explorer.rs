//! What the explorer needs of the row games.

use super::variant::Kind;
use super::{Position, Shape, Variant};
use crate::contract::{Cell, Orientation, Symmetry, mix};
use crate::rules::{Position as _, Side};

/// Statistics of the engine's own games.
pub fn book(variant: Variant) -> &'static [u8] {
    match variant.kind {
        Kind::Gomoku if variant.has_usual_size() => include_bytes!("books/gomoku.txt.zst"),
        Kind::Renju if variant.has_usual_size() => include_bytes!("books/renju.txt.zst"),
        _ => &[],
    }
}

/// Renju's 26 openings, which are named by the third stone, on the usual board.
pub fn named_lines(shape: Shape) -> &'static [(&'static str, &'static str)] {
    const LINES: &[(&str, &str)] = &[
        ("direct", "h8 h9"),
        ("kansei", "h8 h9 h10"),
        ("keigetsu", "h8 h9 i10"),
        ("sosei", "h8 h9 j10"),
        ("kagetsu", "h8 h9 i9"),
        ("zangetsu", "h8 h9 j9"),
        ("ugetsu", "h8 h9 i8"),
        ("kinsei", "h8 h9 j8"),
        ("shogetsu", "h8 h9 h7"),
        ("kyugetsu", "h8 h9 i7"),
        ("shingetsu", "h8 h9 j7"),
        ("zuisei", "h8 h9 h6"),
        ("sangetsu", "h8 h9 i6"),
        ("yusei", "h8 h9 j6"),
        ("indirect", "h8 i9"),
        ("chosei", "h8 i9 j10"),
        ("kyogetsu", "h8 i9 j9"),
        ("kosei", "h8 i9 j8"),
        ("suigetsu", "h8 i9 j7"),
        ("ryusei", "h8 i9 j6"),
        ("ungetsu", "h8 i9 i8"),
        ("hogetsu", "h8 i9 i7"),
        ("rangetsu", "h8 i9 i6"),
        ("gingetsu", "h8 i9 h7"),
        ("myojo", "h8 i9 h6"),
        ("shagetsu", "h8 i9 g7"),
        ("meigetsu", "h8 i9 g6"),
        ("suisei", "h8 i9 f6"),
    ];
    if (shape.width(), shape.height(), shape.length()) == (15, 15, 5) { LINES } else { &[] }
}

pub fn orientation(position: &Position) -> Orientation {
    let shape = position.shape();
    let (width, height) = (shape.width(), shape.height());
    let facts =
        [width, height, shape.length(), shape.overline() as usize, position.turn() as usize];
    let empty = facts.into_iter().fold(0, |hash, fact| mix(hash ^ fact as u64));
    let mut keys = [empty; 8];
    for side in Side::BOTH {
        for point in position.stones(side).iter() {
            for (key, symmetry) in keys.iter_mut().zip(Symmetry::all(width, height)) {
                let Cell(image) = symmetry.apply(Cell(point.0), width, height);
                *key ^= mix(2 * u64::from(image) + side as u64);
            }
        }
    }
    Orientation::canonical(Symmetry::all(width, height).zip(keys))
}
