//! The pages. Their templates are in `web/templates`.

mod coach;
mod frame;
mod game;
mod home;
mod menu;
mod rules;

use askama::Template;
use axum::Router;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use self::frame::{Frame, Visit, render};
use super::Shared;
use super::error::Failure;
use super::visitor::Visitor;
use crate::language::Message;
use crate::store::{Secret, SecretKind, Store, StoreError};

pub(super) fn routes() -> Router<Shared> {
    Router::new()
        .route("/", get(home::home))
        .route("/t/{id}", get(game::table))
        .route("/r/{id}", get(game::record))
        .route("/t/{id}/qr.svg", get(game::table_qr))
        .route("/coach", get(coach::progress))
        .route("/drills", get(coach::drills))
        .route("/editor/{game}", get(coach::editor))
        .route("/boards", get(async |visit: Visit| visit.show(|frame| BoardsPage { frame })))
        .route("/me", get(async |visit: Visit| visit.show(|frame| ProfilePage { frame })))
        .route("/link", get(async |visit: Visit| visit.show(|frame| LinkPage { frame })))
        .route("/about", get(async |visit: Visit| visit.show(|frame| AboutPage { frame })))
        .route("/rules/{game}", get(rules::rules))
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

pub(super) fn failure(visitor: &Visitor, cause: &Message) -> Response {
    render(&FailurePage { frame: Frame::new(visitor), cause: visitor.language.say(cause) })
}

/// A link under `origin` that signs the store's owner in, once.
///
/// # Errors
/// If the store fails.
pub async fn sign_in_link(store: &Store, origin: &str) -> Result<String, StoreError> {
    let secret = store.issue(&store.owner().await?.id, SecretKind::Link).await?;
    Ok(format!("{origin}/login/{}", secret.reveal()))
}

/// Signs the owner in with no further click. Anyone else's link must be confirmed on its page, or a
/// stranger could pass theirs off as an invitation.
async fn login(
    State(app): State<Shared>,
    Path(secret): Path<String>,
    visitor: Visitor,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let (store, secret) = (app.host.store(), Secret::presented(&secret));
    let owner = store.owner().await?;
    let is_owners = store.holder(&secret, SecretKind::Link).await?.as_ref() == Some(&owner);
    let is_redeemed = is_owners && store.redeem_link(&secret).await?.is_some();
    if visitor.id() == Some(&owner.id) {
        return Ok(Redirect::to("/").into_response());
    }
    if !is_redeemed {
        return Err(Failure::new(StatusCode::FORBIDDEN, "bad-owner-link"));
    }
    let token = app.host.sign_in(&owner, visitor.guest.as_ref()).await?;
    Ok((app.cookie(&token, &headers), Redirect::to("/")).into_response())
}
