//! The levels below the full engine. `docs/performance.md` has their measurements.

use crate::games::chess::Position;
use crate::search::{Handicap, Level, Misjudgement};

/// Levels 1 to 9. At one ply, the only threat that the engine sees is a capture of the piece that
/// it moves, and the lowest levels often miss even that.
const HANDICAPS: [Handicap; 9] = [
    Handicap::new(1, 200, 585).skipping_tactics(76),
    Handicap::new(1, 200, 292).skipping_tactics(35),
    Handicap::new(1, 200, 170).skipping_tactics(6),
    Handicap::new(1, 200, 50),
    Handicap::new(2, 600, 232),
    Handicap::new(4, 2_000, 215),
    Handicap::new(4, 2_000, 94),
    Handicap::new(5, 4_000, 103),
    Handicap::new(6, 8_000, 76),
];

/// Each level's rough Elo rating on an engine scale. `docs/performance.md` says what it is anchored
/// to.
pub const RATINGS: [u16; 10] = [400, 600, 850, 1050, 1300, 1500, 1700, 1950, 2200, 3400];

/// The handicap grows to its full size over this many moves, because even beginners know some
/// opening moves.
const OPENING_MOVES: u8 = 10;
/// A position with fewer pieces than this is not an opening, whatever its move number.
const OPENING_PIECES: u32 = 28;
/// The noise that is kept from the first move, so that the openings vary.
const OPENING_NOISE: i32 = 40;
/// After a capture, noise stays under a knight's value, so that no piece is overlooked.
const MAX_NOISE_AFTER_CAPTURE: i32 = 70;

pub fn handicap(root: &Position, level: Level) -> Option<Handicap> {
    let mut handicap = level.step(&HANDICAPS)?;
    if root.board().occupied().count() >= OPENING_PIECES {
        let part =
            (f32::from(root.setup().move_number) / f32::from(OPENING_MOVES)).min(1.0).powi(2);
        handicap.max_noise =
            handicap.max_noise.min(OPENING_NOISE).max((handicap.max_noise as f32 * part) as i32);
        handicap.skip_tactics_percent = (f32::from(handicap.skip_tactics_percent) * part) as u8;
    }
    Some(handicap)
}

/// Reduces the noise just after a capture, so that even a weak level recaptures, as a person would.
pub fn misjudgement(positions: &[Position], usual: Misjudgement) -> Misjudgement {
    match positions {
        [.., before, now] if now.board().occupied().count() < before.board().occupied().count() => {
            Misjudgement { max_noise: usual.max_noise.min(MAX_NOISE_AFTER_CAPTURE), ..usual }
        }
        _ => usual,
    }
}
