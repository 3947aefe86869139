//! Practice on the caller's own mistakes, and hints.

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use crate::contract::MoveOption;
use crate::language::{Language, Message};
use crate::learn::Mistake;
use crate::rules::Side;
use crate::server::Shared;
use crate::server::browser::Sharers;
use crate::server::error::{ApiError, Problem};
use crate::server::view::Picture;
use crate::server::visitor::Visitor;
use crate::services::coach::{Drill, DrillCount};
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

/// It holds nothing that gives the answer away.
#[derive(Serialize, ToSchema)]
struct DrillView {
    id: String,
    /// The game's name for a person.
    title: String,
    /// What to do, for a person.
    task: String,
    turn: Side,
    picture: Picture,
    options: Vec<MoveOption>,
}

#[derive(Deserialize, ToSchema)]
pub struct Attempt {
    /// In any usual notation. Without one, the solution is shown.
    #[serde(rename = "move")]
    text: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Grade {
    right: bool,
    /// Why, for a person.
    message: String,
    /// The move and what follows it: its refutation, if it is wrong.
    line: Vec<MoveOption>,
    /// The same as a book prints it.
    line_text: String,
    /// The page of the game that it comes from, once the drill is over.
    source: Option<String>,
}

impl DrillView {
    fn new(mistake: Mistake, language: Language) -> Result<Self, Message> {
        let play = mistake.begin()?;
        let task = Message::new("drill-task")
            .with("side", play.game().side_name(play.turn()))
            .with("move", play.notation(&mistake.played));
        Ok(Self {
            id: mistake.key,
            title: language.say(&play.game().title()),
            task: language.say(&task),
            turn: play.turn(),
            picture: Picture::new(&*play, Vec::new(), language),
            options: play.options(),
        })
    }
}

/// The caller's next drill.
#[utoipa::path(get, path = "/api/drills", operation_id = "next_drill",
    responses((status = OK, body = NextDrill), (status = "4XX", body = Problem)))]
pub async fn next(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
) -> Result<Json<NextDrill>, ApiError> {
    let next = app.services.coach.next_drill(&sharers.with(visitor.signed_in()?)).await?;
    let drill =
        next.drill.map(|drill| DrillView::new(drill.mistake, visitor.language)).transpose()?;
    Ok(Json(NextDrill { count: next.count, drill, withheld: next.withheld }))
}

/// Tries a move in one of the caller's drills.
#[utoipa::path(post, path = "/api/drills/{id}", operation_id = "answer_drill", params(("id" = String, Path)), request_body = Attempt,
    responses((status = OK, body = Grade), (status = "4XX", body = Problem)))]
pub async fn attempt(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(id): Path<String>,
    Body(attempt): Body<Attempt>,
) -> Result<Json<Grade>, ApiError> {
    let (asker, text) = (sharers.with(visitor.signed_in()?), attempt.text.as_deref());
    let (Drill { source, mistake, .. }, grade) =
        app.services.coach.attempt_drill(&asker, &id, text).await?;
    let play = mistake.begin()?;
    Ok(Json(Grade {
        right: grade.is_right,
        message: visitor.language.say(&grade.message),
        line: play.ahead_along(&grade.line)?.into_iter().map(|ply| ply.played).collect(),
        line_text: play.numbered_from(mistake.move_number(&*play), &grade.line)?,
        source: (grade.is_right || text.is_none())
            .then(|| format!("/r/{source}#{}", mistake.ply + 1)),
    }))
}

/// A good move, for a caller whose turn it is against the computer.
#[utoipa::path(post, path = "/api/tables/{id}/hint", params(("id" = String, Path)),
    responses((status = OK, body = MoveOption), (status = "4XX", body = Problem)))]
pub async fn hint(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(id): Path<GameId>,
) -> Result<Json<MoveOption>, ApiError> {
    let table = app.services.tables.get(&id).await?.refresh().await?;
    Ok(Json(app.services.coach.hint(&sharers.with(visitor.signed_in()?), &table).await?))
}
