//! Several servers on one PostgreSQL database. `scripts/with-postgres` runs these.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{a_move, order, seated_pair, text, with};
use crate::database::Database;
use crate::harness::{Server, eventually, run};
use crate::line::Line;

fn two_nodes() -> (Server, Server) {
    let one = Server::start();
    let other = Server::on(one.database.clone(), &[]);
    (one, other)
}

#[test]
#[ignore = "needs PostgreSQL"]
fn players_on_different_nodes_see_each_other_and_the_lobby() {
    let (one, other) = two_nodes();
    let (ann, bob) = (one.guest(), other.guest());
    let mut lobby = bob.connect("/api/lobby/live").unwrap();
    let table = ann.create(with(order("chess", "me", "open"), "listed", true));
    lobby.until(|news| news["ids"][0] == table["id"]);
    let (mut anns, mut bobs) = (ann.follow(&table), bob.follow(&table));
    let table = bob.join(&table).ok();
    let is_there = |seen: &serde_json::Value| {
        seen["stage"] == "playing" && seen["seats"]["second"]["away"] == false
    };
    anns.until(is_there);
    anns.send(a_move(&table, "e4"));
    bobs.until(|seen| seen["moves"] == json!(["e2e4"]) && seen["seats"]["first"]["away"] == false);
    drop(bobs);
    anns.until(|seen| seen["seats"]["second"]["away"] == true);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn of_two_moves_at_once_on_different_nodes_one_is_made() {
    let (one, other) = two_nodes();
    let ann = one.guest();
    let (nodes, mut table) =
        ([ann.clone(), ann.clone().at(&other)], ann.create(order("gomoku", "me", "me")));
    for ply in 1..=8 {
        let mut statuses = std::thread::scope(|scope| {
            let (table, nodes) = (&table, &nodes);
            let race = |node: usize| {
                scope.spawn(move || {
                    nodes[node].submit(table, a_move(table, text(&table["legal"][node]))).status
                })
            };
            [0, 1].map(race).map(|racer| racer.join().unwrap())
        });
        statuses.sort_unstable();
        table = ann.read(&table);
        assert_eq!((statuses, table["moves"].as_array().unwrap().len()), ([200, 409], ply));
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn another_node_takes_over_the_computer_the_clock_and_a_review() {
    let (one, other) = two_nodes();
    let ann = one.guest();
    let moves = |table, moves: &str| moves.split(' ').fold(table, |table, mv| ann.play(&table, mv));
    let finished =
        ann.act(&moves(ann.create(order("gomoku", "me", "me")), "h8 a1 i9 o1"), "resign").ok();
    let timed = moves(ann.create(with(order("chess", "me", "me"), "clock", "4s+0")), "e4 e5");
    ann.play(&ann.create(order("chess", "me", "computer:10")), "h3");
    let review = format!("/api/games/{}/review", text(&finished["id"]));
    ann.post(&review, json!({})).ok();
    drop(one);

    // Lists bring no table into memory, so what happens here happens unasked.
    let ann = ann.at(&other);
    let cards = || ann.get("/api/tables").ok()["tables"].clone();
    eventually("the computer and the flag", || {
        Some(cards()).filter(|all| all[0]["your_turn"] == true && all[1]["stage"] == "over")
    });
    let flagged = ann.read(&timed);
    assert_eq!((&flagged["outcome"]["reason"], &flagged["version"]), (&json!("time"), &json!(4)));
    eventually("the review", || ann.get(&review).ok()["review"].as_object().map(drop));
}

/// Has the database fail for five seconds of a timed game.
fn goes_on_after(refusal: &str, set_failing: impl Fn(&Database, bool)) {
    let (one, other) = two_nodes();
    let (ann, bob) = (one.guest(), other.guest());
    let table = ann.create(with(order("chess", "me", "open"), "clock", "1+0"));
    let began = Instant::now();
    let table = bob.play(&ann.play(&bob.join(&table).ok(), "e4"), "e5");
    let (mut anns, mut bobs) = (ann.follow(&table), bob.follow(&table));

    set_failing(&one.database, true);
    anns.send(a_move(&table, "Nf3"));
    assert_eq!(anns.next("refused")["error"], refusal);
    assert_eq!(other.visitor().get("/healthz").status == 503, refusal == "store_failed");
    std::thread::sleep(Duration::from_secs(5));
    set_failing(&one.database, false);

    let made = eventually("the database", || {
        Some(ann.submit(&table, a_move(&table, "Nf3"))).filter(|answer| answer.status == 200)
    })
    .ok();
    bobs.until(|seen| seen["moves"] == json!(["e2e4", "e7e5", "g1f3"]));
    let used = 60_000 - made["clock"]["remaining_ms"]["first"].as_u64().unwrap();
    assert!(u128::from(used) + 3_000 < began.elapsed().as_millis(), "{used} ms");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_the_database_is_away_moves_are_refused_and_no_clock_runs() {
    goes_on_after("store_failed", Database::set_away);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn while_the_database_is_full_moves_are_refused_and_no_clock_runs() {
    // As on a full disk, rows can still be changed in place.
    const FILL: &str = "
        CREATE FUNCTION no_event() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE FUNCTION no_table() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER no_event BEFORE INSERT ON events EXECUTE FUNCTION no_event();
        CREATE EVENT TRIGGER no_table ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS') EXECUTE FUNCTION no_table()";
    const EMPTY: &str = "DROP FUNCTION no_event, no_table CASCADE";
    goes_on_after("store_full", |database, is_full| {
        database.execute(if is_full { FILL } else { EMPTY });
    });
}

fn node_on_a_line() -> (Server, Line, Arc<Database>) {
    let (database, line) = (Arc::new(Database::new()), Line::open());
    (Server::on(Arc::new(database.through(&line.address)), &[]), line, database)
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_whose_news_falls_silent_listens_anew() {
    let (deaf, line, database) = node_on_a_line();
    let other = Server::on(database, &[]);
    let (ann, bob, table) = seated_pair(&other);
    let mut bobs = bob.at(&deaf).follow(&table);
    bobs.next("table");
    eventually("a listener", || line.kill_listeners().then_some(()));
    ann.play(&table, "e4");
    bobs.until(|seen| seen["moves"] == json!(["e2e4"]));
}

#[test]
#[ignore = "needs PostgreSQL"]
#[cfg(unix)]
fn a_node_that_is_cut_off_in_a_transaction_holds_up_no_other_and_can_be_stopped() {
    let (mut cut_off, line, database) = node_on_a_line();
    let ann = cut_off.guest();
    let table = ann.play(&ann.create(with(order("chess", "me", "me"), "clock", "5+0")), "e4");
    let table = ann.play(&table, "e5");
    // Only its heartbeat writes now, in a transaction that locks what every move needs.
    line.kill_before_a_commit();
    ann.at(&Server::on(database, &[])).play(&table, "Nf3");
    cut_off.terminate();
    assert!(eventually("its exit", || cut_off.exit()).success());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_game_that_both_players_delete_at_once_is_erased() {
    let (one, other) = two_nodes();
    let (ann, bob) = (one.guest(), other.guest());
    for _ in 0..10 {
        let table = bob.join(&ann.create(order("chess", "me", "open"))).ok();
        ann.act(&bob.play(&ann.play(&table, "e4"), "e5"), "resign").ok();
    }
    std::thread::scope(|scope| {
        for guest in [&ann, &bob] {
            scope.spawn(|| guest.send("DELETE", "/api/games", "").ok());
        }
    });
    assert_eq!(one.database.execute("SELECT COUNT(*) FROM events"), "0");
}

#[test]
fn a_database_that_says_nothing_is_given_up_on() {
    let mute = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("postgres://plywood@{}/plywood", mute.local_addr().unwrap());
    let output = run(&["serve", "--listen", "127.0.0.1:0", "--database", &url]);
    assert!(String::from_utf8(output.stderr).unwrap().contains("timed out"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_cannot_hold_every_name_is_refused() {
    let [option, url] = Database::with("ENCODING LATIN1 TEMPLATE template0").option();
    let output = run(&["serve", "--listen", "127.0.0.1:0", &option, &url]);
    assert!(String::from_utf8(output.stderr).unwrap().contains("LATIN1, and must be UTF8"));
}
