//! The outside engines that a host has named.

use serde_json::json;
use tempfile::TempDir;

use crate::client::{order, text};
use crate::coach::of_game;
use crate::harness::{Server, run};

const PLYWOOD: &str = env!("CARGO_BIN_EXE_plywood");

#[test]
fn an_engine_of_each_protocol_is_offered_and_plays() {
    let engines = [
        ("chess", format!("U=uci:{PLYWOOD} engine chess --level 1")),
        ("othello", format!("N=nboard:{PLYWOOD} engine othello --level 1")),
        ("othello", format!("G=gtp:{PLYWOOD} engine othello --protocol gtp --level 1")),
        ("gomoku", format!("P=pbrain:{PLYWOOD} engine gomoku --level 1")),
    ];
    let options = Vec::from_iter(engines.iter().flat_map(|(_, engine)| ["--engine", engine]));
    let server = Server::start_with(&options);
    let ann = server.guest();
    let offered = ann.get("/api/opponents");
    assert!(!offered.body.contains(PLYWOOD));
    assert_eq!(offered.ok()["engines"][1], json!({"name": "N", "games": ["othello"]}));
    for (game, engine) in engines {
        let table =
            ann.await_plies(&ann.create(order(game, &format!("engine:{}", &engine[..1]), "me")), 1);
        let table = ann.await_plies(&ann.play(&table, text(&table["legal"][0])), 3);
        assert_eq!(table["notice"], json!(null), "{engine}");
    }
    ann.post("/api/tables", order("othello", "engine:U", "me")).refused(400);
    ann.post("/api/tables", order("chess", &format!("uci:{PLYWOOD}"), "me")).refused(400);
}

#[test]
fn the_game_goes_on_when_an_engine_fails_and_the_table_says_how() {
    let faults = [
        ("exit", "crashed"),
        (":", "did not answer in time"),
        ("echo bestmove a1a8", "a legal move"),
    ];
    for (on_go, words) in faults {
        let folder = TempDir::new().unwrap();
        let script = folder.path().join("engine");
        let answers = format!("uci) echo uciok;; isready) echo readyok;; go) {on_go};;");
        std::fs::write(
            &script,
            format!("while read -r command rest; do case $command in {answers} esac; done"),
        )
        .unwrap();
        let server =
            Server::start_with(&["--engine", &format!("Rogue=uci:sh {}", script.display())]);
        let ann = server.guest();
        let table = ann.await_plies(&ann.create(order("chess", "engine:Rogue", "me")), 1);
        let notice = text(&table["notice"]["text"]);
        assert!(notice.contains("Rogue") && notice.contains(words), "{notice}");
        assert_eq!(table["stage"], "playing");
    }
}

#[test]
fn an_engine_that_is_not_there_is_reported_before_a_game_begins() {
    let server = Server::start_with(&["--engine", "Gone=uci:/no/such/engine"]);
    let message =
        server.guest().post("/api/tables", order("chess", "me", "engine:Gone")).refused(400);
    assert!(message.contains("Gone") && !message.contains("/no/such"), "{message}");
    for wrong in [["--engine", "stockfish"], ["--engine-option", "Nobody:Hash=1"]] {
        assert!(!run(&[&["serve"], &wrong[..]].concat()).status.success());
    }
}

#[test]
fn the_analysis_board_takes_its_lines_from_the_engine_that_is_asked_for() {
    let (uci, gtp) = (
        format!("U=uci:{PLYWOOD} engine chess"),
        format!("G=gtp:{PLYWOOD} engine othello --protocol gtp --level 1"),
    );
    let server =
        Server::start_with(&["--engine", &uci, "--engine", &gtp, "--engine", "Dead=uci:true"]);
    let ann = server.guest();
    let ask = |game, engine, moves: &[&str]| {
        let board = ann.post("/api/analyses", json!({"game": game})).ok();
        let mut socket = ann.connect(&of_game(&board, "/analysis")).unwrap();
        socket
            .send(json!({"request": 1, "moves": moves, "engine": true, "outside_engine": engine}));
        socket.until(|message| ["lines", "refused"].contains(&text(&message["type"])))
    };
    let mate = ask("chess", "U", &["f2f3", "e7e5", "g2g4"])["lines"][0].take();
    assert_eq!((&mate["moves"], &mate["chance"]), (&json!(["d8h4"]), &json!(0.0)));
    assert_eq!(ask("othello", "G", &[])["lines"][0]["score"], "");
    assert!(text(&ask("chess", "Dead", &[])["message"]).starts_with("Dead "));
    assert_eq!(ask("chess", "G", &[])["error"], "no_such_engine");
}
