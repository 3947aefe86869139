//! How many positions of an EPD suite the chess engine solves, at a second each on one thread.
//!
//! `cargo bench --bench tactics -- FILE`

use std::fs::File;
use std::time::Duration;

use plywood::exchange::Reader;
use plywood::games;
use plywood::language::Message;
use plywood::matches::openings;
use plywood::search::{Limits, Request};

const MOVE_TIME: Duration = Duration::from_secs(1);
const TABLE_BYTES: usize = 32 << 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).filter(|path| !path.starts_with("--"));
    let file = File::open(path.ok_or("name an EPD file")?)?;
    let (chess, mut solved, mut count) = (games::find("chess")?, 0, 0);
    for record in Reader::open(file, Some("chess"), &|_| None)? {
        let record = record?;
        let play = openings::from_record(&chess, &record)?;
        let answers = record.tags.get("bm").ok_or("a position has no best move")?;
        let ids = answers.split_whitespace().map(|answer| play.identify(answer));
        let ids = ids.collect::<Result<Vec<_>, Message>>()?;

        let limits = Limits { move_time: Some(MOVE_TIME), ..Limits::default() };
        let request = Request { limits, ..Request::default() };
        let report = chess.searcher(TABLE_BYTES).search(&*play, &request, &mut |_| {});
        count += 1;
        match report.best() {
            Some(best) if !ids.contains(best) => println!("{count}: {best}, not {answers}"),
            _ => solved += 1,
        }
    }
    println!("{solved} of {count} solved");
    Ok(())
}
