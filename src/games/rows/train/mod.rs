//! Trains the weights, and finds balanced openings. See `docs/training.md`.

mod fit;
mod openings;
mod self_play;

use std::num::NonZero;
use std::sync::Arc;

use self::fit::Fit;
pub use self::fit::Losses;
pub use self::openings::balanced_openings;
use super::engine::weights::{EMBEDDED, Weights};

/// One position in this many is held out for validation.
const HELD_OUT: usize = 25;
/// A fit learns from the games of this many rounds, since older ones were played worse.
const REMEMBERED_ROUNDS: usize = 3;

/// What a round has made.
#[derive(Debug)]
pub struct Round {
    /// How many positions it learnt from.
    pub positions: usize,
    /// How well it predicts those of games that were held out.
    pub losses: Losses,
    /// The file that the engine embeds.
    pub weights: Vec<u8>,
}

/// Rounds without end, in each of which the last weights play `games` and new ones are fitted.
pub fn rounds(games: usize, threads: NonZero<usize>, seed: u64) -> impl Iterator<Item = Round> {
    let (mut weights, mut played) = (EMBEDDED.clone(), Vec::new());
    let mut rng = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        played.push(std::thread::scope(|scope| {
            let start = |_| {
                let (weights, rng) = (weights.clone(), rng.fork());
                scope.spawn(move || self_play::samples(weights, games.div_ceil(threads.get()), rng))
            };
            let workers: Vec<_> = (0..threads.get()).map(start).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("no panic"))
                .collect::<Vec<_>>()
        }));
        played.drain(..played.len().saturating_sub(REMEMBERED_ROUNDS));
        let samples: Vec<_> = played.iter().flatten().collect();
        let (training, held_out) =
            samples.split_at(samples.len() - samples.len().div_ceil(HELD_OUT));
        let mut fit = Fit::new();
        fit.learn(training, &mut rng);
        weights = Arc::new(Weights::from_bytes(&fit.to_bytes()));
        Round { positions: training.len(), losses: fit.losses(held_out), weights: fit.to_bytes() }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_games_already_teach_which_moves_are_likely() {
        let round = rounds(40, NonZero::new(2).unwrap(), 1).next().unwrap();
        // A blind guess among 200 moves loses 5.3.
        assert!(round.positions > 200 && round.losses.choice < 4.0, "{:?}", round.losses);
    }
}
