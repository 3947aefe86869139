//! Becoming a guest, or another one.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum_extra::extract::CookieJar;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use super::me::Profile;
use crate::language::Message;
use crate::server::Shared;
use crate::server::browser::Browser;
use crate::server::clients::Caller;
use crate::server::error::{ApiError, Problem};
use crate::server::visitor::{name_of, person_key};
use crate::services::{self, Guest, Secret};
use crate::table::RefusalKind;

#[derive(Serialize, ToSchema)]
pub struct Token {
    /// To send as `Authorization: Bearer TOKEN`.
    token: String,
}

#[derive(Deserialize, ToSchema)]
pub struct SignIn {
    /// A recovery code, or the secret of a device link.
    code: String,
    /// Whether the caller's own games pass to that guest, if nothing else leads to them.
    #[serde(default)]
    bring_games: bool,
}

#[derive(Serialize, ToSchema)]
pub struct SignedIn {
    /// To send as `Authorization: Bearer TOKEN`.
    token: String,
    /// The name of the guest that the caller now is.
    name: Option<String>,
    /// How many of the earlier guest's games have passed to them.
    brought: usize,
    /// What became of the earlier guest's games, for a person, if they had any.
    message: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct SignedOut {}

#[derive(Serialize, ToSchema)]
pub struct People {
    /// Who is playing in this browser.
    current: Person,
    /// Who played in it before, the latest first.
    others: Vec<Person>,
}

#[derive(Serialize, ToSchema)]
pub struct Person {
    /// What pages send as `Plywood-Person`.
    key: String,
    name: Option<String>,
    /// How many games they have.
    games: usize,
    /// How many puzzles they have tried.
    puzzles: usize,
    /// How many lessons they have begun.
    lessons: usize,
    /// How many repertoires they have.
    repertoires: usize,
    has_recovery_code: bool,
    /// Whether nothing but this browser leads to them.
    is_only_here: bool,
}

impl People {
    async fn new(app: &Shared, current: &Guest, browser: &Browser) -> Result<Json<Self>, ApiError> {
        let mut others = Vec::new();
        for (guest, _) in &browser.remembered {
            others.push(Person::new(app, guest).await?);
        }
        Ok(Json(Self { current: Person::new(app, current).await?, others }))
    }
}

impl Person {
    async fn new(app: &Shared, guest: &Guest) -> Result<Self, ApiError> {
        let profile = app.services.people.profile(&guest.id).await?;
        Ok(Self {
            key: person_key(&guest.id),
            name: Profile::of(guest).name,
            games: profile.games,
            puzzles: profile.puzzles,
            lessons: profile.lessons,
            repertoires: profile.repertoires,
            has_recovery_code: profile.has_recovery_code,
            is_only_here: profile.has_one_way_in,
        })
    }
}

async fn new_stored_guest(
    app: &Shared,
    caller: &Caller,
    profile: &Profile,
) -> Result<(Guest, Secret), ApiError> {
    let (guest, token) = services::People::new_browser();
    let guest = Guest { name: profile.parse_name()?, ..guest };
    app.rate_limits.guests.spend(caller.address)?;
    app.services.people.register(&guest, &token).await?;
    Ok((guest, token))
}

/// Makes a guest. A browser that is nobody yet gets the guest's cookie too.
#[utoipa::path(post, path = "/api/guests", security(()), request_body = Profile,
    responses((status = OK, body = Token), (status = "4XX", body = Problem)))]
pub async fn create(
    State(app): State<Shared>,
    mut browser: Browser,
    caller: Caller,
    Body(profile): Body<Profile>,
) -> Result<(Option<CookieJar>, Json<Token>), ApiError> {
    let (guest, token) = new_stored_guest(&app, &caller, &profile).await?;
    let cookies = match browser.leaving_for(&guest) {
        None => Some(browser.switch_to(&guest, &token).await?),
        Some(_) => None,
    };
    Ok((cookies, Json(Token { token: token.reveal().to_owned() })))
}

/// Who is playing in this browser, and who played in it before.
#[utoipa::path(get, path = "/api/people", operation_id = "list_people",
    responses((status = OK, body = People), (status = "4XX", body = Problem)))]
pub async fn list(State(app): State<Shared>, browser: Browser) -> Result<Json<People>, ApiError> {
    People::new(&app, browser.visitor.signed_in()?, &browser).await
}

/// Someone else is playing now: the browser becomes a new guest, and remembers the earlier one.
#[utoipa::path(post, path = "/api/people", operation_id = "add_person", request_body = Profile,
    responses((status = OK, body = People), (status = "4XX", body = Problem)))]
