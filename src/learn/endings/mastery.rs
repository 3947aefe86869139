//! What a person's attempts at endings add up to.

use std::collections::HashMap;

use crate::contract::Difficulty;

/// An ending is mastered at a difficulty by so many positions in a row without a mistake or a hint.
pub const MASTERY_STREAK: usize = 3;

/// How the first attempt at one position went.
#[derive(Clone, Debug)]
pub struct EndingAttempt {
    /// The ending's id.
    pub ending: String,
    /// The [id](Difficulty::id) of its difficulty.
    pub difficulty: String,
    /// Whether it was played to the end without a mistake or a hint.
    pub is_clean: bool,
}

/// A person's standing in one game's endings.
#[derive(Clone, Debug, Default)]
pub struct Mastery(HashMap<(String, String), usize>);

impl Mastery {
    /// What these attempts, the earliest first, add up to. A later mistake takes no mastery away.
    pub fn new(attempts: Vec<EndingAttempt>) -> Self {
        let mut streaks = HashMap::new();
        for EndingAttempt { ending, difficulty, is_clean } in attempts {
            let streak = streaks.entry((ending, difficulty)).or_insert(0);
            if *streak < MASTERY_STREAK {
                *streak = if is_clean { *streak + 1 } else { 0 };
            }
        }
        Self(streaks)
    }

    /// How many positions in a row have been clean, up to [`MASTERY_STREAK`].
    pub fn streak(&self, ending: &str, difficulty: Difficulty) -> usize {
        self.0.get(&(ending.to_owned(), difficulty.id().to_owned())).copied().unwrap_or(0)
    }

    /// The difficulty to practise next: the one above the hardest that is mastered, or else that one.
    pub fn next_difficulty(&self, ending: &str) -> Difficulty {
        let is_mastered = |&it: &Difficulty| self.streak(ending, it) == MASTERY_STREAK;
        let next = Difficulty::ALL.iter().rposition(is_mastered).map_or(0, |place| place + 1);
        Difficulty::ALL.get(next).copied().unwrap_or(Difficulty::Hard)
    }
}
