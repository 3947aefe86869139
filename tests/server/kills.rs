//! Nothing that was acknowledged is lost, however the server ends.

use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Client, a_move, order, path, seated_pair};
use crate::harness::{Server, eventually};

const KILLS: usize = 50;
const PLAYERS: u64 = 6;

/// Plays game after game wherever the server now is. Gives each table as it was last acknowledged.
fn play_on(
    guest: Client,
    address: &RwLock<Option<String>>,
    answers: &AtomicUsize,
    seed: u64,
) -> Vec<Value> {
    let (mut tables, mut dice) = (Vec::<Value>::new(), fastrand::Rng::with_seed(seed));
    let mut unanswered = None;
    while let Some(address) = { address.read().unwrap().clone() } {
        let (target, body) = unanswered.get_or_insert_with(|| {
            match tables.last().filter(|table| table["outcome"].is_null()) {
                Some(table) => (
                    path(table, "/actions"),
                    a_move(
                        table,
                        dice.choice(table["legal"].as_array().unwrap()).unwrap().as_str().unwrap(),
                    ),
                ),
                None => (
                    "/api/tables".into(),
                    order(["chess", "othello", "tictactoe"][dice.usize(..3)], "me", "me"),
                ),
            }
        });
        let Ok(answer) =
            guest.clone().at_address(&address).try_send("POST", target, body.to_string())
        else {
            std::thread::sleep(Duration::from_millis(5));
            continue;
        };
        let table = answer.ok();
        if let Some(before) = tables.pop_if(|before| before["id"] == table["id"]) {
            assert!(
                table["moves"].as_array().unwrap().starts_with(before["moves"].as_array().unwrap())
            );
            assert_eq!(table["version"], before["version"].as_u64().unwrap() + 1);
        }
        tables.push(table);
        answers.fetch_add(1, Relaxed);
        unanswered = None;
    }
    tables
}

#[test]
fn fifty_kills_under_load_lose_no_acknowledged_move() {
    let (mut server, mut dice) =
        (Server::start_with(&["--max-actions", "9999999"]), fastrand::Rng::with_seed(1));
    let (guest, address) = (server.guest(), RwLock::new(Some(server.address.clone())));
    let answers = AtomicUsize::new(0);
    let acknowledged: Vec<_> = std::thread::scope(|scope| {
        let (guest, address, answers) = (&guest, &address, &answers);
        let players: Vec<_> = (0..PLAYERS)
            .map(|seed| scope.spawn(move || play_on(guest.clone(), address, answers, seed)))
            .collect();
        for _ in 0..KILLS {
            // Each process is killed in the middle of play, however busy the machine is.
            let before = answers.load(Relaxed);
            eventually("some moves", || (answers.load(Relaxed) > before + 4).then_some(()));
            std::thread::sleep(Duration::from_millis(dice.u64(0..200)));
            // The port that is left may go to another test's server, which must get nothing.
            let mut address = address.write().unwrap();
            server.crash_and_restart();
            *address = Some(server.address.clone());
        }
        *address.write().unwrap() = None;
        players.into_iter().flat_map(|player| player.join().unwrap()).collect()
    });
    server.crash_and_restart();
    let guest = guest.at(&server);
    for table in &acknowledged {
        let (stored, moves) = (guest.read(table), table["moves"].as_array().unwrap());
        assert!(
            stored["moves"].as_array().unwrap().starts_with(moves),
            "{stored} lacks some of {table}"
        );
    }
    assert!(
        acknowledged.iter().map(|table| table["version"].as_u64().unwrap()).sum::<u64>()
            > 4 * KILLS as u64
    );
    // Those that were made but never acknowledged are whole too.
    for page in 0.. {
        let ids = guest.list(&format!("/api/tables?page={page}"));
        ids.iter().for_each(|id| drop(guest.read(&json!({ "id": id }))));
        if ids.is_empty() {
            break;
        }
    }
}

#[cfg(unix)]
#[test]
fn a_request_under_way_is_finished_after_sigterm() {
    use std::io::{Read, Write};

    let mut server = Server::start();
    let (ann, _, table) = seated_pair(&server);
    let (mut watcher, body) = (ann.follow(&table), a_move(&table, "e4").to_string());
    let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
    let head = format!(
        "POST {} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}",
        path(&table, "/actions"),
        ann.token()
    );
    write!(stream, "{head}\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n", body.len())
        .unwrap();
    stream.read_exact(&mut [0; 25]).unwrap();

    server.terminate();
    assert_eq!(watcher.closing_code(), 1012);
    let mut answer = String::new();
    stream.write_all(body.as_bytes()).and_then(|()| stream.read_to_string(&mut answer)).unwrap();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    assert!(eventually("the exit", || server.exit()).success());
    server.crash_and_restart();
    assert_eq!(ann.at(&server).read(&table)["moves"], json!(["e2e4"]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_refused_plainly_and_play_goes_on_once_there_is_room() {
    let mut server = Server::on(crate::database::Database::in_a_folder().into(), &[]);
    let (ann, bob, table) = seated_pair(&server);
    let table = ann.play(&table, "e4");
    server.limit_files_to(Some(
        std::fs::metadata(server.data().join("plywood.db-wal")).unwrap().len(),
    ));
    for _ in 0..3 {
        let refusal = bob.submit(&table, a_move(&table, "e5"));
        assert!(refusal.refused(503).contains("disk is full"));
        bob.post("/api/tables", order("chess", "me", "me")).refused(503);
    }
    assert_eq!(ann.read(&table)["moves"], json!(["e2e4"]));

    server.limit_files_to(None);
    let table = bob.play(&table, "e5");
    // A conflict is rolled back, which must not leave later commits in the air.
    ann.submit(&table, a_move(&table, "Ke3")).refused(400);
    let table = ann.play(&table, "Nf3");
    server.crash_and_restart();
    assert_eq!(ann.at(&server).read(&table)["moves"], json!(["e2e4", "e7e5", "g1f3"]));
}
