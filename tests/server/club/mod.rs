//! A club, and what its members do.

mod access;
mod bots;
mod entry;
mod explorer;
mod playing;
mod ratings;
mod roster;
mod teaching;
mod tournaments;

use serde_json::{Value, json};

use crate::client::{Answer, Client, text};
use crate::guests::owners_link;
use crate::harness::{Server, eventually};

/// A member who is signed in.
#[derive(Clone)]
pub struct Person {
    id: String,
    client: Client,
}

impl std::ops::Deref for Person {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Client {
    fn put(&self, path: &str, body: Value) -> Answer {
        self.send("PUT", path, body.to_string())
    }

    fn delete(&self, path: &str) -> Answer {
        self.send("DELETE", path, "")
    }
}

impl Person {
    /// The API's path for this member, followed by `rest`.
    fn path(&self, rest: &str) -> String {
        format!("/api/club/members/{}{rest}", self.id)
    }

    fn at(&self, server: &Server) -> Self {
        Self { id: self.id.clone(), client: self.client.clone().at(server) }
    }

    fn room(&self) -> Value {
        self.get("/api/club/room").ok()
    }

    /// Their rating after each rated game, in the first game that they have any in.
    fn history(&self) -> Vec<Value> {
        let points = self.get(&self.path("")).ok()["ratings"][0]["history"].take();
        points.as_array().into_iter().flatten().map(|point| point["points"].clone()).collect()
    }
}

pub struct School {
    server: Server,
    head: Person,
    group: String,
}

fn owner(server: &Server) -> Client {
    let link = owners_link(server);
    let secret = link.rsplit('/').next().unwrap();
    let token = server.visitor().post("/api/sessions", json!({"code": secret})).ok();
    server.visitor().bearing(text(&token["token"]))
}

fn new_club() -> Value {
    json!({"name": "Oak School", "teacher": "Ms Quill", "group": "5B"})
}

impl School {
    fn start() -> Self {
        Self::on(Server::start())
    }

    fn on(server: Server) -> Self {
        let client = owner(&server);
        client.post("/api/club", new_club()).ok();
        let club = client.get("/api/club").ok();
        let head = Person { id: text(&club["me"]["id"]).to_owned(), client };
        Self { server, head, group: text(&club["groups"][0]["id"]).to_owned() }
    }

    /// The API's path for the first group, followed by `rest`.
    fn path(&self, rest: &str) -> String {
        format!("/api/club/groups/{}{rest}", self.group)
    }

    fn add_group(&self, name: &str) -> String {
        text(&self.head.post("/api/club/groups", json!({"name": name})).ok()["id"]).to_owned()
    }

    fn enter(&self, code: &str) -> Answer {
        self.server.visitor().post("/api/club/sessions", json!({"code": code}))
    }

    fn card(&self, id: &str) -> String {
        let members = self.head.get("/api/club/members").ok();
        text(&members.as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()["card"])
            .to_owned()
    }

    fn signed_in(&self, id: &str, card: &str) -> Person {
        Person {
            id: id.to_owned(),
            client: self.server.visitor().bearing(text(&self.enter(card).ok()["token"])),
        }
    }

    fn pupil_in(&self, group: &str, name: &str) -> Person {
        let ids = self
            .head
            .post("/api/club/members", json!({"group": group, "pupils": [{"name": name}]}))
            .ok();
        self.signed_in(text(&ids[0]), &self.card(text(&ids[0])))
    }

    fn pupils<const COUNT: usize>(&self, names: [&str; COUNT]) -> [Person; COUNT] {
        names.map(|name| self.pupil_in(&self.group, name))
    }

    fn teacher_of(&self, group: &str, name: &str) -> Person {
        let added =
            self.head.post("/api/club/teachers", json!({"name": name, "groups": [group]})).ok();
        self.signed_in(text(&added["id"]), text(&added["card"]["code"]))
    }

    fn configure(&self, visibility: &str, shows_ratings: bool) {
        let settings = json!({"visibility": visibility, "shows_ratings": shows_ratings});
        self.head.put("/api/club", json!({"name": "Oak School", "settings": settings})).ok();
    }

    fn meet(&self, changes: Value) {
        self.head.put(&self.path("/meeting"), changes).ok();
    }

    /// Waits until every finished game has been counted.
    fn settle(&self) {
        let is_done = || self.server.database.count("finished_games WHERE consumer = 'club'") == 0;
        eventually("the outbox to empty", || is_done().then_some(()));
    }
}

/// The table of a challenge that has been accepted.
fn begin(one: &Person, other: &Person, terms: Value) -> Value {
    let challenge =
        one.post("/api/club/challenges", json!({"member": other.id, "terms": terms})).ok();
    one.read(&other.post(&format!("/api/club/mail/{}", text(&challenge["id"])), json!({})).ok())
}

/// Plays moves in turn, each by whoever of the two has that side.
fn play(players: [&Person; 2], table: &Value, moves: &str) -> Value {
    let first = usize::from(players[0].read(table)["seats"]["first"]["yours"] == false);
    let step = |table, (ply, id): (usize, &str)| players[(first + ply) % 2].play(&table, id);
    moves.split(' ').enumerate().fold(table.clone(), step)
}

/// A rated game that the second of two resigns.
fn beat(winner: &Person, loser: &Person) -> Value {
    let table = begin(winner, loser, json!({"game": "tictactoe", "rated": true}));
    loser.act(&play([winner, loser], &table, "b2 a1"), "resign").ok()
}
