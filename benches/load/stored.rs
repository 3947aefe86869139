//! Start-up and a guest's list of games, in a small store and in a large one.

use std::path::Path;
use std::time::Instant;

use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use crate::client::{Guest, percentile};
use crate::server::Server;

const OWN_GAMES: usize = 100;
const TRIES: usize = 21;

pub async fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::plywood(folder.path());
    let guest = Guest::nobody(&server.address).another();
    for _ in 0..OWN_GAMES {
        let table = guest.post("/tables", json!({"game": "chess", "first": "me", "second": "me"}));
        for (version, id) in (1..).zip(["f3", "e5", "g4", "Qh4"]) {
            guest.post(
                &format!("/tables/{}/actions", table["id"].as_str().unwrap()),
                json!({"version": version, "action": "move", "move": id}),
            );
        }
    }
    drop(server);
    for (stored, wanted) in [(OWN_GAMES, 1_000), (1_000, 1_000_000)] {
        multiply(&folder.path().join("plywood.db"), wanted - stored).await;
        let (mut starts, mut lists) = (Vec::new(), Vec::new());
        for _ in 0..TRIES {
            let began = Instant::now();
            let server = Server::plywood(folder.path());
            starts.push(began.elapsed());
            let began = Instant::now();
            assert_eq!(guest.at(&server.address).get("/games")["more"], true);
            lists.push(began.elapsed());
        }
        println!(
            "{wanted} stored games: start-up {:.1?}, my games {:.1?}",
            percentile(&mut starts, 50),
            percentile(&mut lists, 50)
        );
    }
}

/// Stores copies of one game, under new ids and for other guests.
async fn multiply(file: &Path, copies: usize) {
    let sql = format!(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000;
         CREATE TEMP TABLE copies AS WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {copies})
             SELECT hex(randomblob(8)) AS copy, 'guest ' || (n / {OWN_GAMES}) AS owner, (SELECT MIN(id) FROM games) AS model FROM counted;
         INSERT OR IGNORE INTO guests (id, created_at) SELECT DISTINCT owner, 0 FROM copies;
         INSERT INTO games SELECT copy, source, variant, menu_item, event, played_on, is_annotated, clock, is_listed,
             allows_engine_help, created_at, changed_at, version, due_at, position, last_move, plies, turn, is_paused,
             stage, result, termination, owner, code, offer, offered_by FROM copies JOIN games ON id = model;
         INSERT INTO players SELECT copy, side, kind, owner, name, search_name FROM copies JOIN players ON game = model;
         INSERT INTO events SELECT copy, version, format, stored_at, body FROM copies JOIN events ON game = model;
         INSERT INTO library_entries SELECT copy, owner, is_playing, added_at, precedence, fingerprint, next_move_number
             FROM copies JOIN library_entries ON game = model;"
    );
    let mut database =
        SqliteConnection::connect(&format!("sqlite:{}", file.display())).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
}
