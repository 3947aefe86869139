//! A client's own account, and what it may know of bots.

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::client::Client;
use super::view::{SPEEDS, Seen, UNTIMED, user_id};
use super::{Answer, MEDIA_TYPE, ok};
use crate::games;
use crate::games::lichess::RATED_BY_SPEED;
use crate::learn::Rating;
use crate::server::Shared;
use crate::server::error::ApiError;
use crate::services::bots::Ratings;
use crate::services::library::Query as GameQuery;
use crate::services::{Guest, Secret};
use crate::table::{Name, RefusalKind, Stage};

/// The most tokens that one request may try, and the most games that are listed.
const MOST_TOKENS: usize = 10;
const MOST_PLAYING: usize = 100;

/// The accounts of some guests. A person's shows no ratings, which are their club's business.
async fn accounts(app: &Shared, guests: &[Guest]) -> Result<Vec<Value>, ApiError> {
    let ratings =
        app.services.bots.ratings(&Vec::from_iter(guests.iter().map(|it| &it.id))).await?;
    let account = |(Guest { id, name }, ratings): (&Guest, &Ratings)| {
        let perf = |game: &str| {
            let (rating, games) =
                ratings.get(game).copied().unwrap_or((Rating::of_new_player(), 0));
            // Matchmaking passes over a bot without games, so a new one would never get its first.
            json!({"rating": rating.points(), "prov": rating.is_provisional(), "games": games.max(1)})
        };
        let speeds = SPEEDS.iter().map(|(speed, _)| *speed).chain([UNTIMED]);
        let perfs = speeds
            .map(|speed| (speed, RATED_BY_SPEED))
            .chain(games::menu().map(|it| (it.name, it.name)));
        let perfs = Map::from_iter(
            perfs.filter(|_| id.is_bot()).map(|(key, game)| (key.to_owned(), perf(game))),
        );
        let name = name.as_ref().map_or(id.0.as_str(), Name::as_str);
        let mut account = json!({"id": user_id(id, name), "username": name, "perfs": perfs});
        if id.is_bot() {
            account["title"] = "BOT".into();
        }
        account
    };
    Ok(guests.iter().zip(&ratings).map(account).collect())
}

/// The body is the bare tokens, with commas between.
pub async fn test_tokens(State(app): State<Shared>, tokens: String) -> Answer {
    let mut answers = Map::new();
    for token in tokens.split(',').map(str::trim).take(MOST_TOKENS) {
        let describe = |Client { guest: Guest { id, name }, .. }| {
            let role = if id.is_bot() { "bot:play" } else { "board:play" };
            let scopes = format!("{role},challenge:read,challenge:write,tournament:write");
            json!({"scopes": scopes, "userId": user_id(&id, name.as_ref().map_or("", Name::as_str)), "expires": null})
        };
        let client = Client::holding(&app, Secret::presented(token)).await?;
        answers.insert(token.to_owned(), client.map_or(Value::Null, describe));
    }
    Ok(Json(answers.into()))
}

pub async fn own(State(app): State<Shared>, client: Client) -> Answer {
    Ok(Json(accounts(&app, &[client.guest]).await?.swap_remove(0)))
}

/// A bot is one from the start, and a person never becomes one.
pub async fn upgrade(client: Client) -> Answer {
    Ok(ok(RefusalKind::Forbidden.unless(client.id().is_bot(), "people-are-no-bots")?))
}

pub async fn playing(State(app): State<Shared>, client: Client) -> Answer {
    let mut playing = Vec::new();
    for game in
        app.services.library.find(client.id(), &GameQuery::playing(), 0, MOST_PLAYING).await?
    {
        if game.stage == Stage::Playing && game.side_of(client.id()).is_some() {
            let live = app.services.tables.get(&game.id).await?;
            playing.push(Seen::new(live, client.id()).summary(&app).await?);
        }
    }
    Ok(Json(json!({"nowPlaying": playing})))
}

#[derive(Deserialize)]
pub struct Count {
    nb: Option<usize>,
}

pub async fn online(
    State(app): State<Shared>,
    _: Client,
    Query(Count { nb }): Query<Count>,
) -> Result<impl IntoResponse, ApiError> {
    let online = app.services.bots.roster.list().await?.into_iter().filter(|bot| bot.is_online);
    let online = Vec::from_iter(online.map(|bot| bot.guest).take(nb.unwrap_or(usize::MAX)));
    let lines = accounts(&app, &online).await?.into_iter().map(|account| format!("{account}\n"));
    Ok(([(CONTENT_TYPE, MEDIA_TYPE)], String::from_iter(lines)))
}

pub async fn user(State(app): State<Shared>, _: Client, Path(name): Path<String>) -> Answer {
    let bot = app.services.bots.roster.named(&name).await?;
    Ok(Json(accounts(&app, &[bot.guest]).await?.swap_remove(0)))
}

#[derive(Deserialize)]
pub struct Ids {
    ids: String,
}

pub async fn statuses(
    State(app): State<Shared>,
    _: Client,
    Query(Ids { ids }): Query<Ids>,
) -> Answer {
    let ids = ids.to_lowercase();
    let statuses = app.services.bots.roster.list().await?.into_iter().filter_map(|bot| {
        let id = ids.split(',').find(|&id| id == user_id(&bot.guest.id, bot.name()))?;
        Some(json!({"id": id, "name": bot.name(), "title": "BOT", "online": bot.is_online}))
    });
    Ok(Json(statuses.collect()))
}
