//! Reads and replays a PGN file, beside pgn-reader with shakmaty: `cargo bench --bench pgn -- FILE`.
//!
//! Plywood does more in its time: it decodes the text and keeps each game as a record. It is also timed
//! as the explorer, counting the moves in the position after the first game's tenth ply.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pgn_reader::{SanPlus, Visitor};
use plywood::contract::replay;
use plywood::exchange::Reader;
use plywood::explorer::Scan;
use plywood::games;
use shakmaty::{Chess, Position};

const ROUNDS: usize = 40;

fn ours(file: &[u8]) -> usize {
    let games = Reader::open(file, None, &|_| None).expect("a PGN file");
    games.map(|game| game.expect("a sound game").nodes().len() - 1).sum()
}

fn exploring(file: &[u8]) -> usize {
    let games = Reader::open(file, None, &|_| None).expect("a PGN file");
    let mut records = games.map(|game| game.expect("a sound game")).peekable();
    let first = records.peek().expect("a game");
    let (game, moves) = (games::find(&first.game).unwrap(), first.moves().take(10));
    let target = replay(&game, &first.start, &Vec::from_iter(moves)).unwrap();
    let mut scan = Scan::new(&*target);
    records.inspect(|record| scan.add(record).unwrap()).map(|it| it.nodes().len() - 1).sum()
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
    let mut best = [Duration::MAX; 3];
    for _ in 0..ROUNDS {
        for (read, best) in [ours, exploring, theirs].into_iter().zip(&mut best) {
            let started = Instant::now();
            assert_eq!(read(&file), plies);
            *best = started.elapsed().min(*best);
        }
    }
    let [ours, exploring, theirs] = best.map(|time| plies as f64 / time.as_secs_f64() / 1e6);
    println!(
        "million plies a second: Plywood {ours:.1}, pgn-reader {theirs:.1}; ratio {:.2}",
        ours / theirs
    );
    println!("exploring: {exploring:.1}; ratio {:.2}", exploring / theirs);
}
