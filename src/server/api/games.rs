//! The caller's games, played or imported, and any game as a record.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::lists::{Cards, PAGE_SIZE, Paging};
use crate::contract::{Format, situations};
use crate::host::HostError;
use crate::language::Message;
use crate::server::Shared;
use crate::server::error::{Failure, Problem};
use crate::server::view::{Card, RecordView};
use crate::server::visitor::Visitor;
use crate::store::Filter;
use crate::table::{GameId, RefusalKind};
use crate::{exchange, games};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// A format that `plywood convert` writes.
    format: String,
}

#[derive(Serialize, ToSchema)]
pub struct Deleted {
    /// How many games.
    deleted: usize,
}

#[derive(Serialize, ToSchema)]
pub struct Spot {
    /// The position, as text.
    position: String,
}

fn checked(filter: Filter) -> Result<Filter, Message> {
    if !filter.result.is_empty() && !Filter::RESULTS.contains(&filter.result.as_str()) {
        return Err(Message::new("unknown-result")
            .quoting("text", &filter.result)
            .with("known", Filter::RESULTS.join(", ")));
    }
    let game = Some(&filter.game)
        .filter(|name| !name.is_empty())
        .map(|name| games::find(name))
        .transpose()?;
    Ok(Filter { game: game.map(|game| game.name()).unwrap_or_default(), ..filter })
}

/// The caller's games: the unfinished ones first, and then the latest first.
#[utoipa::path(get, path = "/api/games", operation_id = "list_games", params(Filter, Paging),
    responses((status = OK, body = Cards), (status = "4XX", body = Problem)))]
pub async fn list(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(filter): Query<Filter>,
    Query(paging): Query<Paging>,
) -> Result<Json<Cards>, Failure> {
    let shelf = app
        .host
        .store()
        .shelf(&visitor.signed_in()?.id, &checked(filter)?, paging.skip(), PAGE_SIZE + 1)
        .await?;
    let more = shelf.len() > PAGE_SIZE as usize;
    let cards =
        shelf.into_iter().take(PAGE_SIZE as usize).map(|game| Card::of_shelved(game, &visitor));
    Ok(Json(Cards { tables: cards.collect::<Result<_, _>>()?, more }))
}

/// Deletes all of the caller's games that pass the filter, except those still on against a person.
#[utoipa::path(delete, path = "/api/games", params(Filter),
    responses((status = OK, body = Deleted), (status = "4XX", body = Problem)))]
pub async fn delete_all(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(filter): Query<Filter>,
) -> Result<Json<Deleted>, Failure> {
    let guest = &visitor.signed_in()?.id;
    let games = app.host.store().shelved_ids(guest, &checked(filter)?).await?;
    Ok(Json(Deleted { deleted: app.host.discard_all(guest, games).await? }))
}

/// All of the caller's games that pass the filter and that the format can hold, as one file.
#[utoipa::path(get, path = "/api/download", params(Filter, Wanted),
    responses((status = OK, body = String), (status = "4XX", body = Problem)))]
pub async fn download_all(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(filter): Query<Filter>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Failure> {
    let format = exchange::collecting_formats()
        .find(|format| format.name == wanted.format)
        .ok_or_else(|| {
            let known: Vec<_> = exchange::collecting_formats().map(|format| format.name).collect();
            Message::new("unknown-format")
                .quoting("name", &wanted.format)
                .with("known", known.join(", "))
        })?;
    let games = app.host.store().shelved_ids(&visitor.signed_in()?.id, &checked(filter)?).await?;
    let texts = stream::iter(games).then(move |(id, _)| {
        let host = app.host.clone();
        async move {
            match host.record(&id).await.and_then(|record| Ok(exchange::write(format, &record)?)) {
                Err(HostError::Refused(refusal))
                    if ["format-lacks-game", "no-such-game"].contains(&refusal.message.id()) =>
                {
                    Ok(String::new())
                }
                text => text,
            }
        }
    });
    Ok(attachment("games", format, Body::from_stream(texts)))
}

/// An imported game, or a table's game so far, with the caller's lines. Whoever knows its id may read it.
#[utoipa::path(get, path = "/api/games/{id}", operation_id = "read_game", params(("id" = String, Path)),
    responses((status = OK, body = RecordView), (status = "4XX", body = Problem)))]
pub async fn read(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Json<RecordView>, Failure> {
    let analysis = app.host.analysis(visitor.id(), &id).await?;
    Ok(Json(RecordView::new(id, &analysis, visitor.language)?))
}

/// Deletes one of the caller's games. An opponent keeps theirs.
#[utoipa::path(delete, path = "/api/games/{id}", params(("id" = String, Path)),
    responses((status = OK, body = Deleted), (status = "4XX", body = Problem)))]
pub async fn delete(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Result<Json<Deleted>, Failure> {
    app.host.discard(&visitor.signed_in()?.id, &id).await?;
    Ok(Json(Deleted { deleted: 1 }))
}

/// One game as a file, with the caller's lines if the format holds variations.
#[utoipa::path(get, path = "/api/games/{id}/download", params(("id" = String, Path), Wanted),
    responses((status = OK, body = String), (status = "4XX", body = Problem)))]
pub async fn download(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Failure> {
    let format = exchange::format(&wanted.format)?;
    let guest = visitor.id().filter(|_| format.holds_notes);
    let text = exchange::write(format, &app.host.analysis(guest, &id).await?.for_export()?)?;
    Ok(attachment(&id.0, format, text.into()))
}

/// The position at one of a game's nodes. At a table, a node's number is its ply.
#[utoipa::path(get, path = "/api/games/{id}/positions/{node}", params(("id" = String, Path), ("node" = usize, Path)),
    responses((status = OK, body = Spot), (status = "4XX", body = Problem)))]
pub async fn position(
    State(app): State<Shared>,
    visitor: Visitor,
    Path((id, node)): Path<(GameId, usize)>,
) -> Result<Json<Spot>, Failure> {
    let record = app.host.analysis(visitor.id(), &id).await?.record;
    let situations = situations(&games::find(&record.game)?, &record)?;
    Ok(Json(Spot {
        position: situations.get(node).ok_or(RefusalKind::Missing.because("no-such-page"))?.text(),
    }))
}

/// `stem` is made by the server, never by a user.
fn attachment(stem: &str, format: &Format, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"plywood-{stem}.{}\"", format.name);
    (
        [
            (header::CONTENT_TYPE, "text/plain; charset=utf-8"),
            (header::CONTENT_DISPOSITION, &disposition),
        ],
        body,
    )
        .into_response()
}
