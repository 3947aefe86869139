//! Reviews, drills, hints and analysis.

use plywood::games::chess::ChessEngine;
use plywood::search::Engine as _;
use serde_json::{Value, json};

use crate::client::{Client, order, path, seated_pair, text};
use crate::harness::{Server, eventually};

pub fn of_game(game: &Value, rest: &str) -> String {
    format!("/api/games/{}{rest}", text(&game["id"]))
}

/// A finished game in which the guest held both seats.
pub fn played(guest: &Client, game: &str, moves: &str) -> Value {
    let table = moves
        .split(' ')
        .fold(guest.create(order(game, "me", "me")), |table, mv| guest.play(&table, mv));
    if table["outcome"].is_null() { guest.act(&table, "resign").ok() } else { table }
}

fn awaited_review(guest: &Client, game: &Value) -> Value {
    let done =
        || Some(guest.get(&of_game(game, "/review")).ok()).filter(|state| state["queued"] == false);
    eventually("a review", done)["review"].clone()
}

pub fn reviewed(guest: &Client, game: &Value, pupil: &str) -> Value {
    guest.post(&of_game(game, "/review"), json!({ "pupil": pupil })).ok();
    awaited_review(guest, game)
}

#[test]
fn a_mistake_is_drilled_once_and_any_good_move_solves_it() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    for moves in ["a1 b2 c3 a3", "c3 b2 a1 a3"] {
        let review = reviewed(&ann, &played(&ann, "tictactoe", moves), "second");
        assert_eq!(review["moves"][3]["label"], "blunder");
    }
    let next = ann.get("/api/drills").ok();
    assert_eq!((&next["total"], &next["due"]), (&json!(1), &json!(1)));
    let drill = format!("/api/drills/{}", text(&next["drill"]["id"]));
    bob.post(&drill, json!({"move": "a2"})).refused(404);
    ann.post(&drill, json!({"move": "b2"})).refused(400);

    let wrong = ann.post(&drill, json!({"move": "c1"})).ok();
    assert_eq!(
        (&wrong["right"], &wrong["source"], &wrong["line"][1]["id"]),
        (&json!(false), &Value::Null, &json!("a3"))
    );
    for edge in ["a2", "b1", "b3", "c2"] {
        assert!(!wrong.to_string().contains(edge), "{wrong}");
        assert_eq!(ann.post(&drill, json!({ "move": edge })).ok()["right"], true);
    }
    let later = ann.get("/api/drills").ok();
    assert!(later["drill"].is_null() && later["next_at"].is_i64(), "{later}");
    let progress = &ann.get("/api/progress").ok()["games"]["tictactoe"];
    assert_eq!(progress["kinds"], json!([["Allowing a double threat", 2]]));

    ann.send("DELETE", "/api/games", "").ok();
    assert_eq!(ann.get("/api/progress").ok()["games"], json!({}));
    assert_eq!(ann.get("/api/drills").ok()["total"], 0);
}

#[test]
fn a_game_between_people_gets_no_help_while_it_is_on() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    let table = bob.play(&ann.play(&table, "e4"), "e5");
    let copy =
        ann.post("/api/analyses", json!({"game": "chess", "position": table["position"]})).ok();
    let lines = |guest: &Client, game: &Value| {
        let mut socket = guest.connect(&of_game(game, "/analysis")).unwrap();
        socket.send(json!({"request": 1, "moves": [], "engine": true}));
        socket.until(|message| message["type"] == "lines" || message["type"] == "refused")["type"]
            == "lines"
    };
    assert!(!lines(&server.guest(), &table) && !lines(&ann, &copy));
    ann.post(&of_game(&table, "/review"), json!({})).refused(403);
    ann.post(&of_game(&copy, "/review"), json!({})).refused(403);
    ann.post(&path(&table, "/hint"), json!({})).refused(403);

    bob.act(&table, "resign").ok();
    ann.play(&ann.play(&ann.create(order("chess", "me", "me")), "e4"), "e5");
    assert!(lines(&ann, &table) && lines(&ann, &copy));
    let solo = ann.create(order("chess", "me", "computer:1"));
    assert!(
        solo["legal"]
            .as_array()
            .unwrap()
            .contains(&ann.post(&path(&solo, "/hint"), json!({})).ok()["id"])
    );
}

