//! Whole games by the manual's bot, and by berserk, a client that was written for lichess.

use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::add_bot;
use crate::client::{Client, order, text};
use crate::harness::{Server, eventually};

/// `scripts/check` installs berserk there.
const PYTHON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/python/bin/python");

struct ManualBot(Child);

impl ManualBot {
    fn start(server: &Server, name: &str) -> Self {
        let manual = include_str!("../../../docs/bots.md");
        let (program, _) = manual.split_once("```python").unwrap().1.split_once("```").unwrap();
        let (url, bot) = (format!("http://{}", server.address), add_bot(server, name));
        let mut python = Command::new("python3");
        python.args(["-c", program, &url, bot.token()]).env("no_proxy", "*").stdout(Stdio::null());
        let running = Self(python.spawn().unwrap());
        let status = format!("/api/users/status?ids={name}");
        eventually("the bot", || (bot.get(&status).ok()[0]["online"] == true).then_some(()));
        running
    }
}

impl Drop for ManualBot {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn outcome(client: &Client, table: &Value) -> Value {
    eventually("the game's end", || {
        Some(client.read(table)["outcome"].take()).filter(Value::is_object)
    })
}

#[test]
fn the_manuals_bot_plays_every_game_to_its_end() {
    let server = Server::start();
    let _bots = ["Ada", "Bit"].map(|name| ManualBot::start(&server, name));
    let ann = server.guest();
    for item in plywood::games::menu() {
        let table = ann.create(order(item.name, "bot:Ada", "bot:Bit"));
        let reason = outcome(&ann, &table)["reason"].take();
        assert!(
            !["aborted", "abandoned", "no_show", "timeout"].contains(&text(&reason)),
            "{}: {reason}",
            item.name
        );
    }
}

#[test]
#[ignore = "needs berserk"]
fn berserk_plays_whole_games_of_chess_and_othello() {
    let server = Server::start();
    let (_opponent, bot) = (ManualBot::start(&server, "Ada"), add_bot(&server, "Bit"));
    for variant in ["standard", "chess960", "othello"] {
        let (program, url) =
            (include_str!("play_with_berserk.py"), format!("http://{}", server.address));
        let mut python = Command::new(PYTHON);
        let output = python
            .args(["-c", program, &url, bot.token(), "Ada", variant])
            .env("no_proxy", "*")
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let game: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(
            ["mate", "stalemate", "draw", "variantEnd"].contains(&text(&game["status"])),
            "{game}"
        );
        let table = server.guest().read(&game);
        assert_eq!((&table["moves"], &table["stage"]), (&game["moves"], &json!("over")));
    }
}
