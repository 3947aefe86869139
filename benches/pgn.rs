//! Reads and replays a PGN file, beside pgn-reader with shakmaty: `cargo bench --bench pgn -- FILE`.
//!
//! Plywood does more in its time: it decodes the text and keeps each game as a record.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pgn_reader::{SanPlus, Visitor};
use plywood::exchange::Reader;
use shakmaty::{Chess, Position};

const ROUNDS: usize = 40;

fn ours(file: &[u8]) -> usize {
    let games = Reader::open(file, None, &|_| None).expect("a PGN file");
    games.map(|game| game.expect("a sound game").nodes().len() - 1).sum()
}

struct Replay(usize);

impl Visitor for Replay {
    type Tags = ();
    type Movetext = Chess;
    type Output = ();

    fn begin_tags(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<(), Chess> {
        ControlFlow::Continue(Chess::default())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<()> {
        position.play_unchecked(san.san.to_move(position).expect("a legal move"));
        self.0 += 1;
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: Chess) {}
}

fn theirs(file: &[u8]) -> usize {
    let mut replay = Replay(0);
    pgn_reader::Reader::new(file).visit_all_games(&mut replay).expect("a PGN file");
    replay.0
}

fn main() {
    let path = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let file = std::fs::read(path.expect("name a PGN file")).expect("a readable file");
    let plies = theirs(&file);
    let mut best = [Duration::MAX; 2];
    for _ in 0..ROUNDS {
        for (read, best) in [ours, theirs].into_iter().zip(&mut best) {
            let started = Instant::now();
            assert_eq!(read(&file), plies);
            *best = started.elapsed().min(*best);
        }
    }
    let [ours, theirs] = best.map(|time| plies as f64 / time.as_secs_f64() / 1e6);
    println!(
        "million plies a second: Plywood {ours:.1}, pgn-reader {theirs:.1}; ratio {:.2}",
        ours / theirs
    );
}
