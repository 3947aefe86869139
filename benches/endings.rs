//! How long each of our chess endgame tables takes to make, on one thread.
//!
//! `cargo bench --bench endings`

#[path = "../tests/games/chess/materials.rs"]
mod materials;

use std::time::Instant;

use plywood::games::chess::Position;
use plywood::games::chess::tablebase::OwnTables;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("Seconds from cold, with the tables that each depends on and writing the cache;");
    println!("more for the distance to zeroing; and to read the cache.");
    let mut rng = fastrand::Rng::with_seed(1);
    for name in materials::names() {
        let folder = tempfile::tempdir()?;
        let open = || {
            let tables = OwnTables::default();
            tables.set_cache_folder(folder.path().to_owned());
            tables
        };
        let seconds = |tables: &OwnTables, position: &Position| {
            let began = Instant::now();
            tables.probe(position);
            began.elapsed().as_secs_f64()
        };
        let (tables, position) = (open(), materials::random(&name, &mut rng));
        let cold = seconds(&tables, &position);
        let mut zeroing = 0.0_f64;
        for _ in 0..1000 {
            let late = materials::with_clock(&materials::random(&name, &mut rng), 99);
            zeroing = zeroing.max(seconds(&tables, &late));
        }
        println!("{name:6} {cold:6.3} {zeroing:6.3} {:6.3}", seconds(&open(), &position));
    }
    Ok(())
}
