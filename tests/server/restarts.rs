//! What was acknowledged survives a crash.

use serde_json::json;

use crate::client::{a_move, order, seated_pair};
use crate::harness::{Server, eventually};

#[test]
fn a_crash_keeps_guests_moves_offers_and_receipts() {
    let mut server = Server::start();
    let (ann, bob, opening) = seated_pair(&server);
    let table = ann.act(&bob.play(&ann.play(&opening, "e4"), "e5"), "offer_draw").ok();

    server.crash_and_restart();
    let (ann, bob) = (ann.at(&server), bob.at(&server));
    assert_eq!(ann.read(&table), table);
    assert_eq!(ann.submit(&table, a_move(&opening, "e4")).ok(), table);
    assert_eq!(bob.act(&table, "accept_draw").ok()["outcome"]["reason"], "agreement");
}

#[test]
fn a_crash_keeps_what_lies_ahead_of_a_takeback() {
    let mut server = Server::start();
    let ann = server.guest();
    let table = ann.play(&ann.create(order("othello", "me", "me")), "f5");
    let table = ann.act(&table, "takeback").ok();

    server.crash_and_restart();
    assert_eq!(ann.at(&server).act(&table, "redo").ok()["moves"], json!(["f5"]));
}

#[test]
fn a_computer_that_was_to_move_moves_although_nobody_opens_its_table() {
    let mut server = Server::start();
    let ann = server.guest();
    // The full engine thinks for long enough to be caught at it.
    let table = ann.play(&ann.create(order("chess", "me", "computer:10")), "h3");

    server.crash_and_restart();
    let ann = ann.at(&server);
    let is_my_turn = || ann.get("/api/tables").ok()["tables"][0]["your_turn"] == true;
    eventually("the computer's move", || is_my_turn().then_some(()));
    let moves = &ann.read(&table)["moves"];
    assert_eq!((&moves[0], moves.as_array().unwrap().len()), (&json!("h2h3"), 2));
}
