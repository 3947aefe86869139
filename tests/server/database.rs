//! Where a test's servers keep their games: in a folder, or with `PLYWOOD_TEST_POSTGRES` in a new
//! database of that PostgreSQL.

use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub struct Database {
    folder: TempDir,
    name: String,
}

pub fn postgres() -> Option<String> {
    std::env::var("PLYWOOD_TEST_POSTGRES").ok()
}

fn administer(sql: &str) {
    let output = Command::new("psql")
        .args([&format!("{}/postgres", postgres().unwrap()), "-c", sql])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}

impl Database {
    pub fn new() -> Self {
        let name = format!("test_{}", fastrand::u64(..));
        if postgres().is_some() {
            administer(&format!("CREATE DATABASE {name}"));
        }
        Self { folder: TempDir::new().unwrap(), name }
    }

    pub fn in_a_folder() -> Self {
        Self { folder: TempDir::new().unwrap(), name: String::new() }
    }

    pub fn folder(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// The option that names it, and its value.
    pub fn option(&self) -> [String; 2] {
        match postgres().filter(|_| !self.name.is_empty()) {
            Some(url) => ["--database".into(), format!("{url}/{}", self.name)],
            None => ["--data".into(), self.folder().to_str().unwrap().into()],
        }
    }

    /// Makes PostgreSQL hang up on everyone and refuse them, or take them again.
    pub fn set_away(&self, is_away: bool) {
        administer(&format!("ALTER DATABASE {} ALLOW_CONNECTIONS {}", self.name, !is_away));
        administer(&format!(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {is_away} AND datname = '{}'",
            self.name
        ));
    }
}
