//! Files that go into a tournament, and come out of it.

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Visit;
use crate::club::Terms;
use crate::contract::likeliest_encoding;
use crate::events::trf;
use crate::exchange;
use crate::server::api::downloads::attachment;
use crate::server::api::{Answer, Made};
use crate::server::clients::Caller;
use crate::server::error::{ApiError, Problem};
use crate::server::view::tournament::TournamentView;
use crate::server::visitor::{Author, Visitor};
use crate::server::{Shared, spreadsheet};
use crate::services::Library;
use crate::table::RefusalKind;
use crate::tournament::{BoardId, Format, NewEntrant, Settings, TournamentId, read_entry_list};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    /// The game that was played, which a report file doesn't say.
    game: String,
    /// Whether it is to be the club's.
    #[serde(default)]
    club: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DownloadQuery {
    /// `standings` or `results` for CSV, `trf`, or a format of games such as `pgn`.
    format: String,
}

/// A row of a list of players.
#[derive(Serialize, ToSchema)]
pub struct ListedEntrant {
    entrant: NewEntrant,
    /// Whether the row may be no player, such as a row of totals.
    is_doubtful: bool,
}

/// Makes a tournament from a report file (TRF), to be played on from where that ends.
#[utoipa::path(post, path = "/api/tournament-imports", operation_id = "import_tournament", params(ImportQuery),
    request_body(content = String, content_type = "text/plain"),
    responses((status = OK, body = Made), (status = "4XX", body = Problem)))]
pub async fn import(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    caller: Caller,
    Query(ImportQuery { game, club }): Query<ImportQuery>,
    file: Bytes,
) -> Answer<Made> {
    app.rate_limits.tables.spend(caller.address)?;
    app.rate_limits.imports.spend_many(caller.address, file.len().div_ceil(1024) as u32)?;
    let language = visitor.language;
    let event = Library::offload(file.len(), move || {
        trf::read(&likeliest_encoding(&file, language).decode(&file).0)
    });
    let settings = Settings {
        name: language.text("tournament-title"),
        format: Format::Swiss,
        terms: Terms { game, clock: None, rated: false, position: None, opening: None },
        rounds: Some(1),
        minutes: None,
        on_screens: false,
        open: false,
        club,
        listed: club,
        keep_teams_apart: false,
        bots: false,
        tiebreaks: Vec::new(),
    };
    Ok(Json(Made {
        id: app.services.tournaments.create(&guest.id, settings, Some(event.await?)).await?.0,
    }))
}

/// Reads a list of players: one name a line, or a spreadsheet's CSV. Nothing is stored.
#[utoipa::path(post, path = "/api/entry-lists", operation_id = "read_entry_list",
    request_body(content = String, content_type = "text/plain"),
    responses((status = OK, body = Vec<ListedEntrant>), (status = "4XX", body = Problem)))]
pub async fn read_list(visitor: Visitor, file: Bytes) -> Answer<Vec<ListedEntrant>> {
    let (_, language) = (visitor.signed_in()?, visitor.language);
    let rows = Library::offload(file.len(), move || read_entry_list(&file, language)).await?;
    Ok(Json(
        rows.into_iter()
            .map(|(entrant, is_doubtful)| ListedEntrant { entrant, is_doubtful })
            .collect(),
    ))
}

/// Attaches the moves of a game that was played on a real board, in any format that can be imported. For its
/// players and the organiser.
#[utoipa::path(put, path = "/api/tournaments/{tournament}/boards/{board}/moves", operation_id = "attach_moves",
    params(("tournament" = String, Path), ("board" = usize, Path)), request_body(content = String, content_type = "text/plain"),
    responses((status = OK, body = TournamentView), (status = "4XX", body = Problem)))]
pub async fn attach(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    caller: Caller,
    Path((id, board)): Path<(TournamentId, usize)>,
    file: Bytes,
) -> Answer<TournamentView> {
    app.rate_limits.tables.spend(caller.address)?;
    let seen = app
        .services
        .tournaments
        .attach(&guest.id, (&id, BoardId(board)), file.into(), visitor.language)
        .await?;
    Ok(Json(Visit { seen, visitor }.onlooker().overview(&app.address)?))
}

/// The standings, the results, the report file or all the games. A club's are for its teachers.
#[utoipa::path(get, path = "/api/tournaments/{tournament}/download", operation_id = "download_tournament",
    params(("tournament" = String, Path), DownloadQuery), responses((status = OK, body = String), (status = "4XX", body = Problem)))]
pub async fn download(
    State(app): State<Shared>,
    visit: Visit,
    Query(wanted): Query<DownloadQuery>,
) -> Result<Response, ApiError> {
    let (onlooker, language) = (visit.onlooker(), visit.visitor.language);
    RefusalKind::Forbidden.unless(onlooker.may_download(), "club-teachers-only")?;
    Ok(match wanted.format.as_str() {
        "standings" => spreadsheet::attachment("standings", &onlooker.standings_sheet()?, language),
        "results" => spreadsheet::attachment("results", &onlooker.results_sheet()?, language),
        "trf" => attachment("tournament", "trf", visit.seen.snapshot.tournament.to_trf()?.into()),
        name => {
            let format = exchange::format(name)?;
            attachment(
                "tournament",
                format.name,
                Body::from_stream(app.services.tournaments.games(&visit.seen, format)?),
            )
        }
    })
}
