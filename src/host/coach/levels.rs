//! Which level a guest should play next.

use std::collections::BTreeMap;

use crate::host::{Host, Result};
use crate::rules::Side;
use crate::search::Level;
use crate::table::{GuestId, Player, Summary};

const MOST_TABLES: u32 = 200;
/// Of the last so many games at a level, so many more wins than losses lead up, and the reverse down.
const GAMES: usize = 3;
const MARGIN: i32 = 2;

impl Host {
    /// The level to play next, by the name of each game that a guest has finished against the computer.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn suggested_levels(&self, guest: &GuestId) -> Result<BTreeMap<String, Level>> {
        let mut results = BTreeMap::<_, Vec<_>>::new();
        for table in self.store.tables_of(guest, 0, MOST_TABLES).await? {
            if let Some(result) = result(&table, guest) {
                results.entry(table.game).or_default().push(result);
            }
        }
        Ok(results.into_iter().map(|(game, results)| (game, next_level(&results))).collect())
    }
}

/// The computer's level, and 1 if the guest beat it or -1 if they lost.
fn result(table: &Summary, guest: &GuestId) -> Option<(Level, i32)> {
    let own = Side::BOTH.into_iter().find(|&side| table.seats[side].guest() == Some(guest))?;
    let Player::Computer(level) = table.seats[!own].player else { return None };
    let outcome = table.outcome.as_ref().filter(|outcome| !outcome.is_void())?;
    Some((level, outcome.winner.map_or(0, |winner| if winner == own { 1 } else { -1 })))
}

/// From one result or more, the latest first.
fn next_level(results: &[(Level, i32)]) -> Level {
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
