//! The least that a game server can be: it passes each message to the other player, and keeps nothing.

use std::collections::HashMap;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ws::WebSocket;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use futures_util::StreamExt;
use tokio::task::JoinSet;

use crate::client::Guest;
use crate::server::Server;

pub const ARGUMENT: &str = "be-the-relay";
const MESSAGE_BYTES: usize = 600;
const TIME: Duration = Duration::from_secs(8);

type Waiting = Arc<Mutex<HashMap<usize, WebSocket>>>;

#[tokio::main]
pub async fn serve() {
    let seat = async |State(waiting): State<Waiting>,
                      Path(game): Path<usize>,
                      upgrade: WebSocketUpgrade| {
        upgrade.read_buffer_size(4096).on_upgrade(async move |socket| {
            let mut waiting = waiting.lock().unwrap();
            let Some(other) = waiting.remove(&game) else {
                return drop(waiting.insert(game, socket));
            };
            let ((to_one, from_one), (to_other, from_other)) = (socket.split(), other.split());
            tokio::spawn(from_one.forward(to_other));
            tokio::spawn(from_other.forward(to_one));
        })
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    eprintln!("{}", listener.local_addr().unwrap());
    let routes = Router::new().route("/api/{game}", get(seat)).with_state(Waiting::default());
    axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).await.unwrap();
}

/// Moves a second, with every game playing as fast as it can.
pub async fn measure(games: usize) -> f64 {
    let relay = Server::start(Command::new(std::env::current_exe().unwrap()).arg(ARGUMENT));
    let (guest, mut pairs, mut playing) =
        (Guest::nobody(&relay.address), Vec::new(), JoinSet::new());
    for path in (0..games).map(|game| format!("/{game}")) {
        pairs.push([guest.connect(&path).await, guest.connect(&path).await]);
    }
    let began = Instant::now();
    for mut pair in pairs {
        playing.spawn(async move {
            let mut moves = 0;
            while began.elapsed() < TIME {
                pair[moves % 2].send("x".repeat(MESSAGE_BYTES)).await;
                moves += 1;
                pair[moves % 2].receive().await;
            }
            (moves, pair)
        });
    }
    let played = playing.join_all().await;
    played.iter().map(|(moves, _)| moves).sum::<usize>() as f64 / began.elapsed().as_secs_f64()
}
