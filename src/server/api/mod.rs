//! The JSON API. Its description is made from the same annotations as its routes.

mod aids;
mod analysis;
mod boards;
mod bots;
mod club;
mod downloads;
mod drills;
mod endings;
mod explorer;
mod games;
mod imports;
mod lessons;
mod lines;
mod lists;
mod live;
mod lobby;
mod me;
mod people;
mod positions;
mod puzzles;
mod repertoires;
mod reviews;
mod socket;
mod tables;
pub(super) mod tournaments;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use axum::{Json, Router};
use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Shared;
use super::error::ApiError;

#[derive(OpenApi)]
#[openapi(info(title = "Plywood"), security(("token" = [])), components(schemas(
    live::TableRequest, live::TableMessage, lobby::LobbyMessage, analysis::AnalysisRequest, analysis::AnalysisMessage,
    club::room::ClubMessage
)))]
struct Description;

pub(super) fn routes() -> Router<Shared> {
    let (router, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(health))
        .routes(routes!(people::create))
        .routes(routes!(me::read, me::rename))
        .routes(routes!(me::device_link))
        .routes(routes!(me::recovery_code))
        .routes(routes!(me::board_token, me::revoke_board_token))
        .routes(routes!(people::sign_in, people::sign_out))
        .routes(routes!(people::list, people::add))
        .routes(routes!(people::resume))
        .routes(routes!(tables::create, lists::mine))
        .routes(routes!(tables::read))
        .routes(routes!(tables::join))
        .routes(routes!(tables::act))
        .routes(routes!(live::connect))
        .routes(routes!(lists::by_code))
        .routes(routes!(lists::waiting))
        .routes(routes!(lobby::read))
        .routes(routes!(lobby::connect))
        .routes(routes!(boards::read))
        .routes(routes!(boards::connect))
        .routes(routes!(bots::opponents))
        .routes(routes!(bots::list, bots::add))
        .routes(routes!(bots::replace_token, bots::remove))
        .routes(routes!(tables::decline))
        .merge(club::routes())
        .merge(tournaments::routes())
        .routes(routes!(games::list, games::delete_all))
        .routes(routes!(games::read, games::delete))
        .routes(routes!(downloads::one))
        .routes(routes!(downloads::describe_one))
        .routes(routes!(downloads::all))
        .routes(routes!(downloads::describe_all))
        .routes(routes!(imports::progress))
        .routes(routes!(imports::stop))
        .routes(routes!(games::position))
        .routes(routes!(positions::set_up))
        .routes(routes!(positions::analyse))
        .routes(routes!(lines::save, lines::delete))
        .routes(routes!(analysis::connect))
        .routes(routes!(explorer::sources, explorer::explore))
        .routes(routes!(reviews::read, reviews::ask))
        .routes(routes!(reviews::ask_for_all))
        .routes(routes!(reviews::progress))
        .routes(routes!(reviews::openings))
        .merge(repertoires::routes())
        .routes(routes!(drills::next))
        .routes(routes!(drills::attempt))
        .routes(routes!(drills::drill_hint))
        .routes(routes!(drills::read_mistake, drills::retry_mistake))
        .routes(routes!(drills::mistake_hint))
        .routes(routes!(drills::hint))
        .routes(routes!(aids::threats))
        .routes(routes!(aids::warning))
        .routes(routes!(aids::overview))
        .routes(routes!(puzzles::next))
        .routes(routes!(puzzles::read, puzzles::attempt))
        .routes(routes!(puzzles::hint))
        .routes(routes!(puzzles::read_run, puzzles::start_run))
        .routes(routes!(puzzles::read_own, puzzles::search_own))
        .routes(routes!(endings::list))
        .routes(routes!(endings::begin))
        .routes(routes!(endings::attempt))
        .routes(routes!(endings::hint))
        .routes(routes!(lessons::course))
        .routes(routes!(lessons::read, lessons::mark_as_seen))
        .routes(routes!(lessons::attempt))
        .routes(routes!(lessons::hint))
        .merge(
            OpenApiRouter::new()
                .routes(routes!(imports::import))
                .layer(DefaultBodyLimit::max(imports::LARGEST_UPLOAD)),
        )
        .split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    // As text it takes a fraction of the memory.
    let json = Bytes::from(description.to_json().expect("its maps have text for keys"));
    router.route("/api/openapi.json", get(([(CONTENT_TYPE, "application/json")], json)))
}

/// Says whether the server can serve.
#[utoipa::path(get, path = "/healthz", responses((status = OK), (status = SERVICE_UNAVAILABLE)))]
async fn health(State(app): State<Shared>) -> Result<&'static str, ApiError> {
    app.services.check_health().await?;
    Ok("ok\n")
}

type Answer<T> = Result<Json<T>, ApiError>;

/// What was asked for has been done.
#[derive(Serialize, ToSchema)]
pub struct Done {}

const DONE: Answer<Done> = Ok(Json(Done {}));

/// What has been made.
#[derive(Serialize, ToSchema)]
pub struct Made {
    id: String,
}

/// A JSON body. Its content type doesn't matter, and no body at all is an empty object.
struct Body<T>(T);

impl<T: DeserializeOwned> FromRequest<Shared> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &Shared) -> Result<Self, ApiError> {
        let bytes = Bytes::from_request(request, app).await;
        let bytes =
            bytes.map_err(|rejection| ApiError::unread_body(rejection.status(), &rejection))?;
        let json: &[u8] = if bytes.is_empty() { b"{}" } else { &bytes };
        serde_json::from_slice(json).map(Self).map_err(|error| ApiError::bad_json(&error))
    }
}
