//! Iterative deepening, for any engine.

use super::{
    Budget, Engine, Evaluation, Limits, Line, MAX_PLY, Misjudgement, Report, Request, Score,
};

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
    let mut budget = Budget::new(limits, request.stop.clone());
    let error = handicap.map_or(0, |handicap| handicap.error);

    let mut moves = engine.begin(positions, Misjudgement { seed: request.seed, error });
    moves.retain(|mv| request.only.is_empty() || request.only.contains(mv));
    if request.seed != 0 {
        // Of equally good moves the earliest is kept, so this varies even faultless play.
        fastrand::Rng::with_seed(request.seed).shuffle(&mut moves);
    }

    // Stands if time runs out before any move is searched.
    let unsearched = moves.first().map(|&mv| Line {
        moves: vec![mv],
        evaluation: Evaluation { score: Score::DRAW, exact: false },
    });
    let mut report =
        Report { lines: Vec::from_iter(unsearched), depth: 0, nodes: 0, elapsed: budget.elapsed() };
    let wanted = request.lines.max(1).min(moves.len());
    let is_forced = moves.len() == 1 && limits.clock.is_some();

    for depth in 1..=limits.depth.unwrap_or(MAX_PLY).clamp(1, MAX_PLY - 1) {
        // Even the weakest level looks at every move once.
        budget.enforce_node_limit(depth > 1);
        let lines = best_lines(engine, &mut moves, wanted, depth, &mut budget);
        (report.nodes, report.elapsed) = (budget.nodes(), budget.elapsed());
        if lines.is_empty() || (lines.len() < wanted && depth > 1) {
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
