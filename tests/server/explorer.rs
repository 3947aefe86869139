//! The explorer counts each source's games, and follows their changes.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::client::{Client, order, seated_pair, text, with};
use crate::coach::of_game;
use crate::database::Database;
use crate::harness::{Server, eventually};
use crate::stores::command;

const SPRING: &str = r#"[White "Ann"][Black "Bob"] 1. d4 Nf6 2. c4 e6 3. Nc3 1-0
[White "Bob"][Black "Ann"] 1. c4 e6 (1... e5) 2. d4 Nf6 3. g3 1/2-1/2
[White "Eve"][Black "Joanna"] 1. e4 e5 *
"#;
const SUMMER: &str = r#"[White "Ann"][Black "Bob"] 1. d4 Nf6 2. c4 e6 3. Nc3 1-0
[White "ANN"][Black "Eve"] 1. e4 c5 0-1
"#;

fn upload(guest: &Client, name: &str, games: &str) -> Value {
    let disposition = format!("Content-Disposition: form-data; name=\"file\"; filename=\"{name}\"");
    let body = format!("--cut\r\n{disposition}\r\n\r\n{games}\r\n--cut--\r\n");
    let client = guest.sending("content-type", "multipart/form-data; boundary=cut");
    client.send("POST", "/api/imports", body).ok()
}

/// The answer once every game has been counted.
pub fn explore(guest: &Client, game: &str, request: Value) -> Value {
    let ask = || guest.post(&format!("/api/explorer/{game}"), request.clone()).ok();
    eventually("the index", || Some(ask()).filter(|found| found["progress"].is_null()))
}

/// Each move with its games, wins for the first side, draws and wins for the second.
pub fn counted(guest: &Client, game: &str, request: Value) -> Vec<String> {
    let describe = |it: &Value| {
        let counts = ["games", "first", "draws", "second"].map(|name| it[name].to_string());
        format!("{} {}", text(&it["notation"]), counts.join(" "))
    };
    explore(guest, game, request)["moves"].as_array().unwrap().iter().map(describe).collect()
}

fn imported() -> Value {
    json!({"source": "imported"})
}

fn collections(guest: &Client, game: &str) -> Vec<Value> {
    let mut listed = guest.get(&format!("/api/explorer/{game}")).ok()["collections"].take();
    listed.as_array_mut().unwrap().sort_by_key(|it| it["name"].to_string());
    serde_json::from_value(listed).unwrap()
}

#[test]
fn the_book_has_bands_and_names() {
    let server = Server::start();
    let guest = server.guest();
    let found = explore(&guest, "chess", json!({"moves": ["e4", "c5"]}));
    assert_eq!(found["moves"][0]["move"], "g1f3");
    assert!(text(&found["opening"]).contains("Sicilian"));
    let strong = explore(&guest, "chess", json!({"moves": ["e4", "c5"], "rating": 2100}));
    assert!(strong["total"]["games"].as_u64() < found["total"]["games"].as_u64());
    let russian = guest.sending("accept-language", "ru");
    assert_eq!(
        explore(&russian, "othello", json!({"moves": ["e6", "f4"]}))["opening"],
        "Перпендикулярный"
    );
    assert_eq!(guest.get("/api/explorer/renju").ok()["book"]["origin"], "engine");
    assert_eq!(guest.get("/api/explorer/tictactoe").ok()["book"], Value::Null);
    guest.post("/api/explorer/chess", json!({"moves": ["e5"]})).refused(400);
    guest.post("/api/explorer/chess", json!({"source": "club"})).refused(404);
}

#[test]
fn each_file_is_a_collection_and_a_game_in_two_counts_once_in_all() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    upload(&ann, "spring.pgn", SPRING);
    assert_eq!(counted(&ann, "chess", imported()), ["c4 1 0 1 0", "d4 1 1 0 0", "e4 1 0 0 0"]);
    for _ in 0..2 {
        upload(&ann, "summer.pgn", SUMMER);
    }
    upload(&ann, "summer.pgn", "f5d6c3");
    let listed = collections(&ann, "chess");
    let sizes =
        Vec::from_iter(listed.iter().map(|it| (text(&it["name"]), it["games"].as_i64().unwrap())));
    assert_eq!(sizes, [("spring.pgn", 3), ("summer.pgn", 2)]);
    let summer = with(imported(), "collection", listed[1]["id"].clone());
    assert_eq!(counted(&ann, "chess", summer.clone()), ["d4 1 1 0 0", "e4 1 0 0 1"]);
    assert_eq!(counted(&ann, "chess", imported()), ["e4 2 0 0 1", "c4 1 0 1 0", "d4 1 1 0 0"]);
    assert_eq!(counted(&ann, "othello", with(imported(), "moves", json!(["d3"]))), ["c5 1 0 0 0"]);

    let hers = with(imported(), "player", " ann");
    assert_eq!(counted(&ann, "chess", hers.clone()), ["c4 1 0 1 0", "d4 1 1 0 0", "e4 1 0 0 1"]);
    assert_eq!(counted(&ann, "chess", with(hers, "side", "second")), ["c4 1 0 1 0"]);
    assert_eq!(counted(&bob, "chess", imported()), [""; 0]);
    bob.post("/api/explorer/chess", summer).refused(404);
}

