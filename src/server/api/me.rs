//! The caller's name, and the secrets that lead to them.

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::bots::PlayToken;
use super::{Answer, Body, DONE, Done};
use crate::server::Shared;
use crate::server::error::{ApiError, Problem};
use crate::server::qr::qr_as_svg;
use crate::server::visitor::{Author, Visitor};
use crate::services::{Guest, People};
use crate::table::{Name, RefusalKind};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Profile {
    /// What other players see. It may be in any script.
    pub name: Option<String>,
}

impl Profile {
    pub fn of(guest: &Guest) -> Self {
        Self { name: guest.name.as_ref().map(|name| name.as_str().to_owned()) }
    }

    pub fn parse_name(&self) -> Result<Option<Name>, ApiError> {
        Ok(Name::parse(self.name.as_deref().unwrap_or_default())?)
    }
}

#[derive(Serialize, ToSchema)]
pub struct DeviceLink {
    url: String,
    /// The link as a QR code in SVG.
    qr: Option<String>,
    /// How long it works.
    minutes: u32,
    /// False when the server listens on this machine only.
    reachable: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct RecoveryRequest {
    /// Whether the caller's earlier codes go on working.
    #[serde(default)]
    keep_earlier: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Recovery {
    /// To write down.
    code: String,
}

/// A pupil's name and their ways in are their teacher's to give and to take back.
fn check_is_no_pupil(visitor: &Visitor) -> Result<(), ApiError> {
    Ok(RefusalKind::Forbidden.unless(!visitor.is_pupil(), "club-ask-teacher")?)
}

/// The caller's name.
#[utoipa::path(get, path = "/api/me", operation_id = "me",
    responses((status = OK, body = Profile), (status = "4XX", body = Problem)))]
pub async fn read(visitor: Visitor) -> Result<Json<Profile>, ApiError> {
    Ok(Json(Profile::of(visitor.signed_in()?)))
}

/// Sets the caller's name, in their unfinished games too.
#[utoipa::path(put, path = "/api/me", request_body = Profile,
    responses((status = OK, body = Profile), (status = "4XX", body = Problem)))]
pub async fn rename(
    State(app): State<Shared>,
    author: Author,
    Body(profile): Body<Profile>,
) -> Result<Json<Profile>, ApiError> {
    if author.visitor.member().is_some() {
        let (id, name) = (&author.guest.id, profile.name.as_deref().unwrap_or_default());
        check_is_no_pupil(&author.visitor)?;
        app.services.club.change_member(id, id, Some(name), None).await?;
        return Ok(Json(Profile::of(&Guest { name: profile.parse_name()?, ..author.guest })));
    }
    Ok(Json(Profile::of(&app.services.people.rename(&author.guest, profile.parse_name()?).await?)))
}

/// Makes a link that signs one other device in as the caller.
#[utoipa::path(post, path = "/api/me/link",
    responses((status = OK, body = DeviceLink), (status = "4XX", body = Problem)))]
pub async fn device_link(
    State(app): State<Shared>,
    author: Author,
) -> Result<Json<DeviceLink>, ApiError> {
    check_is_no_pupil(&author.visitor)?;
    let secret = app.services.people.device_link(&author.guest.id).await?;
    let (origin, reachable) = app.address.for_sharing();
    // A fragment is not sent to the server, so it reaches no log and a chat app's preview can't use it up.
    let url = format!("{origin}/link#{}", secret.reveal());
    Ok(Json(DeviceLink { qr: qr_as_svg(&url), url, minutes: People::LINK_MINUTES, reachable }))
}

/// Makes a recovery code, which replaces any earlier one unless asked not to.
#[utoipa::path(post, path = "/api/me/recovery", request_body = RecoveryRequest,
    responses((status = OK, body = Recovery), (status = "4XX", body = Problem)))]
pub async fn recovery_code(
    State(app): State<Shared>,
    author: Author,
    Body(request): Body<RecoveryRequest>,
) -> Result<Json<Recovery>, ApiError> {
    check_is_no_pupil(&author.visitor)?;
    let secret = app.services.people.recovery_code(&author.guest.id, request.keep_earlier).await?;
    Ok(Json(Recovery { code: secret.reveal_grouped() }))
}

/// Makes a token for the client of an electronic board, and revokes the earlier one. It opens nothing but the
/// caller's games, by lichess's Board API.
#[utoipa::path(post, path = "/api/me/board-token",
    responses((status = OK, body = PlayToken), (status = "4XX", body = Problem)))]
pub async fn board_token(State(app): State<Shared>, author: Author) -> Answer<PlayToken> {
    check_is_no_pupil(&author.visitor)?;
    Ok(PlayToken::new(&app, &app.services.bots.replace_board_token(&author.guest.id).await?))
}

/// Revokes that token.
#[utoipa::path(delete, path = "/api/me/board-token",
    responses((status = OK, body = Done), (status = "4XX", body = Problem)))]
pub async fn revoke_board_token(State(app): State<Shared>, visitor: Visitor) -> Answer<Done> {
    app.services.bots.revoke_board_token(visitor.asker()?).await?;
    DONE
}
