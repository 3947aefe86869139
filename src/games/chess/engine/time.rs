//! Time management: how much of its usual time a move deserves.

use super::tuning::time::{
    FALL_FACTORS, FALL_ITERATIONS, MAX_STABLE_ITERATIONS, NODE_BASE, NODE_SCALE,
    PER_FALLEN_CENTIPAWN, PER_STABLE_ITERATION, UNSTABLE,
};
use crate::games::chess::Move;
use crate::search::{Parameter, Score};

/// The factor for the soft time limit, after an iteration whose best move took `node_share` of the
/// nodes. `earlier` has the results of the iterations before it.
pub fn factor((best, score): (Move, Score), node_share: f64, earlier: &[(Move, Score)]) -> f64 {
    let value = |parameter: Parameter| f64::from(parameter.get()) / 1000.0;
    let latest = || earlier.iter().rev();
    let stable = latest().take(MAX_STABLE_ITERATIONS).take_while(|it| it.0 == best).count();
    let fall = latest().nth(FALL_ITERATIONS - 1).map_or(0, |it| it.1.0 - score.0);
    let by_nodes = value(NODE_SCALE) * (value(NODE_BASE) - node_share);
    let by_stability = value(UNSTABLE) - value(PER_STABLE_ITERATION) * stable as f64;
    let by_fall = 1.0 + value(PER_FALLEN_CENTIPAWN) * f64::from(fall);
    by_nodes * by_stability * by_fall.clamp(FALL_FACTORS.0, FALL_FACTORS.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::StartNumber;
    use crate::rules::Position as _;

    #[test]
    fn a_close_choice_a_new_best_move_and_a_falling_score_each_get_more_time() {
        let moves = StartNumber::STANDARD.position().legal_moves();
        let earlier = [(moves[0], Score(20)); 10];
        let easy = factor(earlier[0], 0.9, &earlier);
        assert!(easy < 1.0);
        assert!(factor(earlier[0], 0.4, &earlier) > 1.3 * easy);
        assert!(factor((moves[1], Score(20)), 0.9, &earlier) > 1.2 * easy);
        assert!(factor((moves[0], Score(-30)), 0.9, &earlier) > 1.2 * easy);
    }
}
