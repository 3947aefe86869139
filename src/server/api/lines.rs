//! The lines that the caller tries in a game.

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use crate::server::Shared;
use crate::server::error::{ApiError, Problem};
use crate::server::view::{PlyView, RecordView};
use crate::server::visitor::{Author, Visitor};
use crate::services::library::Line;
use crate::table::GameId;

#[derive(Deserialize, ToSchema)]
pub struct SaveLine {
    /// From the game's start, in any usual notation.
    moves: Vec<String>,
    /// Replaces the caller's comment on the last move. An empty one removes it.
    comment: Option<String>,
    /// Asks for just the line's plies from this index on, instead of the whole tree.
    plies_from: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
pub struct DeleteLine {
    /// From the game's start, in any usual notation.
    moves: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ChangedTree {
    record: RecordView,
    /// Where the line now ends.
    node: usize,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum SavedLine {
    Tree(Box<ChangedTree>),
    /// The answer to `plies_from`, forced passes included.
    Plies {
        plies: Vec<PlyView>,
    },
}

impl ChangedTree {
    async fn new(
        app: &Shared,
        visitor: &Visitor,
        id: GameId,
        line: &Line,
    ) -> Result<Self, ApiError> {
        let tree = app.services.library.tree(visitor.id(), &id).await?;
        Ok(Self {
            node: tree.node_of(line).index(),
            record: RecordView::new(id, &tree, visitor.language)?,
        })
    }
}

/// Saves a line in a game for the caller alone, and puts the game among theirs.
#[utoipa::path(post, path = "/api/games/{id}/lines", operation_id = "save_line", params(("id" = String, Path)),
    request_body = SaveLine, responses((status = OK, body = SavedLine), (status = "4XX", body = Problem)))]
pub async fn save(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    Path(id): Path<GameId>,
    Body(request): Body<SaveLine>,
) -> Result<Json<SavedLine>, ApiError> {
    let line = app
        .services
        .library
        .save_line(&guest.id, &id, &request.moves, request.comment.as_deref())
        .await?;
    Ok(Json(match request.plies_from {
        Some(skip) => SavedLine::Plies {
            plies: line
                .play
                .played(skip)
                .into_iter()
                .map(|ply| PlyView::new(ply, visitor.language))
                .collect(),
        },
        None => SavedLine::Tree(Box::new(ChangedTree::new(&app, &visitor, id, &line).await?)),
    }))
}

/// Deletes the last of these moves, and what follows it, from the caller's lines.
#[utoipa::path(delete, path = "/api/games/{id}/lines", operation_id = "delete_line", params(("id" = String, Path)),
    request_body = DeleteLine, responses((status = OK, body = ChangedTree), (status = "4XX", body = Problem)))]
pub async fn delete(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Body(request): Body<DeleteLine>,
) -> Result<Json<ChangedTree>, ApiError> {
    let line =
        app.services.library.delete_line(&visitor.signed_in()?.id, &id, &request.moves).await?;
    Ok(Json(ChangedTree::new(&app, &visitor, id, &line).await?))
}
