//! Thousands of timed chess games between people, each move on disk before it is passed on.

use std::time::Duration;

use serde_json::json;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::client::{Guest, Socket, percentile};
use crate::relay;
use crate::server::Server;

const GAMES: usize = 5_000;
/// Two moves start the clocks. The next ones are played flat out, and the last at a steady pace.
const FIRST_FAST: usize = 2;
const FIRST_PACED: usize = 62;
const PLIES: usize = 80;
const MOVES_A_SECOND: u32 = 4_000;

/// Random moves that don't end the game.
fn script(dice: &mut fastrand::Rng) -> Vec<String> {
    let attempt = || {
        let mut play = plywood::games::find("chess").ok()?.begin(None, 0).ok()?;
        for _ in 0..PLIES {
            play.play(&dice.choice(play.legal())?).ok().filter(|()| play.outcome().is_none())?;
        }
        Some(play.moves())
    };
    std::iter::repeat_with(attempt).flatten().next().unwrap()
}

struct Game {
    sockets: [Socket; 2],
    script: Vec<String>,
    version: u64,
}

impl Game {
    async fn open(anyone: &Guest, script: Vec<String>) -> Self {
        let [white, black] = [anyone.another(), anyone.another()];
        let table = white.post(
            "/tables",
            json!({"game": "chess", "first": "me", "second": "open", "clock": "10+5"}),
        );
        let path = format!("/tables/{}", table["id"].as_str().unwrap());
        let version = black.post(&format!("{path}/join"), json!({}))["version"].as_u64().unwrap();
        let live = format!("{path}/live");
        Self { sockets: [white.connect(&live).await, black.connect(&live).await], script, version }
    }

    /// Plays a move, and gives the time at which the opponent had it.
    async fn play(&mut self, ply: usize) -> Instant {
        self.sockets[ply % 2].send_move(self.version, &self.script[ply]).await;
        self.version += 1;
        self.sockets[1 - ply % 2].await_version(self.version).await;
        let arrival = Instant::now();
        self.sockets[ply % 2].await_version(self.version).await;
        arrival
    }

    /// Goes on reading meanwhile, which answers the server's pings.
    async fn idle<T>(&mut self, until: impl Future<Output = T>) -> T {
        let [white, black] = &mut self.sockets;
        tokio::select! {
            done = until => done,
            _ = white.await_version(u64::MAX) => unreachable!(),
            _ = black.await_version(u64::MAX) => unreachable!(),
        }
    }
}

pub async fn measure() {
    let relay_before = relay::measure(GAMES).await;
    let folder = tempfile::tempdir().unwrap();
    let (server, mut dice) = (Server::plywood(folder.path()), fastrand::Rng::with_seed(1));
    let (anyone, mut playing, (go, start)) =
        (Guest::nobody(&server.address), JoinSet::new(), watch::channel(false));
    for _ in 0..GAMES {
        let (mut game, mut start) = (Game::open(&anyone, script(&mut dice)).await, start.clone());
        playing.spawn(async move {
            for ply in 0..FIRST_PACED {
                if ply == FIRST_FAST {
                    game.idle(async { start.wait_for(|&go| go).await.map(drop) }).await.unwrap();
                }
                game.play(ply).await;
            }
            game
        });
    }
    let began = Instant::now();
    go.send_replace(true);
    let games = playing.join_all().await;
    let rate = (GAMES * (FIRST_PACED - FIRST_FAST)) as f64 / began.elapsed().as_secs_f64();
    let mut delays = keep_pace(games).await;
    let memory = server.peak_memory().unwrap_or_default();
    drop(server);

    let relay = f64::midpoint(relay_before, relay::measure(GAMES).await);
    println!(
        "{GAMES} games on {} sockets: {rate:.0} moves a second, the relay {relay:.0}, ratio {:.3}",
        2 * GAMES,
        rate / relay
    );
    let [median, p99] = [50, 99].map(|percent| percentile(&mut delays, percent));
    println!(
        "at {MOVES_A_SECOND} a second, from move to opponent: median {median:.1?}, p99 {p99:.1?}"
    );
    println!("most memory: {memory} MiB");
}

/// A delay counts from when the move was due, so that a slow server can't slow its own load.
async fn keep_pace(games: Vec<Game>) -> Vec<Duration> {
    let (began, mut playing) = (Instant::now() + Duration::from_secs(1), JoinSet::new());
    for (number, mut game) in games.into_iter().enumerate() {
        playing.spawn(async move {
            let mut delays = Vec::new();
            for ply in FIRST_PACED..PLIES {
                let due = began
                    + Duration::from_secs(((ply - FIRST_PACED) * GAMES + number) as u64)
                        / MOVES_A_SECOND;
                game.idle(sleep_until(due)).await;
                delays.push(game.play(ply).await - due);
            }
            (delays, game)
        });
    }
    playing.join_all().await.into_iter().flat_map(|(delays, _)| delays).collect()
}
