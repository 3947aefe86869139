//! What lists say of games that wait for someone, and what a table says of itself later.

use serde_json::{Value, json};

use crate::client::{order, seated_pair, text, with};
use crate::coach::of_game;
use crate::games::upload;
use crate::harness::Server;

#[test]
fn turns_and_offers_wait_whatever_page_their_game_is_on() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    (0..30).for_each(|_| drop(ann.create(order("tictactoe", "me", "computer:1"))));
    assert_eq!(
        (ann.list("/api/waiting"), bob.list("/api/waiting")),
        (vec![table["id"].clone()], vec![])
    );
    let offer = |guest: &crate::client::Client| {
        guest.get("/api/waiting").ok()["tables"][0]["offer"].clone()
    };
    let table = ann.act(&table, "offer_draw").ok();
    assert_eq!((offer(&ann), offer(&bob)), (json!(null), json!("You are offered a draw")));
    bob.act(&bob.act(&table, "resign").ok(), "rematch").ok();
    assert_eq!(offer(&ann), "You are offered a rematch");
}

#[test]
fn it_is_nobodys_turn_in_a_paused_or_untouched_game() {
    let server = Server::start();
    let ann = server.guest();
    let card = || ann.get("/api/games").ok()["tables"][0].clone();
    let table = ann.await_plies(&ann.create(order("chess", "computer:1", "me")), 1);
    assert_eq!((&card()["your_turn"], &card()["status"]), (&json!(false), &json!("Black to move")));
    let table = ann.await_plies(&ann.play(&table, "h6"), 3);
    assert_eq!(card()["status"], "Your turn");
    ann.act(&table, "pause").ok();
    assert_eq!((&card()["your_turn"], &card()["status"]), (&json!(false), &json!("Paused")));
}

#[test]
fn only_a_player_who_has_just_sat_down_must_move_at_once() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let timed = |first, second| ann.create(with(order("chess", first, second), "clock", "3+2"));
    let half_minutes =
        |table: &Value| table["clock"]["abort_in_ms"].as_u64().map(|ms| ms.div_ceil(30_000));
    let table = timed("me", "open");
    let mut socket = ann.follow(&table);
    socket.next("table");
    let table = bob.join(&table).ok();
    assert_eq!(half_minutes(&table), Some(20));
    let table = ann.play(&table, "e4");
    assert_eq!(half_minutes(&table), Some(1));

    let offered = bob.act(&ann.act(&table, "abort").ok(), "rematch").ok();
    let rematch = json!({"id": ann.act(&offered, "rematch").ok()["rematch"]});
    assert_eq!(half_minutes(&ann.read(&rematch)), Some(20));
    for opponent in ["computer:1", "me"] {
        assert_eq!(half_minutes(&timed("me", opponent)), None);
    }
}

#[test]
fn a_rematch_has_the_players_present_names_and_two_computers_play_another_game() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    let table = bob.act(&ann.act(&table, "resign").ok(), "rematch").ok();
    bob.send("PUT", "/api/me", r#"{"name": "Bob"}"#).ok();
    let rematch = json!({"id": ann.act(&table, "rematch").ok()["rematch"]});
    assert_eq!(ann.read(&rematch)["seats"]["first"]["name"], "Bob");

    let mut table =
        ann.create(with(order("othello", "computer:1", "computer:1"), "balanced", true));
    let openings = [(); 4].map(|()| {
        ann.act(&ann.read(&table), "pause");
        let ended = ann.act(&ann.read(&table), "abort").ok();
        table = json!({"id": ann.act(&ended, "rematch").ok()["rematch"]});
        ended["moves"].as_array().unwrap()[..6].to_vec()
    });
    assert!(openings.iter().any(|opening| *opening != openings[0]), "{openings:?}");
}

#[test]
fn an_open_page_learns_that_its_game_is_erased() {
    let server = Server::start();
    let ann = server.guest();
    let table = ann.act(&ann.create(order("chess", "me", "me")), "resign").ok();
    let mut socket = ann.follow(&table);
    socket.next("table");
    ann.send("DELETE", &of_game(&table, ""), "").ok();
    socket.next("erased");
}

#[test]
fn a_players_wins_can_be_told_from_ones_own_wins_against_them() {
    let server = Server::start();
    let (joanna, ann, table) = seated_pair(&server);
    ann.send("PUT", "/api/me", r#"{"name": "Ann"}"#).ok();
    ann.act(&table, "resign").ok();
    let anns_win = upload(&joanna, "[White \"Ann\"][Black \"Bob\"] 1-0").ok()["first"].clone();
    assert_eq!(joanna.list("/api/games?player=Ann&result=player_won"), [anns_win]);
    assert_eq!(
        text(&joanna.list("/api/games?player=Ann&result=player_lost")[0]),
        text(&table["id"])
    );
}

#[test]
fn players_who_are_called_by_their_sides_are_found_by_them() {
    let server = Server::start();
    let ann = server.guest();
    ann.create(order("chess", "me", "computer:1"));
    let othello = ann.act(&ann.create(order("othello", "me", "me")), "resign").ok()["id"].clone();
    let imported = upload(&ann, "[Black \"Bob\"] 1. e4 0-1").ok()["first"].clone();
    assert_eq!(ann.list("/api/games?player=White"), [imported, othello.clone()]);
    assert_eq!(ann.list("/api/games?player=white&result=player_won"), vec![othello.clone()]);
    assert_eq!(ann.list("/api/games?player=Black"), [othello]);
}
