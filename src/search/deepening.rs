//! Iterative deepening, for any engine.

use std::num::NonZero;
use std::sync::Arc;

use super::{
    Budget, Engine, Evaluation, Handicap, Limits, Line, MAX_PLY, Misjudgement, Report, Request,
    Score, Stop,
};

/// Helpers search the same tree until the main thread is done. They soon drift apart, and each
/// finds the others' work in the table.
pub(super) fn search<E: Engine>(
    engine: &mut E,
    positions: &[E::Position],
    request: &Request<E::Move>,
    on_iteration: &mut dyn FnMut(&Report<E::Move>),
) -> Report<E::Move> {
    let root = positions.last().expect("a game has at least its start");
    let handicap = E::handicap(root, request.level);
    let limits = Limits {
        depth: tighter(request.limits.depth, handicap.map(|handicap| handicap.depth)),
        nodes: tighter(request.limits.nodes, handicap.map(|handicap| handicap.nodes)),
        ..request.limits
    };
    let (all_nodes, is_done) = (Arc::default(), Stop::default());
    let budget = Budget::new(limits, request.stop.clone())
        .counting_into(Arc::clone(&all_nodes))
        .proving(request.is_proving);
    let helpers =
        if handicap.is_none() && request.threads > 1 { helpers(request.threads) } else { 0 };
    std::thread::scope(|scope| {
        for (mut helper, seed) in std::iter::from_fn(|| engine.helper()).take(helpers).zip(1..) {
            // With the same limits on time, so that they choose the same goals.
            let limits = Limits { depth: None, nodes: None, ..limits };
            let budget = Budget::new(limits, is_done.clone()).counting_into(Arc::clone(&all_nodes));
            let request = Request { limits, seed, lines: 1, ..request.clone() };
            let help = move || deepen(&mut helper, positions, &request, None, budget, &mut |_| {});
            // With fewer threads than were asked for, the search is only slower.
            let _ = super::thread().spawn_scoped(scope, help);
        }
        let request = Request { limits, ..request.clone() };
        let report = deepen(engine, positions, &request, handicap, budget, on_iteration);
        is_done.raise();
        report
    })
}

/// More threads than cores would only keep the main one from looking at the clock.
fn helpers(threads: usize) -> usize {
    threads.min(std::thread::available_parallelism().map_or(1, NonZero::get)) - 1
}

fn deepen<E: Engine>(
    engine: &mut E,
    positions: &[E::Position],
    request: &Request<E::Move>,
    handicap: Option<Handicap>,
    mut budget: Budget,
    on_iteration: &mut dyn FnMut(&Report<E::Move>),
) -> Report<E::Move> {
    let limits = request.limits;
    let (error, oversight) = handicap.map_or((0, 0), |it| (it.error, it.oversight));
    let mut moves = engine.begin(positions, Misjudgement { seed: request.seed, error, oversight });
    moves.retain(|mv| request.only.is_empty() || request.only.contains(mv));
    if request.seed != 0 {
        // Of equally good moves the earliest is kept, so this varies even faultless play.
        fastrand::Rng::with_seed(request.seed).shuffle(&mut moves);
    }

    // Stands if time runs out before any move is searched.
    let unsearched = moves
        .first()
        .map(|&mv| Line { moves: vec![mv], evaluation: Evaluation::new(Score::DRAW, false) });
    let mut report =
        Report { lines: Vec::from_iter(unsearched), depth: 0, nodes: 0, elapsed: budget.elapsed() };
    let wanted = request.lines.max(1).min(moves.len());
    let is_forced = moves.len() == 1 && limits.clock.is_some();

    for depth in 1..=limits.depth.unwrap_or(MAX_PLY).clamp(1, MAX_PLY - 1) {
        // Even the weakest level looks at every move once.
        budget.enforce_node_limit(depth > 1);
        let lines = best_lines(engine, &mut moves, wanted, depth, &mut budget);
        (report.nodes, report.elapsed) = (budget.all_nodes(), budget.elapsed());
        // An unfinished iteration may know only a bound, so it counts only if it changes the move.
        let changes_move = lines.first().map(|line| &line.moves[0]) != report.best();
        let adds_nothing = lines.len() < wanted || (budget.is_exhausted() && !changes_move);
        if lines.is_empty() || (adds_nothing && depth > 1) {
            break;
        }
        report.lines = lines;
        if !budget.is_exhausted() {
            report.depth = depth;
        }
        on_iteration(&report);
        let is_settled = report.lines.iter().all(|line| line.evaluation.exact);
        if is_settled || is_forced || !budget.allows_iteration() {
            break;
        }
    }
    report
}

/// Finds the `wanted` best moves one after another, and brings them to the front of `moves`.
fn best_lines<E: Engine>(
    engine: &mut E,
    moves: &mut [E::Move],
    wanted: usize,
    depth: u32,
    budget: &mut Budget,
) -> Vec<Line<E::Move>> {
    let mut lines = Vec::new();
    for rank in 0..wanted {
        let remaining = &mut moves[rank..];
        let Some(line) = engine.iterate(remaining, depth, budget) else { break };
        let index = remaining.iter().position(|&mv| mv == line.moves[0]);
        remaining[..=index.expect("the engine chose among the moves")].rotate_right(1);
        lines.push(line);
    }
    lines.sort_by_key(|line| -line.evaluation.score);
    lines
}

fn tighter<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}
