//! The pages. Their templates are in `web/templates`.

mod club;
mod coach;
mod endings;
mod frame;
mod game;
mod home;
mod lessons;
mod menu;
mod puzzles;
mod repertoire;
mod rules;
mod tabs;
mod terms;
mod tournaments;

use askama::Template;
use axum::Router;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use self::frame::{Frame, PageRequest, render};
use super::Shared;
use super::browser::Browser;
use super::error::ApiError;
use super::visitor::Visitor;
use crate::language::Message;
use crate::services::Secret;

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route("/", get(home::home))
        .route("/t/{id}", get(game::table))
        .route("/r/{id}", get(game::record))
        .route("/t/{id}/qr.svg", get(game::table_qr))
        .route("/coach", get(coach::progress))
        .route("/drills", get(coach::drills))
        .route("/learn", get(lessons::last_game))
        .route("/learn/{game}", get(lessons::course))
        .route("/learn/{game}/{id}", get(lessons::lesson))
        .route("/puzzles", get(puzzles::last_game))
        .route("/puzzles/{game}", get(puzzles::puzzles))
        .route("/puzzles/{game}/{id}", get(puzzles::puzzles))
        .route("/endings", get(endings::last_game))
        .route("/endings/{game}", get(endings::list))
        .route("/endings/{game}/{id}", get(endings::ending))
        .route("/repertoire", get(repertoire::last_game))
        .route("/repertoire/{game}", get(repertoire::repertoire))
        .route("/repertoire/{game}/drills", get(repertoire::drills))
        .route("/worksheet/{game}", get(puzzles::worksheet))
        .route("/editor/{game}", get(coach::editor))
        .route(
            "/boards",
            get(async |request: PageRequest| request.show_club(|frame| BoardsPage { frame })),
        )
        .route("/me", get(profile))
        .route("/link", get(async |request: PageRequest| request.show(|frame| LinkPage { frame })))
        .route(
            "/about",
            get(async |request: PageRequest| request.show(|frame| AboutPage { frame })),
        )
        .route("/club", get(club::room))
        .route("/club/board", get(club::board))
        .route("/club/assignments", get(club::assignments))
        .route("/club/report", get(club::report))
        .route("/club/roster", get(club::roster))
        .route("/club/cards", get(club::cards))
        .route("/club/settings", get(club::settings))
        .route("/club/members/{member}", get(club::member))
        .route("/tournaments", get(tournaments::list))
        .route("/tournaments/{tournament}", get(tournaments::tournament))
        .route("/tournaments/{tournament}/qr.svg", get(tournaments::qr))
        .route("/rules/{game}", get(rules::rules))
        .route("/terms/{game}", get(terms::terms))
        .route("/login/{secret}", get(login))
}

#[derive(Template)]
#[template(path = "boards.html")]
struct BoardsPage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "profile.html")]
struct ProfilePage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "link.html")]
struct LinkPage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "about.html")]
struct AboutPage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "failure.html")]
struct FailurePage {
    frame: Frame,
    cause: String,
}

/// A pupil has no name or codes of their own to change, and is led to their page in the club.
async fn profile(request: PageRequest) -> Response {
    match request.visitor.id().filter(|_| request.visitor.is_pupil()) {
        Some(id) => Redirect::to(&format!("/club/members/{}", id.0)).into_response(),
        None => request.show(|frame| ProfilePage { frame }),
    }
}

pub(super) fn failure(visitor: &Visitor, cause: &Message) -> Response {
    render(&FailurePage { frame: Frame::new(visitor), cause: visitor.language.say(cause) })
}

/// The address under `origin` at which a link of the store's owner signs them in.
pub fn sign_in_link(origin: &str, link: &Secret) -> String {
    format!("{origin}/login/{}", link.reveal())
}

/// Signs the owner in with no further click. Anyone else's link must be confirmed on its page, or a
/// stranger could pass theirs off as an invitation.
async fn login(
    State(app): State<Shared>,
    Path(secret): Path<String>,
    mut browser: Browser,
) -> Result<Response, ApiError> {
    let people = &app.services.people;
    let signed_in = people.sign_in_as_owner(&Secret::presented(&secret)).await?;
    if browser.visitor.id() == Some(&people.owner().await?.id) {
        return Ok(Redirect::to("/").into_response());
    }
    let (owner, token) = signed_in.ok_or(ApiError::new(StatusCode::FORBIDDEN, "bad-owner-link"))?;
    // A guest without a name, in a browser that nobody else has used, is the owner before their first sign-in.
    let earlier = browser
        .leaving_for(&owner)
        .filter(|guest| guest.name.is_none() && browser.remembered.is_empty());
    let brought = match earlier {
        Some(guest) if people.profile(&guest.id).await?.has_one_way_in => {
            people.transfer_games(&guest.id, &owner.id).await?
        }
        _ => 0,
    };
    browser.remember_current().await?;
    let target = if brought == 0 { "/".to_owned() } else { format!("/?brought={brought}") };
    Ok((browser.switch_to(&owner, &token).await?, Redirect::to(&target)).into_response())
}
