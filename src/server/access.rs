//! What a club adds to every route: outsiders are kept from it and from its members' games, and pupils from
//! what their teacher has closed. It goes by the route's pattern, so a new route of a known kind is covered.

use axum::extract::{FromRequestParts, MatchedPath, RawPathParams, Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::Response;

use super::Shared;
use super::error::ApiError;
use super::visitor::Visitor;
use crate::club::Aid;
use crate::services::wall_clock;
use crate::table::{GameId, RefusalKind};

/// The routes in which `{id}` is a game's.
const GAME_ROUTES: [&str; 4] = ["/api/tables/{id}", "/api/games/{id}", "/t/{id}", "/r/{id}"];
/// The routes below these are for members, except the one by which they get in.
const CLUB_ROUTES: [&str; 2] = ["/api/club/", "/club/"];
const ENTRANCE: &str = "/api/club/sessions";

/// The routes that give each aid, by their beginnings.
const AIDS: [(Aid, &[&str]); 4] = [
    (
        Aid::Hints,
        &["/api/tables/{id}/hint", "/api/tables/{id}/threats", "/api/tables/{id}/warning"],
    ),
    (
        Aid::Analysis,
        &[
            "/api/games/{id}/review",
            "/api/games/{id}/mistakes",
            "/api/explorer/",
            "/api/reviews",
            "/api/drills",
            "/drills",
            "/api/repertoires/",
            "/repertoire/",
        ],
    ),
    (
        Aid::Puzzles,
        &[
            "/api/puzzle",
            "/api/own-puzzles",
            "/puzzles/",
            "/worksheet/",
            "/api/endings/",
            "/endings/",
        ],
    ),
    (Aid::Lessons, &["/api/lessons/", "/learn/"]),
];

pub(super) async fn check(
    State(app): State<Shared>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let route = request.extensions().get().map_or("", MatchedPath::as_str);
    let is_among = |routes: &[&str]| routes.iter().any(|beginning| route.starts_with(beginning));
    let (is_a_games, is_clubs) =
        (is_among(&GAME_ROUTES), is_among(&CLUB_ROUTES) && route != ENTRANCE);
    let aid = AIDS.iter().find(|(_, routes)| is_among(routes)).map(|&(aid, _)| aid);
    if !is_a_games && !is_clubs && aid.is_none() {
        return Ok(next.run(request).await);
    }
    let (mut parts, body) = request.into_parts();
    let visitor = Visitor::from_request_parts(&mut parts, &app).await?;
    if is_clubs {
        visitor.require_member()?;
    } else if let Some(directory) = &visitor.club {
        let parameters = RawPathParams::from_request_parts(&mut parts, &app).await;
        let parameters = parameters.map_err(|_| ApiError::of_status(StatusCode::BAD_REQUEST))?;
        let parameter =
            |name| parameters.iter().find(|&(key, _)| key == name).map(|(_, value)| value);
        if is_a_games {
            let id = parameter("id").ok_or(RefusalKind::Missing.because("no-such-game"))?;
            app.services
                .club
                .check_may_see(directory, visitor.id(), &GameId(id.to_owned()))
                .await?;
        }
        if let Some(guest) = visitor.id() {
            directory.check_is_open(guest, (parameter("game"), aid), wall_clock())?;
        }
    }
    // The handler need not look the visitor up again.
    parts.extensions.insert(visitor);
    Ok(next.run(Request::from_parts(parts, body)).await)
}
