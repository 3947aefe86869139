//! The evaluation and move ordering weights, fitted to self-play. See `docs/training.md`.

use std::sync::{Arc, LazyLock};

use super::threat::COMBINATIONS;

/// A lead of this much makes a win `e` times as likely as a loss.
pub const LOGIT: i32 = 200;
/// The number of distinct values of `Board::threat_mask`.
pub const THREAT_MASKS: usize = 1 << 9;

pub static EMBEDDED: LazyLock<Arc<Weights>> =
    LazyLock::new(|| Arc::new(Weights::from_bytes(include_bytes!("weights.bin"))));

/// The weights of an empty point with one combination of patterns. Each pair is for when its side
/// is to move, and for when the other side is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternWeights {
    /// Its term in the side's static evaluation.
    pub value: [i16; 2],
    /// Its policy: the logit of being the best move, in units of [`LOGIT`].
    pub policy: [i16; 2],
}

#[derive(Debug)]
pub struct Weights {
    /// For each of the [`COMBINATIONS`].
    pub combinations: Vec<PatternWeights>,
    /// The mover's bonus for each threat mask. It exists because the first threat of a kind is
    /// worth more than further ones.
    pub threat_mask_bonuses: Vec<i16>,
}

impl Weights {
    /// Reads little-endian numbers: four for each combination, and then the threat mask bonuses.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let numbers: Vec<_> =
            bytes.as_chunks().0.iter().map(|&it| i16::from_le_bytes(it)).collect();
        let (pattern_weights, threat_mask_bonuses) = numbers.split_at(4 * COMBINATIONS.len());
        assert_eq!(threat_mask_bonuses.len(), THREAT_MASKS);
        let weights = |&[a, b, c, d]: &[i16; 4]| PatternWeights { value: [a, b], policy: [c, d] };
        Self {
            combinations: pattern_weights.as_chunks().0.iter().map(weights).collect(),
            threat_mask_bonuses: threat_mask_bonuses.into(),
        }
    }
}
