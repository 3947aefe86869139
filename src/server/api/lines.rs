//! The lines that the caller tries in a game.

use axum::Json;
use axum::extract::{DefaultBodyLimit, FromRequest, Path, Request, State};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use crate::record::Record;
use crate::server::Shared;
use crate::server::error::{ApiError, Problem};
use crate::server::view::{PlyView, RecordView};
use crate::server::visitor::{Author, Visitor};
use crate::services::Library;
use crate::table::GameId;

/// The bytes of a request that holds the longest line: 11 for each move in JSON, and room for the rest.
pub(super) const LARGEST_LINE_REQUEST: usize = Record::LONGEST_LINE as usize * 11 + 32 * 1024;

/// A JSON body that may hold the longest line.
pub(super) struct LineBody<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Shared> for LineBody<T> {
    type Rejection = ApiError;

    async fn from_request(mut request: Request, app: &Shared) -> Result<Self, ApiError> {
        DefaultBodyLimit::max(LARGEST_LINE_REQUEST).apply(&mut request);
        Body::from_request(request, app).await.map(|Body(body)| Self(body))
    }
}

#[derive(Deserialize, ToSchema)]
pub struct SaveLine {
    /// From the game's start, in any usual notation.
    moves: Vec<String>,
    /// Replaces the caller's comment on the last move. An empty one removes it.
    comment: Option<String>,
    /// The comment that the caller last saw there. If it has changed since, the answer is 409.
    previous_comment: Option<String>,
    /// Asks for just the line's plies from this index on, instead of the whole tree.
    plies_from: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
pub struct DeleteLine {
    /// From the game's start, in any usual notation.
    moves: Vec<String>,
    /// Whether to answer 409, and delete nothing, if another move or a comment would go too.
    #[serde(default)]
    only_one_move: bool,
    /// Asks for the tree as a page has it, with a large game's later nodes in brief.
    #[serde(default)]
    outline: bool,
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
        /// The caller's comment on the last move.
        #[serde(skip_serializing_if = "Option::is_none")]
        comment: Option<String>,
    },
}

/// Saves a line in a game for the caller alone, and puts the game among theirs.
#[utoipa::path(post, path = "/api/games/{id}/lines", operation_id = "save_line", params(("id" = String, Path)),
    request_body = SaveLine, responses((status = OK, body = SavedLine), (status = "4XX", body = Problem)))]
pub async fn save(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    Path(id): Path<GameId>,
    LineBody(request): LineBody<SaveLine>,
) -> Result<Response, ApiError> {
    let (library, language) = (&app.services.library, visitor.language);
    let (comment, previous) = (request.comment.as_deref(), request.previous_comment.as_deref());
    let line = library.save_line(&guest.id, &id, &request.moves, comment, previous).await?;
    let Some(skip) = request.plies_from else {
        let tree = library.tree(Some(&guest.id), &id).await?;
        let node = tree.node_of(&line).index();
        let wrap = |record| SavedLine::Tree(Box::new(ChangedTree { record, node }));
        return Ok(RecordView::stream(id, tree, language, wrap).await?);
    };
    let comment = library.comment(&guest.id, &id, &line).await?;
    let respond = move || {
        let plies = line.play.played(skip).into_iter().map(|ply| PlyView::new(ply, language));
        Json(SavedLine::Plies { plies: plies.collect(), comment }).into_response()
    };
    Ok(Library::offload(request.moves.len().saturating_sub(skip), respond).await)
}

/// Deletes the last of these moves, and what follows it, from the caller's lines.
#[utoipa::path(delete, path = "/api/games/{id}/lines", operation_id = "delete_line", params(("id" = String, Path)),
    request_body = DeleteLine, responses((status = OK, body = ChangedTree), (status = "4XX", body = Problem)))]
pub async fn delete(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    LineBody(request): LineBody<DeleteLine>,
) -> Result<Response, ApiError> {
    let (library, guest) = (&app.services.library, &visitor.signed_in()?.id);
    let line = library.delete_line(guest, &id, &request.moves, request.only_one_move).await?;
    let tree = library.tree(Some(guest), &id).await?;
    let (node, size) = (tree.node_of(&line).index(), tree.record.nodes().len());
    let wrap = move |record| ChangedTree { record, node };
    if !request.outline {
        return Ok(RecordView::stream(id, tree, visitor.language, wrap).await?);
    }
    let record = RecordView::outline(id, tree, visitor.language).await?;
    Ok(Library::offload(size, move || Json(wrap(record)).into_response()).await)
}
