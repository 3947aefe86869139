use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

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

/// The stored result of searching a position.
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
    /// Whether the position has been on a principal variation, for an engine that keeps track.
    pub was_pv: bool,
}

impl Entry {
    /// The `best` of an entry without a best move. Storing it keeps the position's earlier best
    /// move.
    pub const NO_MOVE: u16 = u16::MAX;

    /// The stored score if its bound shows that it is more accurate than `estimate`, and otherwise
    /// `estimate`.
    #[inline]
    pub fn refine(self, estimate: Score) -> Score {
        match self.bound {
            Bound::Upper => self.score.min(estimate),
            Bound::Lower => self.score.max(estimate),
            Bound::Exact => self.score,
        }
    }

    /// The score, if it makes a search to `depth` with the window `alpha..beta` needless.
    #[inline]
    pub fn cutoff(self, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let settles = match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        };
        (settles && u32::from(self.depth) >= depth).then_some(self.score)
    }

    #[inline]
    fn pack(self, generation: u8) -> u64 {
        u64::from(self.best)
            | u64::from(self.score.0 as u16) << 16
            | u64::from(self.depth) << 32
            | (self.bound as u64) << 40
            | u64::from(generation) << 48
            | u64::from(self.was_pv) << 56
    }

    #[inline]
    fn unpack(bits: u64) -> Option<Self> {
        let bound = match (bits >> 40) as u8 {
            1 => Bound::Upper,
            2 => Bound::Lower,
            3 => Bound::Exact,
            _ => return None,
        };
        let score = Score(i32::from((bits >> 16) as i16));
        Some(Self {
            best: bits as u16,
            score,
            depth: (bits >> 32) as u8,
            bound,
            was_pv: bits >> 56 != 0,
        })
    }
}

/// Lockless hashing: the hash is stored XORed with the entry, so a slot that two threads wrote at
/// once matches neither position.
#[derive(Debug, Default)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

/// The slots that a position may be in: one cache line.
#[derive(Debug, Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// Remembers searched positions by their hash. Threads can share it without locks.
#[derive(Debug)]
pub struct TranspositionTable {
    buckets: Box<[Bucket]>,
    generation: AtomicU8,
    root: AtomicU64,
}

impl TranspositionTable {
    /// The replacement scheme values an entry at its depth, less this much for each generation of
    /// its age.
    const PLIES_PER_GENERATION: i32 = 4;
    /// A bound doesn't replace the same position's entry from this search if it is this much shallower.
    const SHALLOWER_PLIES: u8 = 4;

    /// An empty table of about this size.
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::with_capacity(count);
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Self { buckets: buckets.into(), generation: AtomicU8::new(0), root: AtomicU64::new(0) }
    }

    /// Removes every entry and keeps the allocation. No search may be running.
    pub fn clear(&self) {
        for slot in self.buckets.iter().flat_map(|bucket| &bucket.0) {
            slot.check.store(0, Relaxed);
            slot.entry.store(0, Relaxed);
        }
        self.generation.store(0, Relaxed);
        self.root.store(0, Relaxed);
    }

    /// Starts a new generation, unless the new search has the same root as the last one.
    pub fn age(&self, root: u64) {
        if self.root.swap(root, Relaxed) != root {
            self.generation.fetch_add(1, Relaxed);
        }
    }

    /// What is known of a position that is met `ply` plies from the root.
    #[inline(always)]
    pub fn probe(&self, hash: u64, ply: u32) -> Option<Entry> {
        let mut found = 0;
        for slot in &self.bucket(hash).0 {
            let bits = slot.entry.load(Relaxed);
            found = if slot.check.load(Relaxed) ^ bits == hash { bits } else { found };
        }
        Entry::unpack(found).map(|entry| Entry { score: entry.score.delayed(ply as i32), ..entry })
    }

    /// Stores the result for a position `ply` plies from the root. In a full bucket it replaces the
    /// shallowest or oldest entry.
    #[inline(always)]
    pub fn store(&self, hash: u64, ply: u32, mut entry: Entry) {
        let (slots, generation) = (&self.bucket(hash).0, self.generation.load(Relaxed));
        let (mut chosen, mut lowest_priority) = (&slots[0], i32::MAX);
        for slot in slots {
            let bits = slot.entry.load(Relaxed);
            let Some(old) = Entry::unpack(bits) else {
                chosen = slot;
                break;
            };
            let age = generation.wrapping_sub((bits >> 48) as u8);
            if slot.check.load(Relaxed) ^ bits == hash {
                if age == 0
                    && entry.bound != Bound::Exact
                    && entry.depth.saturating_add(Self::SHALLOWER_PLIES) <= old.depth
                {
                    return;
                }
                entry.best = if entry.best == Entry::NO_MOVE { old.best } else { entry.best };
                chosen = slot;
                break;
            }
            let priority = i32::from(old.depth) - Self::PLIES_PER_GENERATION * i32::from(age);
            if priority < lowest_priority {
                (chosen, lowest_priority) = (slot, priority);
            }
        }
        // Mate scores are stored relative to the position, because it may be reached again at
        // another ply.
        let bits = Entry { score: entry.score.delayed(-(ply as i32)), ..entry }.pack(generation);
        chosen.entry.store(bits, Relaxed);
        chosen.check.store(hash ^ bits, Relaxed);
    }

    /// Starts to fetch a position's bucket from memory, which takes longer than a node.
    #[inline(always)]
    #[allow(unsafe_code, unused_variables)]
    pub fn prefetch(&self, hash: u64) {
        // SAFETY: every x86-64 processor has the instruction, and it reads nothing that can fault.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self.bucket(hash)).cast());
        }
        // SAFETY: the same holds for 64-bit Arm.
        #[cfg(target_arch = "aarch64")]
        unsafe {
            let bucket = std::ptr::from_ref(self.bucket(hash));
            std::arch::asm!("prfm pldl1keep, [{}]", in(reg) bucket, options(nostack, readonly));
        }
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize]
    }
}

/// Huge pages avoid a TLB miss on nearly every probe.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    use rustix::mm::{Advice, madvise};
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies inside `memory`, and this advice changes none of its contents.
        let _ = unsafe { madvise(start.add(skipped).cast(), length, Advice::LinuxHugepage) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry_or_else_an_old_one() {
        let table = TranspositionTable::new(0);
        let store = |hash, depth| {
            table.store(
                hash,
                0,
                Entry { best: 7, score: Score::DRAW, depth, bound: Bound::Lower, was_pv: false },
            )
        };
        let kept = || (1..=7).filter(|&hash| table.probe(hash, 0).is_some()).collect::<Vec<_>>();
        [(1, 5), (2, 1), (3, 4), (4, 9), (5, 3)]
            .into_iter()
            .for_each(|(hash, depth)| store(hash, depth));
        assert_eq!(kept(), [1, 3, 4, 5]);
        table.age(99);
        [(6, 1), (7, 1)].into_iter().for_each(|(hash, depth)| store(hash, depth));
        assert_eq!(kept(), [1, 4, 6, 7]);
    }

    #[test]
    fn a_win_keeps_its_distance_from_the_position() {
        let table = TranspositionTable::new(1024);
        let entry = Entry {
            best: 7,
            score: Score::loss_in(9),
            depth: 4,
            bound: Bound::Exact,
            was_pv: true,
        };
        table.store(42, 5, entry);
        assert_eq!(table.probe(42, 5), Some(entry));
        assert_eq!(table.probe(42, 2).unwrap().score, Score::loss_in(6));
        assert_eq!(table.probe(43, 5), None);
        assert_eq!(table.probe(0, 0), None);
    }
}
