use serde::Serialize;
use utoipa::ToSchema;

use super::board::{LayoutView, PlyView};
use super::opening::OpeningView;
use super::viewer::{ClockView, OfferView, SeatView, Viewer};
use crate::contract::{Diagram, Gesture, MoveOption, Piece, Scene, State};
use crate::rules::BySide;
use crate::server::Address;
use crate::server::visitor::Visitor;
use crate::services::tables::LiveTable;
use crate::table::{GameId, Permission, Stage, Table, Venue, wording};

/// A table: its state, and all that a page needs to show it.
#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
pub struct TableView {
    id: GameId,
    /// Grows with every change.
    version: u64,
    /// The last version in which the board changed.
    board_version: u64,
    #[serde(flatten)]
    state: State,
    stage: Stage,
    /// The game's name for a person.
    title: String,
    /// Whose turn it is, or the result.
    status: String,
    /// Why the game ended.
    reason: Option<String>,
    /// What shows a win on the board, after the move that has ended the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Diagram>,
    seats: BySide<SeatView>,
    /// Whether the visitor made the table.
    is_maker: bool,
    /// Whether nobody's consent is needed for a take-back.
    solo: bool,
    /// Whether the result counts for the club's ratings.
    rated: bool,
    /// The id of the tournament that it is a game of.
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<String>,
    /// Whether there are hints and analysis while it is on.
    engine_help: bool,
    paused: bool,
    /// Whether it is being played in a terminal, and can only be watched here.
    elsewhere: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_rule: Option<OpeningView>,
    clock: Option<ClockView>,
    offers: Vec<OfferView>,
    notice: Option<NoticeView>,
    /// The actions, besides moves and answers to offers, that the visitor may send now.
    can: Vec<&'static str>,
    invitation: Option<Invitation>,
    /// Whether its open seat is kept for the visitor, who may join or decline.
    is_challenged: bool,
    /// The short code, by which players and then watchers find the table until the game ends.
    code: Option<String>,
    /// The table of the rematch, once it has begun.
    rematch: Option<GameId>,
    /// Left out of a socket's later messages.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<LayoutView>,
    /// What stands on each cell, in reading order.
    #[schema(value_type = Vec<Option<String>>)]
    board: Vec<Option<Piece>>,
    /// The marks and tallies before the first move.
    opening: Scene,
    /// How many of the earlier message's plies still stand. `plies` follow them.
    plies_kept: usize,
    plies: Vec<PlyView>,
    /// The legal moves in full, if the visitor may make one.
    options: Vec<MoveOption>,
    /// What the visitor might play next, if they are waiting for the opponent.
    premoves: Vec<Gesture>,
}

#[derive(Serialize, ToSchema)]
struct NoticeView {
    version: u64,
    text: String,
}

#[derive(Serialize, ToSchema)]
struct Invitation {
    url: String,
    /// To read aloud, and to type on the home page.
    code: String,
    /// False when the server listens on this machine only.
    reachable: bool,
}

/// The link to a table, and whether other devices can follow it.
pub fn invitation_link(address: &Address, id: &GameId) -> (String, bool) {
    let (origin, reachable) = address.for_sharing();
    (format!("{origin}/t/{id}"), reachable)
}

impl TableView {
    /// The whole of `table`, which is one of `live`'s versions.
    pub fn whole(live: &LiveTable, table: &Table, visitor: &Visitor, address: &Address) -> Self {
        Self::new(&Viewer::new(live, table, visitor), address, None)
    }

    /// The table for someone who may have its layout and so many of its plies already.
    pub(super) fn new(viewer: &Viewer, address: &Address, plies_kept: Option<usize>) -> Self {
        let Viewer { table, visitor, .. } = *viewer;
        let (play, game, language) = (table.play(), table.play().game(), visitor.language);
        Self {
            id: table.id().clone(),
            version: table.version(),
            board_version: table.board_version(),
            stage: table.stage(),
            title: language.say(&game.title()),
            status: viewer.status(),
            reason: wording::reason(table).map(|reason| language.say(&reason)),
            ending: table
                .outcome()
                .and(play.terminal_outcome())
                .and_then(|it| it.winner)
                .map(|_| play.threats()),
            seats: BySide::from_fn(|side| viewer.seat(side)),
            is_maker: visitor.id() == Some(table.maker()),
            solo: table.policy().takebacks == Permission::Always,
            rated: table.policy().rated,
            tournament: table.setup().tournament.as_ref().map(|tournament| tournament.id.clone()),
            engine_help: table.policy().engine_help,
            paused: table.is_paused(),
            elsewhere: table.venue() != Venue::Server,
            opening_rule: OpeningView::new(viewer),
            clock: viewer.clock(),
            offers: viewer.offers(),
            notice: table.notice().map(|(version, notice)| NoticeView {
                version,
                text: language.say(&wording::notice(table, notice)),
            }),
            can: viewer.controls(),
            invitation: table.code().filter(|_| table.stage() == Stage::Open).map(|code| {
                let (url, reachable) = invitation_link(address, table.id());
                Invitation { url, code: code.to_string(), reachable }
            }),
            is_challenged: table.stage() == Stage::Open
                && visitor.id().is_some_and(|id| table.invites(id)),
            code: table.code().map(|code| code.to_string()),
            rematch: table.rematch().cloned(),
            layout: plies_kept.is_none().then(|| LayoutView::new(&*game, language)),
            board: play.board_at(play.plies()),
            opening: play.scene_at(0),
            plies_kept: plies_kept.unwrap_or(0),
            plies: viewer.plies(plies_kept.unwrap_or(0)),
            options: viewer.options(),
            premoves: viewer.premoves(),
            state: table.state(),
        }
    }
}
