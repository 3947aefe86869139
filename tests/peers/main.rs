//! Other people's programs read what Plywood writes. `scripts/check` installs them.
#![cfg(feature = "cli")]

mod engines;
mod explorer;
mod gacrux;
mod pgn;
mod renju;
mod repertoire;

use std::process::Command;

const PLYWOOD: &str = env!("CARGO_BIN_EXE_plywood");
/// Has python-chess, gacrux and renju.
const PYTHON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/python/bin/python");

/// What a program prints, given that it succeeds.
#[track_caller]
fn output_of(program: &str, arguments: &[&str]) -> String {
    let path = format!("{}:/usr/games", std::env::var("PATH").unwrap());
    let output = Command::new(program)
        .args(arguments)
        .env("PATH", path)
        .env("PLYWOOD_LANG", "en")
        .output()
        .unwrap();
    assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
