//! Backups, and stores that other releases have written.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tempfile::TempDir;

use crate::client::seated_pair;
use crate::database::Database;
use crate::harness::{Server, run};

/// What it says if it fails.
pub fn command(name: &str, file: &Path, database: &Database) -> Result<(), String> {
    let [option, value] = database.option();
    let output = run(&[name, file.to_str().unwrap(), &option, &value]);
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

#[tokio::main(flavor = "current_thread")]
pub async fn execute(file: &Path, sql: String) {
    let mut connection =
        SqliteConnection::connect(&format!("sqlite:{}?mode=rwc", file.display())).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

#[test]
fn a_backup_is_made_while_serving_and_restored() {
    let (server, folder) = (Server::start(), TempDir::new().unwrap());
    let (ann, bob, table) = seated_pair(&server);
    let (table, file) = (ann.play(&table, "e4"), folder.path().join("back up?.db"));
    command("backup", &file, &server.database).unwrap();
    bob.play(&table, "e5");
    assert!(command("backup", &file, &server.database).unwrap_err().contains("there already"));
    assert!(
        command("restore", &file, &server.database).unwrap_err().contains("holds games already")
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    let copy = Arc::new(Database::new());
    fs::write(folder.path().join("notes"), "not a store").unwrap();
    assert!(
        command("restore", &folder.path().join("notes"), &copy)
            .unwrap_err()
            .contains("Nothing was restored")
    );
    command("restore", &file, &copy).unwrap();
    let restored = Server::on(copy, &[]);
    assert_eq!(bob.at(&restored).play(&table, "c5")["moves"], json!(["e2e4", "c7c5"]));
}

#[test]
fn a_store_that_is_not_there_is_not_backed_up() {
    let (nothing, folder) = (Database::new(), TempDir::new().unwrap());
    assert!(
        command("backup", &folder.path().join("copy"), &nothing)
            .unwrap_err()
            .contains("no saved games")
    );
    assert!(!nothing.folder().exists());

    let empty = Database::in_a_folder();
    fs::create_dir(empty.folder()).unwrap();
    fs::write(empty.folder().join("plywood.db"), "").unwrap();
    assert!(
        command("backup", &folder.path().join("copy"), &empty)
            .unwrap_err()
            .contains("could not be copied")
    );
}

#[test]
fn a_store_from_a_newer_release_is_refused_untouched() {
    let (server, newer) = (Server::start(), Database::in_a_folder());
    let file = newer.folder().join("plywood.db");
    fs::create_dir(newer.folder()).unwrap();
    command("backup", &file, &server.database).unwrap();
    execute(&file, "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (9999, '', 1, x'00', 0)".into());
    let before = fs::read(&file).unwrap();

    let refusal =
        run(&["serve", "--listen", "127.0.0.1:0", "--data", newer.folder().to_str().unwrap()]);
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("newer Plywood"));
    assert!(command("restore", &file, &Database::new()).unwrap_err().contains("newer"));
    assert!(fs::read(&file).unwrap() == before);
}
