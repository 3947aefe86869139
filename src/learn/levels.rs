//! How strong a player is: which of the computer's levels to play next, and who is a beginner.

use crate::search::Level;

/// How many of the latest games at a level count.
const GAMES: usize = 3;
/// So many more wins than losses lead one level up, and the reverse one down.
const MARGIN: i32 = 2;
/// A beginner plays the computer up to this level, or is rated under this.
const BEGINNERS_LEVEL: u8 = 3;
const BEGINNERS_RATING: f64 = 1200.0;

/// Whether a game's player seems a beginner, by their rating tag or the computer that they played.
pub fn is_beginner(rating: Option<&str>, opponent: Option<Level>) -> bool {
    // Some programs write a rating of 0 for a player who has none.
    let rating = rating.and_then(|text| text.parse::<f64>().ok()).filter(|&rating| rating > 0.0);
    rating.is_some_and(|rating| rating < BEGINNERS_RATING)
        || opponent.is_some_and(|level| u8::from(level) <= BEGINNERS_LEVEL)
}

/// The level to play next, given each game's level and 1 for a win or -1 for a loss, the latest first.
///
/// # Panics
/// If there is no result.
pub fn next_level(results: &[(Level, i32)]) -> Level {
    let last = results[0].0;
    let at_that_level = results.iter().take_while(|(level, _)| *level == last).take(GAMES);
    let step = at_that_level.map(|(_, result)| result).sum::<i32>() / MARGIN;
    Level::try_from(u8::from(last).saturating_add_signed(step as i8)).unwrap_or(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_more_wins_than_losses_lead_up() {
        for (results, next) in [
            (&[(4, 1)][..], 4),
            (&[(4, 1), (4, 0), (4, 1)], 5),
            (&[(4, 1), (3, 1), (4, 1)], 4),
            (&[(4, -1), (4, -1), (4, -1), (4, 1)], 3),
            (&[(1, -1), (1, -1)], 1),
        ] {
            let results: Vec<_> = results
                .iter()
                .map(|&(level, result)| (Level::try_from(level).unwrap(), result))
                .collect();
            assert_eq!(u8::from(next_level(&results)), next, "{results:?}");
        }
    }
}
