use std::time::Duration;

use axum::Json;
use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, State};
use axum::http::{HeaderMap, StatusCode};
use axum_extra::headers::{ContentLength, HeaderMapExt};
use serde::Serialize;
use tokio::time::timeout;
use utoipa::ToSchema;

use crate::exchange::{OpenError, Reader};
use crate::language::Message;
use crate::players::Urgency;
use crate::search::Stop;
use crate::server::Shared;
use crate::server::door::Caller;
use crate::server::error::{Failure, Problem};
use crate::server::visitor::Visitor;
use crate::store::Import;
use crate::table::GameId;

const LARGEST_UPLOAD_MIB: usize = 128;
pub const LARGEST_UPLOAD: usize = LARGEST_UPLOAD_MIB << 20;
/// An upload holds its room while it arrives.
const LONGEST_UPLOAD: Duration = Duration::from_secs(600);
const MOST_GAMES: usize = 200_000;
const MOST_FILES: usize = 10_000;
const MOST_FAULTS_TOLD: usize = 100;

/// Files in any format that Plywood reads.
#[derive(Default, ToSchema)]
pub struct Upload {
    #[schema(rename = "file", value_type = Vec<String>, format = Binary)]
    files: Vec<(String, Bytes)>,
    /// Which game they are, for files that don't say.
    game: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Imported {
    /// How many games are new among the caller's.
    added: usize,
    /// How many were there already.
    known: usize,
    /// How many could not be read.
    failed: usize,
    /// Why, for the first hundred of those.
    faults: Vec<String>,
    /// The first game that was read.
    first: GameId,
}

#[derive(Default)]
struct Harvest {
    imports: Vec<Import>,
    failed: usize,
    faults: Vec<Message>,
}

/// Adds games to the caller's. It is refused only if not one can be read.
#[utoipa::path(post, path = "/api/imports", request_body(content = Upload, content_type = "multipart/form-data"),
    responses((status = OK, body = Imported), (status = "4XX", body = Problem)))]
pub async fn import(
    State(app): State<Shared>,
    visitor: Visitor,
    caller: Caller,
    headers: HeaderMap,
    form: Multipart,
) -> Result<Json<Imported>, Failure> {
    let guest = &visitor.signed_in()?.id;
    let stated = headers.typed_get().map(|ContentLength(length)| length);
    if stated > Some(LARGEST_UPLOAD as u64) {
        return Err(too_large());
    }
    let kib = |bytes: u64| bytes.div_ceil(1024) as u32;
    let busy = |_| Failure::new(StatusCode::TOO_MANY_REQUESTS, "imports-busy");
    let _room = app
        .upload_room
        .try_acquire_many(kib(stated.unwrap_or(LARGEST_UPLOAD as u64)))
        .map_err(busy)?;
    // An upload of unstated length is charged for as it comes.
    let mut charged = 0;
    let mut charge_up_to = |bytes: u64| {
        let more = kib(bytes).saturating_sub(charged);
        charged += more;
        app.allowances.imports.spend_many(caller.address, more)
    };
    charge_up_to(stated.unwrap_or(0))?;
    let upload = timeout(LONGEST_UPLOAD, Upload::receive(form, charge_up_to))
        .await
        .map_err(|_| Failure::of_status(StatusCode::REQUEST_TIMEOUT))??;
    let harvest =
        app.host.search_for(guest, Urgency::Unhurried, move |stop| upload.read(&stop)).await?;
    let stored = app.host.store().import(guest, &harvest.imports).await?;
    let Some((first, _)) = stored.first().cloned() else {
        return Err(harvest.faults.into_iter().next().unwrap_or(Message::new("file-empty")).into());
    };
    let added = stored.iter().filter(|(_, is_new)| *is_new).count();
    let faults = harvest.faults.iter().map(|fault| visitor.language.say(fault)).collect();
    Ok(Json(Imported { added, known: stored.len() - added, failed: harvest.failed, faults, first }))
}

fn too_large() -> Failure {
    let limits = Message::new("import-too-large")
        .with("size", LARGEST_UPLOAD_MIB)
        .with("games", MOST_GAMES)
        .with("files", MOST_FILES);
    Failure::saying(StatusCode::PAYLOAD_TOO_LARGE, limits)
}

impl Upload {
    async fn receive(
        mut form: Multipart,
        mut charge_up_to: impl FnMut(u64) -> Result<(), Failure>,
    ) -> Result<Self, Failure> {
        let refuse = |error: MultipartError| match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => too_large(),
            _ => Failure::of_status(StatusCode::BAD_REQUEST),
        };
        let (mut upload, mut received) = (Self::default(), 0);
        while let Some(mut field) = form.next_field().await.map_err(refuse)? {
            if field.name() == Some("game") {
                upload.game =
                    Some(field.text().await.map_err(refuse)?).filter(|name| !name.is_empty());
            } else if upload.files.len() < MOST_FILES {
                let name = field.file_name().unwrap_or_default().to_owned();
                let mut bytes = Vec::new();
                while let Some(chunk) = field.chunk().await.map_err(refuse)? {
                    received += chunk.len() as u64;
                    charge_up_to(received)?;
                    bytes.extend_from_slice(&chunk);
                }
                upload.files.push((name, bytes.into()));
            } else {
                return Err(too_large());
            }
        }
        Ok(upload)
    }

    fn read(&self, stop: &Stop) -> Result<Harvest, Failure> {
        let neighbour = |wanted: &str| {
            self.files
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
                .map(|(_, bytes)| bytes.to_vec())
        };
        let mut harvest = Harvest::default();
        for (name, bytes) in &self.files {
            let name = Some(name.as_str()).filter(|_| self.files.len() > 1);
            match Reader::open(&bytes[..], self.game.as_deref(), &neighbour) {
                Err(OpenError::OnlyNames) if name.is_some() => {}
                Err(cause) => harvest.fail(name, for_a_page(cause)),
                Ok(games) => {
                    for game in games.take_while(|_| !stop.is_raised()) {
                        match game.and_then(Import::new) {
                            _ if harvest.imports.len() + harvest.failed >= MOST_GAMES => {
                                return Err(too_large());
                            }
                            Ok(import) => harvest.imports.push(import),
                            Err(cause) => harvest.fail(name, cause),
                        }
                    }
                }
            }
        }
        Ok(harvest)
    }
}

impl Harvest {
    fn fail(&mut self, file: Option<&str>, cause: Message) {
        self.failed += 1;
        if self.faults.len() < MOST_FAULTS_TOLD {
            self.faults.push(match file {
                Some(name) => {
                    Message::new("import-fault-in-file").quoting("file", name).with("cause", cause)
                }
                None => cause,
            });
        }
    }
}

/// A page has a list of games where the command line has an option.
fn for_a_page(cause: OpenError) -> Message {
    match cause {
        OpenError::AmbiguousGame(_) => Message::new("import-which-game"),
        OpenError::UnknownFormat => Message::new("import-unknown-format"),
        _ => cause.into(),
    }
}