pub async fn add(
    State(app): State<Shared>,
    mut browser: Browser,
    caller: Caller,
    Body(profile): Body<Profile>,
) -> Result<(CookieJar, Json<People>), ApiError> {
    browser.check_has_room()?;
    let (guest, token) = match profile.parse_name()? {
        Some(_) => new_stored_guest(&app, &caller, &profile).await?,
        None => services::People::new_browser(),
    };
    browser.remember_current().await?;
    Ok((browser.switch_to(&guest, &token).await?, People::new(&app, &guest, &browser).await?))
}

/// Someone whom the browser remembers is playing again. It remembers the earlier guest in turn.
#[utoipa::path(post, path = "/api/people/{key}/resume", operation_id = "resume_person", params(("key" = String, Path)),
    responses((status = OK, body = People), (status = "4XX", body = Problem)))]
pub async fn resume(
    State(app): State<Shared>,
    mut browser: Browser,
    Path(key): Path<String>,
) -> Result<(CookieJar, Json<People>), ApiError> {
    let found = browser.remembered.iter().find(|(guest, _)| person_key(&guest.id) == key);
    let (guest, token) = found.cloned().ok_or(RefusalKind::Missing.because("no-such-person"))?;
    browser.remember_current().await?;
    Ok((browser.switch_to(&guest, &token).await?, People::new(&app, &guest, &browser).await?))
}

/// Becomes the guest whose recovery code or device link this is. A browser remembers the earlier one.
#[utoipa::path(post, path = "/api/sessions", security(()), request_body = SignIn,
    responses((status = OK, body = SignedIn), (status = "4XX", body = Problem)))]
pub async fn sign_in(
    State(app): State<Shared>,
    mut browser: Browser,
    Body(SignIn { code, bring_games }): Body<SignIn>,
) -> Result<(CookieJar, Json<SignedIn>), ApiError> {
    browser.check_has_room()?;
    let people = &app.services.people;
    let signed_in = people.sign_in(&Secret::presented(&code)).await?;
    let (guest, token) = signed_in.ok_or(ApiError::new(StatusCode::FORBIDDEN, "bad-sign-in"))?;
    let (mut brought, mut message) = (0, None);
    if browser.visitor.member().is_some() {
        browser.remember_current().await?;
    } else if let Some(earlier) = browser.leaving_for(&guest).cloned() {
        let profile = people.profile(&earlier.id).await?;
        if bring_games && profile.has_one_way_in {
            // The link is used up, so the sign-in stands even if some of the games have to stay.
            if let Err(error) = people.transfer_games(&earlier.id, &guest.id).await {
                tracing::warn!(%error, "not all games could be brought along");
            }
        }
        let rest = people.profile(&earlier.id).await?;
        let left = rest.games;
        brought = profile.games.saturating_sub(left);
        if !profile.has_work() || rest.has_work() {
            browser.remember_current().await?;
        }
        let (id, count) = match left {
            0 => ("sign-in-games-moved", brought),
            _ if bring_games && !profile.has_one_way_in => ("sign-in-games-not-moved", left),
            _ if bring_games => ("sign-in-games-stayed", left),
            _ => ("sign-in-games-left", left),
        };
        let said = Message::new(id).with("name", name_of(Some(&earlier))).with("count", count);
        message = (profile.games > 0).then(|| browser.visitor.language.say(&said));
    }
    let signed_in = SignedIn {
        token: token.reveal().to_owned(),
        name: Profile::of(&guest).name,
        brought,
        message,
    };
    Ok((browser.switch_to(&guest, &token).await?, Json(signed_in)))
}

/// Signs out: the caller's token stops working. It is refused if nothing else leads to their games.
#[utoipa::path(delete, path = "/api/sessions",
    responses((status = OK, body = SignedOut), (status = "4XX", body = Problem)))]
pub async fn sign_out(
    State(app): State<Shared>,
    mut browser: Browser,
) -> Result<(Option<CookieJar>, Json<SignedOut>), ApiError> {
    let session = browser.visitor.session()?;
    app.services.people.sign_out(&session.guest.id, &session.token).await?;
    if browser.visitor.member().is_some() {
        app.services.club.leave(&session.guest.id).await?;
    }
    let (guest, token) = services::People::new_browser();
    let cookies =
        if session.is_browser { Some(browser.switch_to(&guest, &token).await?) } else { None };
    Ok((cookies, Json(SignedOut {})))
}
