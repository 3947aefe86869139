//! Reviews of games, and what they add up to.

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Body;
use crate::language::Language;
use crate::learn::Pupil;
use crate::review::{MoveSummary, ReviewSummary};
use crate::server::Shared;
use crate::server::browser::Sharers;
use crate::server::error::{ApiError, Problem};
use crate::server::view::{DepartureView, OpeningProgressView, ProgressView};
use crate::server::visitor::{Author, Visitor};
use crate::services::coach::{Asker, BulkRequest, ReviewStatus};
use crate::table::GameId;

#[derive(Serialize, ToSchema)]
pub struct ReviewState {
    /// Whether the caller's request for it is in the queue.
    queued: bool,
    /// Its place in the queue while it is, from 1.
    place: Option<usize>,
    /// How many of its plies have been examined, while it is.
    examined: usize,
    /// What has been found in each of those.
    marks: Vec<MoveSummary>,
    /// How many plies it has.
    plies: usize,
    /// Which player the caller is, if they have asked for the review.
    pupil: Option<Pupil>,
    /// Whether the game shows the caller to be a beginner, who gets each `short_reason` by default.
    beginner: bool,
    /// The version of the engine that made the review.
    engine: Option<u32>,
    /// Null until it is done. Its `moments` are the caller's own, if they are a player.
    review: Option<ReviewSummary>,
    /// Once it is done: where the game left the caller's repertoire, for each side that they had.
    repertoire: Vec<DepartureView>,
}

#[derive(Deserialize, ToSchema)]
pub struct ReviewRequest {
    /// Which player the caller is. At a table it is whoever they sat as.
    pupil: Option<Pupil>,
}

#[derive(Deserialize, ToSchema)]
pub struct ReviewAllRequest {
    /// The caller's name in imported games.
    #[serde(default)]
    player: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PlayerQuery {
    /// The caller's name in imported games.
    player: Option<String>,
}

impl ReviewState {
    async fn read(
        app: &Shared,
        asker: Option<&Asker>,
        id: &GameId,
        language: Language,
    ) -> Result<Self, ApiError> {
        let coach = &app.services.coach;
        let status = coach.review(asker, id).await?;
        let mut state = Self::new(&status, language);
        if let Some(asker) = asker.filter(|_| status.is_complete) {
            for departure in coach.departures(&asker.guest, id, status.reader).await? {
                state.repertoire.push(DepartureView::new(departure, language)?);
            }
        }
        Ok(state)
    }

    fn new(status: &ReviewStatus, language: Language) -> Self {
        let (mut summary, queued) = (status.review.summary(language), status.place.is_some());
        if status.reader != Pupil::Nobody {
            summary.moments = status.review.moments(|side| status.reader.plays(side));
        }
        let marks = if queued { summary.moves.clone() } else { Vec::new() };
        Self {
            queued,
            place: status.place,
            examined: marks.len(),
            marks,
            plies: status.plies,
            pupil: status.pupil,
            beginner: status.is_beginner,
            engine: status.is_complete.then_some(status.engine_version),
            review: status.is_complete.then_some(summary),
            repertoire: Vec::new(),
        }
    }
}

/// A game's review, or how far it has got.
#[utoipa::path(get, path = "/api/games/{id}/review", operation_id = "read_review", params(("id" = String, Path)),
    responses((status = OK, body = ReviewState), (status = "4XX", body = Problem)))]
pub async fn read(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(id): Path<GameId>,
) -> Result<Json<ReviewState>, ApiError> {
    let asker = visitor.guest().map(|guest| sharers.with(guest));
    Ok(Json(ReviewState::read(&app, asker.as_ref(), &id, visitor.language).await?))
}

/// Asks for a game's review. The caller's mistakes in it join their drills.
#[utoipa::path(post, path = "/api/games/{id}/review", params(("id" = String, Path)), request_body = ReviewRequest,
    responses((status = OK, body = ReviewState), (status = "4XX", body = Problem)))]
pub async fn ask(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    sharers: Sharers,
    Path(id): Path<GameId>,
    Body(request): Body<ReviewRequest>,
) -> Result<Json<ReviewState>, ApiError> {
    let (coach, asker) = (&app.services.coach, sharers.with(&guest));
    coach.request_review(&asker, &id, request.pupil).await?;
    Ok(Json(ReviewState::read(&app, Some(&asker), &id, visitor.language).await?))
}

/// Asks for a review of each of the caller's own games that has none.
#[utoipa::path(post, path = "/api/reviews", request_body = ReviewAllRequest,
    responses((status = OK, body = BulkRequest), (status = "4XX", body = Problem)))]
pub async fn ask_for_all(
    State(app): State<Shared>,
    author: Author,
    Body(request): Body<ReviewAllRequest>,
) -> Result<Json<BulkRequest>, ApiError> {
    Ok(Json(app.services.coach.request_all_reviews(&author.guest.id, &request.player).await?))
}

/// The caller's accuracy over time, their commonest mistakes, the motifs that they miss, and the level to play next.
#[utoipa::path(get, path = "/api/progress", responses((status = OK, body = ProgressView), (status = "4XX", body = Problem)))]
pub async fn progress(
    State(app): State<Shared>,
    visitor: Visitor,
) -> Result<Json<ProgressView>, ApiError> {
    let (services, guest) = (&app.services, &visitor.signed_in()?.id);
    let (progress, puzzles) =
        (services.coach.progress(guest).await?, services.puzzles.progress(guest).await?);
    Ok(Json(ProgressView::new(progress, puzzles, visitor.language)?))
}

/// The caller's results in each opening, by game and side.
#[utoipa::path(get, path = "/api/progress/openings", operation_id = "opening_progress", params(PlayerQuery),
    responses((status = OK, body = OpeningProgressView), (status = "4XX", body = Problem)))]
pub async fn openings(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(PlayerQuery { player }): Query<PlayerQuery>,
) -> Result<Json<OpeningProgressView>, ApiError> {
    let (guest, player) = (&visitor.signed_in()?.id, player.unwrap_or_default());
    let (results, uncounted) = app.services.coach.opening_results(guest, &player).await?;
    Ok(Json(OpeningProgressView::new(results, uncounted, visitor.language)?))
}
