use serde::Serialize;
use utoipa::ToSchema;

use super::Picture;
use crate::games;
use crate::language::{Language, Message};
use crate::rules::{BySide, Side};
use crate::server::visitor::Visitor;
use crate::store::{RecordSummary, Shelved};
use crate::table::{GameId, Stage, Summary, wording};

/// A table or an imported game, in a list.
#[derive(Serialize, ToSchema)]
pub struct Card {
    id: GameId,
    game: String,
    /// Whether it was imported, and has no table.
    imported: bool,
    /// The event of an imported game that names no player, to head it instead.
    heading: Option<String>,
    /// An imported game's event and date.
    occasion: Option<String>,
    /// The game's name for a person.
    title: String,
    stage: Stage,
    /// What each side's player is called.
    players: BySide<String>,
    /// The time control.
    clock: Option<String>,
    /// Whose turn it is, or the result.
    status: String,
    /// Whether the visitor is to move.
    your_turn: bool,
    /// The side that the visitor sits on, if it is just one.
    your_side: Option<Side>,
    /// The first side whose seat is free.
    open_side: Option<Side>,
    picture: Picture,
}

impl Card {
    pub fn new(summary: Summary, visitor: &Visitor) -> Result<Self, Message> {
        let language = visitor.language;
        let game = games::find(&summary.game)?;
        let play = game.clone().begin(Some(&summary.position), 0)?;
        let is_mine = |side| visitor.id().is_some_and(|id| summary.seats[side].guest() == Some(id));
        let your_side = Side::BOTH.into_iter().find(|&side| is_mine(side) && !is_mine(!side));
        let your_turn = summary.stage == Stage::Playing && is_mine(summary.turn);
        let status = match &summary.outcome {
            Some(outcome) => wording::result(&*game, outcome, play.final_score()),
            None if summary.stage == Stage::Open => Message::new("status-open"),
            None if your_turn && your_side.is_some() => Message::new("status-your-turn"),
            None => Message::new("status-turn").with("side", game.side_name(summary.turn)),
        };
        let player = |side| wording::player(&*game, &summary.seats, side, visitor.id());
        Ok(Self {
            title: language.say(&game.title()),
            stage: summary.stage,
            players: BySide::from_fn(|side| language.say(&player(side))),
            clock: summary.clock.map(|clock| clock.to_string()),
            status: language.say(&status),
            your_turn,
            your_side,
            open_side: Side::BOTH.into_iter().find(|&side| summary.seats[side].is_open()),
            picture: Picture::new(&*play, summary.last_move, language),
            imported: false,
            heading: None,
            occasion: None,
            id: summary.id,
            game: summary.game,
        })
    }

    pub fn of_shelved(game: Shelved, visitor: &Visitor) -> Result<Self, Message> {
        match game {
            Shelved::Table(summary) => Self::new(summary, visitor),
            Shelved::Record(summary) => Self::of_record(summary, visitor.language),
        }
    }

    fn of_record(summary: RecordSummary, language: Language) -> Result<Self, Message> {
        let game = games::find(&summary.game)?;
        let play = game.clone().begin(Some(&summary.position), 0)?;
        let date = summary.date.as_deref().map(|date| date.trim_end_matches(['?', '.']));
        let heading = summary.event.clone().filter(|_| summary.players == BySide::default());
        let occasion: Vec<_> = summary
            .event
            .as_deref()
            .filter(|_| heading.is_none())
            .into_iter()
            .chain(date)
            .collect();
        let player = |side| {
            summary.players[side].clone().unwrap_or_else(|| language.say(&game.side_name(side)))
        };
        Ok(Self {
            imported: true,
            heading,
            occasion: (!occasion.is_empty()).then(|| occasion.join(", ")),
            title: language.say(&game.title()),
            stage: Stage::Over,
            players: BySide::from_fn(player),
            clock: None,
            status: language.say(&wording::recorded_result(
                &*game,
                summary.verdict(),
                play.final_score(),
            )),
            your_turn: false,
            your_side: None,
            open_side: None,
            picture: Picture::new(&*play, summary.last_move, language),
            id: summary.id,
            game: summary.game,
        })
    }

    pub fn list(summaries: Vec<Summary>, visitor: &Visitor) -> Result<Vec<Self>, Message> {
        summaries.into_iter().map(|summary| Self::new(summary, visitor)).collect()
    }
}
