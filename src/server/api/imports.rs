//! Adding games from files.

use std::time::Duration;

use axum::Json;
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum_extra::headers::{ContentLength, HeaderMapExt};
use serde::Serialize;
use tokio::time::timeout;
use utoipa::ToSchema;

use crate::exchange;
use crate::language::Message;
use crate::server::Shared;
use crate::server::clients::Caller;
use crate::server::error::{ApiError, Problem};
use crate::server::visitor::{Author, Visitor};
use crate::services::library::{ImportError, ImportProgress, Upload};
use crate::table::GameId;

pub const LARGEST_UPLOAD: usize = Upload::MOST_BYTES as usize;
/// An upload holds its share of memory while it arrives, so it may not take for ever.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(600);
const MOST_FILES: usize = 10_000;
const LONGEST_ID: usize = 64;

/// Files in any format that Plywood reads.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the form, which is read as it arrives")]
pub struct UploadForm {
    #[schema(value_type = Vec<String>, format = Binary)]
    file: Vec<Vec<u8>>,
    /// Which game they are, for files that don't say.
    game: Option<String>,
    /// The code of the language that their piece letters are in, such as `de`, if it is not to be detected.
    letters: Option<String>,
    /// Up to 64 letters, digits and hyphens of the caller's choice, to follow or stop the import by.
    id: Option<String>,
    /// The name of the explorer's collection that the games are added to. Without one, it is the file's.
    collection: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Imported {
    #[serde(flatten)]
    stored: ImportProgress,
    /// How many could not be read.
    failed: usize,
    /// Why, for the first hundred of those.
    faults: Vec<String>,
    /// The first game that was read.
    first: GameId,
}

/// Adds games to the caller's. If it fails part-way, its message says how many were kept.
#[utoipa::path(post, path = "/api/imports", request_body(content = UploadForm, content_type = "multipart/form-data"),
    responses((status = OK, body = Imported), (status = "4XX", body = Problem)))]
pub async fn import(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    caller: Caller,
    headers: HeaderMap,
    form: Multipart,
) -> Result<Json<Imported>, ApiError> {
    let stated = headers.typed_get().map(|ContentLength(length)| length);
    if stated > Some(Upload::MOST_BYTES) {
        return Err(too_large());
    }
    let kib = |bytes: u64| bytes.div_ceil(1024) as u32;
    let busy = |_| ApiError::new(StatusCode::TOO_MANY_REQUESTS, "imports-busy");
    let reserve = |bytes: u64| app.upload_memory.try_acquire_many(kib(bytes)).map_err(busy);
    let reserved = stated.unwrap_or(Upload::MOST_BYTES);
    let _memory = reserve(reserved)?;
    // An upload of unstated length is charged for as it comes.
    let mut charged = 0;
    let mut charge_up_to = |bytes: u64| {
        let more = kib(bytes).saturating_sub(charged);
        charged += more;
        app.rate_limits.imports.spend_many(caller.address, more)
    };
    charge_up_to(stated.unwrap_or(0))?;
    let mut upload = timeout(UPLOAD_TIMEOUT, receive(form, &mut charge_up_to))
        .await
        .map_err(|_| ApiError::of_status(StatusCode::REQUEST_TIMEOUT))??;
    upload.options.language = visitor.language;
    let parsed = app.services.library.parse(upload).await;
    // Compressed files count as what they unpack to, even if that turned out to be too much.
    let size = parsed.as_ref().map_or(Upload::MOST_BYTES, |parsed| parsed.size);
    let is_allowed = charge_up_to(size);
    let parsed = parsed?;
    is_allowed?;
    let _unpacked_memory = reserve(size.saturating_sub(reserved))?;
    let report = app.services.library.import(&guest.id, parsed).await?;
    let faults = report.faults.iter().map(|fault| visitor.language.say(fault)).collect();
    Ok(Json(Imported { stored: report.stored, failed: report.failed, faults, first: report.first }))
}

