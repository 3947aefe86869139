//! A WebSocket that speaks JSON and notices when its peer has gone.

use std::net::IpAddr;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use futures_util::SinkExt;
use futures_util::future::BoxFuture;
use serde::Serialize;
use tokio::time::{Instant, timeout, timeout_at};

use crate::server::Shared;
use crate::server::door::Caller;
use crate::server::error::Failure;

/// Enough for an action. The default of 128 KiB would take over a gigabyte for ten thousand sockets.
const READ_BUFFER: usize = 256;
const LARGEST_MESSAGE: usize = 16 * 1024;
/// A peer that is silent for this long is pinged, and dropped after as long again.
const SILENCE: Duration = Duration::from_secs(8);
const SEND_TIMEOUT: Duration = Duration::from_secs(20);
/// Scripts in a page can't see the protocol's own pings, so they send this to test the line.
const PING: &str = "ping";

/// The peer has closed the socket, gone silent, or stopped reading.
pub struct Gone;

pub struct Socket {
    inner: WebSocket,
    deadline: Instant,
    was_pinged: bool,
    stopping: BoxFuture<'static, ()>,
    app: Shared,
    address: IpAddr,
}

/// A request for a socket.
pub struct Handshake {
    upgrade: WebSocketUpgrade,
    caller: Caller,
    app: Shared,
}

impl FromRequestParts<Shared> for Handshake {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Failure> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await;
        let upgrade = upgrade.map_err(|rejection| Failure::of_status(rejection.status()))?;
        Ok(Self {
            upgrade,
            caller: Caller::from_request_parts(parts, app).await?,
            app: app.clone(),
        })
    }
}

/// What a peer has done.
pub enum Heard {
    Json(Bytes),
    /// Something that [`Socket::reply`] takes care of.
    Upkeep(Message),
}

impl Handshake {
    pub fn accept<F>(
        self,
        talk: impl FnOnce(Socket) -> F + Send + 'static,
    ) -> Result<Response, Failure>
    where
        F: Future<Output = Result<(), Gone>> + Send + 'static,
    {
        let (Self { upgrade, caller, app }, deadline) = (self, Instant::now() + SILENCE);
        let (address, tickets) = (caller.address, caller.socket_tickets()?);
        let mut is_stopping = app.is_stopping.subscribe();
        let stopping =
            Box::pin(async move { drop(is_stopping.wait_for(|&is_stopping| is_stopping).await) });
        let upgrade = upgrade
            .read_buffer_size(READ_BUFFER)
            .max_message_size(LARGEST_MESSAGE)
            .max_frame_size(LARGEST_MESSAGE);
        Ok(upgrade.on_upgrade(move |inner| async move {
            let socket = Socket { inner, deadline, was_pinged: false, stopping, app, address };
            let (Ok(()) | Err(Gone)) = Box::pin(talk(socket)).await;
            drop(tickets);
        }))
    }
}

impl Socket {
    /// Counts a message that was heard against its sender's address.
    pub fn count_message(&self) -> Result<(), Failure> {
        self.app.allowances.actions.spend(self.address)
    }

    /// Waits for the peer. It is safe to cancel.
    pub async fn listen(&mut self) -> Result<Heard, Gone> {
        loop {
            let received = tokio::select! {
                biased;
                received = timeout_at(self.deadline, self.inner.recv()), if !*self.app.is_stopping.borrow() => received,
                () = &mut self.stopping => {
                    self.stopping = Box::pin(async {});
                    let farewell = CloseFrame { code: close_code::RESTART, reason: "".into() };
                    return Ok(Heard::Upkeep(Message::Close(Some(farewell))));
                }
            };
            self.deadline = Instant::now() + SILENCE;
            let was_pinged = std::mem::replace(&mut self.was_pinged, received.is_err());
            return match received {
                Err(_) if !was_pinged => Ok(Heard::Upkeep(Message::Ping(Bytes::new()))),
                Ok(Some(Ok(Message::Text(text)))) if text == PING => {
                    Ok(Heard::Upkeep(Message::text(r#"{"type":"pong"}"#)))
                }
                Ok(Some(Ok(data @ (Message::Text(_) | Message::Binary(_))))) => {
                    Ok(Heard::Json(data.into_data()))
                }
                Ok(Some(Ok(_))) => continue,
                _ => Err(Gone),
            };
        }
    }

    pub async fn send(&mut self, json: &impl Serialize) -> Result<(), Gone> {
        self.reply(text(json)?).await
    }

    /// Sends something together with whatever is sent next.
    pub async fn prepare(&mut self, json: &impl Serialize) -> Result<(), Gone> {
        timeout(SEND_TIMEOUT, self.inner.feed(text(json)?))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(Gone)
    }

    pub async fn reply(&mut self, message: Message) -> Result<(), Gone> {
        let is_last = matches!(message, Message::Close(_));
        timeout(SEND_TIMEOUT, self.inner.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .filter(|()| !is_last)
            .ok_or(Gone)
    }
}

fn text(json: &impl Serialize) -> Result<Message, Gone> {
    serde_json::to_string(json).map(Message::text).map_err(|_| Gone)
}
