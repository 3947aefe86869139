//! The levels below the full engine. `docs/performance.md` has their measurements.

use crate::search::Handicap;

/// Levels 1 to 9. One ply deep, the engine sees whether the piece that it moves will be taken, but
/// no threat elsewhere. Level 1's error is too small to hide that it can take back a piece.
pub const LADDER: [Handicap; 9] = [
    Handicap { depth: 1, nodes: 200, error: 150 },
    Handicap { depth: 2, nodes: 600, error: 200 },
    Handicap { depth: 2, nodes: 1_500, error: 120 },
    Handicap { depth: 3, nodes: 3_000, error: 100 },
    Handicap { depth: 4, nodes: 8_000, error: 75 },
    Handicap { depth: 5, nodes: 20_000, error: 50 },
    Handicap { depth: 7, nodes: 50_000, error: 30 },
    Handicap { depth: 9, nodes: 130_000, error: 15 },
    Handicap { depth: 12, nodes: 400_000, error: 5 },
];

/// On Stockfish's `UCI_Elo` scale, to the nearest fifty.
pub const RATINGS: [u16; 10] = [400, 650, 900, 1150, 1400, 1650, 1900, 2150, 2400, 3200];
