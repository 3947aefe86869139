//! A class that asks for reviews all at once, and one that opens analysis boards.

use std::time::{Duration, Instant};

use plywood::search::{Level, Request};
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::client::{Guest, percentile};
use crate::server::Server;

const PEOPLE: u64 = 30;
const PLIES: usize = 80;
const POLL: Duration = Duration::from_millis(100);
const ANALYSIS_TIME: Duration = Duration::from_secs(20);

/// A game of 40 moves at level 4, which shares no line with another after its random first moves.
fn game(seed: u64) -> Vec<String> {
    let (chess, mut dice) =
        (plywood::games::find("chess").unwrap(), fastrand::Rng::with_seed(seed));
    let attempt = || {
        let (mut play, mut engine) = (chess.clone().begin(None, 0).ok()?, chess.searcher(1 << 20));
        for ply in 0..PLIES {
            let request = Request { seed: dice.u64(1..), ..Request::at(Level::MIDDLING) };
            let id = match ply {
                0 | 1 => dice.choice(play.legal())?,
                _ => engine.search(&*play, &request, &mut |_| {}).best()?.clone(),
            };
            play.play(&id).ok().filter(|()| play.outcome().is_none())?;
        }
        Some(play.moves())
    };
    std::iter::repeat_with(attempt).flatten().next().unwrap()
}

fn act(guest: &Guest, table: &Value, action: &str, id: &str) -> Value {
    let path = format!("/tables/{}/actions", table["id"].as_str().unwrap());
    guest.post(&path, json!({"version": table["version"], "action": action, "move": id}))
}

/// Each person, with the path of a finished game of theirs.
fn class(server: &Server, games: &[Vec<String>]) -> Vec<(Guest, String)> {
    let finish = |moves: &Vec<String>| {
        let guest = Guest::nobody(&server.address).another();
        let table = guest.post("/tables", json!({"game": "chess", "first": "me", "second": "me"}));
        let table = moves.iter().fold(table, |table, id| act(&guest, &table, "move", id));
        let path = format!("/games/{}", act(&guest, &table, "resign", "")["id"].as_str().unwrap());
        (guest, path)
    };
    games.iter().map(finish).collect()
}

pub async fn measure() {
    let games: Vec<_> = (0..PEOPLE).map(game).collect();
    reviews(&games).await;
    analysis_boards(&games).await;
}

async fn reviews(games: &[Vec<String>]) {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::plywood(folder.path());
    let (waiting, began) = (class(&server, games), Instant::now());
    waiting.iter().for_each(|(guest, path)| drop(guest.post(&format!("{path}/review"), json!({}))));
    let player = Guest::nobody(&server.address).another();
    let watcher = std::thread::spawn(move || {
        Vec::from_iter(waiting.iter().map(|(guest, path)| {
            while guest.get(&format!("{path}/review"))["queued"] == true {
                std::thread::sleep(POLL);
            }
            began.elapsed()
        }))
    });
    let (mut hints, mut replies) = (Vec::new(), Vec::new());
    while !watcher.is_finished() {
        let start = plywood::games::find("chess").and_then(|chess| {
            plywood::contract::replay(
                &chess,
                &chess.clone().begin(None, 0)?.position_at(0),
                &games[hints.len() % games.len()][..20],
            )
        });
        let order = json!({"game": "chess", "first": "me", "second": "computer:6", "position": start.unwrap().position_at(20)});
        let table = player.post("/tables", order);
        let path = format!("/tables/{}", table["id"].as_str().unwrap());
        let (mut socket, asked) = (player.connect(&format!("{path}/live")).await, Instant::now());
        let hint = player.post(&format!("{path}/hint"), json!({}));
        hints.push(asked.elapsed());
        let moved = Instant::now();
        socket.send_move(1, hint["id"].as_str().unwrap()).await;
        socket.await_version(3).await;
        replies.push(moved.elapsed());
    }
    let mut done = watcher.join().unwrap();
    println!(
        "{PEOPLE} reviews of {PLIES} plies: half done in {:.1?}, all in {:.1?}",
        percentile(&mut done, 50),
        percentile(&mut done, 100)
    );
    println!(
        "meanwhile, the longest wait for a hint was {:.0?}, and for a move of level 6 {:.0?}",
        percentile(&mut hints, 100),
        percentile(&mut replies, 100)
    );
}

async fn analysis_boards(games: &[Vec<String>]) {
    let folder = tempfile::tempdir().unwrap();
    let (server, mut boards) = (Server::plywood(folder.path()), JoinSet::new());
    for ((guest, path), moves) in class(&server, games).into_iter().zip(games) {
        let mut socket = guest.connect(&format!("{path}/analysis")).await;
        let request = json!({"request": 1, "moves": moves[..30], "engine": true}).to_string();
        boards.spawn(async move {
            let (began, mut first_lines) = (Instant::now(), None);
            socket.send(request).await;
            let _ = tokio::time::timeout(ANALYSIS_TIME, async {
                loop {
                    if socket.receive().await.contains(r#""type":"lines""#) {
                        first_lines.get_or_insert(began.elapsed());
                    }
                }
            })
            .await;
            first_lines.unwrap_or(ANALYSIS_TIME)
        });
    }
    let longest = percentile(&mut boards.join_all().await, 100);
    let memory = server.peak_memory().unwrap_or_default();
    println!(
        "{PEOPLE} analysis boards: all had lines within {longest:.1?}; most memory: {memory} MiB"
    );
}
