//! Challenges, and what a bot does at the table.

use serde_json::json;

use super::{add_bot, online_bot, seated_bots};
use crate::client::{order, text};
use crate::harness::{Server, eventually};
use crate::tournaments::{Event, settings};

#[test]
fn a_person_challenges_a_bot_which_is_told_the_legal_moves() {
    let server = Server::start();
    let (ann, (bot, mut events)) = (server.guest(), online_bot(&server, "Robbie"));
    assert_eq!(ann.get("/api/opponents").ok()["bots"][0]["name"], "Robbie");
    let table = std::thread::scope(|scope| {
        let making = scope.spawn(|| ann.create(order("othello", "bot:robbie", "me")));
        let challenge = events.next("challenge")["challenge"].take();
        assert_eq!(challenge["variant"]["key"], "othello");
        server.guest().join(&challenge).refused(403);
        bot.answer(&challenge, "accept").ok();
        making.join().unwrap()
    });
    let start = events.next("gameStart")["game"].take();
    assert_eq!((&start["id"], &start["color"]), (&table["id"], &json!("black")));

    let mut game = bot.watch(&table);
    let full = game.message().unwrap();
    assert_eq!(
        (&full["black"]["name"], &full["black"]["title"]),
        (&json!("Robbie"), &json!("BOT"))
    );
    let mut legal = Vec::from_iter(full["state"]["legal"].as_array().unwrap().iter().map(text));
    legal.sort_unstable();
    assert_eq!(legal, ["c4", "d3", "e6", "f5"]);
    bot.in_game(&table, "move/a1").refused(400);
    bot.in_game(&table, "move/f5").ok();
    let table = ann.play(&ann.read(&table), "d6");
    assert_eq!(table["seats"]["first"]["player"], "bot");
    assert_eq!(game.until(|state| state["isMyTurn"] == true)["moves"], "f5 d6");

    ann.act(&table, "resign").ok();
    let end = game.next("gameState");
    assert_eq!((&end["status"], &end["winner"]), (&json!("resign"), &json!("black")));
    assert_eq!(game.message(), None);
    assert_eq!(events.next("gameFinish")["game"]["id"], table["id"]);
}

#[test]
fn a_challenge_is_declined_with_its_reason_or_withdrawn() {
    let server = Server::start();
    let ((ada, mut adas), (bit, mut bits)) =
        (online_bot(&server, "Ada"), online_bot(&server, "Bit"));
    let challenge = ada.challenge("Bit", json!({"clock.limit": 60, "clock.increment": 0})).ok();
    assert_eq!(bits.next("challenge")["challenge"]["speed"], "bullet");
    assert_eq!(adas.next("challenge")["challenge"]["direction"], "out");
    assert_eq!(bit.get("/api/challenge").ok()["in"][0]["id"], challenge["id"]);
    bit.send(
        "POST",
        &format!("/api/challenge/{}/decline", text(&challenge["id"])),
        "reason=tooFast",
    )
    .ok();
    assert_eq!(adas.next("challengeDeclined")["challenge"]["declineReasonKey"], "toofast");
    bit.answer(&challenge, "accept").refused(409);

    let challenge = ada.challenge("Bit", json!({"variant": "renju"})).ok();
    bits.next("challenge");
    ada.answer(&challenge, "cancel").ok();
    assert_eq!(bits.next("challengeCanceled")["challenge"]["id"], challenge["id"]);

    ada.challenge("Ada", json!({})).refused(400);
    ada.challenge("Nobody", json!({})).refused(404);
    drop(bits);
    eventually("Bit to go", || {
        (ada.get("/api/users/status?ids=bit").ok()[0]["online"] == false).then_some(())
    });
    ada.challenge("Bit", json!({})).refused(409);
}

#[test]
fn a_move_that_is_sent_twice_counts_once() {
    let server = Server::start();
    let (white, black, game) = seated_bots(&server);
    for (bot, call) in
        [(&white, "move/e2e4"), (&white, "move/e2e4"), (&black, "move/e7e5"), (&white, "move/e2e4")]
    {
        bot.in_game(&game, call).ok();
    }
    black.in_game(&game, "move/d7d5").refused(409);
    assert_eq!(white.watch(&game).next("gameFull")["state"]["moves"], "e2e4 e7e5");
}

