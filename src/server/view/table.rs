use serde::Serialize;
use utoipa::ToSchema;

use super::board::{LayoutView, PlyView};
use crate::contract::{Gesture, MoveOption, Piece, Scene, State};
use crate::host::LiveTable;
use crate::rules::{BySide, Side};
use crate::server::Address;
use crate::server::visitor::Visitor;
use crate::table::{
    Action, Circumstances, Millis, OfferKind, Sender, Stage, Submission, Table, TableId, Venue,
    wording,
};

/// The actions that `can` may list.
const CONTROLS: [(&str, Action); 12] = [
    ("abort", Action::Abort),
    ("resign", Action::Resign),
    ("offer_draw", Action::OfferDraw),
    ("takeback", Action::Takeback { plies: None }),
    ("redo", Action::Redo { plies: None }),
    ("pause", Action::Pause),
    ("resume", Action::Resume),
    ("give_time", Action::GiveTime),
    ("claim_win", Action::ClaimWin),
    ("claim_draw", Action::ClaimDraw),
    ("rematch", Action::Rematch),
    ("take_over", Action::TakeOver),
];

/// A table: its state, and all that a page needs to show it.
#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
pub struct TableView {
    id: TableId,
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
    seats: BySide<SeatView>,
    /// Whether the visitor made the table.
    is_maker: bool,
    /// Whether nobody's consent is needed for a take-back.
    solo: bool,
    paused: bool,
    /// Whether it is being played in a terminal, and can only be watched here.
    elsewhere: bool,
    clock: Option<ClockView>,
    offers: Vec<OfferView>,
    notice: Option<NoticeView>,
    /// The actions, besides moves and answers to offers, that the visitor may send now.
    can: Vec<&'static str>,
    invitation: Option<Invitation>,
    /// The table of the rematch, once it has begun.
    rematch: Option<TableId>,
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
struct SeatView {
    /// `open`, `human` or `computer:N`.
    player: String,
    name: String,
    /// The game's word for this side.
    side_name: String,
    /// The piece that stands for this side.
    emblem: Option<&'static str>,
    /// Whether the visitor sits here.
    yours: bool,
    /// Whether the person who sits here is not connected.
    away: bool,
}

#[derive(Serialize, ToSchema)]
struct ClockView {
    /// The time control, as in `5+3`.
    control: String,
    /// The time that each side began with.
    base_ms: Millis,
    /// What the clocks show as this is sent.
    remaining_ms: BySide<Millis>,
    running: Option<Side>,
    /// When the game is called off unless the first moves are made.
    abort_in_ms: Option<Millis>,
    /// When the visitor may claim the game, if the opponent stays away.
    claim_in_ms: Option<Millis>,
}

#[derive(Serialize, ToSchema)]
struct OfferView {
    kind: OfferKind,
    by: Side,
    version: u64,
    text: String,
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

/// What a socket has been told, and need not be told again.
#[derive(Default)]
pub struct Known {
    moves: Option<Vec<String>>,
}

/// The link to a table, and whether other devices can follow it.
pub fn invitation_link(address: &Address, id: &TableId) -> (String, bool) {
    let (origin, reachable) = address.for_sharing();
    (format!("{origin}/t/{id}"), reachable)
}

impl TableView {
    /// The whole of `table`, which is one of `live`'s versions.
    pub fn whole(live: &LiveTable, table: &Table, visitor: &Visitor, address: &Address) -> Self {
        Self::since(&mut Known::default(), live, table, visitor, address)
    }

