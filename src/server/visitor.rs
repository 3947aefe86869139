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

/// Set by the page's settings.
const LANGUAGE_COOKIE: &str = "plywood-language";
const THEME_COOKIE: &str = "plywood-theme";
pub(super) const THEMES: [&str; 3] = ["system", "light", "dark"];

pub(super) struct Visitor {
    pub guest: Option<Guest>,
    pub language: Language,
    pub theme: &'static str,
}

impl Visitor {
    /// What can be told of a visitor without asking the store.
    pub fn unknown(headers: &HeaderMap) -> Self {
        let jar = CookieJar::from_headers(headers);
        let cookie = |name| jar.get(name).map(Cookie::value);
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let language =
            [cookie(LANGUAGE_COOKIE), accepted].into_iter().flatten().find_map(Language::negotiate);
        let theme = THEMES.into_iter().find(|&theme| cookie(THEME_COOKIE) == Some(theme));
        Self {
            guest: None,
            language: language.unwrap_or_default(),
            theme: theme.unwrap_or(THEMES[0]),
        }
    }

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
        Ok(Self { guest, ..Self::unknown(&parts.headers) })
    }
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
