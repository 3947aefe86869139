//! Who sent a request, and in what language to answer.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use axum_extra::headers::authorization::Bearer;
use axum_extra::headers::{Authorization, HeaderMapExt};

use super::error::Failure;
use super::{App, Shared};
use crate::language::Language;
use crate::store::{Guest, Secret, SecretKind};
use crate::table::GuestId;

/// Set by the page's language switch.
const LANGUAGE_COOKIE: &str = "plywood-language";

pub(super) struct Visitor {
    pub guest: Option<Guest>,
    pub language: Language,
}

impl Visitor {
    pub fn id(&self) -> Option<&GuestId> {
        self.guest.as_ref().map(|guest| &guest.id)
    }

    pub fn signed_in(&self) -> Result<&Guest, Failure> {
        self.guest.as_ref().ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, "no-guest"))
    }
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Failure> {
        let bearer = parts.headers.typed_get::<Authorization<Bearer>>();
        let token = match &bearer {
            Some(bearer) => Some(Secret::presented(bearer.token())),
            None => app.cookie_token(&parts.headers),
        };
        let guest = match &token {
            Some(token) => app.host.store().holder(token, SecretKind::Token).await?,
            None => None,
        };
        Ok(Self { guest, language: language(&parts.headers) })
    }
}

pub(super) fn language(headers: &HeaderMap) -> Language {
    let jar = CookieJar::from_headers(headers);
    let chosen = jar.get(LANGUAGE_COOKIE).and_then(|cookie| Language::negotiate(cookie.value()));
    let accepted = || Language::negotiate(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?);
    chosen.or_else(accepted).unwrap_or_default()
}

impl App {
    pub(super) fn cookie_token(&self, headers: &HeaderMap) -> Option<Secret> {
        Some(Secret::presented(CookieJar::from_headers(headers).get(&self.cookie_name)?.value()))
    }

    /// The cookie that makes a browser the token's guest.
    pub(super) fn cookie(&self, token: &Secret, headers: &HeaderMap) -> CookieJar {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let is_https = self.address.public_origin() == host.map(|host| format!("https://{host}"));
        let cookie = Cookie::build((self.cookie_name.clone(), token.reveal().to_owned()))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(host.is_some() && is_https)
            .permanent();
        CookieJar::new().add(cookie)
    }
}
