//! lichess's Bot and Board APIs, and outside engines at the table.

mod clients;
mod games;
mod hosted;
mod tokens;

use std::io::{BufRead, BufReader, Lines};

use serde_json::{Value, json};

use crate::client::{Answer, Client, text};
use crate::harness::{Server, eventually, output_of};

/// What `plywood bot` prints for the server's store.
fn command(server: &Server, task: &[&str]) -> String {
    let [option, store] = server.database.option();
    output_of(&[&["bot"], task, &[&option, &store]].concat()).trim().to_owned()
}

pub fn add_bot(server: &Server, name: &str) -> Client {
    server.visitor().bearing(&command(server, &["add", name]))
}

/// A new bot, and the event stream that keeps it online.
pub fn online_bot(server: &Server, name: &str) -> (Client, Stream) {
    let bot = add_bot(server, name);
    let events = bot.events();
    (bot, events)
}

pub struct Stream(Lines<BufReader<ureq::BodyReader<'static>>>);

impl Stream {
    /// The next message, unless the stream ends.
    fn message(&mut self) -> Option<Value> {
        let line = self.0.by_ref().map_while(Result::ok).find(|line| !line.is_empty())?;
        Some(serde_json::from_str(&line).unwrap())
    }

    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }

    #[track_caller]
    fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        eventually("a message", || Some(self.message().expect("an open stream")).filter(&is_wanted))
    }
}

impl Client {
    fn stream(&self, method: &str, path: &str) -> Stream {
        let response = self.request(method, path, "").unwrap();
        assert_eq!(response.status(), 200);
        Stream(BufReader::new(response.into_body().into_reader()).lines())
    }

    pub fn events(&self) -> Stream {
        self.stream("GET", "/api/stream/event")
    }

    fn watch(&self, game: &Value) -> Stream {
        self.stream("GET", &format!("/api/bot/game/stream/{}", text(&game["id"])))
    }

    /// Calls what follows a game's id in the Bot API.
    pub fn in_game(&self, game: &Value, call: &str) -> Answer {
        self.send("POST", &format!("/api/bot/game/{}/{call}", text(&game["id"])), "")
    }

    fn challenge(&self, name: &str, terms: Value) -> Answer {
        self.post(&format!("/api/challenge/{name}"), terms)
    }

    pub fn answer(&self, challenge: &Value, answer: &str) -> Answer {
        self.send("POST", &format!("/api/challenge/{}/{answer}", text(&challenge["id"])), "")
    }
}

/// Two bots at a game of chess, in the order of their seats.
fn seated_bots(server: &Server) -> (Client, Client, Value) {
    let (white, (black, _online)) = (add_bot(server, "Ada"), online_bot(server, "Bit"));
    let terms = json!({"color": "white", "clock.limit": 300, "clock.increment": 2, "rated": true});
    let game = white.challenge("bit", terms).ok();
    black.answer(&game, "accept").ok();
    (white, black, game)
}
