//! The mistakes that were made with little time left.

use super::Review;
use crate::record::Record;
use crate::rules::Side;

/// A player is in time trouble with this part of the most time that they have had, unless that is
/// still more than five minutes.
const SHARE_OF_TIME: u64 = 10;
const MOST_MILLIS: u64 = 5 * 60 * 1000;

impl Review {
    /// Notes which mistakes the reviewed record's clocks show to have been made in time trouble.
    pub(super) fn note_time_trouble(&mut self, record: &Record) {
        let clocks: Vec<_> = record.main_line().map(|node| record.notes(node).clock_ms).collect();
        for side in Side::BOTH {
            let own = self.verdicts.iter_mut().zip(&clocks).filter(|(it, _)| it.side == side);
            let (mut most, mut before) = (0, None);
            for (verdict, &after) in own {
                most = most.max(after.unwrap_or(0));
                // With an increment, the clock may show more after the move than before it.
                let left = [before, after].into_iter().flatten().min();
                let is_short = |&left: &u64| left < (most / SHARE_OF_TIME).min(MOST_MILLIS);
                verdict.millis_left = left.filter(is_short).filter(|_| verdict.label.is_some());
                before = after;
            }
        }
    }
}
