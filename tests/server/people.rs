//! Several people at one browser.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::client::{Answer, Client, order, path, text};
use crate::coach::{of_game, played, reviewed};
use crate::games::upload;
use crate::guests::{owners_link, recovery_code};
use crate::harness::{Server, eventually};

/// Keeps the cookies that it is sent.
struct Browser<'a> {
    server: &'a Server,
    cookies: BTreeMap<String, String>,
}

impl<'a> Browser<'a> {
    fn new(server: &'a Server) -> Self {
        let mut browser = Self { server, cookies: BTreeMap::new() };
        browser.send("GET", "/", json!({}));
        browser
    }

    fn named(server: &'a Server, name: &str) -> Self {
        let mut browser = Self::new(server);
        browser.send("PUT", "/api/me", json!({ "name": name })).ok();
        browser
    }

    fn client(&self) -> Client {
        let cookies: Vec<_> =
            self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        self.server.visitor().sending("cookie", &cookies.join("; "))
    }

    fn send(&mut self, method: &str, path: &str, body: Value) -> Answer {
        let answer = self.client().send(method, path, body.to_string());
        for header in answer.headers.get_all("set-cookie") {
            let (name, value) =
                header.to_str().unwrap().split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.to_owned(), value.to_owned());
        }
        answer
    }

    fn people(&self) -> Value {
        self.client().get("/api/people").ok()
    }

    fn resume(&mut self, place: usize) -> Value {
        let key = text(&self.people()["others"][place]["key"]).to_owned();
        self.send("POST", &format!("/api/people/{key}/resume"), json!({})).ok()
    }
}

#[test]
fn looking_at_pages_stores_no_guest() {
    let server = Server::start();
    let table = server.guest().create(order("chess", "me", "open"));
    let guests = server.database.count("guests");
    let browsers = [(); 5].map(|()| Browser::new(&server));
    let browser = browsers[0].client();
    assert!(browser.list("/api/games").is_empty() && browser.get("/api/me").ok()["name"].is_null());
    let mut socket = browser.follow(&table);
    assert_eq!(server.database.count("guests"), guests);

    browser.join(&table).ok();
    socket.until(|message| message["seats"]["second"]["yours"] == true);
    assert_eq!(server.database.count("guests"), guests + 1);
}

#[test]
fn someone_else_gets_neither_the_name_nor_the_seats_of_the_first() {
    let server = Server::start();
    let mut browser = Browser::named(&server, "Ann");
    let table = server.guest().join(&browser.client().create(order("chess", "me", "open"))).ok();
    let anns_key = text(&browser.people()["current"]["key"]).to_owned();
    let mut old_socket = browser.client().follow(&table);

    let people = browser.send("POST", "/api/people", json!({"name": "Bob"})).ok();
    assert_eq!(
        (&people["others"][0]["name"], &people["others"][0]["games"]),
        (&json!("Ann"), &json!(1))
    );
    assert_eq!(browser.client().read(&table)["seats"]["first"]["name"], "Ann");
    browser.client().act(&table, "resign").refused(403);

    assert_eq!(old_socket.closing_code(), 4001);
    let old_tab = browser.client().sending("plywood-person", &anns_key);
    assert!(old_tab.post("/api/tables", order("chess", "me", "me")).refused(409).contains("Bob"));
    let reconnection = browser.client().connect(&path(&table, &format!("/live?person={anns_key}")));
    assert_eq!(reconnection.unwrap().closing_code(), 4001);

    assert_eq!(browser.resume(0)["others"][0]["name"], "Bob");
    browser.client().play(&table, "e4");
}

#[test]
fn signing_out_needs_a_way_back_and_kills_the_cookie() {
    let server = Server::start();
    let mut browser = Browser::named(&server, "Ann");
    let (before, table) = (browser.client(), browser.client().create(order("chess", "me", "me")));
    browser.send("DELETE", "/api/sessions", json!({})).refused(409);
    let first = recovery_code(&before);
    let second =
        before.post("/api/me/recovery", json!({"keep_earlier": true})).ok()["code"].clone();
    browser.send("DELETE", "/api/sessions", json!({})).ok();

    before.get("/api/games").refused(401);
    assert_eq!(
        (&browser.people()["current"]["games"], &browser.people()["others"]),
        (&json!(0), &json!([]))
    );
    for code in [json!(first), second] {
        let mut other = Browser::new(&server);
        other.send("POST", "/api/sessions", json!({ "code": code })).ok();
        assert_eq!(other.client().list("/api/games"), [table["id"].clone()]);
    }
}

