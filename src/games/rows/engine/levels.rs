//! The levels below the full engine. `docs/performance.md` has their measurements.

use crate::search::Handicap;

/// Levels 1 to 9. What the lower ones overlook is an open three, a fork or a run of fours.
pub const LADDER: [Handicap; 9] = [
    Handicap::new(1, 200, 3_000).overlooking(100),
    Handicap::new(1, 200, 1_500).overlooking(70),
    Handicap::new(1, 200, 900).overlooking(45),
    Handicap::new(1, 200, 600).overlooking(20),
    Handicap::new(2, 500, 500).overlooking(10),
    Handicap::new(2, 500, 300),
    Handicap::new(3, 1_500, 200),
    Handicap::new(5, 5_000, 120),
    Handicap::new(8, 20_000, 60),
];
