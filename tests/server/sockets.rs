//! Following and playing a table live.

use serde_json::json;

use crate::client::{a_move, order, path, seated_pair, with};
use crate::harness::Server;

#[test]
fn a_move_on_a_socket_reaches_every_tab_and_is_safe_to_resend() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    let mut sockets = [&ann, &ann, &bob, &server.visitor()].map(|client| client.follow(&table));
    for socket in &mut sockets {
        assert_eq!(socket.next("table")["version"], table["version"]);
    }
    sockets[0].send(a_move(&table, "e4"));
    for socket in &mut sockets {
        socket.until(|message| message["moves"] == json!(["e2e4"]));
    }
    sockets[1].send(with(a_move(&table, "e4"), "request", 7));
    assert_eq!(sockets[1].next("done")["request"], 7);
    assert_eq!(bob.read(&table)["moves"], json!(["e2e4"]));
}

#[test]
fn a_plain_move_is_told_briefly_and_leaves_the_rest_of_the_table_as_it_was() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    // Ann stays connected, since her coming and going would be told as whole tables.
    let mut anns = ann.follow(&table);
    anns.next("table");
    let mut bobs = bob.follow(&table);
    bobs.next("table");
    let before = bob.read(&table);
    let played = ann.play(&table, "e4");
    let (moved, after) = (bobs.next("moved"), bob.read(&table));
    let follow_from_it = ["board_version", "board", "legal", "options", "premoves"];
    for (field, value) in after.as_object().unwrap() {
        if !follow_from_it.contains(&field.as_str()) {
            assert_eq!(moved.get(field).unwrap_or(&before[field]), value, "{field}");
        }
    }
    let knight =
        json!(["g8f6", "Nf6", [[6, 21, null]], [[[6, "black-knight"], [21, "black-knight"]]]]);
    assert!(moved["options"].as_array().unwrap().contains(&knight), "{moved}");

    // This move also takes away the notice of the refused take-back.
    let asked = ann.act(&played, "takeback").ok();
    let replied = bob.play(&bob.act(&asked, "decline_takeback").ok(), "e5");
    let seen = bobs.until(|message| message["version"] == replied["version"]);
    assert_eq!((&seen["type"], &seen["plies_kept"]), (&json!("table"), &json!(1)));
}

#[test]
fn every_refusal_is_answered_and_the_socket_lives_on() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    let opening = a_move(&table, "e4").to_string();
    for (who, message, error) in [
        (&server.visitor(), opening.as_str(), "no_guest"),
        (&server.guest(), &opening, "not_seated"),
        (&bob, &opening, "not_your_turn"),
        (&ann, "{", "bad_json"),
    ] {
        let mut socket = who.follow(&table);
        socket.send(message);
        let refusal = socket.next("refused");
        assert!(refusal["error"] == error && refusal["message"].is_string(), "{refusal}");
        socket.send("ping");
        socket.next("pong");
    }
    assert_eq!(ann.read(&table)["version"], table["version"]);
    assert_eq!(ann.connect(&path(&json!({"id": "missing"}), "/live")).err(), Some(404));
}

#[test]
fn a_player_is_seen_to_come_and_go() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    let mut anns = ann.follow(&table);
    let mut see_away = |away: bool| anns.until(|table| table["seats"]["second"]["away"] == away);
    see_away(true);
    let bobs = bob.follow(&table);
    see_away(false);
    drop(bobs);
    see_away(true);
}

#[test]
fn a_silent_connection_catches_up_with_a_move_that_was_replaced() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    let played = ann.play(&table, "e4");
    let mut silent = bob.follow(&table);
    silent.next("table");
    let asked = ann.act(&played, "takeback").ok();
    let replaced = ann.play(&bob.act(&asked, "accept_takeback").ok(), "d4");

    for mut socket in [silent, bob.follow(&table)] {
        let seen = socket.until(|message| message["version"] == replaced["version"]);
        assert_eq!(seen["moves"], json!(["d2d4"]));
        assert!(seen["type"] == "moved" || seen["plies_kept"] == 0, "{seen}");
    }
}

#[test]
fn a_socket_that_is_never_read_holds_nobody_up() {
    /// More than the buffers of a connection hold.
    const BACKLOG_BYTES: usize = 8 << 20;

    let server = Server::start();
    let ann = server.guest();
    let mut table = ann.create(order("gomoku:26", "me", "me"));
    // A seat's holder is sent every legal move in full, so this one's buffers fill soonest.
    let _unread = [ann.follow(&table), server.visitor().follow(&table)];
    let mut attentive = server.visitor().follow(&table);
    for _ in 0..BACKLOG_BYTES / table.to_string().len() / 2 {
        table = ann.act(&ann.play(&table, "m13"), "takeback").ok();
        attentive.until(|message| message["version"] == table["version"]);
    }
    assert_eq!(ann.play(&table, "a1")["moves"], json!(["a1"]));
}