#[test]
fn lines_are_saved_for_their_maker_and_are_not_taken_for_the_game() {
    let server = Server::start();
    let ann = server.guest();
    let game = played(&ann, "chess", "e4 e5");
    for moves in [json!(["e4", "c5"]), json!(["e4", "c5", "Nf3"]), json!(["e4", "e5", "f4"])] {
        ann.post(&of_game(&game, "/lines"), json!({ "moves": moves })).ok();
    }
    ann.post(&of_game(&game, "/lines"), json!({"moves": ["e5"]})).refused(400);
    let pgn = |guest: &Client| guest.get(&of_game(&game, "/download?format=pgn")).body;
    assert!(pgn(&ann).contains("1. e4 e5 ( 1... e5 2. f4 ) ( 1... c5 2. Nf3 )"), "{}", pgn(&ann));
    assert!(!pgn(&server.guest()).contains("c5"));
    ann.send("DELETE", &of_game(&game, "/lines"), r#"{"moves": ["e4", "c5"]}"#).ok();
    assert!(!pgn(&ann).contains("c5") && pgn(&ann).contains("f4"));
}

#[test]
fn a_take_back_outdates_a_review() {
    let server = Server::start();
    let ann = server.guest();
    let table = ann.play(&ann.create(order("tictactoe", "me", "computer:1")), "a1");
    let table = ann.await_plies(&table, 2);
    assert!(reviewed(&ann, &table, "first").is_object());
    ann.act(&table, "takeback").ok();
    assert!(ann.get(&of_game(&table, "/review")).ok()["review"].is_null());
}

#[test]
fn a_game_that_was_reviewed_half_way_is_reviewed_again_with_all_the_others() {
    let server = Server::start();
    let ann = server.guest();
    let table = ann.play(&ann.create(order("tictactoe", "me", "computer:1")), "a1");
    let table = ann.await_plies(&table, 2);
    reviewed(&ann, &table, "first");
    ann.act(&table, "resign").ok();
    let queue_all = || ann.post("/api/reviews", json!({"player": ""})).ok()["queued"].clone();
    assert_eq!(queue_all(), 1);
    awaited_review(&ann, &table);
    assert_eq!(queue_all(), 0);
}

#[test]
fn a_long_queue_holds_up_nobody_else_and_survives_a_restart() {
    let mut server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let game =
        |round| format!("(;GM[4]SZ[15]PW[Ann]RO[{round}];B[hh];W[ih];B[hi];W[aa];B[hj];W[ao])\n");
    let games: String = (0..100).map(game).collect();
    let form =
        format!("--x\r\nContent-Disposition: form-data; name=\"file\"\r\n\r\n{games}\r\n--x--\r\n");
    ann.sending("content-type", "multipart/form-data; boundary=x")
        .send("POST", "/api/imports", &form)
        .ok();
    assert_eq!(ann.post("/api/reviews", json!({"player": "ann"})).ok()["queued"], 100);
    let queued = |guest: &Client| guest.get("/api/progress").ok()["queued"].as_u64().unwrap();

    bob.await_plies(&bob.create(order("chess", "computer:3", "me")), 1);
    assert!(reviewed(&bob, &played(&bob, "tictactoe", "a1 b1"), "second").is_object());
    assert!(queued(&ann) > 50);

    server.crash_and_restart();
    let ann = ann.at(&server);
    let before = queued(&ann);
    eventually("the next review", || (queued(&ann) < before).then_some(()));
    assert!(ann.get("/api/drills").ok()["due"].as_u64() > Some(0));
}

#[test]
fn a_waiting_review_has_a_place_and_one_that_is_asked_for_again_is_not_lost() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let moves = "e4 e5 Bc4 Nc6 Qh5 Nf6 d3 a6 a3 b6 b3 h6 h3 Ra7 Ra2 Ra8 Ra1 Rg8 Qxf7";
    let (anns, bobs) = (played(&ann, "chess", moves), played(&bob, "chess", "d4 d5 c4 e6"));
    assert_eq!(ann.post(&of_game(&anns, "/review"), json!({"pupil": "first"})).ok()["place"], 1);
    let waiting = bob.post(&of_game(&bobs, "/review"), json!({})).ok();
    let is_ann_queued =
        ann.post(&of_game(&anns, "/review"), json!({"pupil": "second"})).ok()["queued"] == true;
    assert!(!is_ann_queued || waiting["place"] == 2, "{waiting}");

    let review = awaited_review(&ann, &anns);
    let accuracy = &ann.get("/api/progress").ok()["games"]["chess"]["reviewed"][0]["accuracy"];
    assert_eq!(*accuracy, review["accuracy"]["second"]);
    assert_eq!(ann.get(&of_game(&anns, "/review")).ok()["engine"], ChessEngine::VERSION);
    assert!(awaited_review(&bob, &bobs).is_object());
}

