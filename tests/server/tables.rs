//! Making, finding and playing tables over HTTP.

use std::sync::Barrier;
use std::thread;

use serde_json::{Value, json};

use crate::client::{a_move, action, order, seated_pair, text, with};
use crate::harness::{Server, eventually};

#[test]
fn a_table_is_a_state_with_an_id_and_a_version() {
    let server = Server::start();
    let ann = server.guest();
    let names = json!({"first": "Аня", "second": "さくら"});
    let mine = with(order("tictactoe", "me", "me"), "position", "XX./OO./... X");
    let table = ann.create(with(with(mine, "names", names), "clock", "5+3"));
    assert_eq!((&table["game"], &table["turn"]), (&json!("tictactoe"), &json!("first")));
    assert_eq!((&table["moves"], &table["outcome"]), (&json!([]), &Value::Null));
    assert_eq!(table["start"], table["position"]);
    assert_eq!(table["legal"].as_array().unwrap().len(), 5);
    assert_eq!(table["seats"]["second"]["name"], "さくら");
    assert_eq!(table["clock"]["remaining_ms"], json!({"first": 300_000, "second": 300_000}));

    ann.play(&table, "C3");
    let won = server.visitor().read(&table);
    assert!(won["version"].as_u64() > table["version"].as_u64());
    assert_eq!((&won["moves"], &won["legal"]), (&json!(["c3"]), &json!([])));
    assert_eq!((&won["turn"], &won["outcome"]["winner"]), (&Value::Null, &json!("first")));
    assert_eq!(won["start"], table["start"]);
    for page in ["/".into(), "/healthz".into(), format!("/t/{}", text(&table["id"]))] {
        assert_eq!(server.visitor().get(&page).status, 200, "{page}");
    }
}

#[test]
fn the_computer_answers_in_every_game_and_a_takeback_is_at_once() {
    let server = Server::start();
    let ann = server.guest();
    for game in ["chess", "othello", "tictactoe"] {
        let table = ann.create(order(game, "me", "computer:1"));
        let answered = ann.await_plies(&ann.play(&table, text(&table["legal"][0])), 2);
        let back = ann.act(&answered, "takeback").ok();
        assert_eq!(back["position"], table["position"]);
        assert_eq!(ann.act(&back, "redo").ok()["moves"], answered["moves"]);
    }
}

#[test]
fn a_repeat_answers_with_the_current_table_and_a_resignation_is_never_stale() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    let later = bob.play(&ann.play(&table, "e4"), "e5");
    let repeat = ann.submit(&table, a_move(&table, "e4")).ok();
    assert_eq!((&repeat["version"], &repeat["moves"]), (&later["version"], &later["moves"]));
    let outcome = json!({"winner": "second", "reason": "resignation"});
    assert_eq!(ann.act(&table, "resign").ok()["outcome"], outcome);
}

#[test]
fn a_rematch_swaps_the_seats() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    let offered = ann.act(&ann.act(&table, "resign").ok(), "rematch").ok();
    let again = bob.read(&json!({"id": bob.act(&offered, "rematch").ok()["rematch"]}));
    assert_eq!(ann.play(&bob.play(&again, "d4"), "d5")["moves"], json!(["d2d4", "d7d5"]));
}

#[test]
fn of_two_who_join_at_once_one_gets_the_seat() {
    let server = Server::start();
    let (ann, rivals) = (server.guest(), [server.guest(), server.guest()]);
    for _ in 0..10 {
        let (table, start) = (ann.create(order("chess", "me", "open")), Barrier::new(2));
        let statuses = thread::scope(|scope| {
            let (table, start) = (&table, &start);
            let presses = rivals.each_ref().map(|rival| {
                scope.spawn(move || {
                    start.wait();
                    rival.join(table).status
                })
            });
            presses.map(|press| press.join().unwrap())
        });
        assert!(matches!(statuses, [200, 409] | [409, 200]), "{statuses:?}");
        for (rival, status) in rivals.iter().zip(statuses) {
            assert_eq!(rival.read(&table)["seats"]["second"]["yours"], status == 200);
        }
    }
}

#[test]
fn a_short_code_leads_to_a_table_until_its_seat_is_taken() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let table = ann.create(order("othello", "open", "me"));
    let code = text(&table["invitation"]["code"]);
    let lookup = |spacing| bob.get(&format!("/api/codes/{}", code.replace(' ', spacing)));
    for spacing in ["", "%20", "-"] {
        assert_eq!(lookup(spacing).ok()["id"], table["id"]);
    }
    assert_eq!(bob.get(&format!("/t/{}", text(&table["id"]))).status, 200);
    assert_eq!(bob.read(&table)["stage"], "open", "opening the link takes no seat");
    let table = bob.join(&table).ok();
    assert_eq!(lookup("").ok()["id"], table["id"], "watchers can still use the code");
    assert_eq!((text(&table["code"]), table["invitation"].is_null()), (code, true));
    bob.act(&table, "resign").ok();
    lookup("").refused(404);
    bob.get("/api/codes/12ab").refused(400);
}

