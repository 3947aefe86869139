//! No engine helps a player in their own live game, however they bring it there.

use serde_json::{Value, json};

use crate::client::{Client, order, text, with};
use crate::coach::{of_game, played, reviewed};
use crate::games::upload;
use crate::harness::Server;

pub const OPENING: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5";

/// Ann, and each version of her game against Bob.
pub fn live_game(server: &Server, game: &str, moves: &str) -> (Client, Vec<Value>) {
    let players = [server.guest(), server.guest()];
    let mut tables = vec![players[1].join(&players[0].create(order(game, "me", "open"))).ok()];
    for (ply, text) in moves.split(' ').enumerate() {
        tables.push(players[ply % 2].play(&tables[ply], text));
    }
    (players[0].clone(), tables)
}

fn gets_lines(guest: &Client, game: &str, position: &Value, moves: &[&str]) -> bool {
    let board = guest.post("/api/analyses", json!({"game": game, "position": position})).ok();
    let mut socket = guest.connect(&of_game(&board, "/analysis")).unwrap();
    socket.send(json!({"request": 1, "moves": moves, "engine": true}));
    socket.until(|message| message["type"] == "lines" || message["type"] == "refused")["type"]
        == "lines"
}

#[test]
fn nearby_positions_copies_and_the_computer_give_no_help() {
    let server = Server::start();
    let (ann, tables) = live_game(&server, "chess", OPENING);
    let (now, before) = (&tables[12]["position"], &tables[11]["position"]);
    let after = &ann
        .post("/api/positions", json!({"game": "chess", "position": now, "moves": ["Bb3"]}))
        .ok()["position"];
    for (game, position) in [("chess", now), ("chess", before), ("chess", after), ("chess960", now)]
    {
        assert!(!gets_lines(&ann, game, position, &[]), "{game} {position}");
        ann.post(
            "/api/tables",
            with(order(game, "computer:10", "me"), "position", position.clone()),
        )
        .refused(403);
    }
    assert!(!gets_lines(&ann, "chess", now, &["Bb3", "d6", "c3", "O-O", "h3", "Nb8"]));
    let copy =
        json!({"id": upload(&ann, &format!("{OPENING} Bb3 d6 c3 O-O h3 Nb8 d4")).ok()["first"]});
    ann.post(&of_game(&copy, "/review"), json!({})).refused(403);

    assert!(gets_lines(&server.guest(), "chess", now, &[]));
    assert!(gets_lines(&ann, "chess", &tables[3]["position"], &["d6"]));
}

#[test]
fn another_name_for_the_same_board_gives_no_help() {
    let server = Server::start();
    let (ann, _) = live_game(&server, "gomoku", "h8 i9");
    for game in ["mnk:15x15x5", "gomoku-exact", "renju"] {
        assert!(!gets_lines(&ann, game, &Value::Null, &["h8", "i9"]), "{game}");
    }
}

#[test]
fn a_game_that_has_just_begun_locks_no_other_with_its_opening() {
    let server = Server::start();
    let (ann, _) = live_game(&server, "chess", "e4 e5");
    assert!(gets_lines(&ann, "chess", &Value::Null, &OPENING.split(' ').collect::<Vec<_>>()));
    assert!(gets_lines(&ann, "chess", &Value::Null, &[]));
}

#[test]
fn a_longer_copy_of_an_opening_is_not_reviewed_but_an_earlier_game_with_it_is() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let import = |moves: &str| json!({"id": upload(&ann, moves).ok()["first"]});
    let opening = "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5";
    let earlier = import(&format!("{opening} Ng4 d5 Bxd5 Bxg4"));
    let mut table = bob.join(&ann.create(order("chess", "me", "open"))).ok();
    for (player, text) in [&ann, &bob].into_iter().cycle().zip(opening.split(' ')) {
        table = player.play(&table, text);
    }
    let copy = import(&format!("{opening} Nxf7 Qxg2 Rf1"));
    let refusal = ann.post(&of_game(&copy, "/review"), json!({}));
    assert!(refusal.body.contains("another game of yours"), "{}", refusal.body);
    ann.post(&of_game(&earlier, "/review"), json!({})).ok();
    ann.post(&of_game(&import("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6"), "/review"), json!({})).ok();
}

#[test]
fn a_drill_that_would_help_is_passed_over() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let drills = |moves| {
        reviewed(&ann, &played(&ann, "tictactoe", moves), "second");
        ann.get("/api/drills").ok()
    };
    drills("b2 a1 c3 a2");
    let next = drills("a1 b2 c3 a3");
    assert_eq!((&next["due"], &next["withheld"]), (&json!(2), &json!(0)));

    let table = bob.join(&ann.create(order("tictactoe", "me", "open"))).ok();
    ann.play(&bob.play(&ann.play(&table, "a1"), "b2"), "c3");
    let other = ann.get("/api/drills").ok();
    assert_eq!((&other["due"], &other["withheld"]), (&json!(1), &json!(1)));
    ann.post(&format!("/api/drills/{}", text(&other["drill"]["id"])), json!({})).ok();
}
