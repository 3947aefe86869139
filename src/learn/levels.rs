//! Which of the computer's levels to play next.

use crate::search::Level;

/// How many of the latest games at a level count.
const GAMES: usize = 3;
/// So many more wins than losses lead one level up, and the reverse one down.
const MARGIN: i32 = 2;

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
