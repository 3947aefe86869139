//! A repertoire from a file and as a file.

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Which;
use crate::server::Shared;
use crate::server::api::Answer;
use crate::server::api::downloads::attachment;
use crate::server::clients::Caller;
use crate::server::error::{ApiError, Problem};
use crate::server::visitor::{Author, Visitor};
use crate::services::coach::RepertoireImport;

#[derive(Serialize, ToSchema)]
pub struct ImportedRepertoire {
    /// How many games or chapters were read.
    games: usize,
    /// How many moves are new.
    added: usize,
    /// How many games could not be read.
    failed: usize,
    /// Why, for the first twenty of those.
    faults: Vec<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FormatChoice {
    /// One of the repertoire's `formats`. Without one it is the first.
    format: Option<String>,
}

/// Adds every line of a file, with its comments and marks. The file may be in any format that Plywood reads.
#[utoipa::path(post, path = "/api/repertoires/{game}/{side}/import", operation_id = "import_repertoire", params(Which),
    request_body(content = String, content_type = "text/plain"),
    responses((status = OK, body = ImportedRepertoire), (status = "4XX", body = Problem)))]
pub async fn import(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    caller: Caller,
    Path(which): Path<Which>,
    file: Result<Bytes, BytesRejection>,
) -> Answer<ImportedRepertoire> {
    let file = file.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            ApiError::with_message(status, RepertoireImport::too_large())
        }
        status => ApiError::unread_body(status, &rejection),
    })?;
    app.rate_limits.imports.spend_many(caller.address, file.len().div_ceil(1024) as u32)?;
    let RepertoireImport { games, added, failed, faults } =
        app.services.coach.import_repertoire(&which.of(&guest.id)?, file, visitor.language).await?;
    let faults = faults.iter().map(|fault| visitor.language.say(fault)).collect();
    Ok(Json(ImportedRepertoire { games, added, failed, faults }))
}

/// A repertoire as a file, in which each move is written once.
#[utoipa::path(get, path = "/api/repertoires/{game}/{side}/download", operation_id = "download_repertoire",
    params(Which, FormatChoice), responses((status = OK, body = String), (status = "4XX", body = Problem)))]
pub async fn download(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(which): Path<Which>,
    Query(FormatChoice { format }): Query<FormatChoice>,
) -> Result<Response, ApiError> {
    let id = which.of(&visitor.signed_in()?.id)?;
    let (format, text) =
        app.services.coach.export_repertoire(&id, format.as_deref(), visitor.language).await?;
    Ok(attachment(&id.file_stem(), format, text.into()))
}
