//! The tables that their makers have listed.

use std::time::Duration;

use axum::Json;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::lists::Cards;
use super::socket::{Gone, Handshake, Heard};
use crate::server::Shared;
use crate::server::error::{Failure, Problem};
use crate::server::view::Card;
use crate::server::visitor::Visitor;
use crate::table::{GameId, Stage, Summary};

const MOST_SHOWN: u32 = 100;
/// Many moves in listed games make one message.
const PACE: Duration = Duration::from_millis(250);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// `open` unless given.
    #[param(inline)]
    stage: Option<Stage>,
}

impl Wanted {
    fn stage(&self) -> Stage {
        self.stage.unwrap_or(Stage::Open)
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "lobby")]
struct News<'a> {
    /// Every table that is shown, in order.
    ids: Vec<&'a GameId>,
    /// Those that are new or have changed.
    tables: Vec<Card>,
}

/// The listed tables at one stage, oldest first.
#[utoipa::path(get, path = "/api/lobby", operation_id = "lobby", params(Wanted),
    responses((status = OK, body = Cards), (status = "4XX", body = Problem)))]
pub async fn read(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(wanted): Query<Wanted>,
) -> Result<Json<Cards>, Failure> {
    let tables = app.host.store().listed_tables(wanted.stage(), MOST_SHOWN).await?;
    Ok(Json(Cards { tables: Card::list(tables, &visitor)?, more: false }))
}

/// A WebSocket: the changes to the listed tables at one stage.
#[utoipa::path(get, path = "/api/lobby/live", operation_id = "lobby_live", params(Wanted),
    responses((status = SWITCHING_PROTOCOLS), (status = "4XX", body = Problem)))]
pub async fn follow(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(wanted): Query<Wanted>,
    handshake: Handshake,
) -> Result<Response, Failure> {
    handshake.accept(|mut socket| async move {
        let mut shown = Vec::new();
        let mut changes = app.host.lobby_changes(wanted.stage());
        changes.mark_changed();
        loop {
            tokio::select! {
                Ok(()) = changes.changed() => {
                    let listed = app.host.store().listed_tables(wanted.stage(), MOST_SHOWN).await;
                    let before = std::mem::replace(&mut shown, listed.map_err(|_| Gone)?);
                    socket.send(&News::between(&before, &shown, &visitor)?).await?;
                    tokio::time::sleep(PACE).await;
                }
                heard = socket.listen() => {
                    if let Heard::Upkeep(reply) = heard? {
                        socket.reply(reply).await?;
                    }
                }
            }
        }
    })
}

impl<'a> News<'a> {
    fn between(before: &[Summary], now: &'a [Summary], visitor: &Visitor) -> Result<Self, Gone> {
        let changed = now.iter().filter(|table| !before.contains(table)).cloned().collect();
        Ok(Self {
            ids: now.iter().map(|table| &table.id).collect(),
            tables: Card::list(changed, visitor).map_err(|_| Gone)?,
        })
    }
}
