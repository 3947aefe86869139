//! A WebSocket that speaks JSON and notices when its peer has gone.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use serde::Serialize;
use tokio::time::{Instant, timeout, timeout_at};

/// The default of 128 KiB would take over a gigabyte for ten thousand sockets.
const READ_BUFFER: usize = 4 * 1024;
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
}

/// What a peer has done.
pub enum Heard {
    Json(Bytes),
    /// Something that [`Socket::reply`] takes care of.
    Upkeep(Message),
}

impl Socket {
    pub fn accept<F>(
        upgrade: WebSocketUpgrade,
        talk: impl FnOnce(Self) -> F + Send + 'static,
    ) -> Response
    where
        F: Future<Output = Result<(), Gone>> + Send + 'static,
    {
        upgrade
            .read_buffer_size(READ_BUFFER)
            .max_message_size(LARGEST_MESSAGE)
            .max_frame_size(LARGEST_MESSAGE)
            .on_upgrade(|inner| async {
                let socket = Self { inner, deadline: Instant::now() + SILENCE, was_pinged: false };
                let (Ok(()) | Err(Gone)) = talk(socket).await;
            })
    }

    /// Waits for the peer. It is safe to cancel.
    pub async fn listen(&mut self) -> Result<Heard, Gone> {
        loop {
            let received = timeout_at(self.deadline, self.inner.recv()).await;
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
        self.reply(Message::text(serde_json::to_string(json).map_err(|_| Gone)?)).await
    }

    pub async fn reply(&mut self, message: Message) -> Result<(), Gone> {
        timeout(SEND_TIMEOUT, self.inner.send(message)).await.ok().and_then(Result::ok).ok_or(Gone)
    }
}
