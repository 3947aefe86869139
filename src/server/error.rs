//! Every way that a request fails, and the one place where that is put into words.

use axum::Json;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::pages;
use super::visitor::Visitor;
use crate::host::HostError;
use crate::language::{Language, Message};
use crate::store::StoreError;
use crate::table::{Refusal, RefusalKind};

/// A request's failure, in no language yet.
#[derive(Clone, Debug)]
pub(super) struct Failure {
    status: StatusCode,
    message: Message,
}

/// Why a request was refused. Nothing has changed.
#[derive(Serialize, ToSchema)]
pub(super) struct Problem {
    /// A stable code.
    error: String,
    /// The cause, for a person.
    message: String,
}

impl Failure {
    pub fn new(status: StatusCode, id: &'static str) -> Self {
        Self::saying(status, Message::new(id))
    }

    pub fn saying(status: StatusCode, message: Message) -> Self {
        Self { status, message }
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
            StatusCode::PAYLOAD_TOO_LARGE => "body-too-large",
            _ => "bad-request",
        };
        Self::new(status, id)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.kind {
            RefusalKind::Invalid => StatusCode::BAD_REQUEST,
            RefusalKind::Forbidden => StatusCode::FORBIDDEN,
            RefusalKind::Conflict => StatusCode::CONFLICT,
            RefusalKind::Missing => StatusCode::NOT_FOUND,
            RefusalKind::Excess => StatusCode::TOO_MANY_REQUESTS,
        };
        Self { status, message: refusal.message }
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Refusal::from(message).into()
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "the store failed");
        metrics::counter!("plywood_store_failures_total").increment(1);
        Self::new(
            StatusCode::SERVICE_UNAVAILABLE,
            if error.is_out_of_room() { "store-full" } else { "store-failed" },
        )
    }
}

impl From<HostError> for Failure {
    fn from(error: HostError) -> Self {
        match error {
            HostError::Refused(refusal) => refusal.into(),
            HostError::Store(error) => error.into(),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, axum::Extension(self)).into_response()
    }
}

/// Gives each refusal its body: a page for someone who is browsing, and JSON for everyone else.
pub(super) async fn put_into_words(request: Request, next: Next) -> Response {
    let visitor = Visitor::unknown(request.headers());
    let accept = request.headers().get(header::ACCEPT).and_then(|accept| accept.to_str().ok());
    let is_browsing = !request.uri().path().starts_with("/api/")
        && accept.is_some_and(|accept| accept.contains("text/html"));

    let (mut head, body) = next.run(request).await.into_parts();
    let failure = match head.extensions.remove::<Failure>() {
        Some(failure) => failure,
        None if head.status.is_client_error() => Failure::of_status(head.status),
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
