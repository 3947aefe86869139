//! Sliding attacks for any processor.
//!
//! Only the six inner squares of a line can block anything. One multiplication gathers them into a
//! six-bit index ("kindergarten bitboards"), so the tables are small enough to fill at compile time.

use super::Sliders;
use crate::games::chess::{Bitboard, Square};

/// A step, in files and ranks.
pub type Direction = (i8, i8);

const A_FILE: u64 = Bitboard::file(0).0;
/// Multiplying by it copies each square of a rank or diagonal to the top rank, one file along.
const RANK_MAGIC: u64 = Bitboard::file(1).0;
/// The diagonal from c2 to h7, which does the same for the a-file.
const FILE_MAGIC: u64 = ray(Square::new(1, 0), (1, 1), 0);

static DIAGONALS: [u64; 64] = lines((1, 1));
static ANTIDIAGONALS: [u64; 64] = lines((1, -1));
/// By file and blockers: the attacks along a rank, repeated on every rank.
static RANK_ATTACKS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (file, blockers) = (entry / 64, (entry as u64 % 64) << 1);
        let attacks = both_ways(Square::new(file as u8, 0), (1, 0), blockers);
        table[file][gather(blockers, RANK_MAGIC)] = attacks * A_FILE;
        entry += 1;
    }
    table
};
/// By rank and blockers: the attacks along the a-file.
static FILE_ATTACKS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (rank, blockers) = (entry / 64, rank_to_a_file((entry as u64 % 64) << 1));
        let attacks = both_ways(Square::new(0, rank as u8), (0, 1), blockers);
        table[rank][gather(blockers, FILE_MAGIC)] = attacks;
        entry += 1;
    }
    table
};

/// The [`Sliders`] that need no particular instructions.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Sliders for Portable {
    #[inline(always)]
    fn bishop(self, from: Square, occupied: Bitboard) -> Bitboard {
        line_attacks(from, diagonal(from), occupied)
            | line_attacks(from, antidiagonal(from), occupied)
    }

    #[inline(always)]
    fn rook(self, from: Square, occupied: Bitboard) -> Bitboard {
        let blockers = gather(occupied.0 >> from.file() & A_FILE, FILE_MAGIC);
        let file_attacks =
            Bitboard(FILE_ATTACKS[usize::from(from.rank())][blockers] << from.file());
        file_attacks | line_attacks(from, Bitboard::rank(from.rank()), occupied)
    }

    #[inline(never)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// The other squares on the line through this one that is parallel to a1-h8.
#[inline(always)]
pub fn diagonal(square: Square) -> Bitboard {
    Bitboard(DIAGONALS[square.index()])
}

/// The other squares on the line through this one that is parallel to h1-a8.
#[inline(always)]
pub fn antidiagonal(square: Square) -> Bitboard {
    Bitboard(ANTIDIAGONALS[square.index()])
}

/// The attacks along a line that crosses each file at most once.
#[inline(always)]
fn line_attacks(from: Square, line: Bitboard, occupied: Bitboard) -> Bitboard {
    let blockers = gather((occupied & line).0, RANK_MAGIC);
    Bitboard(RANK_ATTACKS[usize::from(from.file())][blockers]) & line
}

#[inline(always)]
const fn gather(blockers: u64, magic: u64) -> usize {
    (blockers.wrapping_mul(magic) >> 58) as usize
}

/// Walks from a square to the edge or the first blocker. Slow: it is for filling tables.
pub const fn ray(from: Square, (files, ranks): Direction, blockers: u64) -> u64 {
    let (mut file, mut rank) = (from.file() as i8 + files, from.rank() as i8 + ranks);
    let mut squares = 0;
    while matches!((file, rank), (0..8, 0..8)) && squares & blockers == 0 {
        squares |= Square::new(file as u8, rank as u8).bit().0;
        (file, rank) = (file + files, rank + ranks);
    }
    squares
}

/// A [`ray`] and its opposite.
pub const fn both_ways(from: Square, (files, ranks): Direction, blockers: u64) -> u64 {
    ray(from, (files, ranks), blockers) | ray(from, (-files, -ranks), blockers)
}

const fn lines(direction: Direction) -> [u64; 64] {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 {
        table[index] = both_ways(Square::from_index(index as u8), direction, 0);
        index += 1;
    }
    table
}

const fn rank_to_a_file(first_rank: u64) -> u64 {
    if first_rank == 0 { 0 } else { first_rank & 1 | rank_to_a_file(first_rank >> 1) << 8 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_agree_with_walking() {
        let mut rng = fastrand::Rng::with_seed(1);
        for from in Bitboard::ALL {
            for _ in 0..2_000 {
                let blockers = rng.u64(..) & if rng.bool() { rng.u64(..) } else { u64::MAX };
                let walk = |direction| Bitboard(both_ways(from, direction, blockers));
                assert_eq!(Portable.rook(from, Bitboard(blockers)), walk((1, 0)) | walk((0, 1)));
                assert_eq!(Portable.bishop(from, Bitboard(blockers)), walk((1, 1)) | walk((1, -1)));
            }
        }
    }
}
