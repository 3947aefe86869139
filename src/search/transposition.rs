use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Score;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The true score is at most this.
    Upper = 1,
    /// The true score is at least this.
    Lower = 2,
    /// It is the true score.
    Exact = 3,
}

impl Bound {
    /// What `score` means when it came from a search with the window `alpha..beta`.
    pub fn of(score: Score, alpha: Score, beta: Score) -> Self {
        if score >= beta {
            Self::Lower
        } else if score > alpha {
            Self::Exact
        } else {
            Self::Upper
        }
    }
}

/// What a search learnt about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best move, in the game's own encoding. After a hash collision it may be illegal.
    pub best: u16,
    /// The value found.
    pub score: Score,
    /// How deep the search was.
    pub depth: u8,
    /// What the value means.
    pub bound: Bound,
}

impl Entry {
    /// The score, if it makes a search to `depth` with the window `alpha..beta` needless.
    pub fn cutoff(self, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let settles = match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        };
        (settles && u32::from(self.depth) >= depth).then_some(self.score)
    }

    fn pack(self) -> u64 {
        u64::from(self.best)
            | u64::from(self.score.0 as u16) << 16
            | u64::from(self.depth) << 32
            | (self.bound as u64) << 40
    }

    fn unpack(bits: u64) -> Option<Self> {
        let bound = match bits >> 40 {
            1 => Bound::Upper,
            2 => Bound::Lower,
            3 => Bound::Exact,
            _ => return None,
        };
        let score = Score(i32::from((bits >> 16) as i16));
        Some(Self { best: bits as u16, score, depth: (bits >> 32) as u8, bound })
    }
}

/// The hash is stored XORed with the entry, so that a slot torn between two threads matches
/// neither of their positions.
#[derive(Debug, Default)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

/// Remembers searched positions by their hash. Threads can share it without locks.
#[derive(Debug)]
pub struct TranspositionTable {
    slots: Box<[Slot]>,
}

impl TranspositionTable {
    /// An empty table of about this size.
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Slot>()).max(1);
        Self { slots: std::iter::repeat_with(Slot::default).take(count).collect() }
    }

    /// What is known of a position that is met `ply` plies from the root.
    #[inline]
    pub fn probe(&self, hash: u64, ply: u32) -> Option<Entry> {
        let slot = self.slot(hash);
        let bits = slot.entry.load(Relaxed);
        if slot.check.load(Relaxed) ^ bits != hash {
            return None;
        }
        Entry::unpack(bits).map(|entry| Entry { score: entry.score.delayed(ply as i32), ..entry })
    }

    /// Remembers a position that was searched `ply` plies from the root.
    #[inline]
    pub fn store(&self, hash: u64, ply: u32, entry: Entry) {
        // A win's distance is kept from the position, which may next be met at another ply.
        let bits = Entry { score: entry.score.delayed(-(ply as i32)), ..entry }.pack();
        let slot = self.slot(hash);
        slot.entry.store(bits, Relaxed);
        slot.check.store(hash ^ bits, Relaxed);
    }

    #[inline]
    fn slot(&self, hash: u64) -> &Slot {
        &self.slots[((u128::from(hash) * self.slots.len() as u128) >> 64) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_keeps_its_distance_from_the_position() {
        let table = TranspositionTable::new(1024);
        let entry = Entry { best: 7, score: Score::loss_in(9), depth: 4, bound: Bound::Exact };
        table.store(42, 5, entry);
        assert_eq!(table.probe(42, 5), Some(entry));
        assert_eq!(table.probe(42, 2).unwrap().score, Score::loss_in(6));
        assert_eq!(table.probe(43, 5), None);
        assert_eq!(table.probe(0, 0), None);
    }
}
