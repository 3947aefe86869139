//! Keeps other web sites from acting in a visitor's name.

use std::net::IpAddr;

use axum::extract::{MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::clients::Caller;
use super::error::ApiError;
use super::{Address, Shared, lichess};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; \
    frame-ancestors 'none'";

pub(super) async fn check_host_and_origin(
    State(app): State<Shared>,
    caller: Caller,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let headers = request.headers();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    if !is_own_host(host, &app.address) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "foreign-host"));
    }
    // A socket opens with a GET, and then writes.
    let writes = !request.method().is_safe() || headers.contains_key(header::UPGRADE);
    if writes && !is_own_origin(headers, host, &app.address) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, "foreign-origin"));
    }
    let route = request.extensions().get().map_or("", MatchedPath::as_str);
    if writes && !lichess::is_own_route(route) {
        app.rate_limits.actions.spend(caller.address)?;
    }
    // No id or name holds a NUL, and PostgreSQL would fail on one.
    if request.uri().path().contains("%00") {
        return Err(ApiError::of_status(StatusCode::NOT_FOUND));
    }
    if request.uri().query().is_some_and(|query| query.contains("%00")) {
        return Err(ApiError::of_status(StatusCode::BAD_REQUEST));
    }
    Ok(next.run(request).await)
}

/// Any other name could be one that a stranger has pointed at this machine (DNS rebinding).
fn is_own_host(host: &str, address: &Address) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().to_ascii_lowercase();
    !host.contains('@')
        && (name == "localhost"
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || address.public_host() == Some(&name))
}

/// Browsers name the origin of every write; a script that names none carries nobody's cookie.
fn is_own_origin(headers: &HeaderMap, host: &str, address: &Address) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else {
        return headers
            .get("sec-fetch-site")
            .is_none_or(|site| site == "same-origin" || site == "none");
    };
    let origin = origin.to_str().unwrap_or_default();
    origin.split_once("://").is_some_and(|(_, authority)| authority.eq_ignore_ascii_case(host))
        || address.public_origin().as_deref() == Some(origin)
}

pub(super) async fn add_security_headers(request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
