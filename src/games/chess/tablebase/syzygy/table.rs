//! A file's header, and looking a position up.
//!
//! A table has a part for each file of the leading pawn, and for each side to move that it stores.

use std::io;

use super::index::Encoding;
use super::pairs::Pairs;
use super::source::{Cursor, Source, sound};
use crate::games::chess::tablebase::material::Material;
use crate::games::chess::{BLACK, Piece, Position, Role, WHITE};
use crate::rules::Position as _;

/// The flags of a part of a DTZ table.
const BLACK_TO_MOVE: u8 = 1;
const IS_MAPPED: u8 = 2;
const WINS_IN_PLIES: u8 = 4;
const LOSSES_IN_PLIES: u8 = 8;
const HAS_WIDE_MAP: u8 = 16;
/// More than any win within the fifty-move rule has. It keeps sums from overflowing.
const MAX_STORED_DISTANCE: u16 = 1000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Wdl,
    Dtz,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Wdl, Self::Dtz];

    pub fn extension(self) -> &'static str {
        ["rtbw", "rtbz"][self as usize]
    }

    fn magic(self) -> [u8; 4] {
        [[0x71, 0xe8, 0x23, 0x5d], [0xd7, 0x66, 0x0c, 0xa5]][self as usize]
    }
}

/// Plies to a zeroing move. A table that counts whole moves may give one too few.
#[derive(Clone, Copy)]
pub struct Distance {
    pub least: u16,
    pub most: u16,
}

pub struct Table {
    source: Source,
    /// With the colours as the file has them.
    material: Material,
    sides: usize,
    parts: Vec<Part>,
}

struct Part {
    encoding: Encoding,
    pairs: Pairs,
    /// The distance that each stored value means, for wins and for losses.
    maps: Option<[Vec<u16>; 2]>,
}

impl Table {
    pub fn new(source: Source, material: Material, kind: Kind) -> io::Result<Self> {
        let header = &mut Cursor { source: &source, offset: 0 };
        sound((header.array()? == kind.magic()).then_some(()))?;
        // The flags repeat what the material says.
        header.skip(1);
        let sides = if kind == Kind::Wdl && !material.is_symmetric() { 2 } else { 1 };
        let encodings = read_encodings(header, material, sides)?;
        let stored = Material::from_iter(encodings[0].pieces.iter().copied());
        header.align(2);

        let mut parts = Vec::new();
        for encoding in encodings {
            parts.push(Part { pairs: Pairs::read(header, encoding.size)?, encoding, maps: None });
        }
        for part in
            parts.iter_mut().filter(|it| kind == Kind::Dtz && it.pairs.flags & IS_MAPPED != 0)
        {
            let is_wide = part.pairs.flags & HAS_WIDE_MAP != 0;
            // The last two are for results that the fifty-move rule spoils.
            let [wins, losses, cursed, blessed] = [(); 4].map(|()| read_map(header, is_wide));
            part.maps = Some([wins?, losses?]);
            cursed.and(blessed)?;
        }
        header.align(2);
        for (section, alignment) in [1, 1, 64].into_iter().enumerate() {
            for section in parts.iter_mut().map(|part| &mut part.pairs.sections[section]) {
                header.align(alignment);
                section.offset = header.skip(section.bytes);
            }
        }
        Ok(Self { source, material: stored, sides, parts })
    }

    /// From -2 for a loss to 2 for a win. Between them and a draw are the results that the
    /// fifty-move rule spoils. It may be too low where a capture is best.
    pub fn result(&self, position: &Position) -> io::Result<i8> {
        let (part, is_swapped, _) = self.part(position);
        let value = self.value(part, position, is_swapped)?;
        sound((value <= 4).then(|| value as i8 - 2))
    }

    /// The distance of a win or loss in which no zeroing move is best, if this side to move is stored.
    pub fn distance(&self, position: &Position, is_win: bool) -> io::Result<Option<Distance>> {
        let (part, is_swapped, is_black) = self.part(position);
        if is_black != (part.pairs.flags & BLACK_TO_MOVE != 0) && !self.material.is_symmetric() {
            return Ok(None);
        }
        let mut value = self.value(part, position, is_swapped)?;
        if let Some(maps) = &part.maps {
            value = *sound(maps[usize::from(!is_win)].get(usize::from(value)))?;
        }
        let is_in_plies =
            part.pairs.flags & if is_win { WINS_IN_PLIES } else { LOSSES_IN_PLIES } != 0;
        let least = value.min(MAX_STORED_DISTANCE) * if is_in_plies { 1 } else { 2 } + 1;
        Ok(Some(Distance { least, most: least + u16::from(!is_in_plies) }))
    }

    /// A position's part, whether its colours are swapped there, and whether Black then moves.
    fn part(&self, position: &Position) -> (&Part, bool, bool) {
        let is_black = position.turn() == BLACK;
        let is_swapped = Material::of(position.board()) != self.material
            || (self.material.is_symmetric() && is_black);
        let file = self.parts[0].encoding.file(position.board(), is_swapped);
        let side = usize::from(is_black != is_swapped) % self.sides;
        (&self.parts[file * self.sides + side], is_swapped, is_black != is_swapped)
    }

    fn value(&self, part: &Part, position: &Position, is_swapped: bool) -> io::Result<u16> {
        let index = sound(part.encoding.index(position.board(), is_swapped))?;
        let value = part.pairs.value(&self.source, index)?;
        self.source.check_unchanged().map(|()| value)
    }
}

/// Each byte has four bits for each side to move. The pieces must be those of the file's name.
fn read_encodings(
    header: &mut Cursor,
    material: Material,
    sides: usize,
) -> io::Result<Vec<Encoding>> {
    let have_pawns = [WHITE, BLACK].iter().all(|&side| material.count(side, Role::Pawn) > 0);
    let mut encodings = Vec::new();
    for file in 0..if material.has_pawns() { 4 } else { 1 } {
        let order = header.arrays::<1>(1 + usize::from(have_pawns))?;
        let codes = header.arrays::<1>(material.size())?;
        for side in 0..sides {
            let half = |&[byte]: &[u8; 1]| byte >> (4 * side) & 15;
            let pieces: Vec<_> = sound(codes.iter().map(half).map(Piece::from_code).collect())?;
            sound(
                (Material::from_iter(pieces.iter().copied()).normalized() == material)
                    .then_some(()),
            )?;
            let order = Vec::from_iter(order.iter().map(half));
            encodings.push(sound(Encoding::new(pieces, &order, file))?);
        }
    }
    Ok(encodings)
}

fn read_map(header: &mut Cursor, is_wide: bool) -> io::Result<Vec<u16>> {
    if is_wide {
        header.align(2);
        let count = header.word()?;
        Ok(header.arrays(count.into())?.into_iter().map(u16::from_le_bytes).collect())
    } else {
        let count = header.byte()?;
        Ok(header.arrays(count.into())?.into_iter().map(|[byte]| byte.into()).collect())
    }
}
