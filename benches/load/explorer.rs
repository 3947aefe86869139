//! Indexing a million imported games while another guest plays, and looking positions up in them.
//!
//! `PLYWOOD_GAMES` names a file of different games. It is imported as often as makes a million, each time with
//! another tag, so that none counts as a copy.

use std::fs::File;
use std::time::Instant;

use plywood::exchange::{self, Reader};
use serde_json::{Value, json};

use crate::bulk::play_a_game;
use crate::client::{Guest, percentile, print_times};
use crate::server::Server;

const GAMES: usize = 1_000_000;
const UPLOAD: usize = 50_000;

pub fn measure() {
    let Some(path) = std::env::var_os("PLYWOOD_GAMES") else {
        return println!("The explorer was not measured: PLYWOOD_GAMES names no file of games.");
    };
    let records = Reader::open(File::open(path).unwrap(), None, &|_| None).unwrap();
    let mut records = Vec::from_iter(records.map(Result::unwrap));
    let folder = tempfile::tempdir().unwrap();
    let server = Server::plywood(folder.path());
    let [owner, player] = [(); 2].map(|()| Guest::nobody(&server.address).another());
    let count = records.len();
    for first in (0..GAMES).step_by(UPLOAD) {
        let lines = (first..first + UPLOAD).map(|number| {
            records[number % count].tags.set("Round", number.to_string());
            exchange::to_json(&records[number % count]) + "\n"
        });
        assert_eq!(owner.import(&String::from_iter(lines))["added"], UPLOAD);
    }
    // A new process shows the memory of indexing alone.
    drop(server);
    let size = || std::fs::metadata(folder.path().join("plywood.db")).unwrap().len() >> 20;
    let (server, size_before) = (Server::plywood(folder.path()), size());
    let (owner, player) = (owner.at(&server.address), player.at(&server.address));
    let path = format!("/explorer/{}", records[0].game);
    let explore = |moves: &[&str]| owner.post(&path, json!({"source": "imported", "moves": moves}));

    let (began, mut waits) = (Instant::now(), Vec::new());
    while explore(&[])["progress"] != Value::Null {
        waits.extend(play_a_game(&player));
    }
    println!(
        "indexing {} games took {:.1?}, {:?} MiB of memory and {} MiB of disk",
        explore(&[])["total"]["games"],
        began.elapsed(),
        server.peak_memory(),
        size() - size_before
    );
    let longest = percentile(&mut waits, 100);
    print_times(&format!("a move meanwhile (longest {longest:.0?})"), &mut waits);
    for plies in [0, 1, 4, 10, 30] {
        let long_enough = records.iter().filter(|record| record.moves().count() > plies);
        let times = long_enough.step_by(97).take(100).map(|record| {
            let (moves, began) = (Vec::from_iter(record.moves().take(plies)), Instant::now());
            assert_ne!(explore(&moves)["total"]["games"], 0);
            began.elapsed()
        });
        print_times(&format!("a look-up after {plies} plies"), &mut Vec::from_iter(times));
    }
}
