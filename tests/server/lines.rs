//! A guest's own lines, comments and other work on a game.

use serde_json::{Value, json};

use crate::client::{Client, order, seated_pair};
use crate::coach::{of_game, played, reviewed};
use crate::games::upload;
use crate::harness::Server;

fn save(guest: &Client, game: &Value, request: Value) -> Value {
    guest.post(&of_game(game, "/lines"), request).ok()
}

#[test]
fn deleting_a_game_leaves_the_work_that_others_did_through_its_link() {
    let server = Server::start();
    let (ann, bob, eve) = (server.guest(), server.guest(), server.guest());
    let game = played(&ann, "tictactoe", "a1 b2 c3 a3");
    save(&bob, &game, json!({"moves": ["a1", "b1"]}));
    reviewed(&eve, &game, "second");
    ann.send("DELETE", &of_game(&game, ""), "").ok();

    for guest in [&bob, &eve] {
        assert_eq!(
            (guest.list("/api/games"), guest.list("/api/tables")),
            (vec![game["id"].clone()], vec![])
        );
    }
    assert_eq!(bob.get(&of_game(&game, "")).ok()["nodes"][5]["ply"]["id"], "b1");
    bob.send("DELETE", &of_game(&game, ""), "").ok();
    assert_eq!(eve.get("/api/drills").ok()["total"], 1);
    eve.send("DELETE", &of_game(&game, ""), "").ok();
    for table in
        ["games", "players", "events", "reviews", "line_moves", "review_requests", "mistakes"]
    {
        assert_eq!(server.database.count(table), 0, "{table}");
    }
}

#[test]
fn a_watcher_deletes_their_lines_without_ending_the_game() {
    let server = Server::start();
    let ((ann, _, table), eve) = (seated_pair(&server), server.guest());
    save(&eve, &table, json!({"moves": ["d4"]}));
    assert_eq!(eve.send("DELETE", "/api/games", "").ok()["deleted"], 1);
    ann.play(&table, "e4");
}

#[test]
fn a_line_holds_comments_and_can_be_saved_a_move_at_a_time() {
    let server = Server::start();
    let ann = server.guest();
    let game = played(&ann, "chess", "e4 e5");
    let plies = save(&ann, &game, json!({"moves": ["e4", "c5", "Nf3"], "plies_from": 2}));
    assert_eq!(
        (plies["plies"].as_array().unwrap().len(), &plies["plies"][0]["id"]),
        (1, &json!("g1f3"))
    );
    save(&ann, &game, json!({"moves": ["e4", "c5"], "comment": "Sicilian\u{0}"}));
    save(&ann, &game, json!({"moves": ["e4"], "comment": "Best by test"}));
    let pgn = || ann.get("/api/download?format=pgn").body;
    assert!(pgn().contains("1. e4 { Best by test } 1... e5 ( 1... c5 { Sicilian"), "{}", pgn());
    save(&ann, &game, json!({"moves": ["e4"], "comment": ""}));
    assert!(!pgn().contains("Best") && pgn().contains("2. Nf3"));
    ann.post(&of_game(&game, "/lines"), json!({"moves": ["e4"], "comment": "!".repeat(2001)}))
        .refused(400);
    ann.post(&of_game(&game, "/lines"), json!({"moves": [], "comment": "!"})).refused(400);
}

#[test]
fn a_very_long_line_is_saved_and_deleted() {
    let server = Server::start();
    let ann = server.guest();
    let game = ann.post("/api/analyses", json!({"game": "chess"})).ok();
    save(
        &ann,
        &game,
        json!({"moves": (["Nf3", "Nf6", "Ng1", "Ng8"].repeat(400)), "plies_from": 1599}),
    );
    assert_eq!(server.database.count("line_moves"), 1600);
    ann.send("DELETE", &of_game(&game, "/lines"), r#"{"moves": ["Nf3", "Nf6"]}"#).ok();
    assert_eq!(server.database.count("line_moves"), 1);
}

#[test]
fn a_download_says_what_it_leaves_out_and_is_never_empty() {
    let server = Server::start();
    let ann = server.guest();
    upload(&ann, "1. e4 e5").ok();
    ann.get("/api/download?format=ggf").refused(404);
    let analysis = ann.post("/api/analyses", json!({"game": "othello"})).ok();
    save(&ann, &analysis, json!({"moves": ["f5", "d6"]}));
    let ggf = |path: &str| {
        ann.get(path)
            .ok()
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["format"] == "ggf")
            .unwrap()
            .clone()
    };
    assert_eq!(
        ggf("/api/downloads"),
        json!({"format": "ggf", "games": 1, "left_out": 1, "loses_notes": 0, "holds_notes": false})
    );
    assert!(ann.get("/api/download?format=ggf").body.to_lowercase().contains("b[f5]w[d6]"));

    save(&ann, &analysis, json!({"moves": ["f5", "f6"]}));
    assert_eq!(ggf("/api/downloads")["loses_notes"], 1);
    assert_eq!(ggf(&of_game(&analysis, "/downloads"))["loses_notes"], 1);
}

