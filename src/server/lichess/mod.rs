//! lichess's Bot and Board APIs, so that their clients work here with only the address and the token changed.
//!
//! These routes are lichess's and not Plywood's own, so the OpenAPI description leaves them out.

mod accounts;
mod challenges;
mod client;
mod games;
mod stream;
mod view;

use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

pub(super) use self::client::{ClientLimits, is_own_route};
pub(super) use self::stream::MEDIA_TYPE;
use super::Shared;
use super::error::ApiError;

type Answer = Result<Json<Value>, ApiError>;

fn ok<T>(_: T) -> Json<Value> {
    Json(json!({"ok": true}))
}

pub(super) fn routes() -> Router<Shared> {
    let at_table = Router::new()
        .route("/stream/{id}", get(games::stream))
        .route("/{id}/move/{move}", post(games::play))
        .route("/{id}/chat", get(games::read_chat).post(games::chat))
        .route("/{id}/abort", post(games::abort))
        .route("/{id}/resign", post(games::resign))
        .route("/{id}/draw/{answer}", post(games::draw))
        .route("/{id}/takeback/{answer}", post(games::takeback))
        .route("/{id}/claim-victory", post(games::claim_victory))
        .route("/{id}/claim-victory/", post(games::claim_victory))
        .route("/{id}/claim-draw", post(games::claim_draw))
        .route("/{id}/berserk", post(games::berserk));
    Router::new()
        .nest("/api/bot/game", at_table.clone())
        .nest("/api/board/game", at_table)
        .route("/game/export/{id}", get(games::export))
        .route("/api/stream/event", get(challenges::events))
        .route("/api/challenge", get(challenges::list))
        .route("/api/challenge/ai", post(challenges::play_computer))
        .route("/api/challenge/{id}", post(challenges::create))
        .route("/api/challenge/{id}/accept", post(challenges::accept))
        .route("/api/challenge/{id}/decline", post(challenges::decline))
        .route("/api/challenge/{id}/cancel", post(games::abort))
        .route("/api/board/seek", post(challenges::seek))
        .route("/api/tournament/{id}/join", post(challenges::join_tournament))
        .route("/api/tournament/{id}/withdraw", post(challenges::leave_tournament))
        .route("/api/token/test", post(accounts::test_tokens))
        .route("/api/account", get(accounts::own))
        .route("/api/account/playing", get(accounts::playing))
        .route("/api/bot/account/upgrade", post(accounts::upgrade))
        .route("/api/bot/online", get(accounts::online))
        .route("/api/user/{name}", get(accounts::user))
        .route("/api/users/status", get(accounts::statuses))
}
