//! The pages on which a repertoire is built and drilled.

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::{Redirect, Response};
use axum_extra::extract::CookieJar;
use serde::Deserialize;

use super::frame::{Frame, PageRequest};
use super::tabs::{GameTabs, Tab, current_course};
use crate::games;
use crate::language::Message;
use crate::rules::Side;
use crate::server::error::ApiError;

#[derive(Template)]
#[template(path = "repertoire.html")]
struct RepertoirePage {
    frame: Frame,
    game: String,
    side: &'static str,
    title: String,
    tabs: GameTabs,
}

#[derive(Template)]
#[template(path = "repertoire-drills.html")]
struct DrillsPage {
    frame: Frame,
    game: String,
    side: &'static str,
    title: String,
}

#[derive(Deserialize)]
pub struct SideQuery {
    side: Option<Side>,
}

pub async fn last_game(cookies: CookieJar) -> Redirect {
    Redirect::to(&format!("/repertoire/{}", current_course(&cookies).game()))
}

pub async fn repertoire(
    Path(name): Path<String>,
    Query(SideQuery { side }): Query<SideQuery>,
    request: PageRequest,
) -> Result<Response, ApiError> {
    let (game, side, language) =
        (games::find(&name)?, side.unwrap_or(Side::First), request.visitor.language);
    // A game without a course has no tab.
    let mut tabs = GameTabs::new("/repertoire/", &game.name(), language)
        .unwrap_or(GameTabs { rows: Vec::new() });
    let tab = |other: Side| Tab {
        title: language.say(&game.side_name(other)),
        page: format!("/repertoire/{}?side={}", game.name(), other.name()),
        is_current: other == side,
    };
    tabs.rows.push(Side::BOTH.map(tab).into());
    let title = language.say(&game.title());
    Ok(request.show_coach(|frame| RepertoirePage {
        frame,
        game: game.name(),
        side: side.name(),
        title,
        tabs,
    }))
}

pub async fn drills(
    Path(name): Path<String>,
    Query(SideQuery { side }): Query<SideQuery>,
    request: PageRequest,
) -> Result<Response, ApiError> {
    let (game, side) = (games::find(&name)?, side.unwrap_or(Side::First));
    let title =
        Message::new("repertoire-of").with("game", game.title()).with("side", game.side_name(side));
    let title = request.visitor.language.say(&title);
    Ok(request.show_coach(|frame| DrillsPage {
        frame,
        game: game.name(),
        side: side.name(),
        title,
    }))
}
