//! Reviews of games, and what they add up to.

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use crate::review::ReviewSummary;
use crate::server::Shared;
use crate::server::error::{Failure, Problem};
use crate::server::view::Progress;
use crate::server::visitor::Visitor;
use crate::store::Pupil;
use crate::table::GameId;

#[derive(Serialize, ToSchema)]
pub struct ReviewState {
    /// Whether the game is in the caller's queue.
    queued: bool,
    /// How many of its plies have been examined, while it is.
    examined: usize,
    /// How many plies it has.
    plies: usize,
    /// Which player the caller is, if they have asked for the review.
    pupil: Option<Pupil>,
    /// Null until it is done.
    review: Option<ReviewSummary>,
}

#[derive(Deserialize, ToSchema)]
pub struct Wish {
    /// Which player the caller is. At a table it is whoever they sat as.
    pupil: Option<Pupil>,
}

#[derive(Deserialize, ToSchema)]
pub struct Everything {
    /// The caller's name in imported games.
    #[serde(default)]
    player: String,
}

#[derive(Serialize, ToSchema)]
pub struct Queued {
    /// How many games.
    queued: usize,
}

/// A game's review, or how far it has got.
#[utoipa::path(get, path = "/api/games/{id}/review", operation_id = "read_review", params(("id" = String, Path)),
    responses((status = OK, body = ReviewState), (status = "4XX", body = Problem)))]
pub async fn read(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Json<ReviewState>, Failure> {
    let (_, subject) = app.host.subject(&id).await?;
    let study = match visitor.id() {
        Some(guest) => app.host.store().study(guest, &id).await?,
        None => None,
    };
    Ok(Json(ReviewState {
        queued: study.as_ref().is_some_and(|study| study.is_pending),
        examined: study.as_ref().map_or(0, |study| study.examined),
        plies: subject.moves.len(),
        pupil: study.map(|study| study.pupil),
        review: app
            .host
            .review(&id, &subject)
            .await?
            .map(|review| review.summary(visitor.language)),
    }))
}

/// Asks for a game's review. The caller's mistakes in it join their drills.
#[utoipa::path(post, path = "/api/games/{id}/review", params(("id" = String, Path)), request_body = Wish,
    responses((status = OK, body = ReviewState), (status = "4XX", body = Problem)))]
pub async fn ask(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Body(wish): Body<Wish>,
) -> Result<Json<ReviewState>, Failure> {
    app.host.ask_for_review(&visitor.signed_in()?.id, &id, wish.pupil).await?;
    read(State(app), visitor, Path(id)).await
}

/// Asks for a review of each of the caller's own games that has none.
#[utoipa::path(post, path = "/api/reviews", request_body = Everything,
    responses((status = OK, body = Queued), (status = "4XX", body = Problem)))]
pub async fn ask_for_all(
    State(app): State<Shared>,
    visitor: Visitor,
    Body(wish): Body<Everything>,
) -> Result<Json<Queued>, Failure> {
    Ok(Json(Queued {
        queued: app.host.ask_for_all_reviews(&visitor.signed_in()?.id, &wish.player).await?,
    }))
}

/// The caller's accuracy over time, their commonest mistakes, and the level to play next.
#[utoipa::path(get, path = "/api/progress", responses((status = OK, body = Progress), (status = "4XX", body = Problem)))]
pub async fn progress(
    State(app): State<Shared>,
    visitor: Visitor,
) -> Result<Json<Progress>, Failure> {
    let (guest, store) = (&visitor.signed_in()?.id, app.host.store());
    let mut progress =
        Progress::new(store.queued_reviews(guest).await?.len(), &store.drill_queue(guest).await?);
    let levels = app.host.suggested_levels(guest).await?;
    progress.add_games(
        store.performances(guest).await?,
        store.kinds_of_mistake(guest).await?,
        levels,
        visitor.language,
    )?;
    Ok(Json(progress))
}