/// How much of an import has been stored so far.
#[utoipa::path(get, path = "/api/imports/{id}", operation_id = "import_progress", params(("id" = String, Path)),
    responses((status = OK, body = ImportProgress), (status = "4XX", body = Problem)))]
pub async fn progress(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<ImportProgress>, ApiError> {
    Ok(Json(
        app.services.library.import_progress(&visitor.signed_in()?.id, &checked_id(id)?).await?,
    ))
}

/// Stops an import, and says how much of it was stored. Nothing more is stored afterwards.
#[utoipa::path(post, path = "/api/imports/{id}/stop", operation_id = "stop_import", params(("id" = String, Path)),
    responses((status = OK, body = ImportProgress), (status = "4XX", body = Problem)))]
pub async fn stop(
    State(app): State<Shared>,
    author: Author,
    Path(id): Path<String>,
) -> Result<Json<ImportProgress>, ApiError> {
    Ok(Json(app.services.library.stop_import(&author.guest.id, &checked_id(id)?).await?))
}

fn checked_id(id: String) -> Result<String, ApiError> {
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let is_valid = is_plain && (1..=LONGEST_ID).contains(&id.len());
    is_valid.then_some(id).ok_or(Message::new("bad-import-id").with("longest", LONGEST_ID).into())
}

fn too_large() -> ApiError {
    let limits = Message::new("import-too-large")
        .with("size", LARGEST_UPLOAD >> 20)
        .with("games", Upload::MOST_GAMES)
        .with("files", MOST_FILES);
    ApiError::with_message(StatusCode::PAYLOAD_TOO_LARGE, limits)
}

impl From<ImportError> for ApiError {
    fn from(error: ImportError) -> Self {
        let kept = |id, progress: ImportProgress| Message::new(id).with("added", progress.added);
        match error {
            ImportError::TooLarge => too_large(),
            ImportError::Unreadable(cause) => cause.into(),
            ImportError::Stopped(progress) => {
                Self::with_message(StatusCode::CONFLICT, kept("import-was-stopped", progress))
            }
            ImportError::Store(error, ImportProgress { added: 0, .. }) => error.into(),
            ImportError::Store(error, progress) => {
                let id =
                    if error.is_out_of_room() { "import-disk-full" } else { "import-cut-short" };
                Self::from(error).saying(kept(id, progress))
            }
        }
    }
}

async fn receive(
    mut form: Multipart,
    mut charge_up_to: impl FnMut(u64) -> Result<(), ApiError>,
) -> Result<Upload, ApiError> {
    let refuse = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => ApiError::unread_body(StatusCode::BAD_REQUEST, &error),
    };
    let (mut upload, mut received) = (Upload::default(), 0);
    while let Some(mut field) = form.next_field().await.map_err(refuse)? {
        match field.name() {
            Some("game") => {
                upload.options.game =
                    Some(field.text().await.map_err(refuse)?).filter(|name| !name.is_empty())
            }
            Some("letters") => {
                let code =
                    Some(field.text().await.map_err(refuse)?).filter(|code| !code.is_empty());
                upload.options.letters = code.as_deref().map(exchange::letters).transpose()?;
            }
            Some("collection") => upload.collection = Some(field.text().await.map_err(refuse)?),
            Some("id") => upload.id = Some(checked_id(field.text().await.map_err(refuse)?)?),
            _ if upload.files.len() >= MOST_FILES => return Err(too_large()),
            _ => {
                let (name, mut bytes) =
                    (field.file_name().unwrap_or_default().to_owned(), Vec::new());
                while let Some(chunk) = field.chunk().await.map_err(refuse)? {
                    received += chunk.len() as u64;
                    charge_up_to(received)?;
                    bytes.extend_from_slice(&chunk);
                }
                upload.files.push((name, bytes));
            }
        }
    }
    Ok(upload)
}
