//! The caller's repertoires: one for each game and side.

mod drills;
mod files;
mod lines;

use std::num::NonZero;

use axum::Json;
use axum::extract::{DefaultBodyLimit, Path, State};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Answer, Body, DONE, Done};
use crate::games;
use crate::rules::Side;
use crate::server::Shared;
use crate::server::error::{ApiError, Problem};
use crate::server::view::RepertoireView;
use crate::server::visitor::{Author, Visitor};
use crate::services::coach::{RepertoireId, RepertoireImport};
use crate::table::GuestId;

pub(super) fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(files::import))
        .layer(DefaultBodyLimit::max(RepertoireImport::MOST_BYTES))
        .routes(routes!(files::download))
        .routes(routes!(list))
        .routes(routes!(read, set_depth, clear))
        .routes(routes!(lines::read, lines::save, lines::delete))
        .routes(routes!(lines::gaps))
        .routes(routes!(drills::next))
        .routes(routes!(drills::attempt))
        .routes(routes!(drills::hint))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct Which {
    game: String,
    /// The side that the caller plays.
    side: Side,
}

impl Which {
    fn of(&self, guest: &GuestId) -> Result<RepertoireId, ApiError> {
        Ok(RepertoireId {
            guest: guest.clone(),
            variant: games::find(&self.game)?.name(),
            side: self.side,
        })
    }
}

#[derive(Deserialize, ToSchema)]
struct RepertoireSettings {
    /// How many of the caller's own moves are drilled in each line. Null means all.
    #[schema(value_type = Option<u16>, minimum = 1)]
    depth: Option<NonZero<u16>>,
}

/// The caller's repertoires that are not empty.
#[utoipa::path(get, path = "/api/repertoires", operation_id = "list_repertoires",
    responses((status = OK, body = Vec<RepertoireView>), (status = "4XX", body = Problem)))]
async fn list(State(app): State<Shared>, visitor: Visitor) -> Answer<Vec<RepertoireView>> {
    let summaries = app.services.coach.repertoire_summaries(&visitor.signed_in()?.id).await?;
    let views = summaries.iter().map(|summary| RepertoireView::new(summary, visitor.language));
    Ok(Json(views.collect::<Result<_, _>>()?))
}

/// A repertoire's size, and how much of it is due.
#[utoipa::path(get, path = "/api/repertoires/{game}/{side}", operation_id = "read_repertoire", params(Which),
    responses((status = OK, body = RepertoireView), (status = "4XX", body = Problem)))]
async fn read(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(which): Path<Which>,
) -> Answer<RepertoireView> {
    let summary =
        app.services.coach.repertoire_summary(&which.of(&visitor.signed_in()?.id)?).await?;
    Ok(Json(RepertoireView::new(&summary, visitor.language)?))
}

/// Sets a repertoire's depth limit.
#[utoipa::path(put, path = "/api/repertoires/{game}/{side}", operation_id = "set_repertoire_depth", params(Which),
    request_body = RepertoireSettings, responses((status = OK, body = Done), (status = "4XX", body = Problem)))]
async fn set_depth(
    State(app): State<Shared>,
    author: Author,
    Path(which): Path<Which>,
    Body(RepertoireSettings { depth }): Body<RepertoireSettings>,
) -> Answer<Done> {
    app.services
        .coach
        .limit_repertoire(&which.of(&author.guest.id)?, depth.map(NonZero::get))
        .await?;
    DONE
}

/// Deletes all of a repertoire's moves.
#[utoipa::path(delete, path = "/api/repertoires/{game}/{side}", operation_id = "clear_repertoire", params(Which),
    responses((status = OK, body = Done), (status = "4XX", body = Problem)))]
async fn clear(
    State(app): State<Shared>,
    author: Author,
    Path(which): Path<Which>,
) -> Answer<Done> {
    app.services.coach.clear_repertoire(&which.of(&author.guest.id)?).await?;
    DONE
}
