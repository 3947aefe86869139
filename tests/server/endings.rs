//! Practice in endings, and exact values on the analysis board and in reviews.

use serde_json::{Value, json};

use crate::client::{Client, order, text, with};
use crate::coach::{of_game, reviewed};
use crate::games::upload;
use crate::harness::{Server, eventually, run};

const NO_SUCH_ENDING: &str = "There is no such ending to practise.";
const OTHER_POSITION: &str =
    "That position doesn’t belong to this ending: its pieces or its result are different.";
const QUEEN: &str = "/api/endings/chess/win-kq-k";
const MATE_IN_ONE: &str = "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1";
const STALEMATED: &str =
    r#"[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qf2 Kg8 2. Qf3 Kh8 3. Qf7 1/2-1/2"#;

fn answer(guest: &Client, position: &str, text: &str) -> Value {
    let answer = json!({"difficulty": "easy", "position": position, "move": text});
    guest.post(&format!("{QUEEN}/moves"), answer).ok()
}

fn easy_queen(guest: &Client) -> Value {
    guest.get("/api/endings/chess").ok()["groups"][0]["endings"][2]["levels"][0].take()
}

/// The first message with the tables' values, or the refusal.
fn look_up(guest: &Client, position: &str) -> (Value, crate::client::Socket) {
    let board = guest.post("/api/analyses", json!({"game": "chess", "position": position})).ok();
    let mut socket = guest.connect(&of_game(&board, "/analysis")).unwrap();
    socket.send(json!({"request": 1, "moves": [], "tablebase": true, "engine": true}));
    (socket.until(|it| it["type"] == "tablebase" || it["type"] == "refused"), socket)
}

#[test]
fn only_first_clean_attempts_count_towards_mastery_and_they_survive_a_restart() {
    let mut server = Server::start();
    let ann = server.guest();
    let with_queen_on = |rank: &str| format!("7k/8/6K1/8/8/8/8/{rank} w - - 0 1");
    assert_eq!(answer(&ann, MATE_IN_ONE, "Qf7")["right"], false);
    assert_eq!(answer(&ann, MATE_IN_ONE, "Qf8#")["over"], true);
    let hinted = json!({"difficulty": "easy", "position": with_queen_on("4Q3"), "step": "idea"});
    ann.post(&format!("{QUEEN}/hint"), hinted).ok();
    answer(&ann, &with_queen_on("4Q3"), "Qe8#");
    assert_eq!(easy_queen(&ann)["streak"], 0);

    for (rank, mate, streak) in
        [("3Q4", "Qd8#", 1), ("3Q4", "Qd8#", 1), ("2Q5", "Qc8#", 2), ("1Q6", "Qb8#", 3)]
    {
        // Attempts are ordered by the millisecond.
        std::thread::sleep(std::time::Duration::from_millis(2));
        assert_eq!(
            answer(&ann, &with_queen_on(rank), mate)["ending"]["levels"][0]["streak"],
            streak
        );
    }
    server.crash_and_restart();
    let ann = ann.at(&server);
    assert_eq!(easy_queen(&ann)["mastered"], true);
    assert_eq!(easy_queen(&server.guest())["streak"], 0);
    assert_eq!(ann.post(QUEEN, json!({})).ok()["difficulty"], "medium");
    assert_eq!(ann.get("/api/drills").ok()["due"], 0);
}

#[test]
fn a_seed_repeats_a_position_and_bad_input_is_refused() {
    let server = Server::start();
    let ann = server.guest();
    for path in [QUEEN, "/api/endings/othello/win-6"] {
        let position = |seed| ann.post(path, json!({"seed": seed})).ok()["position"].take();
        assert_eq!(position(1), position(1));
        assert_ne!(position(1), position(2));
    }
    assert_eq!(ann.get("/api/endings/gomoku").refused(404), NO_SUCH_ENDING);
    assert_eq!(ann.post("/api/endings/chess/win-k-k", json!({})).refused(404), NO_SUCH_ENDING);
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let won_pawn = "4k3/8/4K3/4P3/8/8/8/8 b - - 0 1";
    for (path, position) in [(QUEEN, start), ("/api/endings/chess/hold-k-kp", won_pawn)] {
        let refusal = ann.post(path, json!({"position": position}));
        assert_eq!(refusal.refused(400), OTHER_POSITION);
    }
    let past_the_end = json!({"difficulty": "easy", "position": MATE_IN_ONE, "progress": ["f1f8"]});
    assert_eq!(
        ann.post(&format!("{QUEEN}/moves"), past_the_end).refused(400),
        "Those moves don’t lead to a position of this exercise."
    );
}

