//! Keeps the engine from helping in a game whose table doesn't allow it.

use super::Coach;
use crate::contract::Playthrough;
use crate::games;
use crate::learn::position_key;
use crate::rules::Side;
use crate::services::Result;
use crate::services::library::Query;
use crate::store::GameSummary;
use crate::table::{GuestId, RefusalKind, Stage};

/// How many of a guest's unfinished games a position is compared with.
const MOST_COMPARED: usize = 100;

fn forbids_help(game: &GameSummary) -> bool {
    game.stage != Stage::Over && game.table.as_ref().is_some_and(|table| !table.allows_engine_help)
}

/// Refuses if this game is still on at a table that allows no help.
pub(super) fn check_game_is_not_live(game: &GameSummary) -> Result<()> {
    Ok(RefusalKind::Forbidden.unless(!forbids_help(game), "no-help-while-on")?)
}

impl Coach {
    /// Refuses if a guest has this position before them at such a table, against another person.
    pub(super) async fn check_position_is_not_live(
        &self,
        guest: &GuestId,
        play: &dyn Playthrough,
    ) -> Result<()> {
        let (variant, playing) = (
            play.game().name(),
            self.library.find(guest, &Query::playing(), 0, MOST_COMPARED).await?,
        );
        let is_contest = |game: &&GameSummary| {
            let has_opponent =
                game.players[Side::First].guest() != game.players[Side::Second].guest();
            forbids_help(game) && has_opponent && game.plies > 0 && game.variant == variant
        };
        for game in playing.iter().filter(is_contest) {
            let live = games::find(&variant)?.begin(Some(&game.position), 0)?;
            RefusalKind::Forbidden
                .unless(position_key(&*live) != position_key(play), "no-help-while-on")?;
        }
        Ok(())
    }
}
