//! Keeps the engine from helping in a game whose table doesn't allow it.

use super::Coach;
use crate::contract::{Game, Playthrough};
use crate::games;
use crate::review::Subject;
use crate::rules::Side;
use crate::services::Result;
use crate::services::library::Query;
use crate::services::tables::NewTable;
use crate::store::GameSummary;
use crate::table::{GuestId, RefusalKind, Seat, Stage, Table};

/// How many of a guest's unfinished games a position is compared with.
const MOST_COMPARED: usize = 100;
/// How many plies before the present position are protected too, since the engine's lines lead on from them.
const PLIES_BEFORE: usize = 4;
/// Up to this ply a game shares its positions with many others. They are then protected only at the
/// end of a line, so that one slow game doesn't lock away every game with the same opening.
const OPENING_PLIES: usize = 10;
/// From this ply on, a position is too rare to turn up by chance in a game that is stored later.
const RARE_FROM_PLY: usize = 4;

/// Who asks for an engine's help.
#[derive(Clone, Debug)]
pub struct Asker {
    /// The guest.
    pub guest: GuestId,
    /// The others whom their browser remembers, any of whom may be the same person.
    pub sharers: Vec<GuestId>,
}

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
/// position, one shortly before it, or one that a move from there leads to. `may_be_copy` says that
/// every move of the line is to be judged, and that it was stored after the table was made.
fn helps_with(line: &dyn Playthrough, may_be_copy: bool, table: &Table) -> bool {
    let (live, setup) = (table.play(), table.setup());
    let first = live.plies().saturating_sub(PLIES_BEFORE).max(usize::from(!setup.is_custom_start));
    let mut protected: Vec<_> = (first..=live.plies()).map(|ply| look(live, ply)).collect();
    if protected.is_empty() {
        return false;
    }
    let present = protected.len() - 1;
    for id in live.legal() {
        let mut next = live.duplicate();
        protected.extend(next.play(&id).ok().map(|()| look(&*next, next.plies())));
    }
    let is_in_opening = live.plies() < OPENING_PLIES && !setup.is_custom_start;
    let from = if is_in_opening { line.plies().saturating_sub(1) } else { 0 };
    let has_any =
        |looks: &[Look], from| (from..=line.plies()).any(|ply| looks.contains(&look(line, ply)));
    has_any(&protected, from)
        || may_be_copy && live.plies() >= RARE_FROM_PLY && has_any(&protected[present..], 0)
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
    pub async fn check_new_table(&self, asker: &Asker, new: &NewTable) -> Result<()> {
        let has_bot = new.seats.first.is_bot()
            || new.seats.second.is_bot()
            || new.invited.as_ref().is_some_and(Seat::is_bot);
        match new.position.as_deref().filter(|_| new.policy.engine_help || has_bot) {
            Some(position) => {
                let play = games::find(&new.game)?.begin(Some(position), 0)?;
                self.check_position_is_not_live(asker, &*play).await
            }
            None => Ok(()),
        }
    }

    /// Refuses if the engine's view of a line's end would help against another person, at a table
    /// that allows no help.
    pub(in crate::services) async fn check_position_is_not_live(
        &self,
        asker: &Asker,
        line: &dyn Playthrough,
    ) -> Result<()> {
        self.check_line(asker, line, None).await
    }

    /// The same for the review of a game, which judges each of its positions.
    pub(in crate::services) async fn check_review_is_no_help(
        &self,
        asker: &Asker,
        game: &GameSummary,
        subject: &Subject,
    ) -> Result<()> {
        self.check_line(asker, &*subject.before(subject.moves.len())?, Some(game.created_at)).await
    }

    /// `stored_at` is when the game was stored, if the line is to be reviewed.
    async fn check_line(
        &self,
        asker: &Asker,
        line: &dyn Playthrough,
        stored_at: Option<i64>,
    ) -> Result<()> {
        let sharers = asker.sharers.iter().map(|guest| (guest, "no-help-in-shared-browser"));
        let players: Vec<_> =
            [(&asker.guest, "no-help-with-position")].into_iter().chain(sharers).collect();
        for (guest, refusal) in players {
            for game in self.library.find(guest, &Query::playing(), 0, MOST_COMPARED).await? {
                let is_contest = game.stage == Stage::Playing
                    && game.side_of(guest).is_some()
                    && forbids_help(&game);
                if is_contest && size(&*games::find(&game.variant)?) == size(&*line.game()) {
                    let table = self.library.load_table(&game.id).await?;
                    let may_be_copy = stored_at.is_some_and(|at| at >= game.created_at);
                    RefusalKind::Forbidden
                        .unless(!helps_with(line, may_be_copy, &table), refusal)?;
                }
            }
        }
        Ok(())
    }
}
