//! The levels below the full engine. `docs/performance.md` has their measurements.

use crate::search::Handicap;

/// Levels 1 to 9. The lower ones often miss an open three, a fork or a VCF.
pub const HANDICAPS: [Handicap; 9] = [
    Handicap::new(1, 200, 3_000).skipping_tactics(85),
    Handicap::new(1, 200, 1_200).skipping_tactics(55),
    Handicap::new(1, 200, 600).skipping_tactics(28),
    Handicap::new(1, 200, 280).skipping_tactics(10),
    Handicap::new(2, 500, 750).skipping_tactics(20),
    Handicap::new(2, 500, 330).skipping_tactics(5),
    Handicap::new(3, 1_500, 250),
    Handicap::new(4, 3_000, 150),
    Handicap::new(6, 10_000, 90),
];
