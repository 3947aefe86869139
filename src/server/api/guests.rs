use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum_extra::extract::CookieJar;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Body;
use crate::server::Shared;
use crate::server::door::Caller;
use crate::server::error::{Failure, Problem};
use crate::server::qr::qr_as_svg;
use crate::server::visitor::Visitor;
use crate::store::{Guest, Secret, SecretKind, Store};
use crate::table::Name;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Profile {
    /// What other players see. It may be in any script.
    name: Option<String>,
}

impl Profile {
    fn name(&self) -> Result<Option<Name>, Failure> {
        Ok(Name::parse(self.name.as_deref().unwrap_or_default())?)
    }

    fn of(guest: &Guest) -> Json<Self> {
        Json(Self { name: guest.name.as_ref().map(|name| name.as_str().to_owned()) })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Token {
    /// To send as `Authorization: Bearer TOKEN`.
    token: String,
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

#[derive(Serialize, ToSchema)]
pub struct Recovery {
    /// To write down.
    code: String,
}

#[derive(Deserialize, ToSchema)]
pub struct SignIn {
    /// A recovery code, or the secret of a device link.
    code: String,
    /// Whether the caller's own games pass to that guest, if nothing else leads to them.
    #[serde(default)]
    bring_games: bool,
}

/// Makes a guest. A browser that is nobody yet gets the guest's cookie too.
#[utoipa::path(post, path = "/api/guests", security(()), request_body = Profile,
    responses((status = OK, body = Token), (status = "4XX", body = Problem)))]
pub async fn create(
    State(app): State<Shared>,
    visitor: Visitor,
    headers: HeaderMap,
    caller: Caller,
    Body(profile): Body<Profile>,
) -> Result<(Option<CookieJar>, Json<Token>), Failure> {
    app.allowances.guests.spend(caller.address)?;
    let (_, token) = app.host.store().create_guest(profile.name()?).await?;
    let cookie = visitor.guest.is_none().then(|| app.cookie(&token, &headers));
    Ok((cookie, Json(Token { token: token.reveal().to_owned() })))
}

/// The caller's name.
#[utoipa::path(get, path = "/api/me",
    responses((status = OK, body = Profile), (status = "4XX", body = Problem)))]
pub async fn me(visitor: Visitor) -> Result<Json<Profile>, Failure> {
    Ok(Profile::of(visitor.signed_in()?))
}

/// Sets the caller's name, in their unfinished games too.
#[utoipa::path(put, path = "/api/me", request_body = Profile,
    responses((status = OK, body = Profile), (status = "4XX", body = Problem)))]
pub async fn rename(
    State(app): State<Shared>,
    visitor: Visitor,
    Body(profile): Body<Profile>,
) -> Result<Json<Profile>, Failure> {
    Ok(Profile::of(&app.host.rename(visitor.signed_in()?, profile.name()?).await?))
}

/// Makes a link that signs one other device in as the caller.
#[utoipa::path(post, path = "/api/me/link",
    responses((status = OK, body = DeviceLink), (status = "4XX", body = Problem)))]
pub async fn device_link(
    State(app): State<Shared>,
    visitor: Visitor,
) -> Result<Json<DeviceLink>, Failure> {
    let secret = app.host.store().issue(&visitor.signed_in()?.id, SecretKind::Link).await?;
    let (origin, reachable) = app.address.for_sharing();
    // After the `#` it reaches no log, and a chat app's preview can't use it up.
    let url = format!("{origin}/link#{}", secret.reveal());
    Ok(Json(DeviceLink { qr: qr_as_svg(&url), url, minutes: Store::LINK_MINUTES, reachable }))
}

/// Makes a recovery code, which replaces any earlier one.
#[utoipa::path(post, path = "/api/me/recovery",
    responses((status = OK, body = Recovery), (status = "4XX", body = Problem)))]
pub async fn recovery_code(
    State(app): State<Shared>,
    visitor: Visitor,
) -> Result<Json<Recovery>, Failure> {
    let secret = app.host.store().issue(&visitor.signed_in()?.id, SecretKind::Recovery).await?;
    Ok(Json(Recovery { code: secret.reveal_grouped() }))
}

/// Becomes the guest whose recovery code or device link this is.
#[utoipa::path(post, path = "/api/sessions", security(()), request_body = SignIn,
    responses((status = OK, body = Token), (status = "4XX", body = Problem)))]
pub async fn sign_in(
    State(app): State<Shared>,
    visitor: Visitor,
    headers: HeaderMap,
    Body(SignIn { code, bring_games }): Body<SignIn>,
) -> Result<(CookieJar, Json<Token>), Failure> {
    let (store, secret) = (app.host.store(), Secret::presented(&code));
    let guest = match store.holder(&secret, SecretKind::Recovery).await? {
        None => store.redeem_link(&secret).await?,
        recovered => recovered,
    };
    let guest = guest.ok_or(Failure::new(StatusCode::FORBIDDEN, "bad-sign-in"))?;
    let token = app.host.sign_in(&guest, visitor.guest.as_ref().filter(|_| bring_games)).await?;
    Ok((app.cookie(&token, &headers), Json(Token { token: token.reveal().to_owned() })))
}
