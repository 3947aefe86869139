//! Who calls these routes, how often they may, and the bodies that they send.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum_extra::headers::authorization::Bearer;
use axum_extra::headers::{Authorization, HeaderMapExt};
use governor::Quota;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::server::Shared;
use crate::server::clients::Caller;
use crate::server::error::ApiError;
use crate::server::limits::RateLimit;
use crate::server::visitor::Visitor;
use crate::services::{Guest, Secret};
use crate::table::GuestId;

/// The beginnings of the routes whose requests count against their token, and not against their address.
const ROUTES: [&str; 4] = ["/api/bot/", "/api/board/", "/api/challenge/", "/api/tournament/"];
const REQUESTS_A_SECOND: NonZero<u32> = NonZero::new(100).unwrap();
/// A client rests for a minute after a refusal, so a request that is a little early waits instead.
const PATIENCE: Duration = Duration::from_secs(1);
const TABLES_AN_HOUR: NonZero<u32> = NonZero::new(1000).unwrap();
const MOST_STREAMS: usize = 64;

pub fn is_own_route(route: &str) -> bool {
    ROUTES.iter().any(|beginning| route.starts_with(beginning))
}

/// What each client has left. One that floods then uses up nothing of those who share its address.
pub struct ClientLimits {
    requests: RateLimit<GuestId>,
    pub tables: RateLimit<GuestId>,
    /// Each open stream holds one of its guest's references.
    streams: Mutex<HashMap<GuestId, Weak<()>>>,
}

impl ClientLimits {
    pub fn new() -> Self {
        Self {
            requests: RateLimit::new(Quota::per_second(REQUESTS_A_SECOND), "too-many-actions"),
            tables: RateLimit::new(Quota::per_hour(TABLES_AN_HOUR), "too-many-tables"),
            streams: Mutex::default(),
        }
    }

    /// Counts a stream for as long as the answer is held.
    pub fn open_stream(&self, guest: &GuestId) -> Result<Arc<()>, ApiError> {
        let mut streams = self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        if streams.len() == streams.capacity() {
            streams.retain(|_, count| count.strong_count() > 0);
        }
        let count = streams.get(guest).and_then(Weak::upgrade).unwrap_or_default();
        streams.insert(guest.clone(), Arc::downgrade(&count));
        let is_allowed = Arc::strong_count(&count) <= MOST_STREAMS;
        is_allowed
            .then_some(count)
            .ok_or(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too-many-streams"))
    }
}

/// A bot, or a person: by the token of their board, or as they are signed in anywhere else.
#[derive(Clone)]
pub struct Client {
    pub guest: Guest,
    token: Secret,
}

impl Client {
    /// Whose token this is, if anyone's.
    pub async fn holding(app: &Shared, token: Secret) -> Result<Option<Self>, ApiError> {
        let guest = match app.services.bots.holder(&token).await? {
            None => app.services.people.holder(&token).await?,
            found => found,
        };
        Ok(guest.map(|guest| Self { guest, token }))
    }

    pub fn id(&self) -> &GuestId {
        &self.guest.id
    }

    /// True only once the store has said that the token is revoked.
    pub async fn is_revoked(&self, app: &Shared) -> bool {
        matches!(Self::holding(app, self.token.clone()).await, Ok(None))
    }
}

impl FromRequestParts<Shared> for Client {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, ApiError> {
        let client = match parts.headers.typed_get::<Authorization<Bearer>>() {
            Some(bearer) => Self::holding(app, Secret::presented(bearer.token())).await?,
            None => {
                let session = Visitor::from_request_parts(parts, app).await?.session;
                session
                    .filter(|it| it.is_stored)
                    .map(|it| Self { guest: it.guest, token: it.token })
            }
        };
        let Some(client) = client else {
            app.rate_limits.actions.spend(Caller::from_request_parts(parts, app).await?.address)?;
            return Err(ApiError::new(StatusCode::UNAUTHORIZED, "bad-token"));
        };
        app.client_limits.requests.spend_within(client.id().clone(), PATIENCE).await?;
        Ok(client)
    }
}

/// A body that is JSON or a form, since clients send either. Every value is read as text.
pub struct Fields<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Shared> for Fields<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &Shared) -> Result<Self, ApiError> {
        let bytes = Bytes::from_request(request, app).await;
        let bytes =
            bytes.map_err(|rejection| ApiError::unread_body(rejection.status(), &rejection))?;
        let as_text = |(name, value)| match value {
            Value::Null => None,
            Value::String(_) => Some((name, value)),
            other => Some((name, other.to_string().into())),
        };
        let fields: Map<_, _> = if bytes.trim_ascii_start().starts_with(b"{") {
            let object = serde_json::from_slice::<Map<_, _>>(&bytes);
            object
                .map_err(|error| ApiError::bad_json(&error))?
                .into_iter()
                .filter_map(as_text)
                .collect()
        } else {
            url::form_urlencoded::parse(&bytes)
                .map(|(name, value)| (name.into(), value.into()))
                .collect()
        };
        serde_json::from_value(fields.into()).map(Self).map_err(|error| ApiError::bad_json(&error))
    }
}

/// Whether a value says yes, in any of the ways that clients write that.
pub fn is_yes(value: &str) -> bool {
    ["yes", "true", "1"].iter().any(|yes| value.eq_ignore_ascii_case(yes))
}
