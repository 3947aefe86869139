//! Iterative deepening, for any engine.

use std::num::NonZero;
use std::sync::Arc;

use super::{
    Budget, Engine, Evaluation, Handicap, Limits, Line, MAX_PLY, Misjudgement, Report, Request,
    Score, Stop,
};

/// Lazy SMP: helper threads search the same position until the main thread is done. They share
/// their results through the transposition table.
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
        .sharing_node_count(Arc::clone(&all_nodes))
        .proving(request.is_proving);
    let helpers =
        if handicap.is_none() && request.threads > 1 { helper_count(request.threads) } else { 0 };
    std::thread::scope(|scope| {
        for (mut helper, seed) in std::iter::from_fn(|| engine.helper()).take(helpers).zip(1..) {
            // Helpers keep the time limits, because an engine may plan a timed search differently.
            let limits = Limits { depth: None, nodes: None, ..limits };
            let budget =
                Budget::new(limits, is_done.clone()).sharing_node_count(Arc::clone(&all_nodes));
            let request = Request { limits, seed, lines: 1, ..request.clone() };
            let help = move || deepen(&mut helper, positions, &request, None, budget, &mut |_| {});
            // A helper that can't be started only makes the search slower, so the error is ignored.
            let _ = super::thread().spawn_scoped(scope, help);
        }
        let request = Request { limits, ..request.clone() };
        let report = deepen(engine, positions, &request, handicap, budget, on_iteration);
        is_done.raise();
        report
    })
}

/// The number of helper threads. More threads than cores would delay the main thread's time checks.
fn helper_count(threads: usize) -> usize {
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
    let (max_noise, skip_tactics_percent) =
        handicap.map_or((0, 0), |it| (it.max_noise, it.skip_tactics_percent));
    let mut moves = engine
        .begin(positions, Misjudgement { seed: request.seed, max_noise, skip_tactics_percent });
    moves.retain(|mv| request.only.is_empty() || request.only.contains(mv));
    if request.seed != 0 {
        // The search keeps the first of equally good moves, so shuffling varies even perfect play.
        fastrand::Rng::with_seed(request.seed).shuffle(&mut moves);
    }

    // This line is the fallback if time runs out before any move is searched.
    let unsearched = moves
        .first()
        .map(|&mv| Line { moves: vec![mv], evaluation: Evaluation::new(Score::DRAW, false) });
    let mut report =
        Report { lines: Vec::from_iter(unsearched), depth: 0, nodes: 0, elapsed: budget.elapsed() };
    let wanted = request.lines.max(1).min(moves.len());
    let is_forced = moves.len() == 1 && limits.clock.is_some();

    for depth in 1..=limits.depth.unwrap_or(MAX_PLY).clamp(1, MAX_PLY - 1) {
        // The first iteration ignores the node limit, so that even the weakest level tries every
        // move.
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

/// MultiPV: finds the `wanted` best moves one after another, and moves them to the front of
/// `moves`.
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