#[test]
fn its_games_open_at_the_position_and_leave_when_they_are_deleted() {
    let server = Server::start();
    let ann = server.guest();
    upload(&ann, "spring.pgn", SPRING);
    let asked = with(imported(), "moves", json!(["c4", "Nf6", "d4", "e6"]));
    let found = explore(&ann, "chess", asked.clone());
    let games = found["games"].as_array().unwrap();
    assert_eq!(Vec::from_iter(games.iter().map(|it| text(&it["notation"]))), ["g3", "Nc3"]);
    for example in games {
        let at =
            ann.get(&of_game(&example["game"], &format!("/positions/{}", example["node"]))).ok();
        assert!(
            text(&at["position"]).starts_with("rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w")
        );
    }
    ann.send("DELETE", &of_game(&games[0]["game"], ""), "").ok();
    assert_eq!(counted(&ann, "chess", asked), ["Nc3 1 1 0 0"]);
    ann.send("DELETE", "/api/games", "").ok();
    assert_eq!(collections(&ann, "chess"), [Value::Null; 0]);
    assert_eq!(server.database.count("explorer_pages"), 0);
}

#[test]
fn a_collection_of_several_segments_is_indexed_once_for_all_nodes() {
    let server = Server::start();
    let (other, ann) = (Server::on(server.database.clone(), &[]), server.guest());
    let game =
        |round: usize| format!("[Round \"{round}\"] 1. {} 1-0\n", ["e4", "d4", "d4"][round % 3]);
    upload(&ann, "many.pgn", &String::from_iter((0..16_500).map(game)));
    ann.post("/api/explorer/chess", imported()).ok();
    let counts = ["d4 11000 11000 0 0", "e4 5500 5500 0 0"];
    assert_eq!(counted(&ann.clone().at(&other), "chess", imported()), counts);
    assert_eq!(server.database.count("explorer_segments"), 2);

    // This is what a process leaves that is killed while it indexes.
    server
        .database
        .change("UPDATE explorer_segments SET span = NULL, claimed_until = 0 WHERE number = 1");
    assert_eq!(counted(&ann, "chess", imported()), counts);
}

#[test]
fn collections_survive_a_sign_in_and_a_restore() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    let (old, new) = (server.guest(), server.guest());
    upload(&old, "spring.pgn", SPRING);
    upload(&new, "summer.pgn", SUMMER);
    explore(&new, "chess", imported());
    let code = old.post("/api/me/recovery", json!({})).ok()["code"].clone();
    new.post("/api/sessions", json!({"code": code, "bring_games": true})).ok();

    let (file, copy) = (folder.path().join("backup"), Arc::new(Database::new()));
    command("backup", &file, &server.database).unwrap();
    command("restore", &file, &copy).unwrap();
    let restored = Server::on(copy, &[]);
    for guest in [old.clone(), old.at(&restored)] {
        assert_eq!(
            counted(&guest, "chess", imported()),
            ["e4 2 0 0 1", "c4 1 0 1 0", "d4 1 1 0 0"]
        );
        let summer = with(imported(), "collection", collections(&guest, "chess")[1]["id"].clone());
        assert_eq!(counted(&guest, "chess", summer), ["d4 1 1 0 0", "e4 1 0 0 1"]);
    }
}

#[test]
fn my_games_are_counted_by_colour_once_they_have_ended() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    let table = bob.play(&ann.play(&table, "e4"), "c5");
    let mine = json!({"source": "mine"});
    assert_eq!(counted(&ann, "chess", mine.clone()), [""; 0]);
    ann.post("/api/explorer/chess", json!({"moves": ["e4", "c5"]})).refused(403);
    bob.act(&table, "resign").ok();
    let alone = ann.create(order("chess", "me", "me"));
    ["f3", "e5", "g4", "Qh4"].iter().fold(alone, |table, id| ann.play(&table, id));

    assert_eq!(counted(&ann, "chess", mine.clone()), ["e4 1 1 0 0"]);
    assert_eq!(counted(&ann, "chess", with(mine.clone(), "side", "second")), [""; 0]);
    assert_eq!(counted(&bob, "chess", with(mine.clone(), "side", "second")), ["e4 1 1 0 0"]);

    let file = json!({"id": upload(&ann, "spring.pgn", SPRING)["first"]});
    ann.post(&of_game(&file, "/review"), json!({"pupil": "second"})).ok();
    assert_eq!(counted(&ann, "chess", with(mine.clone(), "side", "second")), ["d4 1 1 0 0"]);
    ann.send("DELETE", "/api/games", "").ok();
    assert_eq!(counted(&ann, "chess", mine), [""; 0]);
}
