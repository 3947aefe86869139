//! The numbers that were fitted to self-play. See `docs/training.md`.

use std::sync::{Arc, LazyLock};

use super::prospect::COMBINATIONS;

/// A lead of this much makes a win `e` times as likely as a loss.
pub const LOGIT: i32 = 200;
/// How many sets of kinds of threat the two sides can have in hand.
pub const INITIATIVES: usize = 1 << 9;

pub static EMBEDDED: LazyLock<Arc<Weights>> =
    LazyLock::new(|| Arc::new(Weights::from_bytes(include_bytes!("weights.bin"))));

/// What an empty point with some combination of patterns is worth. Each pair is for when its side
/// is to move, and for when the other is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Worth {
    /// Its share of the side's lead.
    pub value: [i16; 2],
    /// How likely it is to be the best move, as a logarithm in [`LOGIT`]s.
    pub appeal: [i16; 2],
}

#[derive(Debug)]
pub struct Weights {
    /// For each of the [`COMBINATIONS`].
    pub combinations: Vec<Worth>,
    /// The mover's lead for each set of threats in hand, since one of a kind counts for more than
    /// the next.
    pub initiatives: Vec<i16>,
}

impl Weights {
    /// From little-endian numbers: four for each combination, and then the initiatives.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let numbers: Vec<_> =
            bytes.as_chunks().0.iter().map(|&it| i16::from_le_bytes(it)).collect();
        let (worths, initiatives) = numbers.split_at(4 * COMBINATIONS.len());
        assert_eq!(initiatives.len(), INITIATIVES);
        let worth = |&[a, b, c, d]: &[i16; 4]| Worth { value: [a, b], appeal: [c, d] };
        Self {
            combinations: worths.as_chunks().0.iter().map(worth).collect(),
            initiatives: initiatives.into(),
        }
    }
}