#[test]
fn draws_and_takebacks_are_offered_and_answered() {
    let server = Server::start();
    let (white, (black, _online)) = (add_bot(&server, "Ada"), online_bot(&server, "Bit"));
    let game = white.challenge("Bit", json!({"color": "white"})).ok();
    black.answer(&game, "accept").ok();
    let mut seen = black.watch(&game);
    for (bot, call) in [
        (&white, "move/e2e4"),
        (&black, "move/e7e5"),
        (&white, "move/d1h5"),
        (&white, "takeback/yes"),
    ] {
        bot.in_game(&game, call).ok();
    }
    seen.until(|state| state["wtakeback"] == true);
    black.in_game(&game, "takeback/yes").ok();
    seen.until(|state| state["moves"] == "e2e4 e7e5");
    white.in_game(&game, "move/g1f3?offeringDraw=true").ok();
    seen.until(|state| state["wdraw"] == true);
    black.in_game(&game, "move/b8c6?offeringDraw=true").ok();
    seen.until(|state| state["status"] == "draw");
    assert!(white.get(&format!("/game/export/{}", text(&game["id"]))).body.contains("1/2-1/2"));
}

#[test]
fn a_rated_game_moves_both_bots_ratings() {
    let server = Server::start();
    let (white, black, game) = seated_bots(&server);
    for (ply, id) in ["f2f3", "e7e5", "g2g4", "d8h4"].into_iter().enumerate() {
        [&white, &black][ply % 2].in_game(&game, &format!("move/{id}")).ok();
    }
    assert_eq!(white.watch(&game).next("gameFull")["state"]["status"], "mate");
    let rating =
        |name| white.get(&format!("/api/user/{name}")).ok()["perfs"]["blitz"]["rating"].as_u64();
    eventually("the ratings", || (rating("bit") > rating("ada")).then_some(()));
}

#[test]
fn streams_begin_with_the_present_state_after_a_crash() {
    let mut server = Server::start();
    let (white, black, game) = seated_bots(&server);
    white.in_game(&game, "move/e2e4").ok();
    server.crash_and_restart();
    let black = black.at(&server);
    let start = black.events().next("gameStart")["game"].take();
    assert_eq!((&start["id"], &start["isMyTurn"]), (&game["id"], &json!(true)));
    assert_eq!(black.watch(&game).next("gameFull")["state"]["moves"], "e2e4");
    black.in_game(&game, "move/c7c5").ok();
}

#[test]
#[ignore = "needs PostgreSQL"]
fn bots_on_different_nodes_play_each_other() {
    let one = Server::start();
    let other = Server::on(one.database.clone(), &[]);
    let (white, (black, mut events)) = (add_bot(&one, "Ada"), online_bot(&other, "Bit"));
    let game = white.challenge("Bit", json!({"color": "white"})).ok();
    black.answer(&events.next("challenge")["challenge"], "accept").ok();
    let mut seen = black.watch(&game);
    white.in_game(&game, "move/e2e4").ok();
    seen.until(|state| state["moves"] == "e2e4");
    black.clone().at(&one).in_game(&game, "move/e7e5").ok();
    black.in_game(&game, "move/e7e5").ok();
    seen.until(|state| state["moves"] == "e2e4 e7e5");

    // The stream that it opens here closes the one on the other node.
    black.at(&one).events().next("gameStart");
    while events.message().is_some() {}
}

#[test]
fn only_a_tournament_that_allows_bots_seats_them() {
    let server = Server::start();
    let ((ada, mut events), bit) = (online_bot(&server, "Ada"), add_bot(&server, "Bit"));
    let join = |event: &Event| bit.send("POST", &format!("/api/tournament/{}/join", event.id), "");
    join(&Event::new(&server.guest(), settings("arena", "gomoku"))).refused(403);

    let mut allowing = settings("arena", "gomoku");
    allowing["bots"] = true.into();
    let event = Event::new(&server.guest(), allowing);
    event.act(json!({"action": "enter", "entrants": [{"name": "ada"}]}));
    join(&event).ok();
    event.act(json!({"action": "start", "round": 1}));
    let game = events.next("gameStart")["game"].take();
    assert_eq!(ada.watch(&game).next("gameFull")["tournamentId"], event.id);
    ada.in_game(&game, "resign").ok();
    assert_ne!(events.next("gameStart")["game"]["id"], game["id"]);
    assert_eq!(event.points(), json!({"BOT Bit": 2.0, "BOT Ada": 0.0}));
}

#[test]
fn a_board_seeks_a_game_and_plays_as_its_owner() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let board =
        server.visitor().bearing(text(&ann.post("/api/me/board-token", json!({})).ok()["token"]));
    let (mut events, _seek) = (board.events(), board.stream("POST", "/api/board/seek"));
    let table = bob.join(&json!({"id": bob.list("/api/lobby")[0]})).ok();
    let is_white = events.next("gameStart")["game"]["color"] == "white";
    let (table, id) = if is_white { (table, "e2e4") } else { (bob.play(&table, "e4"), "e7e5") };
    board.send("POST", &format!("/api/board/game/{}/move/{id}", text(&table["id"])), "").ok();
    assert_eq!(ann.read(&table)["moves"].as_array().unwrap().last(), Some(&json!(id)));

    ann.send("DELETE", "/api/me/board-token", "").ok();
    board.get("/api/account").refused(401);
}
