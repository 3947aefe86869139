//! Every way that a request fails, and the one place where that is put into words.

use std::error::Error;
use std::time::Duration;

use axum::Json;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde::Serialize;
use tower_http::timeout::TimeoutError;
use utoipa::ToSchema;

use super::pages;
use super::visitor::Visitor;
use crate::language::{Language, Message};
use crate::services::{ServiceError, StoreError};
use crate::table::{Refusal, RefusalKind};

/// The wait that is suggested where the limit doesn't know a better one.
const USUAL_RETRY: Duration = Duration::from_secs(60);

/// A request's failure, in no language yet.
#[derive(Clone, Debug)]
pub(super) struct ApiError {
    status: StatusCode,
    message: Message,
    /// How long until it is worth trying again, for a 429.
    retry_after: Duration,
}

/// Why a request was refused. Nothing has changed, unless the message says what was kept of an import.
#[derive(Serialize, ToSchema)]
pub(super) struct Problem {
    /// A stable code.
    error: String,
    /// The cause, for a person.
    message: String,
}

impl ApiError {
    pub fn new(status: StatusCode, id: &'static str) -> Self {
        Self::with_message(status, Message::new(id))
    }

    pub fn with_message(status: StatusCode, message: Message) -> Self {
        Self { status, message, retry_after: USUAL_RETRY }
    }

    /// The same status with another message.
    pub fn saying(self, message: Message) -> Self {
        Self { message, ..self }
    }

    pub fn retry_after(self, retry_after: Duration) -> Self {
        Self { retry_after, ..self }
    }

    /// How long until it is worth trying again.
    pub fn wait(&self) -> Duration {
        self.retry_after
    }

    /// A body that could not be read. The framework gives `status`, which is 400 for a stalled one too.
    pub fn unread_body(status: StatusCode, error: &(dyn Error + 'static)) -> Self {
        let has_stalled = std::iter::successors(Some(error), |&error| error.source())
            .any(<dyn Error>::is::<TimeoutError>);
        Self::of_status(if has_stalled { StatusCode::REQUEST_TIMEOUT } else { status })
    }

    pub fn bad_json(error: &serde_json::Error) -> Self {
        Message::new("bad-json").quoting("cause", &error.to_string()).into()
    }

    pub fn problem(&self, language: Language) -> Problem {
        Problem { error: self.message.id().replace('-', "_"), message: language.say(&self.message) }
    }

    /// A refusal that came from the framework rather than from a handler.
    pub fn of_status(status: StatusCode) -> Self {
        let id = match status {
            StatusCode::NOT_FOUND => "no-such-page",
            StatusCode::METHOD_NOT_ALLOWED => "wrong-method",
            StatusCode::REQUEST_TIMEOUT => "body-stalled",
            StatusCode::PAYLOAD_TOO_LARGE => "body-too-large",
            _ => "bad-request",
        };
        Self::new(status, id)
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.kind {
            RefusalKind::Invalid => StatusCode::BAD_REQUEST,
            RefusalKind::Forbidden => StatusCode::FORBIDDEN,
            RefusalKind::Conflict | RefusalKind::Stale => StatusCode::CONFLICT,
            RefusalKind::Missing => StatusCode::NOT_FOUND,
            RefusalKind::OverLimit => StatusCode::TOO_MANY_REQUESTS,
        };
        Self::with_message(status, refusal.message)
    }
}

impl From<Message> for ApiError {
    fn from(message: Message) -> Self {
        Refusal::from(message).into()
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the store failed");
        metrics::counter!("plywood_store_failures_total").increment(1);
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            match error {
                StoreError::Damaged(_) => "store-damaged",
                _ if error.is_out_of_room() => "store-full",
                _ => "store-failed",
            },
        )
    }
}

impl From<ServiceError> for ApiError {
    fn from(error: ServiceError) -> Self {
        match error {
            ServiceError::Refused(refusal) => refusal.into(),
            ServiceError::Store(error) => error.into(),
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let header = match self.status {
            StatusCode::UNAUTHORIZED => Some((header::WWW_AUTHENTICATE, "Bearer".to_owned())),
            StatusCode::TOO_MANY_REQUESTS => Some((
                header::RETRY_AFTER,
                self.retry_after.as_secs_f64().ceil().max(1.0).to_string(),
            )),
            _ => None,
        };
        (self.status, AppendHeaders(header), axum::Extension(self)).into_response()
    }
}

/// Gives each refusal its body: a page for someone who is browsing, and JSON for everyone else.
pub(super) async fn render_errors(request: Request, next: Next) -> Response {
    let visitor = Visitor::anonymous(request.headers());
    let accept = request.headers().get(header::ACCEPT).and_then(|accept| accept.to_str().ok());
    let is_browsing = !request.uri().path().starts_with("/api/")
        && accept.is_some_and(|accept| accept.contains("text/html"));

    let (mut head, body) = next.run(request).await.into_parts();
    let failure = match head.extensions.remove::<ApiError>() {
        Some(failure) => failure,
        None if head.status.is_client_error() => ApiError::of_status(head.status),
        None => return Response::from_parts(head, body),
    };
    head.headers.remove(header::CONTENT_LENGTH);
    head.headers.remove(header::CONTENT_TYPE);
    if is_browsing {
        (head, pages::failure(&visitor, &failure.message)).into_response()
    } else {
        (head, Json(failure.problem(visitor.language))).into_response()
    }
}
