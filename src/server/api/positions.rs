//! Setting up positions.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use crate::contract::{Playthrough, record_of, replay};
use crate::games;
use crate::language::Message;
use crate::record::{Tags, tags};
use crate::rules::Side;
use crate::server::Shared;
use crate::server::clients::Caller;
use crate::server::error::{ApiError, Problem};
use crate::server::view::Picture;
use crate::server::visitor::{Author, Visitor};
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
    /// Moves to play from there, in any usual notation.
    #[serde(default)]
    moves: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct CheckedPosition {
    position: String,
    turn: Side,
    picture: Picture,
}

#[derive(Serialize, ToSchema)]
pub struct NewAnalysis {
    /// The id of a game without moves, which is among the caller's.
    id: GameId,
}

impl PositionRequest {
    /// The position that is asked for, as the start of a game.
    fn begin(&self) -> Result<Box<dyn Playthrough>, Message> {
        let game = games::find(&self.game)?;
        let start = game.clone().begin(self.text()?.as_deref(), 0)?.position_at(0);
        let play = replay(&game, &start, &self.moves)?;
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
    Body(request): Body<PositionRequest>,
) -> Result<Json<CheckedPosition>, ApiError> {
    let play = request.begin()?;
    let picture = Picture::new(&*play, Vec::new(), visitor.language);
    Ok(Json(CheckedPosition { position: play.position_at(0), turn: play.turn_at(0), picture }))
}

/// Opens an analysis board on a position.
#[utoipa::path(post, path = "/api/analyses", request_body = PositionRequest,
    responses((status = OK, body = NewAnalysis), (status = "4XX", body = Problem)))]
pub async fn analyse(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    caller: Caller,
    Body(request): Body<PositionRequest>,
) -> Result<Json<NewAnalysis>, ApiError> {
    app.rate_limits.tables.spend(caller.address)?;
    let mut tags = Tags::default();
    tags.set(tags::EVENT, visitor.language.text("analysis-title"));
    let id =
        app.services.library.add_analysis(&guest.id, record_of(&*request.begin()?, tags)?).await?;
    Ok(Json(NewAnalysis { id }))
}
