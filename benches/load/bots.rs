//! An arena of bots that play random moves through the Bot API, all from one address and under the usual limits.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::{Guest, percentile, print_times};
use crate::server::{Server, binary};

const BOTS: usize = 200;
const THINKING: Duration = Duration::from_millis(100);
const LENGTH: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Log {
    /// When each game's last move was sent.
    sent: HashMap<String, Instant>,
    /// From then until the opponent read it.
    deliveries: Vec<Duration>,
    /// Between two lines of one stream.
    longest_silence: Duration,
    started: usize,
    /// How often a game ended with each status.
    endings: HashMap<String, usize>,
    closed_early: usize,
}

type SharedLog = Arc<Mutex<Log>>;

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::with_usual_limits(folder.path());
    let (organiser, log) = (Guest::nobody(&server.address).another(), SharedLog::default());
    let settings = json!({
        "name": "Bots", "format": "arena", "terms": {"game": "othello", "clock": "1+0"},
        "minutes": 60, "open": true, "on_screens": true, "bots": true,
    });
    let id = organiser.post("/tournaments", settings)["id"].as_str().unwrap().to_owned();
    for number in 0..BOTS {
        let (bot, log) =
            (Guest::holding(&server.address, &add_bot(folder.path(), number)), log.clone());
        bot.post(&format!("/tournament/{id}/join"), json!({}));
        std::thread::spawn(move || listen(&bot, &log));
    }
    let act = |action: Value| organiser.post(&format!("/tournaments/{id}/actions"), action);
    act(json!({"action": "start", "round": 1}));
    std::thread::sleep(LENGTH);
    act(json!({"action": "finish"}));
    // Every game that is on ends within this time, so whatever is still open then has stalled.
    std::thread::sleep(THINKING * 200);

    let mut log = log.lock().unwrap();
    let stalled = log.started - log.endings.values().sum::<usize>();
    println!(
        "{BOTS} bots: {} game streams, of which {stalled} stalled and {} closed early; endings {:?}",
        log.started, log.closed_early, log.endings
    );
    println!("longest silence {:.1?}, memory {:?} MiB", log.longest_silence, server.peak_memory());
    let (moves, slow) = (log.deliveries.len(), percentile(&mut log.deliveries, 99));
    print_times(
        &format!("{moves} moves to the opponent (99% within {slow:.1?})"),
        &mut log.deliveries,
    );
}

fn add_bot(folder: &Path, number: usize) -> String {
    let output =
        binary().args(["bot", "add", &format!("bot{number}"), "--data"]).arg(folder).output();
    String::from_utf8(output.unwrap().stdout).unwrap().trim().to_owned()
}

fn messages(bot: &Guest, path: &str, log: &SharedLog) -> impl Iterator<Item = Value> + use<> {
    let (mut last, log) = (Instant::now(), log.clone());
    bot.lines(path).filter_map(move |line| {
        let mut log = log.lock().unwrap();
        log.longest_silence =
            log.longest_silence.max(std::mem::replace(&mut last, Instant::now()).elapsed());
        serde_json::from_str(&line).ok()
    })
}

fn listen(bot: &Guest, log: &SharedLog) {
    for event in messages(bot, "/stream/event", log).filter(|event| event["type"] == "gameStart") {
        let (bot, log) = (bot.clone(), log.clone());
        log.lock().unwrap().started += 1;
        std::thread::spawn(move || play(&bot, event["game"]["id"].as_str().unwrap(), &log));
    }
    log.lock().unwrap().closed_early += 1;
}

fn play(bot: &Guest, id: &str, log: &SharedLog) {
    for message in messages(bot, &format!("/bot/game/stream/{id}"), log) {
        let state = message.get("state").unwrap_or(&message);
        let status = state["status"].as_str().unwrap();
        if status != "started" {
            *log.lock().unwrap().endings.entry(status.to_owned()).or_default() += 1;
            return;
        }
        if state["isMyTurn"] == true {
            log.lock().unwrap().delivered(id);
            std::thread::sleep(THINKING);
            let chosen =
                fastrand::choice(state["legal"].as_array().unwrap()).unwrap().as_str().unwrap();
            log.lock().unwrap().sent.insert(id.to_owned(), Instant::now());
            bot.post(&format!("/bot/game/{id}/move/{chosen}"), json!({}));
        }
    }
    log.lock().unwrap().closed_early += 1;
}

impl Log {
    fn delivered(&mut self, id: &str) {
        self.deliveries.extend(self.sent.remove(id).map(|sent| sent.elapsed()));
    }
}
