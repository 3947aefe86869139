//! Openings: a few random stones close together, anywhere on the board.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::games::rows::notation::point_name;
use crate::games::rows::{Engine, Point, Position, Shape};
use crate::rules::Position as _;
use crate::search::{Engine as _, Limits, Request, Score};

const STONES: RangeInclusive<usize> = 3..=6;
/// The side of the square in which they lie.
const SPREAD: usize = 6;
/// An opening must pass each of these searches: a node limit, and the largest lead that is
/// accepted.
const FILTERS: [(u64, i32); 3] = [(300, 200), (4_000, 100), (80_000, 50)];
const TABLE_BYTES: usize = 16 << 20;

/// Distinct openings that the engine finds level, as lists of moves.
pub fn balanced_openings(shape: Shape) -> impl Iterator<Item = String> {
    let (mut rng, mut engine, mut seen) =
        (Rng::with_seed(1), Engine::new(TABLE_BYTES), HashSet::new());
    let is_level = move |(_, position): &(Vec<Point>, Position)| {
        let mut lead =
            |nodes| search_best_move(&mut engine, position, nodes).map(|(_, score)| score.0.abs());
        seen.insert(*position)
            && FILTERS.iter().all(|&(nodes, most)| lead(nodes).is_some_and(|lead| lead <= most))
    };
    let openings = std::iter::repeat_with(move || random_opening(shape, &mut rng)).flatten();
    openings
        .filter(is_level)
        .map(move |(moves, _)| moves.into_iter().map(|point| point_name(shape, point)).collect())
}

/// Returns `None` if two stones fall on one point.
pub(super) fn random_opening(shape: Shape, rng: &mut Rng) -> Option<(Vec<Point>, Position)> {
    let corner =
        [shape.width(), shape.height()].map(|side| rng.usize(..=side.saturating_sub(SPREAD)));
    (0..rng.usize(STONES)).try_fold(
        (Vec::new(), Position::start(shape)),
        |(mut moves, position), _| {
            let point =
                shape.point(corner[0] + rng.usize(..SPREAD), corner[1] + rng.usize(..SPREAD))?;
            moves.push(point);
            position.owner(point).is_none().then(|| (moves, position.play(point)))
        },
    )
}

/// The best move and its score, unless the game is over.
pub(super) fn search_best_move(
    engine: &mut Engine,
    position: &Position,
    nodes: u64,
) -> Option<(Point, Score)> {
    let request = Request {
        limits: Limits { nodes: Some(nodes), ..Limits::default() },
        ..Request::default()
    };
    let report = engine.search(&[*position], &request, &mut |_| {});
    report.lines.first().map(|line| (line.moves[0], line.evaluation.score))
}
