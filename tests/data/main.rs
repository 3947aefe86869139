//! Tests against public suites and real game files, which are not part of the project.
//!
//! They are ignored by default. `scripts/check` runs them when the folder is there, apart from those
//! named `deep_`, which take minutes: `cargo test --release --test data -- --ignored deep_`.

mod chess_endings;
mod chess_perft;
mod chess_syzygy;
#[path = "../games/chess/materials.rs"]
mod materials;
mod othello_endings;
mod othello_perft;
mod records;
mod row_counts;
mod row_suites;

use std::path::{Path, PathBuf};

/// `$PLYWOOD_TEST_DATA`, or `shared/data` beside the checkout.
fn folder() -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    std::env::var_os("PLYWOOD_TEST_DATA").map_or_else(beside, PathBuf::from)
}
