use serde::Serialize;
use utoipa::ToSchema;

use super::Picture;
use crate::contract::Playthrough;
use crate::games;
use crate::language::{Language, Message};
use crate::rules::{BySide, Side};
use crate::server::visitor::Visitor;
use crate::services::{GameSummary, Source};
use crate::table::{Character, GameId, GuestId, Player, Seat, Stage, wording};

/// A game in a list.
#[derive(Serialize, ToSchema)]
pub struct Card {
    pub id: GameId,
    game: String,
    /// Whether it was imported or set up for analysis, and has no table.
    imported: bool,
    /// The event of an imported game that names no player, to head it instead.
    heading: Option<String>,
    /// An imported game's event and date.
    occasion: Option<String>,
    /// The game's name for a person.
    pub title: String,
    stage: Stage,
    /// What each side's player is called.
    players: BySide<String>,
    /// The time control.
    clock: Option<String>,
    /// Whose turn it is, or the result.
    status: String,
    /// The side to move, in a game that is on.
    turn: Option<Side>,
    /// The side that has won.
    winner: Option<Side>,
    /// Whether the visitor is to move in a game that is under way.
    your_turn: bool,
    /// An offer that the visitor has yet to answer, for a person.
    offer: Option<String>,
    /// The side that the visitor sits on, if it is just one.
    your_side: Option<Side>,
    /// The first side whose seat is free.
    open_side: Option<Side>,
    /// Whether the visitor plays another person there.
    against_person: bool,
    /// Whether the visitor has a seat or made the table.
    played: bool,
    /// False while it is the visitor's unfinished table and another person sits at it, and for a
    /// result of theirs if they are a club's pupil.
    can_delete: bool,
    picture: Picture,
}

impl Card {
    /// Who plays it, as the scripts put that.
    pub fn versus(&self, language: Language) -> String {
        let [first, second] = [&self.players.first, &self.players.second]
            .map(|name| format!("\u{2068}{name}\u{2069}"));
        language.say(&Message::new("versus").with("first", first).with("second", second))
    }

    /// What it waits for.
    pub fn awaited(&self) -> &str {
        self.offer.as_ref().unwrap_or(&self.status)
    }

    pub fn list(games: Vec<GameSummary>, visitor: &Visitor) -> Result<Vec<Self>, Message> {
        games.into_iter().map(|game| Self::new(game, visitor)).collect()
    }

    pub fn new(game: GameSummary, visitor: &Visitor) -> Result<Self, Message> {
        let (language, viewer) = (visitor.language, visitor.id());
        let play = games::find(&game.variant)?.begin(Some(&game.position), 0)?;
        let your_side = viewer.and_then(|guest| game.side_of(guest));
        let turn =
            game.table.as_ref().map(|table| table.turn).filter(|_| game.stage == Stage::Playing);
        let your_turn = viewer.is_some_and(|guest| game.is_turn_of(guest));
        let offer = viewer.and_then(|guest| game.offer_to(guest));
        let status = match turn {
            Some(_) if game.table.as_ref().is_some_and(|table| table.is_paused) => {
                Message::new("status-paused")
            }
            Some(_) if your_turn && your_side.is_some() => Message::new("status-your-turn"),
            Some(side) => Message::new("status-turn").with("side", play.game().side_name(side)),
            None if game.stage == Stage::Open => Message::new("status-open"),
            None if game.result.is_none() => Message::new("result-void"),
            None => wording::with_empty_squares(
                wording::recorded_result(&*play.game(), game.result, play.final_score()),
                &*play,
            ),
        };
        let is_nameless = Side::BOTH.iter().all(|&side| game.players[side].name.is_none());
        let (heading, event) =
            if is_nameless { (game.event.clone(), None) } else { (None, game.event.as_deref()) };
        let date = game.played_on.as_deref().map(|date| date.trim_end_matches(['?', '.']));
        let occasion: Vec<_> = event.into_iter().chain(date).collect();
        let played = game.guests().any(|guest| Some(guest) == viewer);
        let seats_another = Side::BOTH
            .iter()
            .any(|&side| game.players[side].guest().is_some_and(|it| Some(it) != viewer));
        let is_kept = visitor.is_pupil() && viewer.is_some_and(|guest| game.is_result_of(guest));
        Ok(Self {
            imported: game.source != Source::Table,
            heading,
            occasion: (!occasion.is_empty()).then(|| occasion.join(", ")),
            title: language.say(&play.game().title()),
            stage: game.stage,
            players: BySide::from_fn(|side| {
                let label = || language.say(&nameless_player(&game, &*play, side, viewer));
                let name = game.players[side].name.clone().unwrap_or_else(label);
                let is_bot = game.players[side].guest().is_some_and(GuestId::is_bot);
                if is_bot { language.say(&wording::bot(&name)) } else { name }
            }),
            status: language.say(&status),
            turn,
            winner: game.result.and_then(|verdict| verdict.0),
            your_turn,
            offer: offer.map(|kind| language.text(&format!("status-offer-{}", kind.name()))),
            your_side,
            open_side: Side::BOTH
                .into_iter()
                .find(|&side| game.players[side].player == Some(Player::Open)),
            against_person: your_side.is_some() && seats_another,
            played,
            can_delete: !is_kept && (game.stage == Stage::Over || !played || !seats_another),
            clock: game.table.and_then(|table| table.clock),
            picture: Picture::new(&*play, game.last_move, language),
            id: game.id,
            game: game.variant,
        })
    }
}

fn nameless_player(
    game: &GameSummary,
    play: &dyn Playthrough,
    side: Side,
    viewer: Option<&GuestId>,
) -> Message {
    if let Some(strength) = game.players[side].player.as_ref().and_then(Player::strength) {
        return Character::of(strength).label();
    }
    match game.players.clone().map(|participant| participant.player.map(Seat::from)) {
        BySide { first: Some(first), second: Some(second) } => {
            wording::player(&*play.game(), &BySide { first, second }, side, viewer)
        }
        _ => play.game().side_name(side),
    }
}
