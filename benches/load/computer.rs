//! A class that plays the computer, all moving at once.

use std::time::Instant;

use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::client::{Guest, percentile};
use crate::server::Server;

const PEOPLE: u64 = 30;
const MOVES: usize = 12;

pub async fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::plywood(folder.path());
    for game in ["chess", "othello", "gomoku"] {
        let (mut seats, mut playing) = (Vec::new(), JoinSet::new());
        for seed in 0..PEOPLE {
            let guest = Guest::nobody(&server.address).another();
            let table =
                guest.post("/tables", json!({"game": game, "first": "me", "second": "computer:3"}));
            seats.push((
                guest.connect(&format!("/tables/{}/live", table["id"].as_str().unwrap())).await,
                table,
                seed,
            ));
        }
        for (mut socket, mut table, seed) in seats {
            playing.spawn(async move {
                let (mut waits, mut dice) = (Vec::new(), fastrand::Rng::with_seed(seed));
                while waits.len() < MOVES && table["turn"] == "first" {
                    let (version, began) = (table["version"].as_u64().unwrap(), Instant::now());
                    let option = dice.choice(table["options"].as_array().unwrap()).unwrap();
                    socket
                        .send_move(version, option["id"].as_str().or(option[0].as_str()).unwrap())
                        .await;
                    table = serde_json::from_str::<Value>(&socket.await_version(version + 1).await)
                        .unwrap();
                    while table["turn"] == "second" {
                        table =
                            serde_json::from_str(&socket.await_version(version + 2).await).unwrap();
                    }
                    waits.push(began.elapsed());
                }
                waits
            });
        }
        let longest = percentile(&mut playing.join_all().await.concat(), 100);
        println!(
            "{PEOPLE} people at level 3 of {game}: the longest wait for an answer was {longest:.0?}"
        );
    }
}
