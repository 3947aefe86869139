//! The levels below the full engine. `docs/performance.md` has their measurements.

use crate::games::chess::Position;
use crate::search::{Handicap, Level, Misjudgement};

/// Levels 1 to 9. One ply deep, the engine sees no threat but that the piece which it moves may be
/// taken, and the lowest levels often overlook even that.
const LADDER: [Handicap; 9] = [
    Handicap::new(1, 200, 550).overlooking(75),
    Handicap::new(1, 200, 280).overlooking(35),
    Handicap::new(1, 200, 150).overlooking(6),
    Handicap::new(1, 200, 20),
    Handicap::new(2, 600, 170),
    Handicap::new(4, 2_000, 132),
    Handicap::new(5, 4_000, 66),
    Handicap::new(6, 8_000, 40),
    Handicap::new(7, 16_000, 15),
];

/// On an engine scale, and rough: `docs/performance.md` says what it is anchored to.
pub const RATINGS: [u16; 10] = [400, 600, 850, 1050, 1300, 1500, 1700, 1950, 2200, 3400];

/// Even a beginner has been shown how to begin, so the faults grow over this many moves.
const OPENING_MOVES: u8 = 10;
/// With fewer pieces it is no opening, whatever the move's number.
const OPENING_PIECES: u32 = 28;
/// Enough to vary the openings.
const LEAST_ERROR: i32 = 40;
/// Too little to hide a piece.
const ERROR_AFTER_A_CAPTURE: i32 = 100;

pub fn handicap(root: &Position, level: Level) -> Option<Handicap> {
    let mut handicap = level.step(&LADDER)?;
    if root.board().occupied().count() >= OPENING_PIECES {
        let part =
            (f32::from(root.setup().move_number) / f32::from(OPENING_MOVES)).min(1.0).powi(2);
        handicap.error = handicap.error.min(LEAST_ERROR).max((handicap.error as f32 * part) as i32);
        handicap.oversight = (f32::from(handicap.oversight) * part) as u8;
    }
    Some(handicap)
}

/// Whoever has just lost a piece looks twice, and so takes one back.
pub fn misjudgement(positions: &[Position], usual: Misjudgement) -> Misjudgement {
    match positions {
        [.., before, now] if now.board().occupied().count() < before.board().occupied().count() => {
            Misjudgement { error: usual.error.min(ERROR_AFTER_A_CAPTURE), ..usual }
        }
        _ => usual,
    }
}
