//! Static proofs that an attack fails: the Erdős–Selfridge criterion, and pairing strategies.

use super::hypergraph::{COMPLETE, MAX_POINTS, Rows, potential};
use crate::games::rows::lines::bits_in;

/// Rows with more potential than this are hardly ever paired, so it isn't tried.
const MAX_PAIRED_POTENTIAL: u32 = 5 * COMPLETE / 2;
/// The greedy pairing's score for covering a row, and its penalties for taking a point from a row
/// that has this many left.
const COVER_BONUS: i32 = 12;
const PENALTIES: [i32; 6] = [0, 0, 1_000, 9, 5, 3];

/// Erdős and Selfridge: a defender who always takes the point of most potential keeps the total
/// from growing, so no row is completed if it is below that of one.
pub fn fails_erdos_selfridge(rows: &Rows, is_attackers_turn: bool) -> bool {
    total_potential(rows) << u32::from(is_attackers_turn) < COMPLETE
}

/// Hales and Jewett: if every row holds one of some disjoint pairs of points, the defender answers
/// each with its partner. The pairs are chosen greedily, so some pairings are missed.
pub fn can_be_paired(rows: &Rows) -> bool {
    if total_potential(rows) > MAX_PAIRED_POTENTIAL {
        return false;
    }
    let mut rows = rows.clone();
    while let Some(&tightest) = rows.iter().min_by_key(|row| row.count_ones()) {
        let mut penalties = [0; MAX_POINTS];
        let touching: Rows = rows.iter().copied().filter(|row| row & tightest != 0).collect();
        let penalty = |row: u64| PENALTIES[(row.count_ones() as usize).min(PENALTIES.len() - 1)];
        for &row in &touching {
            bits_in(row & tightest).for_each(|bit| penalties[bit] += penalty(row));
        }
        let score = |&(one, other): &(usize, usize)| {
            let pair = 1 << one | 1 << other;
            let covered = touching.iter().filter(|&row| row & pair == pair);
            covered.map(|&row| COVER_BONUS + 2 * penalty(row)).sum::<i32>()
                - penalties[one]
                - penalties[other]
        };
        let pairs = bits_in(tightest)
            .flat_map(|one| bits_in(tightest & !(u64::MAX << one)).map(move |other| (one, other)));
        let Some((one, other)) = pairs.max_by_key(score) else { return false };
        let pair: u64 = 1 << one | 1 << other;
        rows.retain(|row| std::mem::replace(row, *row & !pair) & pair != pair);
    }
    true
}

fn total_potential(rows: &Rows) -> u32 {
    rows.iter().map(|&row| potential(row)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_that_share_a_pair_are_paired_and_a_fork_is_not() {
        let rows = |rows: &[u64]| Rows::try_from(rows).unwrap();
        assert!(can_be_paired(&rows(&[0b0111, 0b1110, 0b11_0001])));
        assert!(!can_be_paired(&rows(&[0b011, 0b110])));
        assert!(fails_erdos_selfridge(&rows(&[0b011, 0b110]), false));
        assert!(!fails_erdos_selfridge(&rows(&[0b011, 0b110]), true));
    }
}
