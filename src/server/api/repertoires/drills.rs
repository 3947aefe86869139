//! Drilling a repertoire.

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Which;
use crate::language::Message;
use crate::learn::repertoire::Key;
use crate::rules::Side;
use crate::server::Shared;
use crate::server::api::drills::{Attempt, HintRequest, HintStep};
use crate::server::api::{Answer, Body};
use crate::server::browser::Sharers;
use crate::server::error::{ApiError, Problem};
use crate::server::view::{
    ExerciseView, GradeView, HintStepView, numbered_after, repertoire_address,
};
use crate::server::visitor::Visitor;
use crate::services::coach::{DrillChoice, DrillCount, RepertoireDrill};
use crate::table::RefusalKind;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DrillQuery {
    /// The `id` of the last drill. The next follows it in the order of the lines.
    after: Option<String>,
    /// A position's `key`. Only it and those that can follow it are drilled.
    from: Option<String>,
    /// Goes through every position once, due or not.
    early: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct NextRepertoireDrill {
    #[serde(flatten)]
    count: DrillCount,
    /// How many are left to do, this one included.
    left: usize,
    /// Null if none is.
    drill: Option<RepertoireDrillView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = RepertoireDrill)]
struct RepertoireDrillView {
    id: String,
    /// The moves that lead to it, as a book prints them.
    line_text: String,
    #[serde(flatten)]
    exercise: ExerciseView,
}

#[derive(Serialize, ToSchema)]
pub struct RepertoireGrade {
    #[serde(flatten)]
    grade: GradeView,
    /// The repertoire's comment on the move, once the drill is over.
    comment: String,
}

fn parse_key(text: &str) -> Result<Key, ApiError> {
    Ok(Key::from_str_radix(text, 16).map_err(|_| RefusalKind::Missing.because("no-such-drill"))?)
}

/// The next position to drill.
#[utoipa::path(get, path = "/api/repertoires/{game}/{side}/drills", operation_id = "next_repertoire_drill",
    params(Which, DrillQuery), responses((status = OK, body = NextRepertoireDrill), (status = "4XX", body = Problem)))]
pub async fn next(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(which): Path<Which>,
    Query(DrillQuery { after, from, early }): Query<DrillQuery>,
) -> Answer<NextRepertoireDrill> {
    let asker = sharers.with(visitor.signed_in()?);
    let [after, from] = [after, from].map(|key| key.as_deref().map(parse_key).transpose());
    let choice = DrillChoice { after: after?, from: from?, is_early: early.unwrap_or_default() };
    let (count, left, drill) =
        app.services.coach.next_repertoire_drill(&asker, &which.of(&asker.guest)?, choice).await?;
    let view = |drill: RepertoireDrill| -> Result<_, Message> {
        Ok(RepertoireDrillView {
            id: format!("{:016x}", drill.position),
            line_text: numbered_after(&*drill.line, 0)?,
            exercise: ExerciseView::new(&drill.step, "repertoire-task", visitor.language),
        })
    };
    Ok(Json(NextRepertoireDrill { count, left, drill: drill.map(view).transpose()? }))
}

/// Tries a move in a repertoire's position. Any of its drilled moves there is right.
#[utoipa::path(post, path = "/api/repertoires/{game}/{side}/drills/{key}", operation_id = "answer_repertoire_drill",
    params(Which, ("key" = String, Path)), request_body = Attempt,
    responses((status = OK, body = RepertoireGrade), (status = "4XX", body = Problem)))]
pub async fn attempt(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path((game, side, key)): Path<(String, Side, String)>,
    Body(Attempt { text }): Body<Attempt>,
) -> Answer<RepertoireGrade> {
    let asker = sharers.with(visitor.signed_in()?);
    let (id, position) = (Which { game, side }.of(&asker.guest)?, parse_key(&key)?);
    let (RepertoireDrill { mut line, step, repertoire, .. }, grade) = app
        .services
        .coach
        .attempt_repertoire_drill(&asker, (&id, position), text.as_deref())
        .await?;
    let page = repertoire_address(side, &*line);
    line.play(&grade.line[0])?;
    let entry = repertoire.last_entry(&*line).filter(|_| grade.is_over);
    Ok(Json(RepertoireGrade {
        comment: entry.map(|entry| entry.notes.comment.clone()).unwrap_or_default(),
        grade: GradeView::new(grade, &step, Some(page), visitor.language)?,
    }))
}

/// One step of the hint in a repertoire's position. Asking for the move counts as a wrong attempt.
#[utoipa::path(post, path = "/api/repertoires/{game}/{side}/drills/{key}/hint", operation_id = "repertoire_hint",
    params(Which, ("key" = String, Path)), request_body = HintRequest,
    responses((status = OK, body = HintStepView), (status = "4XX", body = Problem)))]
pub async fn hint(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path((game, side, key)): Path<(String, Side, String)>,
    Body(HintRequest { step }): Body<HintRequest>,
) -> Answer<HintStepView> {
    let asker = sharers.with(visitor.signed_in()?);
    let (id, position) = (Which { game, side }.of(&asker.guest)?, parse_key(&key)?);
    let hint =
        app.services.coach.repertoire_hint(&asker, (&id, position), step == HintStep::Move).await?;
    Ok(Json(HintStepView::new(&hint.steps[step as usize], visitor.language)))
}
