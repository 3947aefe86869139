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
             SELECT hex(randomblob(8)) AS copy, 'guest ' || (n / {OWN_GAMES}) AS owner, (SELECT MIN(id) FROM summaries) AS model FROM counted;
         INSERT INTO events SELECT copy, version, format, stored_at, body FROM copies JOIN events ON table_id = model;
         INSERT INTO summaries (id, created_at, changed_at, body, version)
             SELECT copy, created_at, changed_at, body, version FROM copies JOIN summaries ON id = model;
         INSERT INTO shelves SELECT copy, owner, is_hidden, is_unfinished, shelved_at, precedence, game, first_name,
             second_name, own_side, winner FROM copies JOIN shelves ON id = model;"
    );
    let mut database =
        SqliteConnection::connect(&format!("sqlite:{}", file.display())).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
}