#[test]
fn the_board_lists_every_move_best_first_and_the_engine_agrees() {
    let server = Server::start();
    let (message, mut socket) = look_up(&server.guest(), MATE_IN_ONE);
    assert_eq!(message["values"]["text"], "White wins in 1");
    let moves = message["values"]["moves"].as_array().unwrap();
    let words = |it: &Value| format!("{} {}", text(&it["notation"]), text(&it["text"]));
    assert_eq!(words(&moves[0]), "Qf8# Win in 1");
    assert!(moves.iter().any(|it| words(it) == "Qf7 Draw"));
    assert!(moves.is_sorted_by_key(|it| it["plies"].as_u64().unwrap_or(u64::MAX)));
    let line = &socket.next("lines")["lines"][0];
    assert_eq!((&line["score"], &line["chance"]), (&json!("White wins in 1"), &json!(100.0)));

    let (message, mut socket) = look_up(&server.guest(), "8/4k3/4P3/4K3/8/8/8/8 b - - 0 1");
    assert_eq!(message["values"]["result"], "draw");
    assert_eq!(socket.next("lines")["lines"][0]["chance"], 50.0);
}

#[test]
fn the_tables_give_no_help_in_a_live_game() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let table =
        bob.join(&ann.create(with(order("chess", "me", "open"), "position", MATE_IN_ONE))).ok();
    let table = bob.play(&ann.play(&table, "Qf2"), "Kg8");
    let position = text(&table["position"]);
    assert_eq!(look_up(&ann, position).0["error"], "no_help_with_position");
    let asked = json!({"difficulty": "easy", "position": position});
    for rest in ["", "/moves", "/hint"] {
        ann.post(&format!("{QUEEN}{rest}"), asked.clone()).refused(403);
    }
    assert_eq!(look_up(&server.guest(), position).0["type"], "tablebase");
}

#[test]
fn a_review_and_its_retry_go_by_the_tables() {
    let server = Server::start();
    let ann = server.guest();
    let game = json!({"id": upload(&ann, STALEMATED).ok()["first"]});
    let moves = reviewed(&ann, &game, "first")["moves"].take();
    let kinds = Value::from_iter(moves.as_array().unwrap().iter().map(|it| it["kind"].clone()));
    assert_eq!(kinds, json!(["misses_mate", null, null, null, "win_to_draw"]));
    // Qa3 keeps the win, but misses the mate in one as Qf2 did.
    for (text, is_right) in [("Qa3", false), ("Qb3", false), ("Qf8#", true)] {
        let grade = ann.post(&of_game(&game, "/mistakes/4"), json!({"move": text})).ok();
        assert_eq!(grade["right"], is_right, "{grade}");
    }
}

#[test]
fn a_syzygy_folder_that_is_missing_is_reported_and_work_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let (missing, file) = (folder.path().join("nowhere"), folder.path().join("game.pgn"));
    let missing = missing.to_str().unwrap();
    let server = Server::start_with(&["--syzygy", missing]);
    eventually("the warning", || server.log().contains(missing).then_some(()));
    assert_eq!(look_up(&server.guest(), MATE_IN_ONE).0["values"]["result"], "win");

    std::fs::write(&file, "1. f3 e5 2. g4 Qh4# 0-1").unwrap();
    let output = run(&["review", file.to_str().unwrap(), "--syzygy", missing]);
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains(missing));
}

#[test]
fn a_damaged_syzygy_file_is_reported_and_its_positions_are_left_to_the_engine() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("KQRvKR.rtbw"), [7; 4112]).unwrap();
    let server = Server::start_with(&["--syzygy", folder.path().to_str().unwrap()]);
    let (ann, position) = (server.guest(), "4k3/7r/8/8/8/8/8/RQ2K3 w - - 0 1");
    let board = ann.post("/api/analyses", json!({"game": "chess", "position": position})).ok();
    let mut socket = ann.connect(&of_game(&board, "/analysis")).unwrap();
    socket.send(json!({"request": 1, "moves": [], "tablebase": true, "engine": true}));
    assert_eq!(socket.next("position")["in_tablebase"], false);
    assert_ne!(socket.next("lines")["depth"], 0);
    eventually("the warning", || server.log().contains("KQRvKR.rtbw").then_some(()));
}
