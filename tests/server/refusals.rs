//! Every refusal is a 4xx that names its cause, and changes nothing.

use serde_json::json;

use crate::client::{a_move, action, order, path, seated_pair, with};
use crate::harness::Server;

#[test]
fn a_bad_order_makes_no_table() {
    let server = Server::start();
    let (ann, good) = (server.guest(), order("chess", "me", "computer:3"));
    for (field, value, cause) in [
        ("game", json!("draughts"), "draughts"),
        ("game", json!("mnk:2x30x5"), "26"),
        ("game", json!(7), "7"),
        ("first", json!("you"), "you"),
        ("first", json!("uci:engine"), "uci:engine"),
        ("second", json!("computer:11"), "11"),
        ("position", json!("k7/8/8/8/8/8/8/K6K w - - 0 1"), "king"),
        ("position", json!("1R4k1/8/6K1/8/8/8/8/8 b - - 0 1"), "over"),
        ("clock", json!("soon"), "soon"),
        ("names", json!({"first": "x".repeat(61)}), "60"),
    ] {
        let message = ann.post("/api/tables", with(good.clone(), field, value)).refused(400);
        assert!(message.contains(cause), "{message}");
    }
    server.visitor().post("/api/tables", good.clone()).refused(401);
    server.visitor().bearing("made-up").post("/api/tables", good).refused(401);
    assert!(ann.list("/api/tables").is_empty());
}

#[test]
fn a_refused_action_leaves_the_table_as_it_was() {
    let server = Server::start();
    let (ann, bob, opening) = seated_pair(&server);
    let (eve, visitor) = (server.guest(), server.visitor());
    let table = ann.act(&bob.play(&ann.play(&opening, "e4"), "e5"), "offer_draw").ok();
    let before = visitor.read(&table);
    for (who, submission, status) in [
        (&ann, a_move(&table, "e4e5"), 400),
        (&ann, a_move(&table, "♞\u{0}"), 400),
        (&ann, action(&table, "move"), 400),
        (&ann, action(&table, "dance"), 400),
        (&ann, json!({"action": "move", "move": "d4"}), 400),
        (&ann, with(a_move(&table, "d4"), "version", -1), 400),
        (&visitor, a_move(&table, "d4"), 401),
        (&eve, a_move(&table, "d4"), 403),
        (&eve, action(&table, "resign"), 403),
        (&ann, action(&table, "accept_draw"), 403),
        (&ann, action(&table, "pause"), 403),
        (&ann, with(action(&table, "resign"), "side", "second"), 403),
        (&ann, with(action(&table, "takeback"), "plies", 1), 403),
        (&ann, a_move(&opening, "d4"), 409),
        (&ann, with(a_move(&table, "d4"), "version", u64::MAX), 409),
        (&ann, action(&table, "abort"), 409),
        (&bob, a_move(&table, "d4"), 409),
        (&bob, action(&table, "accept_takeback"), 409),
    ] {
        who.submit(&table, submission.clone()).refused(status);
        assert_eq!(visitor.read(&table), before, "{submission}");
    }
    eve.join(&table).refused(409);
    visitor.join(&table).refused(401);
    assert_eq!(visitor.read(&table), before);
}

#[test]
fn a_malformed_request_is_refused_in_the_same_form() {
    let server = Server::start();
    let (ann, _, table) = seated_pair(&server);
    let (actions, missing) = (path(&table, "/actions"), json!({"id": "missing", "version": 1}));
    for body in ["", "{", "null", "[]", "e2e4", &"[".repeat(1000)] {
        ann.send("POST", &actions, body).refused(400);
        ann.send("POST", "/api/tables", body).refused(400);
    }
    ann.send("POST", &actions, " ".repeat(66_000)).refused(413);
    ann.post("/api/guests", json!({"name": "two\nlines"})).refused(400);
    ann.send("DELETE", &path(&table, ""), "").refused(405);
    ann.get(&path(&table, "/live")).refused(400);
    ann.get("/api/tables?page=last").refused(400);
    ann.get("/api/tables/%ff").refused(400);
    ann.get("/api/tables/%00").refused(404);
    ann.get("/api/nothing").refused(404);
    ann.get(&path(&missing, "")).refused(404);
    ann.join(&missing).refused(404);
    ann.act(&missing, "resign").refused(404);
    assert_eq!(ann.read(&table)["version"], table["version"]);
}
