//! PEXT bitboards: one instruction turns a slider's blockers into a table index.
#![allow(unsafe_code)]

use std::arch::x86_64::{__cpuid, _pext_u64};
use std::sync::LazyLock;

use super::{Portable, Sliders};
use crate::games::chess::{Bitboard, Square};
use crate::search::Avx2;

/// Every arrangement of a bishop's or a rook's blockers, on every square.
const ARRANGEMENTS: usize = 5248 + 102_400;

/// A token that exists only if the processor has a fast PEXT, with the attack tables.
#[derive(Clone, Copy)]
pub struct Pext(Avx2, &'static Tables);

struct Tables {
    bishop: [SquareTable; 64],
    rook: [SquareTable; 64],
}

#[derive(Clone, Copy)]
struct SquareTable {
    /// The squares on which a piece can block anything.
    blockers: u64,
    /// One entry for each subset of `blockers`, in the order that PEXT numbers them.
    attacks: &'static [Bitboard],
}

impl Pext {
    pub fn detect() -> Option<Self> {
        static TABLES: LazyLock<Option<Tables>> =
            LazyLock::new(|| has_fast_pext().then(Tables::new));
        Some(Self(Avx2::detect()?, TABLES.as_ref()?))
    }

    #[inline(always)]
    fn look_up(self, table: &SquareTable, occupied: Bitboard) -> Bitboard {
        // SAFETY: `self` proves BMI2, and `attacks` has an entry for every index that PEXT can give.
        unsafe { *table.attacks.get_unchecked(_pext_u64(occupied.0, table.blockers) as usize) }
    }
}

impl Sliders for Pext {
    #[inline(always)]
    fn bishop(self, from: Square, occupied: Bitboard) -> Bitboard {
        self.look_up(&self.1.bishop[from.index()], occupied)
    }

    #[inline(always)]
    fn rook(self, from: Square, occupied: Bitboard) -> Bitboard {
        self.look_up(&self.1.rook[from.index()], occupied)
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.run(work)
    }
}

/// AMD's processors before Zen 3 have PEXT, but take a hundred times as long over it.
fn has_fast_pext() -> bool {
    const ZEN_3: u32 = 0x19;
    let is_intel = __cpuid(0).ebx.to_le_bytes() == *b"Genu";
    let signature = __cpuid(1).eax;
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    is_intel || family >= ZEN_3
}

impl Tables {
    fn new() -> Self {
        let mut unused: &'static mut [Bitboard] = vec![Bitboard::EMPTY; ARRANGEMENTS].leak();
        let mut tables = |reach: fn(Portable, Square, Bitboard) -> Bitboard| {
            std::array::from_fn(|index| {
                let from = Square::from_index(index as u8);
                let open = reach(Portable, from, Bitboard::EMPTY);
                let blockers: Bitboard = open
                    .into_iter()
                    .filter(|square| reach(Portable, from, square.bit()) != open)
                    .collect();
                let attacks =
                    unused.split_off_mut(..1 << blockers.count()).expect("they were counted");
                let mut subset = 0;
                for entry in attacks.iter_mut() {
                    *entry = reach(Portable, from, Bitboard(subset));
                    subset = subset.wrapping_sub(blockers.0) & blockers.0;
                }
                SquareTable { blockers: blockers.0, attacks }
            })
        };
        Self { bishop: tables(Portable::bishop), rook: tables(Portable::rook) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_portable_tables() {
        let (Some(pext), mut rng) = (Pext::detect(), fastrand::Rng::with_seed(2)) else { return };
        for from in Bitboard::ALL {
            for _ in 0..2_000 {
                let occupied = Bitboard(rng.u64(..) & rng.u64(..));
                assert_eq!(pext.bishop(from, occupied), Portable.bishop(from, occupied));
                assert_eq!(pext.rook(from, occupied), Portable.rook(from, occupied));
            }
        }
    }
}