#[test]
fn a_drill_goes_with_the_move_that_is_taken_back() {
    let server = Server::start();
    let ann = server.guest();
    let table = played(&ann, "tictactoe", "a1 b1 a2 b2 a3");
    reviewed(&ann, &table, "second");
    assert_eq!(ann.get("/api/drills").ok()["total"], 1);
    ann.submit(&table, json!({"version": table["version"], "action": "takeback", "plies": 4})).ok();
    assert_eq!(ann.get("/api/drills").ok()["total"], 0);
}

#[test]
fn review_all_keeps_a_chosen_side_corrects_a_wrong_name_and_counts_what_it_skips() {
    let server = Server::start();
    let ann = server.guest();
    let game = |first: &str| format!("(;GM[4]SZ[3]RU[tictactoe]PB[Ann]PW[Bob];B[{first}];W[ba])\n");
    let chosen = json!({"id": crate::games::upload(&ann, &game("aa")).ok()["first"]});
    let other = json!({"id": crate::games::upload(&ann, &game("cc")).ok()["first"]});
    crate::games::upload(&ann, &format!("[White \"Ann\"] {} *", "Nf3 Nf6 Ng1 Ng8 ".repeat(251)))
        .ok();
    reviewed(&ann, &chosen, "nobody");
    let pupil = |game| ann.get(&of_game(game, "/review")).ok()["pupil"].clone();
    for (player, side, too_long) in [("Bob", "second", 0), (" ANN", "first", 1)] {
        let answer = ann.post("/api/reviews", json!({ "player": player })).ok();
        assert_eq!(
            answer,
            json!({"queued": 1, "postponed": 0, "too_long": too_long, "dropped": 0})
        );
        assert_eq!([pupil(&chosen), pupil(&other)], ["nobody", side]);
    }
}

#[test]
fn review_all_under_the_right_name_drops_the_games_of_the_wrong_one() {
    let server = Server::start();
    let ann = server.guest();
    let [assumed, chosen] = ["f3 e5 g4", "g4 e6 f4"].map(|moves| {
        let pgn = format!("[White \"Bob\"][Black \"Cy\"] {moves} Qh4# 0-1");
        json!({"id": crate::games::upload(&ann, &pgn).ok()["first"]})
    });
    reviewed(&ann, &chosen, "first");
    let learnt = || (ann.get("/api/drills").ok()["total"].clone(), ann.get("/api/progress").ok());
    let of_chosen = learnt();
    let review_all = |player| ann.post("/api/reviews", json!({ "player": player })).ok();
    for _ in 0..2 {
        assert_eq!(review_all("Bob")["queued"], 1);
        awaited_review(&ann, &assumed);
        assert_eq!(review_all("")["dropped"], 0);
        assert_ne!(learnt().0, of_chosen.0);
        assert_eq!(review_all("Ann Lee")["dropped"], 1);
        assert_eq!(learnt(), of_chosen);
    }
}

#[test]
fn a_drill_numbers_its_moves_as_its_game_does() {
    let server = Server::start();
    let ann = server.guest();
    reviewed(&ann, &played(&ann, "tictactoe", "a1 b2 c3 a3"), "second");
    let drill = format!("/api/drills/{}", text(&ann.get("/api/drills").ok()["drill"]["id"]));
    let line = ann.post(&drill, json!({"move": "c1"})).ok()["line_text"].clone();
    assert!(text(&line).starts_with("2… c1 3. a3"), "{line}");
}