    /// The table without the plies and layout that are `known`, which then knows all of it.
    pub fn since(
        known: &mut Known,
        live: &LiveTable,
        table: &Table,
        visitor: &Visitor,
        address: &Address,
    ) -> Self {
        let (play, game, language) = (table.play(), table.play().game(), visitor.language);
        let onlooker = Onlooker { table, visitor, circumstances: live.circumstances(table) };
        let state = table.state();
        let earlier = known.moves.replace(state.moves.clone());
        let plies_kept =
            earlier.iter().flatten().zip(&state.moves).take_while(|(old, new)| old == new).count();
        let elsewhere = table.venue() != Venue::Server;
        let is_on = table.stage() == Stage::Playing && !elsewhere;
        let is_to_move = is_on && onlooker.holds(play.turn());
        let is_waiting = is_on && !is_to_move && onlooker.holds(!play.turn());
        Self {
            id: table.id().clone(),
            version: table.version(),
            board_version: table.board_version(),
            stage: table.stage(),
            title: language.say(&game.title()),
            status: language.say(&wording::status(table)),
            reason: table.outcome().map(|outcome| language.say(&outcome.explanation())),
            seats: BySide::from_fn(|side| onlooker.seat(side)),
            is_maker: visitor.id() == Some(table.maker()),
            solo: table.is_solo(),
            paused: table.is_paused(),
            elsewhere,
            clock: onlooker.clock(),
            offers: onlooker.offers(),
            notice: table.notice().map(|(version, notice)| NoticeView {
                version,
                text: language.say(&wording::notice(&*game, notice)),
            }),
            can: onlooker.controls(),
            invitation: table.code().map(|code| {
                let (url, reachable) = invitation_link(address, table.id());
                Invitation { url, code: code.to_string(), reachable }
            }),
            rematch: table.rematch().cloned(),
            layout: earlier.is_none().then(|| LayoutView::new(&*game, language)),
            board: play.board_at(play.plies()),
            opening: play.scene_at(0),
            plies_kept,
            plies: play
                .played(plies_kept)
                .into_iter()
                .map(|ply| PlyView::new(ply, language))
                .collect(),
            options: if is_to_move { play.options() } else { Vec::new() },
            premoves: if is_waiting { play.premoves() } else { Vec::new() },
            state,
        }
    }
}

/// The parts of a view that depend on who is looking.
struct Onlooker<'a> {
    table: &'a Table,
    visitor: &'a Visitor,
    circumstances: Circumstances,
}

impl Onlooker<'_> {
    fn holds(&self, side: Side) -> bool {
        self.visitor.id().is_some_and(|id| self.table.seats()[side].guest() == Some(id))
    }

    fn seat(&self, side: Side) -> SeatView {
        let (game, seats) = (self.table.play().game(), self.table.seats());
        let say = |message| self.visitor.language.say(&message);
        SeatView {
            player: seats[side].player.to_string(),
            name: say(wording::player(&*game, seats, side, self.visitor.id())),
            side_name: say(game.side_name(side)),
            emblem: game.layout().emblem(side),
            yours: self.holds(side),
            away: self.circumstances.away[side].is_some() && !self.holds(side),
        }
    }

    fn clock(&self) -> Option<ClockView> {
        let (table, now) = (self.table, self.circumstances.now);
        let control = table.clock()?.control();
        let my_side = Side::BOTH.into_iter().find(|&side| self.holds(side));
        Some(ClockView {
            control: control.to_string(),
            base_ms: control.base,
            remaining_ms: table.clocks(now)?,
            running: table.running_clock(),
            abort_in_ms: table.deadline().filter(|_| !table.has_begun()).map(|end| end.since(now)),
            claim_in_ms: my_side.and_then(|side| table.claim_in(side, self.circumstances)),
        })
    }

    fn offers(&self) -> Vec<OfferView> {
        let offers = self.table.offers().iter().map(|&offer| OfferView {
            kind: offer.kind,
            by: offer.by,
            version: offer.version,
            text: self.visitor.language.say(&wording::offer(self.table, offer)),
        });
        offers.collect()
    }

    fn controls(&self) -> Vec<&'static str> {
        let Some(guest) = self.visitor.id() else { return Vec::new() };
        let sender = Sender::Guest(guest.clone());
        let allowed = CONTROLS.into_iter().filter_map(|(name, action)| {
            let submission = Submission::new(self.table.version(), action);
            self.table.allows(&sender, &submission, self.circumstances).then_some(name)
        });
        allowed.collect()
    }
}
