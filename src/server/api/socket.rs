//! A WebSocket that speaks JSON and notices when its peer has gone.

use std::net::IpAddr;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{FromRequestParts, Query, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use futures_util::SinkExt;
use futures_util::future::{BoxFuture, OptionFuture};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout, timeout_at};

use crate::server::Shared;
use crate::server::clients::Caller;
use crate::server::error::ApiError;
use crate::server::visitor::Visitor;

/// Enough for an action. The default of 128 KiB would take over a gigabyte for ten thousand sockets.
const READ_BUFFER: usize = 256;
const LARGEST_MESSAGE: usize = 16 * 1024;
/// A peer that is silent for this long is pinged, and dropped after as long again.
const SILENCE: Duration = Duration::from_secs(8);
const SEND_TIMEOUT: Duration = Duration::from_secs(20);
/// How long a peer gets to read that its message was too large.
const LINGER: Duration = Duration::from_secs(1);
/// Scripts in a page can't see the protocol's own pings, so they send this to test the connection.
const PING: &str = "ping";
/// The code that a socket is closed with when its browser has become another guest.
const PERSON_CHANGED: u16 = 4001;

/// The peer has closed the socket, gone silent, or stopped reading.
pub struct Disconnected;

pub struct Socket {
    /// Boxed, because each future that a socket is moved into keeps room for it.
    inner: Box<WebSocket>,
    deadline: Instant,
    was_pinged: bool,
    /// Gives the code to close with, once the server stops or the session ends.
    closing: BoxFuture<'static, u16>,
    app: Shared,
    address: IpAddr,
}

/// A request for a socket.
pub struct Handshake {
    upgrade: WebSocketUpgrade,
    caller: Caller,
    person: Option<String>,
    largest_message: usize,
    app: Shared,
}

/// A browser can't set a socket's headers, so `Plywood-Person` comes in the query.
#[derive(Default, Deserialize)]
struct PersonQuery {
    person: Option<String>,
}

impl FromRequestParts<Shared> for Handshake {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, ApiError> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await;
        let upgrade = upgrade.map_err(|rejection| ApiError::of_status(rejection.status()))?;
        Ok(Self {
            upgrade,
            caller: Caller::from_request_parts(parts, app).await?,
            person: Query::<PersonQuery>::try_from_uri(&parts.uri).unwrap_or_default().0.person,
            largest_message: LARGEST_MESSAGE,
            app: app.clone(),
        })
    }
}

/// What has come from a peer.
pub enum Received {
    Json(Bytes),
    /// A ping, a pong or a closing frame that is due, for [`Socket::reply`] to send.
    Control(Message),
}

impl Handshake {
    /// Allows messages of up to this many bytes.
    pub fn with_largest_message(self, largest_message: usize) -> Self {
        Self { largest_message, ..self }
    }

    pub fn accept<F>(
        self,
        visitor: Visitor,
        serve: impl FnOnce(Socket, Visitor) -> F + Send + 'static,
    ) -> Result<Response, ApiError>
    where
        F: Future<Output = Result<(), Disconnected>> + Send + 'static,
    {
        let (Self { upgrade, caller, person, largest_message, app }, deadline) =
            (self, Instant::now() + SILENCE);
        let (address, permits) = (caller.address, caller.socket_permits()?);
        let is_someone_else = person.is_some_and(|key| !visitor.has_key(&key));
        let closing = Box::pin(closing_code(&app, &visitor));
        let upgrade = upgrade
            .read_buffer_size(READ_BUFFER)
            .max_message_size(largest_message)
            .max_frame_size(largest_message);
        let run = async move |inner| {
            let mut socket = Socket { inner, deadline, was_pinged: false, closing, app, address };
            // A page can't read the status of a refused handshake, but it can read a closing code.
            let (Ok(()) | Err(Disconnected)) = match is_someone_else {
                true => Box::pin(socket.reply(close_message(PERSON_CHANGED))).await,
                false => Box::pin(serve(socket, visitor)).await,
            };
            drop(permits);
        };
        // The upgrade's own task is large, so it is not kept for as long as the socket is open.
        Ok(upgrade.on_upgrade(async move |inner| drop(tokio::spawn(run(Box::new(inner))))))
    }
}

fn closing_code(app: &Shared, visitor: &Visitor) -> impl Future<Output = u16> + use<> {
    let mut is_stopping = app.is_stopping.subscribe();
    let session_end =
        visitor.session.as_ref().map(|session| app.services.people.session_end(&session.token));
    async move {
        tokio::select! {
            _ = is_stopping.wait_for(|&is_stopping| is_stopping) => close_code::RESTART,
            Some(_) = OptionFuture::from(session_end) => PERSON_CHANGED,
        }
    }
}

fn close_message(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}

impl Socket {
    /// Counts a message against its sender's address.
    pub fn count_message(&self) -> Result<(), ApiError> {
        self.app.rate_limits.actions.spend(self.address)
    }

    /// Waits for the peer. It is safe to cancel.
    pub async fn receive(&mut self) -> Result<Received, Disconnected> {
        loop {
            let received = tokio::select! {
                biased;
                code = &mut self.closing => {
                    self.closing = Box::pin(std::future::ready(code));
                    return Ok(Received::Control(close_message(code)));
                }
                received = timeout_at(self.deadline, self.inner.recv()) => received,
            };
            self.deadline = Instant::now() + SILENCE;
            let was_pinged = std::mem::replace(&mut self.was_pinged, received.is_err());
            return match received {
                Err(_) if !was_pinged => Ok(Received::Control(Message::Ping(Bytes::new()))),
                Ok(Some(Ok(Message::Text(text)))) if text == PING => {
                    Ok(Received::Control(Message::text(r#"{"type":"pong"}"#)))
                }
                Ok(Some(Ok(data @ (Message::Text(_) | Message::Binary(_))))) => {
                    Ok(Received::Json(data.into_data()))
                }
                Ok(Some(Ok(_))) => continue,
                Ok(Some(Err(error))) => {
                    if let Some(tungstenite::Error::Capacity(_)) = error.into_inner().downcast_ref()
                    {
                        return Ok(Received::Control(close_message(close_code::SIZE)));
                    }
                    Err(Disconnected)
                }
                _ => Err(Disconnected),
            };
        }
    }

    pub async fn send(&mut self, json: &impl Serialize) -> Result<(), Disconnected> {
        self.reply(text(json)?).await
    }

    /// Sends something together with whatever is sent next.
    pub async fn prepare(&mut self, json: &impl Serialize) -> Result<(), Disconnected> {
        timeout(SEND_TIMEOUT, self.inner.feed(text(json)?))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(Disconnected)
    }

    pub async fn reply(&mut self, message: Message) -> Result<(), Disconnected> {
        let closing_code = match &message {
            Message::Close(frame) => frame.as_ref().map(|frame| frame.code),
            _ => None,
        };
        let sent = timeout(SEND_TIMEOUT, self.inner.send(message)).await;
        if closing_code == Some(close_code::SIZE) {
            // Closing with its message unread resets the connection, which could discard the frame.
            Box::pin(tokio::time::sleep(LINGER)).await;
        }
        sent.ok().and_then(Result::ok).filter(|()| closing_code.is_none()).ok_or(Disconnected)
    }
}

fn text(json: &impl Serialize) -> Result<Message, Disconnected> {
    serde_json::to_string(json).map(Message::text).map_err(|_| Disconnected)
}
