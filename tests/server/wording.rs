//! A table says how its game ended, leaving nothing to guess.

use serde_json::json;

use crate::client::{order, text, with};
use crate::coach::of_game;
use crate::harness::Server;

#[test]
fn at_one_screen_the_result_says_who() {
    let server = Server::start();
    let ann = server.guest();
    let table = ann.create(with(
        order("chess", "me", "me"),
        "names",
        json!({"first": "Ann", "second": "Bob"}),
    ));
    let table = ann.act(&table, "resign").ok();
    assert_eq!([&table["status"], &table["reason"]], ["Black wins (Bob)", "Resignation by Ann"]);
    assert_eq!(
        ann.act(&ann.create(order("chess", "me", "me")), "resign").ok()["reason"],
        "Resignation by White"
    );
}

#[test]
fn a_score_that_counts_empty_squares_says_so() {
    let server = Server::start();
    let ann = server.guest();
    let table = crate::coach::played(&ann, "othello", "d3 c3 b3 d2 e1 d6 d7 e3 f4");
    assert_eq!(table["status"], "Black wins, 64–0");
    assert!(
        text(&table["reason"]).ends_with("The 51 empty squares count for the winner"),
        "{}",
        table["reason"]
    );
}

#[test]
fn a_game_that_was_called_off_does_not_download_as_one_that_is_on() {
    let server = Server::start();
    let ann = server.guest();
    let table = ann.create(order("chess", "me", "me"));
    let pgn = || ann.get(&of_game(&table, "/download?format=pgn")).body;
    assert!(!pgn().contains("Termination"));
    ann.act(&table, "abort").ok();
    assert!(
        pgn().contains("[Result \"*\"]") && pgn().contains("[Termination \"abandoned\"]"),
        "{}",
        pgn()
    );
}