#[test]
fn a_game_that_is_read_names_its_players_and_explains_its_result_as_its_table_does() {
    let server = Server::start();
    let ann = server.guest();
    let read = |game: &Value| ann.get(&of_game(game, "")).ok();
    let table = ann.await_plies(&ann.create(order("othello", "computer:1", "me")), 1);
    let game = read(&table);
    assert_eq!(
        [&game["seats"]["first"]["name"], &game["seats"]["second"]["name"], &game["your_side"]],
        ["Computer, level 1", "You", "second"]
    );
    assert_eq!(game["status"], "Still being played");
    let game = read(&ann.act(&table, "abort").ok());
    assert_eq!([&game["status"], &game["reason"]], ["No result", "The game was called off"]);

    let moves = "d3 c3 b3 d2 e1 d6 d7 e3 f4";
    let import = |text: &str| json!({"id": crate::games::upload(&ann, text).ok()["first"]});
    let empties = "The 51 empty squares count for the winner";
    for game in [played(&ann, "othello", moves), import(&moves.replace(' ', ""))] {
        assert_eq!(read(&game)["reason"], format!("Neither side can move. {empties}"));
        let card = &ann.get("/api/games").ok()["tables"][0];
        assert_eq!(card["status"], format!("Black wins, 64–0. {empties}"));
    }
    for (pgn, reason) in [
        ("1. f3 e5 2. g4 Qh4# 0-1", json!("Checkmate")),
        ("[Termination \"Time forfeit\"] 1. e4 1-0", json!("Time ran out")),
        ("1. d4 1-0", Value::Null),
    ] {
        assert_eq!(read(&import(pgn))["reason"], reason);
    }
}

#[test]
fn the_analysis_board_says_how_a_line_ends() {
    let server = Server::start();
    let ann = server.guest();
    let queen = "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1";
    for (game, position, last, ending) in [
        ("chess", queen, "g5g6", json!({"text": "Draw. Stalemate.", "chance": 50.0})),
        ("chess", queen, "g5g7", json!({"text": "White wins. Checkmate.", "chance": 100.0})),
        ("chess", queen, "g5g1", Value::Null),
        ("tictactoe", "XX./OO./X.. O", "c2", json!({"chance": 0.0})),
    ] {
        let board = ann.post("/api/analyses", json!({"game": game, "position": position})).ok();
        let mut socket = ann.connect(&of_game(&board, "/analysis")).unwrap();
        socket.send(json!({"request": 1, "moves": [last]}));
        let sent = socket.next("position")["ending"].clone();
        assert_eq!(sent["chance"], ending["chance"], "{last}");
        assert!(ending["text"].is_null() || sent["text"] == ending["text"], "{sent}");
    }
}

#[test]
fn a_position_says_what_its_text_lost_or_lacked() {
    let server = Server::start();
    let ann = server.guest();
    let check = |game, position| json!({"game": game, "position": position});
    let shuffled = "rkr5/pppppppp/8/8/8/8/PPPPPPPP/RKR5 w CAca - 0 1";
    for (game, position, said) in [
        ("chess", shuffled, "Chess960"),
        ("chess", "4k3/8/8/8/8/8/8/4K2R w KQ - 0 5", "“Q”"),
        ("chess", "4k3/8/8/8/8/8/8/4K2R w K e6 0 5", "e6"),
        ("chess", "4k3/8/8/8/8/8/8/4K2R", "“w - - 0 1”"),
        ("chess", "4k3/8/8/8/8/8/8/4K2R b K", "“- 0 1”"),
    ] {
        let note = ann.post("/api/positions", check(game, position)).ok()["note"].clone();
        assert!(text(&note).contains(said), "{note}");
    }
    assert!(ann.post("/api/positions", check("chess960", shuffled)).ok()["note"].is_null());

    for castling in ["e1g1", "e1h1", "Ke1-c1"] {
        let mut asked = check("chess", "4k3/8/8/8/8/8/8/R3K2R w - - 0 1");
        asked["check_move"] = castling.into();
        assert!(ann.post("/api/positions", asked).body.contains("the right to castle"));
    }
}
