//! One member.

use std::io::{Cursor, Write};

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Answer, DONE, Done};
use crate::club::CountedResult;
use crate::server::Shared;
use crate::server::api::Body;
use crate::server::api::lists::Paging;
use crate::server::error::{ApiError, Problem};
use crate::server::view::Card;
use crate::server::view::club::{CardView, MemberPage};
use crate::server::visitor::Visitor;
use crate::services::Library;
use crate::services::club::{EarlierGuest, MemberDetails};
use crate::table::GuestId;

#[derive(Deserialize, ToSchema)]
pub struct MemberChanges {
    name: Option<String>,
    /// Whether a teacher is to run the whole club. Only a head may say.
    head: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct MemberGames {
    games: Vec<MemberGame>,
    /// Whether another page follows.
    more: bool,
}

#[derive(Serialize, ToSchema)]
struct MemberGame {
    card: Card,
    /// When it was begun, in milliseconds since 1970.
    at: i64,
    /// How it counts, if it is rated.
    counted: Option<CountedResult>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EarlierGuest)]
pub struct EarlierGuestView {
    id: GuestId,
    name: Option<String>,
    /// How many games they have.
    games: usize,
    /// Whether the member has signed in on their browser.
    same_device: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct Merge {
    guest: GuestId,
}

#[derive(Serialize, ToSchema)]
pub struct Merged {
    /// How many games have passed to the member.
    games: usize,
}

fn page(details: &MemberDetails, visitor: &Visitor) -> Result<MemberPage, ApiError> {
    let (directory, viewer) = visitor.require_member()?;
    Ok(MemberPage::new(details, directory.shows_ratings_to(viewer), visitor.language)?)
}

/// A member with their ratings and devices. For themselves and their teacher.
#[utoipa::path(get, path = "/api/club/members/{member}", operation_id = "read_member", params(("member" = String, Path)),
    responses((status = OK, body = MemberPage), (status = "4XX", body = Problem)))]
pub async fn read(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GuestId>,
) -> Answer<MemberPage> {
    Ok(Json(page(&app.services.club.member(visitor.asker()?, &id).await?, &visitor)?))
}

/// Renames a member, or changes a teacher's role. For their teacher.
#[utoipa::path(put, path = "/api/club/members/{member}", operation_id = "change_member", params(("member" = String, Path)),
    request_body = MemberChanges, responses((status = OK, body = Done), (status = "4XX", body = Problem)))]
pub async fn change(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GuestId>,
    Body(changes): Body<MemberChanges>,
) -> Answer<Done> {
    app.services
        .club
        .change_member(visitor.asker()?, &id, changes.name.as_deref(), changes.head)
        .await?;
    DONE
}

/// Erases a member's name and work for good. Their opponents keep their games and ratings. For their teacher.
#[utoipa::path(delete, path = "/api/club/members/{member}", operation_id = "erase_member", params(("member" = String, Path)),
    responses((status = OK, body = Done), (status = "4XX", body = Problem)))]
pub async fn erase(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GuestId>,
) -> Answer<Done> {
    app.services.club.erase(visitor.asker()?, &id).await?;
    DONE
}

/// A member's finished games, the latest first. For themselves and their teacher.
#[utoipa::path(get, path = "/api/club/members/{member}/games", operation_id = "list_member_games", params(("member" = String, Path), Paging),
    responses((status = OK, body = MemberGames), (status = "4XX", body = Problem)))]
pub async fn games(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GuestId>,
    Query(paging): Query<Paging>,
) -> Answer<MemberGames> {
    let mut found = app.services.club.games_of(visitor.asker()?, &id, paging.range()).await?;
    let (more, mut games) = (Paging::cut(&mut found), Vec::new());
    for (game, counted) in found {
        games.push(MemberGame { at: game.created_at, card: Card::new(game, &visitor)?, counted });
    }
    Ok(Json(MemberGames { games, more }))
}

/// Gives a member a new card. The old one stops working, and their devices are signed out. For their teacher.
#[utoipa::path(post, path = "/api/club/members/{member}/card", params(("member" = String, Path)),
    responses((status = OK, body = CardView), (status = "4XX", body = Problem)))]
pub async fn replace_card(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GuestId>,
) -> Answer<CardView> {
    Ok(Json(CardView::new(
        &app.services.club.replace_card(visitor.asker()?, &id).await?,
        &app.address,
    )))
}

/// Signs one of a member's devices out. For themselves and their teacher.
#[utoipa::path(delete, path = "/api/club/members/{member}/devices/{device}", operation_id = "sign_device_out",
    params(("member" = String, Path), ("device" = String, Path)),
    responses((status = OK, body = Done), (status = "4XX", body = Problem)))]
pub async fn sign_out(
    State(app): State<Shared>,
    visitor: Visitor,
    Path((id, device)): Path<(GuestId, String)>,
) -> Answer<Done> {
    app.services.club.sign_out_device(visitor.asker()?, &id, &device).await?;
    DONE
}

/// The guests whose work can be merged into a member's. For their teacher.
#[utoipa::path(get, path = "/api/club/members/{member}/guests", params(("member" = String, Path)),
    responses((status = OK, body = Vec<EarlierGuestView>), (status = "4XX", body = Problem)))]
pub async fn earlier_guests(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GuestId>,
) -> Answer<Vec<EarlierGuestView>> {
    let view = |EarlierGuest { id, name, games, is_from_same_device: same_device }| {
        EarlierGuestView { id, name, games, same_device }
    };
    Ok(Json(
        app.services
            .club
            .earlier_guests(visitor.asker()?, &id)
            .await?
            .into_iter()
            .map(view)
            .collect(),
    ))
}

/// Passes the games, puzzles and lessons of one of those guests to the member. For their teacher.
#[utoipa::path(post, path = "/api/club/members/{member}/guests", operation_id = "merge_guest", params(("member" = String, Path)),
    request_body = Merge, responses((status = OK, body = Merged), (status = "4XX", body = Problem)))]
pub async fn merge(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GuestId>,
    Body(Merge { guest }): Body<Merge>,
) -> Answer<Merged> {
    Ok(Json(Merged { games: app.services.club.merge(visitor.asker()?, &id, &guest).await? }))
}

/// All that the club keeps of a member, as a zip archive. For themselves and their teacher.
#[utoipa::path(get, path = "/api/club/members/{member}/export", operation_id = "export_member", params(("member" = String, Path)),
    responses((status = OK, body = Vec<u8>, content_type = "application/zip"), (status = "4XX", body = Problem)))]
pub async fn export(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GuestId>,
) -> Result<Response, ApiError> {
    let export = app.services.club.export(visitor.asker()?, &id).await?;
    let entry =
        serde_json::json!({"member": page(&export.details, &visitor)?, "records": export.records});
    let mut files = vec![("member.json".to_owned(), format!("{entry:#}"))];
    files.extend(export.games.into_iter().map(|(format, text)| (format!("games.{format}"), text)));
    files.extend(export.repertoires);
    let archive =
        Library::offload(usize::MAX, || archive(files).expect("it is written to memory")).await;
    let headers = [
        (header::CONTENT_TYPE, "application/zip"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"plywood-member.zip\""),
    ];
    Ok((headers, archive).into_response())
}

fn archive(files: Vec<(String, String)>) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
