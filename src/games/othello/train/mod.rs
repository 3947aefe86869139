//! Trains the evaluation's weights. See `docs/training.md`.
//!
//! The stages are fitted from the end of the game to its start. The last are labelled by solving
//! them, and each earlier one by a search into the stage that was fitted before it.

mod fit;
mod self_play;

use std::num::NonZero;

use self::fit::{Fit, Sample};
use self::self_play::{in_parallel, label, play_game};
use super::Board;
use super::engine::evaluation::{STAGE_WEIGHTS, STAGES, WEIGHTS, Weights, stage};

/// One position in this many is held out for validation.
const HELD_OUT: usize = 50;

/// How well a stage was fitted: the root of the mean squared error, in discs.
#[derive(Clone, Copy, Debug)]
pub struct StageReport {
    /// Its number, from 0 at the end of the game.
    pub stage: usize,
    /// How many distinct positions it had.
    pub positions: usize,
    /// The error on the positions that it was fitted to.
    pub error: f64,
    /// The error on the others.
    pub held_out_error: f64,
}

/// New weights, as the engine embeds them, from games that the present ones play.
pub fn train(
    games: usize,
    threads: NonZero<usize>,
    mut report: impl FnMut(StageReport),
) -> Vec<u8> {
    let seeds: Vec<_> = (0..games as u64).collect();
    let mut stages = vec![Vec::<Board>::new(); STAGES];
    for board in in_parallel(&seeds, threads, WEIGHTS, play_game).into_iter().flatten() {
        stages[stage(board.empties().count())].push(board);
    }

    let mut weights: Box<Weights> = vec![0; WEIGHTS.len()].try_into().expect("the length is right");
    let (mut fit, mut rng) = (Fit::new(), fastrand::Rng::with_seed(1));
    for (stage, mut boards) in stages.into_iter().enumerate() {
        boards.sort_unstable_by_key(|board| board.key());
        boards.dedup();
        // Until this stage is fitted, the previous fit stands in for it, to order the moves.
        let own = stage * STAGE_WEIGHTS..(stage + 1) * STAGE_WEIGHTS;
        weights[own.clone()].copy_from_slice(&fit.to_bytes());
        let mut samples: Vec<Sample> = in_parallel(&boards, threads, &weights, label);
        let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
        fit.learn(&mut samples, &mut rng);
        weights[own].copy_from_slice(&fit.to_bytes());
        let (error, held_out_error) = (fit.error(&samples), fit.error(&held_out));
        report(StageReport { stage, positions: boards.len(), error, held_out_error });
    }
    weights.to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_games_already_teach_the_last_stage() {
        let mut reports = Vec::new();
        let weights = train(150, NonZero::new(2).unwrap(), |report| reports.push(report));
        assert_eq!((weights.len(), reports.len()), (WEIGHTS.len(), STAGES));
        // Margins in these games are spread over about 30 discs.
        assert!(reports[0].positions > 120 && reports[0].error < 12.0, "{reports:?}");
    }
}
