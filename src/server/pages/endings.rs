//! The list of a game's endings, and the page on which one is played.

use askama::Template;
use axum::extract::{Path, State};
use axum::response::{Redirect, Response};
use axum_extra::extract::CookieJar;

use super::frame::{Frame, PageRequest, json};
use super::tabs::{GameTabs, Tab, current_course};
use crate::games;
use crate::language::Message;
use crate::learn::endings::{MASTERY_STREAK, Practice};
use crate::server::Shared;
use crate::server::error::ApiError;
use crate::server::view::{EndingCard, EndingsView};

#[derive(Template)]
#[template(path = "endings.html")]
struct EndingsPage {
    frame: Frame,
    list: EndingsView,
    tabs: GameTabs,
}

#[derive(Template)]
#[template(path = "ending.html")]
struct EndingPage {
    frame: Frame,
    game: String,
    title: String,
    /// An [`EndingCard`], as JSON.
    card: String,
}

impl EndingsPage {
    const STREAK: usize = MASTERY_STREAK;

    fn count(&self, id: &'static str, count: usize, total: usize) -> String {
        self.frame.language.say(&Message::new(id).with("count", count).with("total", total))
    }

    fn standing(&self) -> String {
        let levels = || self.list.endings().flat_map(|ending| &ending.levels);
        self.count("learn-stars", levels().filter(|level| level.mastered).count(), levels().count())
    }

    /// The first ending of which nothing is mastered, or else the first of which not all is.
    fn next(&self) -> Option<&EndingCard> {
        let unfinished = self.list.endings().filter(|it| it.stars() < it.levels.len());
        unfinished.min_by_key(|ending| ending.stars().min(1))
    }
}

/// The main games that have endings.
fn games_with_endings() -> impl Iterator<Item = &'static str> {
    let has_endings = |name: &&str| games::find(name).is_ok_and(|game| game.endings().is_some());
    games::GROUPS.iter().map(|group| group[0]).filter(has_endings)
}

/// Leads to the endings of the game that this browser last had, or of the best known one.
pub async fn last_game(cookies: CookieJar) -> Redirect {
    let last = current_course(&cookies).game();
    let game = games_with_endings().min_by_key(|&name| name != last);
    Redirect::to(&format!("/endings/{}", game.unwrap_or(last)))
}

pub async fn list(
    State(app): State<Shared>,
    Path(name): Path<String>,
    request: PageRequest,
) -> Result<Response, ApiError> {
    let (game, language) = (games::find(&name)?, request.visitor.language);
    let mastery = app.services.coach.mastery(request.visitor.id(), &game.name()).await?;
    let list = EndingsView::new(&*game, &mastery, language)?;
    let tab = |name: &str| {
        let title = language.say(&games::find(name)?.title());
        Ok(Tab { title, page: format!("/endings/{name}"), is_current: name == list.game })
    };
    let tabs =
        GameTabs { rows: vec![games_with_endings().map(tab).collect::<Result<_, Message>>()?] };
    Ok(request.show_coach(|frame| EndingsPage { frame, list, tabs }))
}

pub async fn ending(
    State(app): State<Shared>,
    Path((game, id)): Path<(String, String)>,
    request: PageRequest,
) -> Result<Response, ApiError> {
    let Practice { variant: game, ending, .. } = Practice::find(&game, &id)?;
    let mastery = app.services.coach.mastery(request.visitor.id(), &game).await?;
    let card = EndingCard::new(&game, &ending, &mastery, request.visitor.language);
    Ok(request.show_coach(|frame| EndingPage { frame, game, card: json(&card), title: card.title }))
}
