//! Responses that stay open, with a line of JSON for each message.

use std::convert::Infallible;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde_json::Value;
use tokio::sync::mpsc;

use super::client::Client;
use crate::server::Shared;
use crate::server::error::ApiError;

pub const MEDIA_TYPE: &str = "application/x-ndjson";
/// Clients give up on a silent stream, and blank lines drive their timers.
const KEEP_ALIVE: Duration = Duration::from_secs(5);

/// Where a stream's messages go. Sending waits for a slow client, and so delays only its own stream.
pub struct Lines(mpsc::Sender<Bytes>);

impl Lines {
    pub async fn send(&self, message: Value) {
        // If the client has gone, the future that sends is about to be dropped.
        let _ = self.0.send(format!("{message}\n").into()).await;
    }
}

/// Streams what `produce` sends, until that ends or fails, the client goes, its token is revoked, or the server stops.
pub fn respond<F>(
    app: &Shared,
    client: &Client,
    produce: impl FnOnce(Lines) -> F,
) -> Result<Response, ApiError>
where
    F: Future<Output = Result<(), ApiError>> + Send + 'static,
{
    let counted = app.client_limits.open_stream(client.id())?;
    let (sender, mut receiver) = mpsc::channel(1);
    let (producing, app, client) = (produce(Lines(sender.clone())), app.clone(), client.clone());
    tokio::spawn(async move {
        let mut is_stopping = app.is_stopping.subscribe();
        let keep_alive = async {
            loop {
                tokio::time::sleep(KEEP_ALIVE).await;
                if client.is_revoked(&app).await || sender.send("\n".into()).await.is_err() {
                    break;
                }
            }
        };
        tokio::select! {
            _ = producing => {}
            () = keep_alive => {}
            () = sender.closed() => {}
            _ = is_stopping.wait_for(|&is_stopping| is_stopping) => {}
        }
        drop(counted);
        app.services.bots.hurry();
    });
    let lines = futures_util::stream::poll_fn(move |context| {
        receiver.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
    });
    // nginx would otherwise hold the lines back until its buffer is full.
    let headers = [(CONTENT_TYPE.as_str(), MEDIA_TYPE), ("x-accel-buffering", "no")];
    Ok((headers, Body::from_stream(lines)).into_response())
}
