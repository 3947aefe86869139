//! Practice on the caller's own mistakes, and hints.

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use crate::contract::MoveOption;
use crate::language::{Language, Message};
use crate::rules::Side;
use crate::server::Shared;
use crate::server::error::{Failure, Problem};
use crate::server::view::{DrillCount, Picture};
use crate::server::visitor::Visitor;
use crate::store::{Mistake, wall_clock};
use crate::table::GameId;

#[derive(Serialize, ToSchema)]
pub struct NextDrill {
    #[serde(flatten)]
    count: DrillCount,
    /// Null if none is due.
    drill: Option<DrillView>,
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
pub struct Judgement {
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
            id: mistake.drill,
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
pub async fn next(State(app): State<Shared>, visitor: Visitor) -> Result<Json<NextDrill>, Failure> {
    let (guest, store) = (&visitor.signed_in()?.id, app.host.store());
    let (queue, now) = (store.drill_queue(guest).await?, wall_clock());
    let drill = match queue.iter().find(|&&(_, due_at)| due_at <= now) {
        Some((id, _)) => store.drill(guest, id).await?,
        None => None,
    };
    let drill = drill.map(|drill| DrillView::new(drill.mistake, visitor.language)).transpose()?;
    Ok(Json(NextDrill { count: DrillCount::of(&queue), drill }))
}

/// Tries a move in one of the caller's drills.
#[utoipa::path(post, path = "/api/drills/{id}", operation_id = "answer_drill", params(("id" = String, Path)), request_body = Attempt,
    responses((status = OK, body = Judgement), (status = "4XX", body = Problem)))]
pub async fn answer(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<String>,
    Body(attempt): Body<Attempt>,
) -> Result<Json<Judgement>, Failure> {
    let answer =
        app.host.answer_drill(&visitor.signed_in()?.id, &id, attempt.text.as_deref()).await?;
    let (play, mistake) = (answer.mistake.begin()?, answer.mistake);
    Ok(Json(Judgement {
        right: answer.is_right,
        message: visitor.language.say(&answer.message),
        line: play.ahead_along(&answer.line)?.into_iter().map(|ply| ply.played).collect(),
        line_text: play.numbered(&answer.line)?,
        source: (answer.is_right || attempt.text.is_none())
            .then(|| format!("/r/{}#{}", mistake.source.0, mistake.ply + 1)),
    }))
}

/// A good move, for a caller whose turn it is against the computer.
#[utoipa::path(post, path = "/api/tables/{id}/hint", params(("id" = String, Path)),
    responses((status = OK, body = MoveOption), (status = "4XX", body = Problem)))]
pub async fn hint(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Json<MoveOption>, Failure> {
    let table = app.host.table(&id).await?.refresh().await?;
    Ok(Json(app.host.hint(&visitor.signed_in()?.id, &table).await?))
}
