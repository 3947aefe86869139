//! The tables that their makers have listed.

use std::time::Duration;

use axum::Json;
use axum::extract::{Query, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::lists::Cards;
use super::socket::{Disconnected, Handshake, Received};
use crate::server::Shared;
use crate::server::error::{ApiError, Problem};
use crate::server::view::Card;
use crate::server::visitor::Visitor;
use crate::services::GameSummary;
use crate::table::{GameId, Stage};

const MOST_SHOWN: usize = 100;
/// Changes within this time are sent as one message.
const PACE: Duration = Duration::from_millis(250);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct StageQuery {
    /// `open` unless given.
    #[param(inline)]
    stage: Option<Stage>,
}

impl StageQuery {
    fn stage(&self) -> Stage {
        self.stage.unwrap_or(Stage::Open)
    }
}

/// What the server sends on the lobby's socket.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LobbyMessage {
    Lobby {
        /// Every table that is shown, in order.
        ids: Vec<GameId>,
        /// Those that are new or have changed.
        tables: Vec<Card>,
    },
}

/// The listed tables at one stage, oldest first.
#[utoipa::path(get, path = "/api/lobby", operation_id = "lobby", params(StageQuery),
    responses((status = OK, body = Cards), (status = "4XX", body = Problem)))]
pub async fn read(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(wanted): Query<StageQuery>,
) -> Result<Json<Cards>, ApiError> {
    let tables = app.services.tables.listed(wanted.stage(), MOST_SHOWN).await?;
    Ok(Json(Cards { tables: Card::list(tables, &visitor)?, more: false }))
}

/// A WebSocket that sends `LobbyMessage` whenever the listed tables at one stage change.
#[utoipa::path(get, path = "/api/lobby/live", operation_id = "lobby_live", params(StageQuery),
    responses((status = SWITCHING_PROTOCOLS), (status = "4XX", body = Problem)))]
pub async fn connect(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(wanted): Query<StageQuery>,
    handshake: Handshake,
) -> Result<Response, ApiError> {
    handshake.accept(visitor, |mut socket, visitor| async move {
        let mut shown = Vec::new();
        let mut changes = app.services.tables.lobby_changes(wanted.stage());
        changes.mark_changed();
        loop {
            tokio::select! {
                Ok(()) = changes.changed() => {
                    let listed = app.services.tables.listed(wanted.stage(), MOST_SHOWN).await;
                    let before = std::mem::replace(&mut shown, listed.map_err(|_| Disconnected)?);
                    socket.send(&LobbyMessage::between(&before, &shown, &visitor)?).await?;
                    tokio::time::sleep(PACE).await;
                }
                received = socket.receive() => {
                    if let Received::Control(reply) = received? {
                        socket.reply(reply).await?;
                    }
                }
            }
        }
    })
}

impl LobbyMessage {
    fn between(
        before: &[GameSummary],
        now: &[GameSummary],
        visitor: &Visitor,
    ) -> Result<Self, Disconnected> {
        let changed = now.iter().filter(|table| !before.contains(table)).cloned().collect();
        Ok(Self::Lobby {
            ids: now.iter().map(|table| table.id.clone()).collect(),
            tables: Card::list(changed, visitor).map_err(|_| Disconnected)?,
        })
    }
}
