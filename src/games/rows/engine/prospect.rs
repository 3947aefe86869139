//! What a stone on an empty point would achieve, from its patterns on all four lines.

use std::sync::LazyLock;

use super::weights::{Weights, Worth};
use crate::games::rows::Foul;
use crate::games::rows::lines::WAYS;
use crate::games::rows::pattern::Pattern;

/// How hard a move presses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// It prepares a four.
    ClosedThree,
    Three,
    DoubleThree,
    /// A four that prepares no other.
    LoneFour,
    Four,
    FourThree,
    /// An open four or two fours, which no one stone blocks.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;
    /// Those that leave the opponent one move, strongest first.
    pub const FOURS: [Self; 4] = [Self::OpenFour, Self::FourThree, Self::Four, Self::LoneFour];

    fn of(patterns: [Pattern; WAYS]) -> Self {
        let count = |is_counted: fn(Pattern) -> bool| {
            patterns.into_iter().filter(|&pattern| is_counted(pattern)).count()
        };
        let has = |pattern| patterns.contains(&pattern);
        match (count(|it| it == Pattern::Four), count(Pattern::is_open_three)) {
            _ if has(Pattern::Five) => Self::Five,
            _ if has(Pattern::OpenFour) => Self::OpenFour,
            (2.., _) => Self::OpenFour,
            (1, 1..) => Self::FourThree,
            (1, 0) if has(Pattern::Three) => Self::Four,
            (1, 0) => Self::LoneFour,
            (0, 2..) => Self::DoubleThree,
            (0, 1) => Self::Three,
            (0, 0) if has(Pattern::Three) => Self::ClosedThree,
            (0, 0) => Self::None,
        }
    }
}

/// A side's four patterns on a point, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u16);

impl Crossing {
    #[inline]
    pub fn along(self, way: usize) -> Pattern {
        Pattern::ALL[usize::from(self.0 >> (4 * way) & 15)]
    }

    /// The same with the pattern that has this number along one way.
    #[inline]
    pub fn with(self, way: usize, pattern: u8) -> Self {
        Self(self.0 & !(15 << (4 * way)) | u16::from(pattern) << (4 * way))
    }

    /// Its place among the [`COMBINATIONS`].
    #[inline]
    pub fn combination(self) -> usize {
        usize::from(COMBINATION_OF_CROSSING[usize::from(self.0)])
    }
}

/// Every set of four patterns, in order, since it doesn't matter which way each one runs.
pub static COMBINATIONS: LazyLock<Vec<[Pattern; WAYS]>> = LazyLock::new(|| {
    crossings().map(|(_, patterns)| patterns).filter(|it| it.is_sorted()).collect()
});

static COMBINATION_OF_CROSSING: LazyLock<Box<[u16]>> = LazyLock::new(|| {
    let mut table = vec![0; 1 << u16::BITS];
    for (crossing, mut patterns) in crossings() {
        patterns.sort_unstable();
        table[crossing] = COMBINATIONS.binary_search(&patterns).expect("all are listed") as u16;
    }
    table.into()
});

fn crossings() -> impl Iterator<Item = (usize, [Pattern; WAYS])> {
    (0..1 << u16::BITS).filter_map(|crossing: usize| {
        let at = |shift: usize| Pattern::ALL.get(crossing >> shift & 15).copied();
        Some((crossing, [at(12)?, at(8)?, at(4)?, at(0)?]))
    })
}

/// What a combination means to the side that could play it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prospect {
    pub worth: Worth,
    pub threat: Threat,
    /// Whether the move has to be judged in full before it is played.
    pub may_be_foul: bool,
}

impl Prospect {
    /// One for each of the [`COMBINATIONS`].
    pub fn all(weights: &Weights, has_fouls: bool) -> Box<[Self]> {
        let prospect = |(&patterns, &worth)| {
            let (threat, foul) =
                (Threat::of(patterns), Self { may_be_foul: true, ..Self::default() });
            match Foul::apparent(patterns).filter(|_| has_fouls) {
                None => Self { worth, threat, may_be_foul: false },
                // If it is legal it still forces, but nothing may be inferred from it unplayed.
                Some(Foul::DoubleThree) if threat > Threat::Four => {
                    Self { threat: Threat::Four, ..foul }
                }
                Some(Foul::DoubleThree) => Self { threat: Threat::Three, ..foul },
                Some(_) => foul,
            }
        };
        COMBINATIONS.iter().zip(&weights.combinations).map(prospect).collect()
    }
}
