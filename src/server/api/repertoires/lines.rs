//! Looking at a repertoire after a line, and changing it there.

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::Which;
use crate::contract::Playthrough;
use crate::games;
use crate::language::Message;
use crate::learn::repertoire::Repertoire;
use crate::server::Shared;
use crate::server::api::Answer;
use crate::server::api::lines::LineBody;
use crate::server::browser::Sharers;
use crate::server::error::Problem;
use crate::server::view::{GapView, RepertoirePosition};
use crate::server::visitor::{Author, Visitor};
use crate::services::coach::MoveEdit;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct LineQuery {
    /// The position that the line starts from. Without one it is the game's start.
    start: Option<String>,
    /// The moves in any usual notation, with spaces between.
    moves: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct SaveRepertoireLine {
    /// The position that the line starts from. Without one it is the game's start.
    start: Option<String>,
    /// In any usual notation.
    #[serde(default)]
    moves: Vec<String>,
    /// Replaces the comment on the last move or, without moves, on the start.
    comment: Option<String>,
    /// The request is refused with `comment_changed` unless the stored comment is this one.
    previous_comment: Option<String>,
    /// Whether drills go through the last move.
    drilled: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
pub struct DeleteRepertoireMove {
    /// The position that the line starts from. Without one it is the game's start.
    start: Option<String>,
    /// The line that ends with the move. Without moves, the start is deleted.
    moves: Vec<String>,
    /// The request is refused with `line_has_more` if another move or a comment would go too.
    #[serde(default)]
    only_one_move: bool,
}

impl Which {
    fn play(
        &self,
        start: Option<&str>,
        moves: &[impl AsRef<str>],
    ) -> Result<Box<dyn Playthrough>, Message> {
        Repertoire::check_length(moves.len())?;
        let mut play = games::find(&self.game)?.begin(start, 0)?;
        play.play_all_recorded(&moves.iter().map(AsRef::as_ref).collect::<Vec<_>>())?;
        Ok(play)
    }
}

impl LineQuery {
    fn play(&self, which: &Which) -> Result<Box<dyn Playthrough>, Message> {
        let moves: Vec<_> = self.moves.as_deref().unwrap_or_default().split_whitespace().collect();
        which.play(self.start.as_deref(), &moves)
    }
}

/// What a repertoire has after a line, in any move order. The line need not be in it.
#[utoipa::path(get, path = "/api/repertoires/{game}/{side}/lines", operation_id = "read_repertoire_line",
    params(Which, LineQuery), responses((status = OK, body = RepertoirePosition), (status = "4XX", body = Problem)))]
pub async fn read(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(which): Path<Which>,
    Query(query): Query<LineQuery>,
) -> Answer<RepertoirePosition> {
    let (asker, line) = (sharers.with(visitor.signed_in()?), query.play(&which)?);
    let repertoire = app.services.coach.repertoire_at(&asker, which.side, &*line).await?;
    Ok(Json(RepertoirePosition::new(&repertoire, &*line, visitor.language)?))
}

/// Adds a line to a repertoire, and changes its last move.
#[utoipa::path(post, path = "/api/repertoires/{game}/{side}/lines", operation_id = "save_repertoire_line", params(Which),
    request_body = SaveRepertoireLine, responses((status = OK, body = RepertoirePosition), (status = "4XX", body = Problem)))]
pub async fn save(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    sharers: Sharers,
    Path(which): Path<Which>,
    LineBody(request): LineBody<SaveRepertoireLine>,
) -> Answer<RepertoirePosition> {
    let SaveRepertoireLine { start, moves, comment, previous_comment, drilled } = request;
    let (asker, line) = (sharers.with(&guest), which.play(start.as_deref(), &moves)?);
    let edit = MoveEdit { comment, previous_comment, is_drilled: drilled };
    let repertoire =
        app.services.coach.add_to_repertoire(&asker, which.side, line.clone(), edit).await?;
    Ok(Json(RepertoirePosition::new(&repertoire, &*line, visitor.language)?))
}

/// Deletes a move, with all that no other line leads to. The answer is the position before it.
#[utoipa::path(delete, path = "/api/repertoires/{game}/{side}/lines", operation_id = "delete_repertoire_move", params(Which),
    request_body = DeleteRepertoireMove, responses((status = OK, body = RepertoirePosition), (status = "4XX", body = Problem)))]
pub async fn delete(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    sharers: Sharers,
    Path(which): Path<Which>,
    LineBody(request): LineBody<DeleteRepertoireMove>,
) -> Answer<RepertoirePosition> {
    let (asker, mut line) =
        (sharers.with(&guest), which.play(request.start.as_deref(), &request.moves)?);
    let coach = &app.services.coach;
    let repertoire = coach
        .remove_from_repertoire(&asker, which.side, line.clone(), request.only_one_move)
        .await?;
    line.seek((0..line.plies()).rfind(|&ply| !line.is_pass(ply)).unwrap_or_default());
    Ok(Json(RepertoirePosition::new(&repertoire, &*line, visitor.language)?))
}

/// The replies after a line that a repertoire has no answer to, the likeliest first.
#[utoipa::path(get, path = "/api/repertoires/{game}/{side}/gaps", operation_id = "repertoire_gaps",
    params(Which, LineQuery), responses((status = OK, body = Vec<GapView>), (status = "4XX", body = Problem)))]
pub async fn gaps(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(which): Path<Which>,
    Query(query): Query<LineQuery>,
) -> Answer<Vec<GapView>> {
    let (asker, line) = (sharers.with(visitor.signed_in()?), query.play(&which)?);
    let plies = line.plies();
    let gaps = app.services.coach.repertoire_gaps(&asker, which.side, line).await?;
    Ok(Json(gaps.iter().map(|gap| GapView::new(gap, plies)).collect::<Result<_, _>>()?))
}
