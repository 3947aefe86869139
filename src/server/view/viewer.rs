//! The parts of a table's view that depend on who is looking.

use serde::Serialize;
use utoipa::ToSchema;

use super::CharacterView;
use super::board::PlyView;
use crate::contract::{Gesture, MoveOption};
use crate::language::Message;
use crate::rules::{BySide, Side};
use crate::server::visitor::Visitor;
use crate::services::tables::LiveTable;
use crate::table::{
    Action, Character, Context, Millis, OfferKind, Seat, Sender, Stage, Submission, Table, Venue,
    wording,
};

/// The actions that `can` may list.
const CONTROLS: [(&str, Action); 13] = [
    ("abort", Action::Abort),
    ("resign", Action::Resign),
    ("offer_draw", Action::OfferDraw),
    ("takeback", Action::Takeback { plies: None }),
    ("redo", Action::Redo { plies: None }),
    ("pause", Action::Pause),
    ("resume", Action::Resume),
    ("give_time", Action::GiveTime),
    ("berserk", Action::Berserk),
    ("claim_win", Action::ClaimWin),
    ("claim_draw", Action::ClaimDraw),
    ("rematch", Action::Rematch),
    ("take_over", Action::TakeOver),
];

#[derive(Serialize, ToSchema)]
pub struct SeatView {
    /// `open`, `human`, `bot`, `computer:N`, `elo:RATING` or `engine:NAME`.
    player: String,
    name: String,
    /// Who it is, if it is the built-in computer.
    #[serde(skip_serializing_if = "Option::is_none")]
    character: Option<CharacterView>,
    /// Whom to play after beating that one.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_character: Option<CharacterView>,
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
pub struct ClockView {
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
pub struct OfferView {
    kind: OfferKind,
    by: Side,
    version: u64,
    text: String,
}

pub struct Viewer<'a> {
    pub table: &'a Table,
    pub visitor: &'a Visitor,
    context: Context,
}

impl<'a> Viewer<'a> {
    /// `table` is one of `live`'s versions.
    pub fn new(live: &LiveTable, table: &'a Table, visitor: &'a Visitor) -> Self {
        Self { table, visitor, context: live.context(table) }
    }

    fn holds(&self, side: Side) -> bool {
        self.visitor.id().is_some_and(|id| self.table.seats()[side].guest() == Some(id))
    }

    fn is_on(&self) -> bool {
        self.table.stage() == Stage::Playing && self.table.venue() == Venue::Server
    }

    pub fn is_to_act(&self) -> bool {
        self.is_on() && self.holds(self.table.turn())
    }

    pub fn options(&self) -> Vec<MoveOption> {
        if self.is_to_act() { self.table.options() } else { Vec::new() }
    }

    pub fn premoves(&self) -> Vec<Gesture> {
        let play = self.table.play();
        let is_waiting = self.is_on() && !self.holds(play.turn()) && self.holds(!play.turn());
        // In an opening, nobody knows yet which side they will move for.
        if is_waiting && self.table.opening_step().is_none() { play.premoves() } else { Vec::new() }
    }

    pub fn status(&self) -> String {
        self.visitor.language.say(&wording::status(self.table))
    }

    pub fn plies(&self, skip: usize) -> Vec<PlyView> {
        let played = self.table.play().played(skip).into_iter();
        played.map(|ply| PlyView::new(ply, self.visitor.language)).collect()
    }

    pub fn away(&self) -> BySide<bool> {
        // A bot follows a table only once its game has begun.
        let is_waiting = |side| self.table.invited().is_some() && self.table.seats()[side].is_bot();
        BySide::from_fn(|side| {
            self.context.away[side].is_some() && !self.holds(side) && !is_waiting(side)
        })
    }

    pub fn seat(&self, side: Side) -> SeatView {
        let (game, seats) = (self.table.play().game(), self.table.seats());
        let say = |message| self.visitor.language.say(&message);
        let character = seats[side].player.strength().map(Character::of);
        let view = |character| CharacterView::new(character, self.visitor.language);
        SeatView {
            character: character.map(view),
            next_character: character.and_then(Character::next).map(view),
            player: seats[side].player.to_string(),
            name: say(match self.table.invited().filter(|_| seats[side].is_open()) {
                Some(bot @ Seat { name: Some(name), .. }) if bot.is_bot() => {
                    wording::bot(name.as_str())
                }
                Some(invited) => invited.label(Message::new("seat-guest")),
                None => wording::player(&*game, seats, side, self.visitor.id()),
            }),
            side_name: say(game.side_name(side)),
            emblem: game.layout().emblem(side),
            yours: self.holds(side),
            away: self.away()[side],
        }
    }

    pub fn clock(&self) -> Option<ClockView> {
        let (table, now) = (self.table, self.context.now);
        let control = table.clock()?.control();
        let my_side = Side::BOTH.into_iter().find(|&side| self.holds(side));
        Some(ClockView {
            control: control.to_string(),
            base_ms: control.base,
            remaining_ms: table.clocks(now)?,
            running: table.running_clock(),
            abort_in_ms: table
                .deadline()
                .filter(|_| !table.has_begun() && table.invited().is_none())
                .map(|end| end.since(now)),
            claim_in_ms: my_side.and_then(|side| table.claim_in(side, self.context)),
        })
    }

    pub fn offers(&self) -> Vec<OfferView> {
        let offers = self.table.offers().iter().map(|&offer| OfferView {
            kind: offer.kind,
            by: offer.by,
            version: offer.version,
            text: self.visitor.language.say(&wording::offer(self.table, offer)),
        });
        offers.collect()
    }

    pub fn controls(&self) -> Vec<&'static str> {
        let Some(guest) = self.visitor.id() else { return Vec::new() };
        let sender = Sender::Guest(guest.clone());
        let allowed = CONTROLS.into_iter().filter_map(|(name, action)| {
            let submission = Submission::new(self.table.version(), action);
            self.table.allows(&sender, &submission, self.context).then_some(name)
        });
        allowed.collect()
    }
}
