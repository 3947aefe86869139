//! Several servers on one PostgreSQL database. `scripts/with-postgres` runs these.

use serde_json::json;

use crate::client::{a_move, order, seated_pair, text, with};
use crate::harness::{Server, eventually};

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

#[test]
#[ignore = "needs PostgreSQL"]
fn while_the_database_is_away_moves_are_refused_and_no_clock_runs() {
    let (one, other) = two_nodes();
    let (ann, bob, _) = seated_pair(&one);
    let (bob, table) =
        (bob.at(&other), ann.create(with(order("chess", "me", "open"), "clock", "1+0")));
    let table = bob.play(&ann.play(&bob.join(&table).ok(), "e4"), "e5");
    let (mut anns, mut bobs) = (ann.follow(&table), bob.follow(&table));

    one.database.set_away(true);
    let left = std::time::Instant::now();
    anns.send(a_move(&table, "Nf3"));
    assert_eq!(anns.next("refused")["error"], "store_failed");
    assert_eq!(other.visitor().get("/healthz").status, 503);
    std::thread::sleep(std::time::Duration::from_secs(5).saturating_sub(left.elapsed()));
    one.database.set_away(false);

    let made = eventually("the database", || {
        Some(ann.submit(&table, a_move(&table, "Nf3"))).filter(|answer| answer.status == 200)
    })
    .ok();
    bobs.until(|seen| seen["moves"] == json!(["e2e4", "e7e5", "g1f3"]));
    let used = 60_000 - made["clock"]["remaining_ms"]["first"].as_u64().unwrap();
    assert!(u128::from(used) + 3_000 < left.elapsed().as_millis(), "{used} ms");
}
