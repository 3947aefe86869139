//! How many renju puzzles the row games' engine proves to be won, on one thread. A win counts only
//! if its line replays to a five.
//!
//! `cargo bench --bench threats -- FILE SECONDS`, with a file of lfz084's or of quintet's.

use std::error::Error;
use std::time::Duration;

use plywood::contract::Playthrough;
use plywood::games;
use plywood::rules::Side;
use plywood::search::{Limits, Request, Score};
use serde::Deserialize;

const TABLE_BYTES: usize = 64 << 20;

type Puzzles = Result<Vec<Box<dyn Playthrough>>, Box<dyn Error>>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().filter(|it| !it.starts_with("--")).collect();
    let [_, path, seconds] = &arguments[..] else { return Err("name a file and a time".into()) };
    let (text, time) = (std::fs::read_to_string(path)?, Limits::parse_seconds(seconds)?);
    let puzzles = if path.ends_with(".json") { from_moves(&text) } else { from_stones(&text) }?;
    let mut solved = 0;
    for (puzzle, number) in puzzles.iter().zip(1..) {
        match time_to_win(&**puzzle, time) {
            Some(taken) => {
                solved += 1;
                println!("{number}: won in {taken:.2?}");
            }
            None => println!("{number}: not won"),
        }
    }
    println!("{solved} of {} won", puzzles.len());
    Ok(())
}

fn time_to_win(puzzle: &dyn Playthrough, time: Duration) -> Option<Duration> {
    let limits = Limits { move_time: Some(time), ..Limits::default() };
    let request = Request { limits, is_proving: true, ..Request::default() };
    let report = puzzle.game().searcher(TABLE_BYTES).search(puzzle, &request, &mut |report| {
        if report.lines[0].evaluation.proven {
            request.stop.raise();
        }
    });
    let line = report.lines.first().filter(|line| line.evaluation.score > Score::MAX_ESTIMATE)?;
    let mut play = puzzle.duplicate();
    line.moves.iter().for_each(|id| play.play(id).expect("a line is legal"));
    assert_eq!(play.outcome().and_then(|it| it.winner), Some(puzzle.turn()), "{:?}", line.moves);
    Some(report.elapsed)
}

fn from_moves(json: &str) -> Puzzles {
    #[derive(Deserialize)]
    struct File {
        puzzles: Vec<Puzzle>,
    }
    #[derive(Deserialize)]
    struct Puzzle {
        stones: String,
    }
    let layout = games::find("renju")?.layout().clone();
    let read = |puzzle: &Puzzle| {
        let stones = puzzle.stones.to_lowercase();
        let stones = layout.split_moves(&stones);
        let turn = Side::BOTH[stones.len() % 2];
        set_up(stones.into_iter().zip(Side::BOTH.into_iter().cycle()), turn)
    };
    serde_json::from_str::<File>(json.trim_start_matches('\u{feff}'))?
        .puzzles
        .iter()
        .map(read)
        .collect()
}

fn from_stones(table: &str) -> Puzzles {
    let read = |line: &str| {
        let [_, _, attacker, black, white, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err("a line lacks a column".into());
        };
        let sides = [black, white].into_iter().zip(Side::BOTH);
        let stones =
            sides.flat_map(|(stones, side)| stones.split(' ').map(move |stone| (stone, side)));
        set_up(stones, if attacker == "black" { Side::First } else { Side::Second })
    };
    table.lines().skip(1).map(read).collect()
}

fn set_up<'a>(
    stones: impl Iterator<Item = (&'a str, Side)>,
    turn: Side,
) -> Result<Box<dyn Playthrough>, Box<dyn Error>> {
    let game = games::find("renju")?;
    let mut owners: Vec<_> = game.layout().cells().map(|_| None).collect();
    for (stone, side) in stones {
        owners[usize::from(game.layout().named(stone).ok_or("a stone is off the board")?.0)] =
            Some(side);
    }
    Ok(game.clone().begin(Some(&game.layout().placement_text(&owners, turn)), 0)?)
}
