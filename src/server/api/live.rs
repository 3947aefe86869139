//! The socket over which a table is followed.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};

use super::socket::{Gone, Handshake, Heard, Socket};
use crate::host::LiveTable;
use crate::server::Shared;
use crate::server::error::{Failure, Problem};
use crate::server::view::{Known, Update};
use crate::server::visitor::Visitor;
use crate::table::{GameId, Sender, Submission};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Answer {
    /// The action with this id has taken effect, and the table that shows it has been sent.
    Done { request: u64 },
    Refused {
        request: Option<u64>,
        #[serde(flatten)]
        problem: Problem,
    },
}

/// An action may carry a number, which its answer repeats.
#[derive(Deserialize)]
struct Numbered {
    request: Option<u64>,
}

/// A WebSocket: actions in, and the table or its moves out whenever it changes.
#[utoipa::path(get, path = "/api/tables/{id}/live", params(("id" = String, Path)),
    responses((status = SWITCHING_PROTOCOLS), (status = "4XX", body = Problem)))]
pub async fn table(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    handshake: Handshake,
) -> Result<Response, Failure> {
    let live = app.host.table(&id).await?;
    live.refresh().await?;
    handshake.accept(|socket| Follower { app, visitor, live, socket, known: None }.follow())
}

struct Follower {
    app: Shared,
    visitor: Visitor,
    live: Arc<LiveTable>,
    socket: Socket,
    known: Option<Known>,
}

impl Follower {
    async fn follow(mut self) -> Result<(), Gone> {
        let _visit = self.visitor.id().map(|guest| self.live.visit(guest.clone()));
        let mut changes = self.live.changes();
        self.send_update().await?;
        loop {
            let heard = tokio::select! {
                biased;
                () = changes.next() => {
                    self.send_update().await?;
                    continue;
                }
                heard = self.socket.listen() => heard?,
            };
            let json = match heard {
                Heard::Json(json) => json,
                Heard::Upkeep(reply) => {
                    self.socket.reply(reply).await?;
                    continue;
                }
            };
            let outcome = self.act(&json).await;
            if outcome.is_ok() {
                changes.skip();
            }
            self.answer(&json, outcome).await?;
        }
    }

    async fn act(&mut self, json: &[u8]) -> Result<(), Failure> {
        self.socket.count_message()?;
        let submission: Submission =
            serde_json::from_slice(json).map_err(|error| Failure::bad_json(&error))?;
        let sender = Sender::Guest(self.visitor.signed_in()?.id.clone());
        self.live.act(sender, submission).await?;
        Ok(())
    }

    async fn answer(&mut self, json: &[u8], outcome: Result<(), Failure>) -> Result<(), Gone> {
        let request = serde_json::from_slice(json).ok().and_then(|Numbered { request }| request);
        match (outcome, request) {
            (Ok(()), None) => self.send_update().await,
            (Ok(()), Some(request)) => {
                let update = self.update();
                self.socket.prepare(&update).await?;
                self.socket.send(&Answer::Done { request }).await
            }
            (Err(failure), _) => {
                let problem = failure.problem(self.visitor.language);
                self.socket.send(&Answer::Refused { request, problem }).await
            }
        }
    }

    async fn send_update(&mut self) -> Result<(), Gone> {
        let update = self.update();
        self.socket.send(&update).await
    }

    fn update(&mut self) -> Update {
        Update::since(&mut self.known, &self.live, &self.visitor, &self.app.address)
    }
}
