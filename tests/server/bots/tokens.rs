//! What a token opens, and what one bot can't take from others.

use serde_json::json;

use super::{add_bot, command, online_bot, seated_bots};
use crate::client::{order, seated_pair, text, with};
use crate::fair_play::{OPENING, live_game};
use crate::harness::{Server, run};

#[test]
fn a_token_opens_nothing_but_its_bots_games() {
    let server = Server::start();
    let (bot, (_, _, table)) = (add_bot(&server, "Robbie"), seated_pair(&server));
    let tried = bot.send("POST", "/api/token/test", format!("{},wrong", bot.token())).ok();
    assert!(text(&tried[bot.token()]["scopes"]).contains("bot:play") && tried["wrong"].is_null());

    bot.in_game(&table, "move/e2e4").refused(404);
    bot.get(&format!("/api/bot/game/stream/{}", text(&table["id"]))).refused(404);
    bot.get(&format!("/game/export/{}", text(&table["id"]))).refused(404);
    bot.post("/api/tables", order("chess", "me", "me")).refused(401);
    bot.post("/api/me/recovery", json!({})).refused(401);
    let stored = format!("secrets WHERE hash LIKE '%{}%'", bot.token());
    assert_eq!(server.database.count(&stored), 0);
}

#[test]
fn a_revoked_token_is_refused_and_its_streams_end() {
    let server = Server::start();
    let (bot, mut events) = online_bot(&server, "Robbie");
    assert_eq!(command(&server, &["list", "--lang", "en"]), "Robbie\tconnected");
    let renewed = server.visitor().bearing(&command(&server, &["token", "robbie"]));
    bot.get("/api/account").refused(401);
    assert_eq!(events.message(), None);
    assert_eq!(renewed.get("/api/account").ok()["username"], "Robbie");

    command(&server, &["remove", "Robbie"]);
    renewed.get("/api/account").refused(401);
    add_bot(&server, "Robbie").get("/api/account").ok();
}

#[test]
fn a_name_that_is_taken_or_is_no_part_of_an_address_is_refused() {
    let server = Server::start();
    add_bot(&server, "Робби");
    let [option, store] = server.database.option();
    for name in ["РОББИ", "a/b", "two words", "AI", "x"] {
        let output = run(&["bot", "add", name, &option, &store]);
        assert!(!output.status.success() && output.stdout.is_empty(), "{name}");
    }
}

#[test]
fn nobody_takes_up_all_of_a_bot_or_risks_its_rating_unasked() {
    let server = Server::start();
    let (ann, (bot, _online), _other) =
        (server.guest(), online_bot(&server, "Ada"), online_bot(&server, "Bit"));
    ann.post("/api/tables", with(order("chess", "bot:Bit", "bot:Ada"), "rated", true)).refused(400);
    (0..4).for_each(|_| drop(bot.answer(&ann.challenge("Ada", json!({})).ok(), "accept").ok()));
    ann.challenge("Ada", json!({})).refused(429);
    server.guest().challenge("Ada", json!({})).ok();
}

#[test]
fn a_bot_plays_no_position_of_its_challengers_live_game() {
    let server = Server::start();
    let ((ann, tables), _online) =
        (live_game(&server, "chess", OPENING), online_bot(&server, "Ada"));
    let position = &tables[12]["position"];
    ann.post("/api/tables", with(order("chess", "bot:Ada", "me"), "position", position.clone()))
        .refused(403);
    ann.challenge("Ada", json!({"fen": position})).refused(403);
    server.guest().challenge("Ada", json!({"fen": position})).ok();
}

#[test]
fn a_bot_that_hoards_streams_or_challenges_uses_up_only_its_own() {
    let server = Server::start();
    let (white, black, game) = seated_bots(&server);
    let _hoard = Vec::from_iter((0..64).map(|_| white.watch(&game)));
    white.get("/api/stream/event").refused(429);
    let _online = black.events();
    (0..5).for_each(|_| drop(white.challenge("Bit", json!({})).ok()));
    white.challenge("Bit", json!({})).refused(429);

    let mut seen = black.watch(&game);
    white.in_game(&game, "move/e2e4").ok();
    seen.until(|state| state["moves"] == "e2e4");
    add_bot(&server, "Cog").challenge("Bit", json!({})).ok();
}
