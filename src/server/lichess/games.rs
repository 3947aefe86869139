//! A game's stream, and what a player does in it.

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use serde::Deserialize;
use serde_json::json;

use super::client::{Client, is_yes};
use super::view::Seen;
use super::{Answer, ok, stream};
use crate::server::Shared;
use crate::server::error::ApiError;
use crate::table::{Action, GameId, GuestId, OfferKind, Stage, Table};
use crate::{exchange, games};

pub async fn stream(
    State(app): State<Shared>,
    client: Client,
    Path(id): Path<GameId>,
) -> Result<Response, ApiError> {
    let (guest, live) = (client.id().clone(), app.services.bots.own_table(client.id(), &id).await?);
    live.refresh().await?;
    let (mut changes, mut seen) = (live.changes(), Seen::new(live.clone(), &guest));
    let first = seen.game_full(&app).await?;
    stream::respond(&app, &client, |lines| async move {
        let _visit = live.visit(guest.clone());
        lines.send(first).await;
        while seen.table.stage() != Stage::Over && !live.is_erased() {
            changes.next().await;
            let now = Seen::new(live.clone(), &guest);
            if tells_of_change(&seen.table, &now.table, &guest) {
                lines.send(now.state()).await;
            }
            seen = now;
        }
        Ok(())
    })
}

/// A client takes each state in which it is to move as a request for a move. So while it thinks, it is
/// told only of what the opponent asks.
fn tells_of_change(before: &Table, now: &Table, guest: &GuestId) -> bool {
    let is_thinking = now.awaited().is_some_and(|side| now.seats()[side].guest() == Some(guest));
    let is_asked = now.offers().iter().any(|offer| offer.version > before.version());
    now.version() != before.version()
        && (!is_thinking
            || is_asked
            || now.board_version() != before.board_version()
            || before.awaited().is_none())
}

#[derive(Deserialize)]
pub struct MoveQuery {
    #[serde(rename = "offeringDraw", default)]
    offering_draw: String,
}

pub async fn play(
    State(app): State<Shared>,
    client: Client,
    Path((id, text)): Path<(GameId, String)>,
    Query(query): Query<MoveQuery>,
) -> Answer {
    let (bots, guest) = (&app.services.bots, client.id());
    let live = bots.own_table(guest, &id).await?;
    let wants_draw = is_yes(&query.offering_draw);
    let accept =
        |table: &Table| is_offered(table, OfferKind::Draw, guest).then_some(Action::AcceptDraw);
    if wants_draw && accept(&live.snapshot()).is_some() {
        return Ok(ok(bots.act(guest, &live, accept).await?));
    }
    bots.play(guest, &live, &text).await?;
    if wants_draw {
        // The move stands even if the offer is refused.
        let _ = bots.act(guest, &live, |_| Some(Action::OfferDraw)).await;
    }
    Ok(ok(()))
}

/// Whether the guest's opponent has made an offer of this kind.
fn is_offered(table: &Table, kind: OfferKind, guest: &GuestId) -> bool {
    table.offers().iter().any(|it| it.kind == kind && table.seats()[!it.by].guest() == Some(guest))
}

async fn act(
    app: &Shared,
    client: &Client,
    id: &GameId,
    choose: impl Fn(&Table) -> Option<Action>,
) -> Answer {
    let live = app.services.bots.own_table(client.id(), id).await?;
    Ok(ok(app.services.bots.act(client.id(), &live, choose).await?))
}

macro_rules! plain_actions {
    ($($handler:ident => $action:ident,)*) => {$(
        pub async fn $handler(State(app): State<Shared>, client: Client, Path(id): Path<GameId>) -> Answer {
            act(&app, &client, &id, |_| Some(Action::$action)).await
        }
    )*};
}

plain_actions! {
    abort => Abort,
    resign => Resign,
    claim_victory => ClaimWin,
    claim_draw => ClaimDraw,
    berserk => Berserk,
}

pub async fn draw(
    State(app): State<Shared>,
    client: Client,
    Path((id, answer)): Path<(GameId, String)>,
) -> Answer {
    let choose = |table: &Table| match is_yes(&answer) {
        true => Some(Action::OfferDraw),
        false => is_offered(table, OfferKind::Draw, client.id()).then_some(Action::DeclineDraw),
    };
    act(&app, &client, &id, choose).await
}

pub async fn takeback(
    State(app): State<Shared>,
    client: Client,
    Path((id, answer)): Path<(GameId, String)>,
) -> Answer {
    let choose = |table: &Table| match (
        is_yes(&answer),
        is_offered(table, OfferKind::Takeback, client.id()),
    ) {
        (true, true) => Some(Action::AcceptTakeback),
        (true, false) => Some(Action::Takeback { plies: None }),
        (false, is_asked) => is_asked.then_some(Action::DeclineTakeback),
    };
    act(&app, &client, &id, choose).await
}

/// Plywood has no chat. A client that is refused its greeting would never move, so the text is dropped.
pub async fn chat(State(app): State<Shared>, client: Client, Path(id): Path<GameId>) -> Answer {
    Ok(ok(app.services.bots.own_table(client.id(), &id).await?))
}

pub async fn read_chat(
    State(app): State<Shared>,
    client: Client,
    Path(id): Path<GameId>,
) -> Answer {
    app.services.bots.own_table(client.id(), &id).await?;
    Ok(Json(json!([])))
}

/// The game's file, in its usual format.
pub async fn export(
    State(app): State<Shared>,
    client: Client,
    Path(id): Path<GameId>,
) -> Result<String, ApiError> {
    app.services.bots.own_table(client.id(), &id).await?;
    let record = app.services.library.record(&id).await?;
    let (family, _) = games::find_with_family(&record.game)?;
    let format = exchange::formats_for(family).next().expect("every game has a format");
    Ok(exchange::write(format, &record)?)
}
