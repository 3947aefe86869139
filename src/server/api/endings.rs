//! Practice in endings.

use axum::Json;
use axum::extract::{Path, State};
use serde::Deserialize;
use utoipa::ToSchema;

use super::drills::HintStep;
use super::{Answer, Body};
use crate::contract::Difficulty;
use crate::games;
use crate::learn::endings::Practice;
use crate::server::Shared;
use crate::server::browser::Sharers;
use crate::server::error::Problem;
use crate::server::view::{
    EndingCard, EndingGrade, EndingPosition, EndingsView, GradeView, HintStepView,
};
use crate::server::visitor::{Author, Visitor};
use crate::services::coach::EndingPlace;

#[derive(Deserialize, ToSchema)]
pub struct EndingRequest {
    /// Without one, it is the one above the hardest that the caller has mastered.
    difficulty: Option<Difficulty>,
    /// A position of the ending, to play in place of a random one.
    position: Option<String>,
    /// The same seed gives the same random position.
    seed: Option<u32>,
}

#[derive(Deserialize, ToSchema)]
pub struct EndingAnswer {
    /// A move in any usual notation. Without one, the rest is shown.
    #[serde(rename = "move")]
    text: Option<String>,
    #[serde(flatten)]
    at: EndingProgress,
}

#[derive(Deserialize, ToSchema)]
pub struct EndingHintRequest {
    #[serde(default)]
    step: HintStep,
    #[serde(flatten)]
    at: EndingProgress,
}

#[derive(Deserialize, ToSchema)]
pub struct EndingProgress {
    difficulty: Difficulty,
    /// The position that play began in.
    position: String,
    /// The `progress` of the last grade's `next`.
    #[serde(default)]
    progress: Vec<String>,
}

impl EndingProgress {
    fn of(self, practice: Practice) -> EndingPlace {
        let Self { difficulty, position, progress } = self;
        EndingPlace { practice, difficulty, position, progress }
    }
}

/// A game's endings, and which of them the caller has mastered.
#[utoipa::path(get, path = "/api/endings/{game}", operation_id = "list_endings", params(("game" = String, Path)),
    responses((status = OK, body = EndingsView), (status = "4XX", body = Problem)))]
pub async fn list(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(game): Path<String>,
) -> Answer<EndingsView> {
    let game = games::find(&game)?;
    let mastery = app.services.coach.mastery(visitor.id(), &game.name()).await?;
    Ok(Json(EndingsView::new(&*game, &mastery, visitor.language)?))
}

/// A position of an ending. It takes a few seconds if the ending's table has yet to be made.
#[utoipa::path(post, path = "/api/endings/{game}/{id}", operation_id = "begin_ending", params(("game" = String, Path), ("id" = String, Path)),
    request_body = EndingRequest, responses((status = OK, body = EndingPosition), (status = "4XX", body = Problem)))]
pub async fn begin(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path((game, id)): Path<(String, String)>,
    Body(asked): Body<EndingRequest>,
) -> Answer<EndingPosition> {
    let (coach, asker) = (&app.services.coach, sharers.with(visitor.signed_in()?));
    let practice = Practice::find(&game, &id)?;
    let mastery = coach.mastery(Some(&asker.guest), &practice.variant).await?;
    let difficulty = asked.difficulty.unwrap_or_else(|| mastery.next_difficulty(&id));
    let seed = asked.seed.map_or_else(|| fastrand::u64(..), u64::from);
    let position = match asked.position {
        Some(position) => position,
        None => coach.pick_ending(&asker.guest, &practice, difficulty, seed).await?,
    };
    let card = EndingCard::new(&practice.variant, &practice.ending, &mastery, visitor.language);
    let place = EndingPlace { practice, difficulty, position, progress: Vec::new() };
    let (step, task) = coach.ending_task(&asker, &place).await?;
    Ok(Json(EndingPosition::new(card, difficulty, (&step, &task), visitor.language)))
}

/// Plays a move in an ending.
#[utoipa::path(post, path = "/api/endings/{game}/{id}/moves", operation_id = "answer_ending", params(("game" = String, Path), ("id" = String, Path)),
    request_body = EndingAnswer, responses((status = OK, body = EndingGrade), (status = "4XX", body = Problem)))]
pub async fn attempt(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    sharers: Sharers,
    Path((game, id)): Path<(String, String)>,
    Body(EndingAnswer { text, at }): Body<EndingAnswer>,
) -> Answer<EndingGrade> {
    let (coach, place) = (&app.services.coach, at.of(Practice::find(&game, &id)?));
    let (step, grade) = coach.answer_ending(&sharers.with(&guest), &place, text.as_deref()).await?;
    let Practice { variant, ending, .. } = &place.practice;
    let mastery = coach.mastery(Some(&guest.id), variant).await?;
    Ok(Json(EndingGrade {
        grade: GradeView::new(grade, &step, None, visitor.language)?,
        ending: EndingCard::new(variant, ending, &mastery, visitor.language),
    }))
}

/// One step of the hint in an ending.
#[utoipa::path(post, path = "/api/endings/{game}/{id}/hint", operation_id = "ending_hint", params(("game" = String, Path), ("id" = String, Path)),
    request_body = EndingHintRequest, responses((status = OK, body = HintStepView), (status = "4XX", body = Problem)))]
pub async fn hint(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    sharers: Sharers,
    Path((game, id)): Path<(String, String)>,
    Body(EndingHintRequest { step, at }): Body<EndingHintRequest>,
) -> Answer<HintStepView> {
    let place = at.of(Practice::find(&game, &id)?);
    let steps = app.services.coach.ending_hint(&sharers.with(&guest), &place).await?;
    Ok(Json(HintStepView::new(&steps[step as usize], visitor.language)))
}
