//! The levels below the full engine. `docs/performance.md` has their measurements.

use crate::search::Handicap;

/// Levels 1 to 9. What the lower ones overlook is an open three, a fork or a run of fours.
pub const LADDER: [Handicap; 9] = [
    Handicap::new(1, 200, 3_000).overlooking(85),
    Handicap::new(1, 200, 1_200).overlooking(55),
    Handicap::new(1, 200, 600).overlooking(28),
    Handicap::new(1, 200, 280).overlooking(10),
    Handicap::new(2, 500, 750).overlooking(20),
    Handicap::new(2, 500, 330).overlooking(5),
    Handicap::new(3, 1_500, 250),
    Handicap::new(4, 3_000, 150),
    Handicap::new(6, 10_000, 90),
];
