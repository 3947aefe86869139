//! Keeps the engine from helping in a game whose table doesn't allow it.

use super::Coach;
use crate::contract::{Game, Playthrough};
use crate::games;
use crate::rules::Side;
use crate::services::Result;
use crate::services::library::Query;
use crate::services::tables::NewTable;
use crate::store::GameSummary;
use crate::table::{GuestId, RefusalKind, Stage, Table};

/// How many of a guest's unfinished games a position is compared with.
const MOST_COMPARED: usize = 100;
/// How many plies before the present position are protected too, since the engine's lines lead on from them.
const PLIES_BEFORE: usize = 4;
/// Up to this ply a game shares its positions with many others. They are then protected only at the
/// end of a line, so that one slow game doesn't lock away every game with the same opening.
const OPENING_PLIES: usize = 10;

/// A position as it looks, whatever the game is called: the turn, and each cell's owner and kind of piece.
type Look = (Side, Vec<Option<(Side, &'static str)>>);

fn look(play: &dyn Playthrough, ply: usize) -> Look {
    // Where pieces are placed there is only one kind, which variants draw differently.
    let has_kinds = play.game().layout().sliding;
    let cells = play.board_at(ply).into_iter();
    (
        play.turn_at(ply),
        cells
            .map(|cell| cell.map(|piece| (piece.side, if has_kinds { piece.id } else { "" })))
            .collect(),
    )
}

fn size(game: &dyn Game) -> (usize, usize) {
    (game.layout().columns.len(), game.layout().rows.len())
}

/// Whether the engine's view of `line` would help at `table`: the line has the table's present
/// position, one shortly before it, or one that a move from there leads to.
fn helps_with(line: &dyn Playthrough, table: &Table) -> bool {
    let (live, setup) = (table.play(), table.setup());
    let first = live.plies().saturating_sub(PLIES_BEFORE).max(usize::from(!setup.is_custom_start));
    let mut protected: Vec<_> = (first..=live.plies()).map(|ply| look(live, ply)).collect();
    if protected.is_empty() {
        return false;
    }
    for id in live.legal() {
        let mut next = live.duplicate();
        protected.extend(next.play(&id).ok().map(|()| look(&*next, next.plies())));
    }
    let is_in_opening = live.plies() < OPENING_PLIES && !setup.is_custom_start;
    let from = if is_in_opening { line.plies().saturating_sub(1) } else { 0 };
    (from..=line.plies()).any(|ply| protected.contains(&look(line, ply)))
}

fn forbids_help(game: &GameSummary) -> bool {
    game.stage != Stage::Over && game.table.as_ref().is_some_and(|table| !table.allows_engine_help)
}

/// Refuses if this game is still on at a table that allows no help.
pub(super) fn check_game_is_not_live(game: &GameSummary) -> Result<()> {
    Ok(RefusalKind::Forbidden.unless(!forbids_help(game), "no-help-while-on")?)
}

impl Coach {
    /// Refuses a table at which a program would play on from a position of one of its maker's live games.
    ///
    /// # Errors
    /// If it would, or the game or the position is unknown.
    pub async fn check_new_table(&self, new: &NewTable) -> Result<()> {
        match new.position.as_deref().filter(|_| new.policy.engine_help) {
            Some(position) => {
                let play = games::find(&new.game)?.begin(Some(position), 0)?;
                self.check_position_is_not_live(&new.maker, &*play).await
            }
            None => Ok(()),
        }
    }

    /// Refuses if a line would help a guest against another person, at a table that allows no help.
    pub(super) async fn check_position_is_not_live(
        &self,
        guest: &GuestId,
        line: &dyn Playthrough,
    ) -> Result<()> {
        for game in self.library.find(guest, &Query::playing(), 0, MOST_COMPARED).await? {
            let is_contest = game.stage == Stage::Playing
                && game.side_of(guest).is_some()
                && forbids_help(&game);
            if is_contest && size(&*games::find(&game.variant)?) == size(&*line.game()) {
                let table = self.library.load_table(&game.id).await?;
                RefusalKind::Forbidden.unless(!helps_with(line, &table), "no-help-while-on")?;
            }
        }
        Ok(())
    }
}