#[test]
fn giving_time_leaves_the_clocks_of_earlier_moves_alone() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let table = bob
        .join(&ann.create(crate::client::with(order("chess", "me", "open"), "clock", "5+0")))
        .ok();
    let table = bob.act(&bob.play(&ann.play(&table, "e4"), "e5"), "give_time").ok();
    assert!(table["clock"]["remaining_ms"]["first"].as_u64() > Some(300_000));
    assert!(
        ann.get(&of_game(&table, "/download?format=pgn")).body.contains("1. e4 { [%clk 0:05:00] }")
    );
}

#[test]
fn importing_a_download_with_ones_own_lines_doubles_nothing() {
    let server = Server::start();
    let ann = server.guest();
    let game = json!({"id": upload(&ann, "[White \"Ann\"] 1. e4 e5 1-0").ok()["first"]});
    save(&ann, &game, json!({"moves": ["e4", "c5"], "comment": "Sharper"}));
    save(&ann, &game, json!({"moves": ["e4", "e5", "f4"]}));
    let again = upload(&ann, &ann.get("/api/download?format=pgn").body).ok();
    assert_eq!((&again["known"], &again["first"]), (&json!(1), &game["id"]));
}

#[test]
fn a_comment_is_replaced_only_by_someone_who_has_seen_it() {
    let server = Server::start();
    let ann = server.guest();
    let game = played(&ann, "chess", "e4 e5");
    let write = |comment: &str, previous: &str| {
        let body = json!({"moves": ["e4"], "comment": comment, "previous_comment": previous, "plies_from": 1});
        ann.post(&of_game(&game, "/lines"), body)
    };
    assert_eq!(write(" First ", "").ok()["comment"], "First");
    write("Second", "").refused(409);
    write("", "").refused(409);
    // A request whose answer was lost can be sent again.
    write("First", "").ok();
    assert_eq!(write("Second", "First").ok()["comment"], "Second");
    assert!(write("", "Second").ok()["comment"].is_null());
}

#[test]
fn deleting_only_one_move_spares_other_moves_and_comments_but_not_its_pass() {
    let server = Server::start();
    let ann = server.guest();
    let position = format!("XO{}XO------ X", "-".repeat(54));
    let game = ann.post("/api/analyses", json!({"game": "othello", "position": position})).ok();
    let delete = |moves: Value| {
        let body = json!({"moves": moves, "only_one_move": true}).to_string();
        ann.send("DELETE", &of_game(&game, "/lines"), &body)
    };
    save(&ann, &game, json!({"moves": ["c1", "c8"]}));
    save(&ann, &game, json!({"moves": ["c8"], "comment": "Mine"}));
    delete(json!(["c1"])).refused(409);
    delete(json!(["c8"])).refused(409);
    assert_eq!(server.database.count("line_moves"), 5);
    delete(json!(["c1", "c8"])).ok();
    delete(json!(["c1"])).ok();
    assert_eq!(server.database.count("line_moves"), 2);
}

#[test]
fn a_large_game_has_a_small_page_and_is_whole_in_the_api() {
    const VARIATIONS: usize = 3_000;
    let server = Server::start();
    let ann = server.guest();
    let pgn = format!("1. e4 {} e5 *", "(d4 d5 c4 (Nf3 Nf6) e6) ".repeat(VARIATIONS));
    let game = json!({"id": upload(&ann, &pgn).ok()["first"]});
    let page = ann.get(&format!("/r/{}", game["id"].as_str().unwrap())).body;
    assert!(page.len() < 300_000 + 3 * pgn.len(), "{}", page.len());

    let whole = save(&ann, &game, json!({"moves": ["e4", "c5"], "comment": "\"nodes\":["}));
    assert_eq!(whole["record"], ann.get(&of_game(&game, "")).ok());
    let nodes = whole["record"]["nodes"].as_array().unwrap();
    assert_eq!((nodes.len(), &whole["node"]), (6 * VARIATIONS + 4, &json!(nodes.len() - 1)));
    for node in &nodes[1..] {
        let parent = &nodes[node["parent"].as_u64().unwrap() as usize];
        let step = [parent, node].map(|node| node["ply"]["notation"].as_str().unwrap_or(""));
        let steps =
            [" e4", "e4 e5", "e4 c5", " d4", "d4 d5", "d5 c4", "c4 e6", "d5 Nf3", "Nf3 Nf6"];
        assert!(steps.contains(&step.join(" ").as_str()), "{step:?}");
    }
}

#[test]
fn a_positions_fields_outlast_a_change_of_its_pieces() {
    let server = Server::start();
    let ann = server.guest();
    for (game, fen) in [
        ("chess", "r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 31"),
        ("chess", "r3k2r/8/8/8/8/8/8/R3K2R b - - 17 9"),
        ("chess960", "r3k3/8/8/8/8/8/8/R3K1RR w GQq - 0 1"),
    ] {
        let read = ann.post("/api/positions", json!({"game": game, "position": fen})).ok();
        let fields = read["fields"].as_array().unwrap().iter();
        let fields: Value =
            fields.map(|field| (field["name"].as_str().unwrap(), field["value"].clone())).collect();
        let pieces = json!({"game": game, "board": read["picture"]["board"], "turn": read["turn"], "fields": fields});
        assert_eq!(ann.post("/api/positions", pieces).ok()["position"], fen);
    }
    assert_eq!(ann.post("/api/positions", json!({"game": "othello"})).ok()["fields"], json!([]));
}
