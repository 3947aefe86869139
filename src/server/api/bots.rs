//! The bots and engines that can be played here, and a teacher's list of bots.

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Answer, Body, DONE, Done};
use crate::games;
use crate::learn::Rating;
use crate::server::Shared;
use crate::server::error::{ApiError, Problem};
use crate::server::visitor::Visitor;
use crate::services::Secret;
use crate::services::bots::{Bot, Ratings};

#[derive(Serialize, ToSchema)]
#[schema(as = Bot)]
pub struct BotView {
    /// Its seat is `bot:NAME`.
    name: String,
    /// Whether it is connected, and so can be challenged.
    online: bool,
    /// In each game that it has played a rated game of.
    ratings: Vec<BotRating>,
}

#[derive(Serialize, ToSchema)]
struct BotRating {
    game: String,
    /// The game's name for a person.
    title: String,
    points: u16,
    provisional: bool,
}

#[derive(Serialize, ToSchema)]
struct EngineView {
    /// Its seat is `engine:NAME`.
    name: String,
    /// The menu's items that it is for.
    games: Vec<&'static str>,
}

#[derive(Serialize, ToSchema)]
pub struct Opponents {
    /// Those that are connected.
    bots: Vec<BotView>,
    /// The outside engines that the host has named.
    engines: Vec<EngineView>,
}

#[derive(Deserialize, ToSchema)]
pub struct NewBot {
    /// From 2 to 30 letters, digits, hyphens and underscores.
    name: String,
}

#[derive(Serialize, ToSchema)]
pub struct PlayToken {
    /// It is shown only this once.
    pub token: String,
    /// The address that its client is to use.
    pub url: String,
}

impl PlayToken {
    pub fn new(app: &Shared, token: &Secret) -> Json<Self> {
        Json(Self { token: token.reveal().to_owned(), url: app.address.for_sharing().0 })
    }
}

async fn views(app: &Shared, visitor: &Visitor, bots: Vec<Bot>) -> Result<Vec<BotView>, ApiError> {
    let ratings =
        app.services.bots.ratings(&Vec::from_iter(bots.iter().map(|it| &it.guest.id))).await?;
    let rating = |(game, (rating, _)): (String, (Rating, usize))| {
        let title = visitor.language.say(&games::find(&game).ok()?.title());
        Some(BotRating {
            game,
            title,
            points: rating.points(),
            provisional: rating.is_provisional(),
        })
    };
    let view = |(bot, ratings): (&Bot, Ratings)| BotView {
        name: bot.name().to_owned(),
        online: bot.is_online,
        ratings: ratings.into_iter().filter_map(rating).collect(),
    };
    Ok(bots.iter().zip(ratings).map(view).collect())
}

/// The opponents besides people and the built-in computer.
#[utoipa::path(get, path = "/api/opponents", responses((status = OK, body = Opponents), (status = "4XX", body = Problem)))]
pub async fn opponents(State(app): State<Shared>, visitor: Visitor) -> Answer<Opponents> {
    let mut bots = app.services.bots.roster.list().await?;
    bots.retain(|bot| bot.is_online);
    let engines = app.services.engines.hosted().iter().map(|engine| EngineView {
        name: engine.name.as_str().to_owned(),
        games: engine.family.menu.iter().map(|item| item.name).collect(),
    });
    let engines = engines.collect();
    Ok(Json(Opponents { bots: views(&app, &visitor, bots).await?, engines }))
}

/// Every bot. For a teacher.
#[utoipa::path(get, path = "/api/club/bots", operation_id = "list_bots",
    responses((status = OK, body = Vec<BotView>), (status = "4XX", body = Problem)))]
pub async fn list(State(app): State<Shared>, visitor: Visitor) -> Answer<Vec<BotView>> {
    visitor.require_teacher()?;
    Ok(Json(views(&app, &visitor, app.services.bots.roster.list().await?).await?))
}

/// Makes a bot. For a teacher.
#[utoipa::path(post, path = "/api/club/bots", operation_id = "add_bot", request_body = NewBot,
    responses((status = OK, body = PlayToken), (status = "4XX", body = Problem)))]
pub async fn add(
    State(app): State<Shared>,
    visitor: Visitor,
    Body(new): Body<NewBot>,
) -> Answer<PlayToken> {
    visitor.require_teacher()?;
    Ok(PlayToken::new(&app, &app.services.bots.roster.add(&new.name).await?))
}

/// Gives a bot a new token, and revokes the one that it had. For a teacher.
#[utoipa::path(post, path = "/api/club/bots/{bot}", operation_id = "replace_bot_token", params(("bot" = String, Path)),
    responses((status = OK, body = PlayToken), (status = "4XX", body = Problem)))]
pub async fn replace_token(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(name): Path<String>,
) -> Answer<PlayToken> {
    visitor.require_teacher()?;
    Ok(PlayToken::new(&app, &app.services.bots.roster.replace_token(&name).await?))
}

/// Revokes a bot's token and frees its name. Its games are kept. For a teacher.
#[utoipa::path(delete, path = "/api/club/bots/{bot}", operation_id = "remove_bot", params(("bot" = String, Path)),
    responses((status = OK, body = Done), (status = "4XX", body = Problem)))]
pub async fn remove(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(name): Path<String>,
) -> Answer<Done> {
    visitor.require_teacher()?;
    app.services.bots.roster.remove(&name).await?;
    DONE
}
