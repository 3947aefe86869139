//! Setting up positions.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::lines::LineBody;
use crate::contract::{Control, FieldValues, Playthrough, record_of, replay};
use crate::games;
use crate::language::{Language, Message};
use crate::record::{Tags, tags};
use crate::rules::Side;
use crate::server::Shared;
use crate::server::clients::Caller;
use crate::server::error::{ApiError, Problem};
use crate::server::view::{Picture, PlyView};
use crate::server::visitor::{Author, Visitor};
use crate::services::Library;
use crate::table::GameId;

/// A position as text or as pieces. With neither, it is the game's start.
#[derive(Deserialize, ToSchema)]
pub struct PositionRequest {
    game: String,
    position: Option<String>,
    /// The id of the piece on each cell, in reading order.
    board: Option<Vec<Option<String>>>,
    /// The side to move on `board`.
    turn: Option<Side>,
    /// The values of the position's `fields`, by name; one that is left out is empty. Without any,
    /// `position` keeps its own, and `board` has every right that its pieces allow.
    #[schema(value_type = Option<std::collections::BTreeMap<String, String>>)]
    fields: Option<FieldValues>,
    /// Moves to play from there, in any usual notation.
    #[serde(default)]
    moves: Vec<String>,
    /// A move that must be legal after those, or the request is refused with the reason. It is not played.
    check_move: Option<String>,
    /// Asks for the `plies` of `moves` from this index on.
    plies_from: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct CheckedPosition {
    position: String,
    turn: Side,
    picture: Picture,
    /// What the position holds besides its pieces and the side to move.
    fields: Vec<FieldView>,
    /// What had to be dropped from the text that was sent, or added to it, for a person.
    note: Option<String>,
    /// The answer to `plies_from`, forced passes included.
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<Vec<PlyView>>,
}

#[derive(Serialize, ToSchema)]
struct FieldView {
    name: String,
    /// For a person.
    label: String,
    /// An empty one means off, or none.
    value: String,
    control: Control,
}

#[derive(Serialize, ToSchema)]
pub struct NewAnalysis {
    /// The id of a game without moves, which is among the caller's.
    id: GameId,
}

impl PositionRequest {
    /// The position that is asked for, as the start of a game.
    async fn begin(self) -> Result<Box<dyn Playthrough>, Message> {
        Library::offload(self.moves.len(), move || self.restart(&*self.play_out()?)).await
    }

    fn check(&self, language: Language) -> Result<CheckedPosition, Message> {
        let line = self.play_out()?;
        let play = self.restart(&*line)?;
        let position = play.position_at(0);
        let fields = play.game().fields(&position)?.into_iter().map(|field| FieldView {
            name: field.name,
            label: language.say(&field.label),
            value: field.value,
            control: field.control,
        });
        let view = |ply| PlyView::new(ply, language);
        Ok(CheckedPosition {
            turn: play.turn_at(0),
            picture: Picture::new(&*play, Vec::new(), language),
            fields: fields.collect(),
            note: self.note(&*line).map(|note| language.say(&note)),
            plies: self.plies_from.map(|skip| line.played(skip).into_iter().map(view).collect()),
            position,
        })
    }

    /// How the start of `line` differs in meaning from the text that was sent, if it does.
    fn note(&self, line: &dyn Playthrough) -> Option<Message> {
        let is_text_alone = self.board.is_none() && self.fields.is_none();
        let (text, start) =
            (self.position.as_deref().filter(|_| is_text_alone)?, line.position_at(0));
        line.game().dropped_from(text).or_else(|| {
            let rest = start.strip_prefix(text.trim()).filter(|rest| !rest.is_empty())?;
            Some(Message::new("position-completed").with("rest", rest.trim()))
        })
    }

    fn play_out(&self) -> Result<Box<dyn Playthrough>, Message> {
        let game = games::find(&self.game)?;
        let mut start = game.clone().begin(self.text()?.as_deref(), 0)?.position_at(0);
        if let Some(values) = &self.fields {
            start = game.with_fields(&start, values)?;
        }
        let play = replay(&game, &start, &self.moves)?;
        self.check_move.as_deref().map(|text| play.identify(text)).transpose()?;
        Ok(play)
    }

    /// A game that starts where the moves end.
    fn restart(&self, line: &dyn Playthrough) -> Result<Box<dyn Playthrough>, Message> {
        let end = if self.moves.is_empty() { 0 } else { line.plies() };
        line.game().begin(Some(&line.position_at(end)), 0)
    }

    fn text(&self) -> Result<Option<String>, Message> {
        let (game, Some(ids)) = (games::find(&self.game)?, &self.board) else {
            return Ok(self.position.clone());
        };
        let piece = |id: &Option<String>| match id {
            Some(id) => {
                game.layout().pieces.iter().find(|piece| piece.id == id).map(|&piece| Some(piece))
            }
            None => Some(None),
        };
        let board: Option<Vec<_>> = ids.iter().map(piece).collect();
        let board = board
            .filter(|board| board.len() == game.layout().cells().count())
            .ok_or(Message::new("bad-request"))?;
        Ok(Some(game.compose(&board, self.turn.unwrap_or(Side::First))))
    }
}

/// Checks a position, and gives it both as text and as pieces.
#[utoipa::path(post, path = "/api/positions", request_body = PositionRequest,
    responses((status = OK, body = CheckedPosition), (status = "4XX", body = Problem)))]
pub async fn set_up(
    visitor: Visitor,
    LineBody(request): LineBody<PositionRequest>,
) -> Result<Json<CheckedPosition>, ApiError> {
    let (size, language) = (request.moves.len(), visitor.language);
    Ok(Json(Library::offload(size, move || request.check(language)).await?))
}

/// Opens an analysis board on a position.
#[utoipa::path(post, path = "/api/analyses", request_body = PositionRequest,
    responses((status = OK, body = NewAnalysis), (status = "4XX", body = Problem)))]
pub async fn analyse(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    caller: Caller,
    LineBody(request): LineBody<PositionRequest>,
) -> Result<Json<NewAnalysis>, ApiError> {
    app.rate_limits.tables.spend(caller.address)?;
    let mut tags = Tags::default();
    tags.set(tags::EVENT, visitor.language.text("analysis-title"));
    let id = app
        .services
        .library
        .add_analysis(&guest.id, record_of(&*request.begin().await?, tags)?)
        .await?;
    Ok(Json(NewAnalysis { id }))
}
