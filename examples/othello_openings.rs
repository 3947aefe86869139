//! Prints balanced Othello openings: random moves that the engine finds to leave a level game.

use std::collections::HashSet;

use clap::Parser;
use plywood::games::othello::{Engine, Move, Position, Square};
use plywood::rules::Position as _;
use plywood::search::{Engine as _, Limits, Request};

const PLIES: usize = 8;
/// An opening must pass each of these searches: a depth, and the largest lead that is accepted, in
/// hundredths of a disc.
const FILTERS: [(u32, i32); 3] = [(4, 400), (8, 200), (14, 100)];
const TABLE_BYTES: usize = 16 << 20;

#[derive(Parser)]
struct Options {
    /// How many
    count: usize,
}

fn main() {
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(1), Engine::new(TABLE_BYTES));
    let mut is_level = |position: Position| {
        FILTERS.iter().all(|&(depth, lead)| {
            let limits = Limits { depth: Some(depth), ..Limits::default() };
            let report =
                engine.search(&[position], &Request { limits, ..Request::default() }, &mut |_| {});
            report.lines.first().is_some_and(|line| line.evaluation.score.0.abs() <= lead)
        })
    };
    let mut seen = HashSet::new();
    let openings = std::iter::repeat_with(|| random_opening(&mut rng)).flatten();
    let balanced = openings.filter(|&(_, position)| seen.insert(position) && is_level(position));
    for (transcript, _) in balanced.take(Options::parse().count) {
        println!("{transcript}");
    }
}

/// It begins with f5, as players write games: the other first moves are its mirror images.
fn random_opening(rng: &mut fastrand::Rng) -> Option<(String, Position)> {
    let first = Move::Place(Square::at(5, 4)?);
    (1..PLIES).try_fold(
        (first.to_string(), Position::start().play(first)),
        |(transcript, position), _| {
            let mv = rng.choice(position.legal_moves()).filter(|&mv| mv != Move::Pass)?;
            Some((transcript + &mv.to_string(), position.play(mv)))
        },
    )
}
