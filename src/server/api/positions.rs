//! Setting up positions.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::lines::LineBody;
use crate::contract::{Control, FieldValues, Playthrough, record_of, replay};
use crate::games;
use crate::language::Message;
use crate::record::{Tags, tags};
use crate::rules::Side;
use crate::server::Shared;
use crate::server::clients::Caller;
use crate::server::error::{ApiError, Problem};
use crate::server::view::Picture;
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
}

#[derive(Serialize, ToSchema)]
pub struct CheckedPosition {
    position: String,
    turn: Side,
    picture: Picture,
    /// What the position holds besides its pieces and the side to move.
    fields: Vec<FieldView>,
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
        Library::offload(self.moves.len(), move || self.play_out()).await
    }

    fn play_out(&self) -> Result<Box<dyn Playthrough>, Message> {
        let game = games::find(&self.game)?;
        let mut start = game.clone().begin(self.text()?.as_deref(), 0)?.position_at(0);
        if let Some(values) = &self.fields {
            start = game.with_fields(&start, values)?;
        }
        let play = replay(&game, &start, &self.moves)?;
        self.check_move.as_deref().map(|text| play.identify(text)).transpose()?;
        game.begin(Some(&play.position_at(if self.moves.is_empty() { 0 } else { play.plies() })), 0)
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
    let play = request.begin().await?;
    let picture = Picture::new(&*play, Vec::new(), visitor.language);
    let position = play.position_at(0);
    let fields = play.game().fields(&position)?.into_iter().map(|field| FieldView {
        name: field.name,
        label: visitor.language.say(&field.label),
        value: field.value,
        control: field.control,
    });
    Ok(Json(CheckedPosition { position, turn: play.turn_at(0), picture, fields: fields.collect() }))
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
