//! Setting up positions, and trying lines in games.

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use crate::contract::Tip;
use crate::games;
use crate::host::Analysis;
use crate::language::Message;
use crate::record::{NodeId, Tags, tags};
use crate::rules::Side;
use crate::server::Shared;
use crate::server::door::Caller;
use crate::server::error::{Failure, Problem};
use crate::server::view::{Picture, RecordView};
use crate::server::visitor::Visitor;
use crate::store::Import;
use crate::table::GameId;

/// A position as text or as pieces. With neither, it is the game's start.
#[derive(Deserialize, ToSchema)]
pub struct Setting {
    game: String,
    position: Option<String>,
    /// The id of the piece on each cell, in reading order.
    board: Option<Vec<Option<String>>>,
    /// The side to move on `board`.
    turn: Option<Side>,
}

#[derive(Serialize, ToSchema)]
pub struct SetUp {
    position: String,
    turn: Side,
    picture: Picture,
}

#[derive(Serialize, ToSchema)]
pub struct Opened {
    /// The id of a game without moves, which is among the caller's.
    id: GameId,
}

#[derive(Deserialize, ToSchema)]
pub struct Moves {
    /// From the game's start, in any usual notation.
    moves: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Tried {
    record: RecordView,
    /// Where the line now ends.
    node: usize,
}

impl Setting {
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
#[utoipa::path(post, path = "/api/positions", request_body = Setting,
    responses((status = OK, body = SetUp), (status = "4XX", body = Problem)))]
pub async fn set_up(
    visitor: Visitor,
    Body(setting): Body<Setting>,
) -> Result<Json<SetUp>, Failure> {
    let play = games::find(&setting.game)?.begin(setting.text()?.as_deref(), 0)?;
    let picture = Picture::new(&*play, Vec::new(), visitor.language);
    Ok(Json(SetUp { position: play.position_at(0), turn: play.turn_at(0), picture }))
}

/// Opens an analysis board on a position.
#[utoipa::path(post, path = "/api/analyses", request_body = Setting,
    responses((status = OK, body = Opened), (status = "4XX", body = Problem)))]
pub async fn analyse(
    State(app): State<Shared>,
    visitor: Visitor,
    caller: Caller,
    Body(setting): Body<Setting>,
) -> Result<Json<Opened>, Failure> {
    app.allowances.tables.spend(caller.address)?;
    let mut tags = Tags::default();
    tags.set(tags::EVENT, visitor.language.text("analysis-title"));
    let (record, _) = Tip::root(&games::find(&setting.game)?, setting.text()?.as_deref(), tags)?;
    let (id, _) = app
        .host
        .store()
        .import(&visitor.signed_in()?.id, &[Import::new(record)?])
        .await?
        .swap_remove(0);
    Ok(Json(Opened { id }))
}

/// Saves a line in a game, for the caller alone.
#[utoipa::path(post, path = "/api/games/{id}/lines", params(("id" = String, Path)), request_body = Moves,
    responses((status = OK, body = Tried), (status = "4XX", body = Problem)))]
pub async fn try_line(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Body(line): Body<Moves>,
) -> Result<Json<Tried>, Failure> {
    let tried = app.host.try_line(&visitor.signed_in()?.id, &id, &line.moves).await?;
    answer(id, tried, &visitor)
}

/// Deletes the last of these moves, and what follows it, from the caller's lines.
#[utoipa::path(delete, path = "/api/games/{id}/lines", params(("id" = String, Path)), request_body = Moves,
    responses((status = OK, body = Tried), (status = "4XX", body = Problem)))]
pub async fn cut_line(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Body(line): Body<Moves>,
) -> Result<Json<Tried>, Failure> {
    let cut = app.host.cut_line(&visitor.signed_in()?.id, &id, &line.moves).await?;
    answer(id, cut, &visitor)
}

fn answer(
    id: GameId,
    (analysis, node): (Analysis, NodeId),
    visitor: &Visitor,
) -> Result<Json<Tried>, Failure> {
    Ok(Json(Tried {
        record: RecordView::new(id, &analysis, visitor.language)?,
        node: node.index(),
    }))
}