#[test]
fn entering_a_code_says_what_became_of_the_earlier_games_and_strands_none() {
    let server = Server::start();
    let code = recovery_code(&server.guest());
    for (bring_games, has_own_code) in [(false, false), (true, true)] {
        let mut browser = Browser::named(&server, "Ann");
        browser.client().create(order("chess", "me", "me"));
        has_own_code.then(|| recovery_code(&browser.client()));
        let answer = browser
            .send("POST", "/api/sessions", json!({"code": code, "bring_games": bring_games}))
            .ok();
        assert!(
            answer["brought"] == 0 && text(&answer["message"]).contains("Ann keeps"),
            "{answer}"
        );
        assert_eq!(browser.resume(0)["current"]["games"], 1);
    }

    let mut browser = Browser::named(&server, "Ann");
    browser.client().create(order("chess", "me", "me"));
    browser.send("GET", &owners_link(&server), json!({}));
    assert_eq!(
        (&browser.people()["current"]["games"], &browser.people()["others"][0]["games"]),
        (&json!(0), &json!(1))
    );
}

#[test]
fn games_that_are_brought_along_keep_their_order_and_the_work_on_them() {
    let server = Server::start();
    let (old, new) = (server.guest(), server.guest());
    let copy = |guest: &Client| json!({"id": upload(guest, "1. d4 d5").ok()["first"]});
    let (_, own_copy) = (copy(&old), copy(&new));
    let tables = ["a1", "a2", "a3"].map(|first| played(&new, "tictactoe", first));
    (0..2).for_each(|_| drop(new.create(order("chess", "me", "me"))));
    let order_before = new.list("/api/games");
    for (guest, game, line) in
        [(&new, &own_copy, "c4"), (&new, &tables[0], "b2"), (&old, &tables[0], "c3")]
    {
        guest.post(&of_game(game, "/lines"), json!({"moves": [line], "comment": line})).ok();
    }

    let answer =
        new.post("/api/sessions", json!({"code": recovery_code(&old), "bring_games": true})).ok();
    assert_eq!(answer["brought"], 6);
    assert_eq!(old.list("/api/games")[..6], order_before);
    assert!(new.list("/api/games").is_empty());
    let comments = |game| {
        let nodes = old.get(&of_game(game, "")).ok()["nodes"].as_array().unwrap().clone();
        nodes
            .iter()
            .filter_map(|node| node["own_comment"].as_str().map(String::from))
            .collect::<Vec<_>>()
    };
    assert_eq!([comments(&own_copy), comments(&tables[0])], [vec!["c4"], vec!["c3", "b2"]]);
}

#[test]
fn trying_ones_own_device_link_leaves_no_second_way_in() {
    let server = Server::start();
    let mut browser = Browser::named(&server, "Ann");
    browser.client().create(order("chess", "me", "me"));
    let link = browser.send("POST", "/api/me/link", json!({})).ok();
    browser
        .send(
            "POST",
            "/api/sessions",
            json!({"code": text(&link["url"]).split_once('#').unwrap().1}),
        )
        .ok();
    browser.send("DELETE", "/api/sessions", json!({})).refused(409);
}

#[test]
fn drills_come_along_even_if_the_other_has_reviewed_the_game_too() {
    let server = Server::start();
    for others_side in ["nobody", "first"] {
        let (old, new) = (server.guest(), server.guest());
        let game = played(&new, "tictactoe", "a1 b2 c3 a3");
        reviewed(&new, &game, "second");
        reviewed(&old, &game, others_side);
        new.post("/api/sessions", json!({"code": recovery_code(&old), "bring_games": true})).ok();
        eventually("the drill", || (old.get("/api/drills").ok()["total"] == 1).then_some(()));
    }
}
