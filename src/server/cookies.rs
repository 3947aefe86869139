//! A browser's two cookies: the token of the guest who is playing, and those of the guests who
//! played there before.

use axum::http::{HeaderMap, header};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};

use super::Address;
use crate::services::Secret;
use crate::table::GuestId;

pub(super) struct Cookies {
    current: String,
    remembered: String,
    public_origin: Option<String>,
}

impl Cookies {
    /// Browsers send a cookie to every port of a host, so each store's are named after its owner.
    pub fn new(owner: &GuestId, address: &Address) -> Self {
        let current = format!("plywood-{:.6}", owner.0);
        Self {
            remembered: format!("{current}-others"),
            current,
            public_origin: address.public_origin(),
        }
    }

    pub fn token(&self, headers: &HeaderMap) -> Option<Secret> {
        Some(Secret::presented(CookieJar::from_headers(headers).get(&self.current)?.value()))
    }

    pub fn remembered_tokens(&self, headers: &HeaderMap) -> Vec<Secret> {
        let jar = CookieJar::from_headers(headers);
        let tokens = jar
            .get(&self.remembered)
            .into_iter()
            .flat_map(|cookie| cookie.value().split_terminator('.'));
        tokens.map(Secret::presented).collect()
    }

    /// What makes a browser the guest of `token`, and has it remember the others.
    pub fn set(&self, token: &Secret, remembered: &[Secret], headers: &HeaderMap) -> CookieJar {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        let is_https =
            host.is_some_and(|host| self.public_origin == Some(format!("https://{host}")));
        let cookie = |name: &str, value: String| {
            Cookie::build((name.to_owned(), value))
                .path("/")
                .http_only(true)
                .same_site(SameSite::Lax)
                .secure(is_https)
                .permanent()
        };
        let jar = CookieJar::new().add(cookie(&self.current, token.reveal().to_owned()));
        if remembered.is_empty() && self.remembered_tokens(headers).is_empty() {
            return jar;
        }
        jar.add(cookie(
            &self.remembered,
            remembered.iter().map(Secret::reveal).collect::<Vec<_>>().join("."),
        ))
    }
}
