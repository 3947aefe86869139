//! Practice on the caller's own mistakes and on those of any review, and hints.

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use crate::server::Shared;
use crate::server::browser::Sharers;
use crate::server::error::{ApiError, Problem};
use crate::server::view::{ExerciseView, GradeView, HintStepView, HintView};
use crate::server::visitor::Visitor;
use crate::services::coach::DrillCount;
use crate::table::GameId;

#[derive(Serialize, ToSchema)]
pub struct NextDrill {
    #[serde(flatten)]
    count: DrillCount,
    /// Null if none is due.
    drill: Option<DrillView>,
    /// How many were passed over because their positions are in a live game. They don't count as due.
    withheld: usize,
}

#[derive(Serialize, ToSchema)]
struct DrillView {
    id: String,
    /// Whether its game shows the caller to be a beginner.
    beginner: bool,
    #[serde(flatten)]
    exercise: ExerciseView,
}

#[derive(Deserialize, ToSchema)]
pub struct Attempt {
    /// In any usual notation. Without one, the solution is shown.
    #[serde(rename = "move")]
    pub(super) text: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct HintRequest {
    #[serde(default)]
    pub(super) step: HintStep,
}

/// The steps of a hint, in order.
#[derive(Clone, Copy, Default, Deserialize, PartialEq, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = Step)]
pub(super) enum HintStep {
    #[default]
    Idea,
    /// Or the column, in a game in which pieces are placed.
    Piece,
    Move,
}

/// The address of a game's page, at the mistake that follows so many plies.
fn page_of(game: &GameId, ply: usize) -> Option<String> {
    Some(format!("/r/{game}#{}", ply + 1))
}

/// The caller's next drill.
#[utoipa::path(get, path = "/api/drills", operation_id = "next_drill",
    responses((status = OK, body = NextDrill), (status = "4XX", body = Problem)))]
pub async fn next(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
) -> Result<Json<NextDrill>, ApiError> {
    let coach = &app.services.coach;
    let next = coach.next_drill(&sharers.with(visitor.signed_in()?)).await?;
    let drill = match next.drill {
        Some(drill) => Some(DrillView {
            beginner: coach.is_beginners_drill(&drill).await?,
            exercise: ExerciseView::new(
                &drill.mistake.exercise().at(&[])?,
                "drill-task",
                visitor.language,
            ),
            id: drill.mistake.key,
        }),
        None => None,
    };
    Ok(Json(NextDrill { count: next.count, drill, withheld: next.withheld }))
}

/// Tries a move in one of the caller's drills.
#[utoipa::path(post, path = "/api/drills/{id}", operation_id = "answer_drill", params(("id" = String, Path)), request_body = Attempt,
    responses((status = OK, body = GradeView), (status = "4XX", body = Problem)))]
pub async fn attempt(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(id): Path<String>,
    Body(attempt): Body<Attempt>,
) -> Result<Json<GradeView>, ApiError> {
    let (asker, text) = (sharers.with(visitor.signed_in()?), attempt.text.as_deref());
    let (drill, step, grade) = app.services.coach.attempt_drill(&asker, &id, text).await?;
    Ok(Json(GradeView::new(
        grade,
        &step,
        page_of(&drill.source, drill.mistake.ply),
        visitor.language,
    )?))
}

/// One step of the hint in one of the caller's drills. Asking for the move counts as a wrong attempt.
#[utoipa::path(post, path = "/api/drills/{id}/hint", params(("id" = String, Path)), request_body = HintRequest,
    responses((status = OK, body = HintStepView), (status = "4XX", body = Problem)))]
pub async fn drill_hint(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(id): Path<String>,
    Body(HintRequest { step }): Body<HintRequest>,
) -> Result<Json<HintStepView>, ApiError> {
    let asker = sharers.with(visitor.signed_in()?);
    let hint = app.services.coach.drill_hint(&asker, &id, step == HintStep::Move).await?;
    Ok(Json(HintStepView::new(&hint.steps[step as usize], visitor.language)))
}

/// The position before a mistake in a game's review. `ply` is its place in the review's `moves`.
#[utoipa::path(get, path = "/api/games/{id}/mistakes/{ply}", params(("id" = String, Path), ("ply" = usize, Path)),
    responses((status = OK, body = ExerciseView), (status = "4XX", body = Problem)))]
pub async fn read_mistake(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path((id, ply)): Path<(GameId, usize)>,
) -> Result<Json<ExerciseView>, ApiError> {
    let mistake = app.services.coach.mistake(&sharers.with(visitor.signed_in()?), &id, ply).await?;
    Ok(Json(ExerciseView::new(&mistake, "retry-task", visitor.language)))
}

/// Tries another move in place of a mistake. It changes no drill.
#[utoipa::path(post, path = "/api/games/{id}/mistakes/{ply}", params(("id" = String, Path), ("ply" = usize, Path)), request_body = Attempt,
    responses((status = OK, body = GradeView), (status = "4XX", body = Problem)))]
pub async fn retry_mistake(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path((id, ply)): Path<(GameId, usize)>,
    Body(attempt): Body<Attempt>,
) -> Result<Json<GradeView>, ApiError> {
    let (coach, asker) = (&app.services.coach, sharers.with(visitor.signed_in()?));
    let (mistake, text) = (coach.mistake(&asker, &id, ply).await?, attempt.text.as_deref());
    let grade = coach.grade(&asker, mistake.clone(), text).await?;
    Ok(Json(GradeView::new(grade, &mistake, page_of(&id, ply), visitor.language)?))
}

/// One step of the hint in the position before a mistake.
#[utoipa::path(post, path = "/api/games/{id}/mistakes/{ply}/hint", params(("id" = String, Path), ("ply" = usize, Path)), request_body = HintRequest,
    responses((status = OK, body = HintStepView), (status = "4XX", body = Problem)))]
pub async fn mistake_hint(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path((id, ply)): Path<(GameId, usize)>,
    Body(HintRequest { step }): Body<HintRequest>,
) -> Result<Json<HintStepView>, ApiError> {
    let (coach, asker) = (&app.services.coach, sharers.with(visitor.signed_in()?));
    let hint = coach.hint_at(&asker, coach.mistake(&asker, &id, ply).await?).await?;
    Ok(Json(HintStepView::new(&hint.steps[step as usize], visitor.language)))
}

/// A good move and the steps that lead to it, for a caller whose turn it is against the computer.
#[utoipa::path(post, path = "/api/tables/{id}/hint", params(("id" = String, Path)),
    responses((status = OK, body = HintView), (status = "4XX", body = Problem)))]
pub async fn hint(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(id): Path<GameId>,
) -> Result<Json<HintView>, ApiError> {
    let table = app.services.tables.get(&id).await?.refresh().await?;
    let hint = app.services.coach.hint(&sharers.with(visitor.signed_in()?), &table).await?;
    Ok(Json(HintView::new(hint, visitor.language)))
}