#[test]
fn the_lobby_shows_only_listed_tables_that_are_not_over() {
    let server = Server::start();
    let (ann, visitor) = (server.guest(), server.visitor());
    let mut lobby = visitor.connect("/api/lobby/live").unwrap();
    ann.create(order("chess", "me", "open"));
    let listed = ann.create(with(order("gomoku", "me", "open"), "listed", true));
    assert_eq!(visitor.list("/api/lobby"), [listed["id"].clone()]);
    let shown = lobby.until(|message| message["tables"][0]["id"] == listed["id"]);
    assert_eq!(shown["tables"].as_array().unwrap().len(), 1);

    ann.act(&listed, "abort").ok();
    lobby.until(|message| message["ids"] == json!([]));
    assert_eq!((ann.list("/api/tables").len(), server.guest().list("/api/tables").len()), (2, 0));
}

#[test]
fn live_boards_keep_their_order_and_only_the_changed_one_is_sent() {
    let server = Server::start();
    let (ann, visitor) = (server.guest(), server.visitor());
    let tables = [(); 2].map(|()| ann.create(with(order("chess", "me", "me"), "listed", true)));
    let mut boards = visitor.connect("/api/lobby/live?stage=playing").unwrap();
    let ids = boards.next("lobby")["ids"].clone();
    assert_eq!((ids.as_array().unwrap().len(), visitor.list("/api/lobby").len()), (2, 0));
    for table in &tables {
        ann.play(table, "e4");
        let news = boards.next("lobby");
        assert_eq!((&news["ids"], &news["tables"][0]["id"]), (&ids, &table["id"]));
        assert!(news["tables"][1].is_null());
    }
}

#[test]
fn guessing_short_codes_is_slowed_down() {
    let server = Server::start();
    let guess = |code| server.visitor().get(&format!("/api/codes/{code}"));
    let refusal = (100_000..101_000).map(guess).find(|answer| answer.status != 404);
    refusal.expect("a limit").refused(429);
}

#[test]
fn the_maker_pauses_a_game_between_computers() {
    let server = Server::start();
    let ann = server.guest();
    let exhibition = || ann.create(order("chess", "computer:1", "computer:1"));
    let table = ann.await_plies(&exhibition(), 1);
    assert_eq!(ann.list("/api/tables"), [table["id"].clone()]);
    // The computer's next move may make an action stale.
    let insist = |name| {
        let attempt = || Some(ann.act(&ann.read(&table), name));
        eventually(name, || attempt().filter(|answer| answer.status != 409)).ok()
    };
    let paused = insist("pause");

    // Another such game gets two moves in, while this one stands still.
    ann.await_plies(&exhibition(), 2);
    assert_eq!(ann.read(&table)["version"], paused["version"]);
    server.guest().act(&paused, "resume").refused(403);
    ann.submit(&table, action(&paused, "resume")).ok();
    ann.await_plies(&table, paused["moves"].as_array().unwrap().len() + 1);
    assert_eq!(insist("abort")["outcome"]["reason"], "aborted");
}

#[test]
fn the_description_lists_the_routes() {
    let server = Server::start();
    let description = server.visitor().get("/api/openapi.json").ok();
    for (method, path) in [
        ("post", "/api/guests"),
        ("post", "/api/sessions"),
        ("get", "/api/me"),
        ("put", "/api/me"),
        ("post", "/api/me/link"),
        ("post", "/api/me/recovery"),
        ("get", "/api/tables"),
        ("post", "/api/tables"),
        ("get", "/api/tables/{id}"),
        ("post", "/api/tables/{id}/join"),
        ("post", "/api/tables/{id}/actions"),
        ("get", "/api/tables/{id}/live"),
        ("get", "/api/codes/{code}"),
        ("get", "/api/lobby"),
        ("get", "/api/lobby/live"),
        ("get", "/healthz"),
    ] {
        assert!(description["paths"][path][method].is_object(), "{method} {path}");
    }
    for reference in description.to_string().split("\"$ref\":\"#").skip(1) {
        let pointer = reference.split('"').next().unwrap();
        assert!(description.pointer(pointer).is_some(), "nothing at {pointer}");
    }
}

#[test]
fn a_balanced_opening_is_given_and_cannot_be_taken_back() {
    let server = Server::start();
    let ann = server.guest();
    let balanced = |game| with(order(game, "me", "me"), "balanced", true);
    let table = ann.create(with(with(balanced("othello"), "seed", 1), "clock", "5+0"));
    assert_eq!(table["moves"].as_array().unwrap().len(), 8);
    assert_eq!((&table["turn"], &table["clock"]["running"]), (&json!("first"), &Value::Null));
    assert_ne!(ann.create(with(balanced("othello"), "seed", 2))["moves"], table["moves"]);

    let moved = ann.play(&table, text(&table["legal"][0]));
    let path = format!("/api/tables/{}/actions", text(&table["id"]));
    ann.post(&path, with(action(&moved, "takeback"), "plies", 2)).refused(400);
    assert_eq!(ann.post(&path, action(&moved, "takeback")).ok()["moves"], table["moves"]);

    assert!(ann.post("/api/tables", balanced("chess")).refused(400).contains("no balanced"));
    let both = with(balanced("othello"), "position", table["position"].clone());
    assert!(ann.post("/api/tables", both).refused(400).contains("not both"));
}
