//! Arguments that an attack must fail, whatever is played.

use super::race::{COMPLETE, MOST_POINTS, Rows, potential};
use crate::games::rows::lines::bits_in;

/// Rows with more potential than this are hardly ever paired, so it isn't tried.
const MOST_PAIRED_POTENTIAL: u32 = 5 * COMPLETE / 2;
/// What covering a row is worth, against the harm of taking a point from one that has this many.
const COVER: i32 = 12;
const HARM: [i32; 6] = [0, 0, 1_000, 9, 5, 3];

/// Erdős and Selfridge: a defender who always takes the point of most potential keeps the total
/// from growing, so no row is completed if it is below that of one.
pub fn is_too_thin(rows: &Rows, is_attackers_turn: bool) -> bool {
    total_potential(rows) << u32::from(is_attackers_turn) < COMPLETE
}

/// Hales and Jewett: if every row holds one of some disjoint pairs of points, the defender answers
/// each with its partner. The pairs are chosen greedily, so some pairings are missed.
pub fn can_be_paired(rows: &Rows) -> bool {
    if total_potential(rows) > MOST_PAIRED_POTENTIAL {
        return false;
    }
    let mut rows = rows.clone();
    while let Some(&tightest) = rows.iter().min_by_key(|row| row.count_ones()) {
        let mut harms = [0; MOST_POINTS];
        let touching: Rows = rows.iter().copied().filter(|row| row & tightest != 0).collect();
        let harm = |row: u64| HARM[(row.count_ones() as usize).min(HARM.len() - 1)];
        for &row in &touching {
            bits_in(row & tightest).for_each(|bit| harms[bit] += harm(row));
        }
        let merit = |&(one, other): &(usize, usize)| {
            let pair = 1 << one | 1 << other;
            let covered = touching.iter().filter(|&row| row & pair == pair);
            covered.map(|&row| COVER + 2 * harm(row)).sum::<i32>() - harms[one] - harms[other]
        };
        let pairs = bits_in(tightest)
            .flat_map(|one| bits_in(tightest & !(u64::MAX << one)).map(move |other| (one, other)));
        let Some((one, other)) = pairs.max_by_key(merit) else { return false };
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
        assert!(is_too_thin(&rows(&[0b011, 0b110]), false));
        assert!(!is_too_thin(&rows(&[0b011, 0b110]), true));
    }
}
