//! The threat and the weights of a move, from its patterns on all four lines.

use std::sync::LazyLock;

use super::weights::{PatternWeights, Weights};
use crate::games::rows::Foul;
use crate::games::rows::lines::DIRECTIONS;
use crate::games::rows::pattern::Pattern;

/// The threat that a move makes, from the weakest to the strongest.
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

    fn of(patterns: [Pattern; DIRECTIONS]) -> Self {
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
pub struct LinePatterns(u16);

impl LinePatterns {
    #[inline]
    pub fn along(self, direction: usize) -> Pattern {
        Pattern::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    /// These patterns, with the one in `direction` replaced.
    #[inline]
    pub fn with(self, direction: usize, pattern: u8) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | u16::from(pattern) << (4 * direction))
    }

    /// Its place among the [`COMBINATIONS`].
    #[inline]
    pub fn combination(self) -> usize {
        usize::from(COMBINATION_INDICES[usize::from(self.0)])
    }
}

/// Every sorted combination of four patterns. Their directions don't affect the evaluation.
pub static COMBINATIONS: LazyLock<Vec<[Pattern; DIRECTIONS]>> = LazyLock::new(|| {
    all_line_patterns().map(|(_, patterns)| patterns).filter(|it| it.is_sorted()).collect()
});

static COMBINATION_INDICES: LazyLock<Box<[u16]>> = LazyLock::new(|| {
    let mut table = vec![0; 1 << u16::BITS];
    for (line_patterns, mut patterns) in all_line_patterns() {
        patterns.sort_unstable();
        table[line_patterns] =
            COMBINATIONS.binary_search(&patterns).expect("all are listed") as u16;
    }
    table.into()
});

fn all_line_patterns() -> impl Iterator<Item = (usize, [Pattern; DIRECTIONS])> {
    (0..1 << u16::BITS).filter_map(|line_patterns: usize| {
        let at = |shift: usize| Pattern::ALL.get(line_patterns >> shift & 15).copied();
        Some((line_patterns, [at(12)?, at(8)?, at(4)?, at(0)?]))
    })
}

/// What a combination means to the side that could play it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternInfo {
    pub weights: PatternWeights,
    pub threat: Threat,
    /// Whether the move needs a full check for fouls before it is played.
    pub may_be_foul: bool,
}

impl PatternInfo {
    /// One for each of the [`COMBINATIONS`].
    pub fn all(weights: &Weights, has_fouls: bool) -> Box<[Self]> {
        let info = |(&patterns, &weights)| {
            let (threat, foul) =
                (Threat::of(patterns), Self { may_be_foul: true, ..Self::default() });
            match Foul::apparent(patterns).filter(|_| has_fouls) {
                None => Self { weights, threat, may_be_foul: false },
                // If the move is legal it is still forcing, but it must not count as a winning
                // threat before that is checked.
                Some(Foul::DoubleThree) if threat > Threat::Four => {
                    Self { threat: Threat::Four, ..foul }
                }
                Some(Foul::DoubleThree) => Self { threat: Threat::Three, ..foul },
                Some(_) => foul,
            }
        };
        COMBINATIONS.iter().zip(&weights.combinations).map(info).collect()
    }
}
