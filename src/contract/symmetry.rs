//! Recognising a position however it arose, and whichever way the board is turned.

use super::{Cell, Layout};

/// One of the eight rotations and reflections of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The one that changes nothing.
    pub const IDENTITY: Self = Self(0);

    /// Those of a board of this size, the identity first. An oblong has four.
    pub fn all(width: usize, height: usize) -> impl Iterator<Item = Self> {
        (0..if width == height { 8 } else { 4 }).map(Self)
    }

    /// Whether it first exchanges left and right.
    pub const fn mirrors_columns(self) -> bool {
        self.0 & 1 != 0
    }

    /// Whether it first exchanges top and bottom.
    pub const fn mirrors_rows(self) -> bool {
        self.0 & 2 != 0
    }

    /// Whether it then exchanges columns and rows.
    pub const fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    /// The one that undoes it.
    #[must_use]
    pub const fn inverse(self) -> Self {
        let is_quarter_turn = self.transposes() && self.mirrors_columns() != self.mirrors_rows();
        if is_quarter_turn { Self(self.0 ^ 3) } else { self }
    }

    /// Where it takes a cell of a board of this size.
    #[inline]
    pub const fn apply(self, cell: Cell, width: usize, height: usize) -> Cell {
        let (column, row) = (cell.0 as usize % width, cell.0 as usize / width);
        let column = if self.mirrors_columns() { width - 1 - column } else { column };
        let row = if self.mirrors_rows() { height - 1 - row } else { row };
        Cell(if self.transposes() { column * width + row } else { row * width + column } as u16)
    }

    /// Where it takes a move that is named by its cell. Any other move stays as it is.
    pub fn apply_to_move(self, layout: &Layout, id: &str) -> String {
        layout.named(id).map_or_else(|| id.to_owned(), |cell| layout.name(self.on(layout, cell)))
    }

    fn on(self, layout: &Layout, cell: Cell) -> Cell {
        self.apply(cell, layout.columns.len(), layout.rows.len())
    }
}

/// How a position relates to its *canonical* image, which stands for all its rotations and reflections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    /// A hash of the canonical image and of the rules. It is stored, so it is the same in every release.
    pub key: u64,
    /// A bit for each symmetry that gives the canonical image. A symmetric position has several.
    symmetries: u8,
}

impl Orientation {
    /// That of a position in a game without symmetries.
    pub const fn fixed(key: u64) -> Self {
        Self { key, symmetries: 1 << Symmetry::IDENTITY.0 }
    }

    /// That of a position in a game of placements, given the hash of each of its images.
    #[inline]
    pub fn canonical(images: impl Iterator<Item = (Symmetry, u64)>) -> Self {
        let mut least = Self { key: u64::MAX, symmetries: 0 };
        for (symmetry, key) in images {
            if key < least.key {
                least = Self { key, symmetries: 0 };
            }
            least.symmetries |= u8::from(key == least.key) << symmetry.0;
        }
        // The least of several hashes is small, and an index needs keys that are evenly spread.
        Self { key: mix(least.key), ..least }
    }

    /// The cell that a placement has in the canonical image. Moves that mirror each other in a symmetric
    /// position have the same.
    #[inline]
    pub fn canonical_cell(self, cell: Cell, width: usize, height: usize) -> Cell {
        let images = self.symmetries().map(|symmetry| symmetry.apply(cell, width, height));
        images.min().unwrap_or(cell)
    }

    /// The id that a move has in the canonical image.
    pub fn to_canonical(self, layout: &Layout, id: &str) -> String {
        let image = |cell| self.canonical_cell(cell, layout.columns.len(), layout.rows.len());
        layout.named(id).map_or_else(|| id.to_owned(), |cell| layout.name(image(cell)))
    }

    /// The id that a move of the canonical image has here. Of moves that mirror each other, it is the
    /// one furthest to the upper right, as players write openings.
    pub fn from_canonical(self, layout: &Layout, id: &str) -> String {
        let Some(cell) = layout.named(id) else { return id.to_owned() };
        let images = self.symmetries().map(|symmetry| symmetry.inverse().on(layout, cell));
        let usual = images.max_by_key(|&image| {
            let (column, row) = layout.coordinates(image);
            (column.cast_signed() - row.cast_signed(), column)
        });
        layout.name(usual.unwrap_or(cell))
    }

    fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        (0..8).filter(move |bit| self.symmetries >> bit & 1 == 1).map(Symmetry)
    }
}

/// A move that was played in a position, in a form that transpositions and symmetries share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Visit {
    /// The position's [key](Orientation::key).
    pub key: u64,
    /// The move's [code](super::Rulebook::move_code).
    pub code: u16,
}

/// Spreads the bits of a number, as the SplitMix64 generator does.
#[inline]
pub const fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// A hash of some text that is the same in every release.
pub fn hash_text(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_inverse_undoes_each_symmetry() {
        for (width, height) in [(8, 8), (5, 3)] {
            for symmetry in Symmetry::all(width, height) {
                for cell in (0..width * height).map(|index| Cell(index as u16)) {
                    let image = symmetry.apply(cell, width, height);
                    assert_eq!(symmetry.inverse().apply(image, width, height), cell);
                }
            }
        }
    }
}
