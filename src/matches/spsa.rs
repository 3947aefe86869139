//! SPSA (simultaneous perturbation stochastic approximation): tunes many parameters at once by games.
//!
//! Each trial moves every parameter up or down at random, and plays a pair of games against the
//! opposite changes. The parameters then move a little towards the winner's.

use std::sync::{Mutex, PoisonError};
use std::thread;

use fastrand::Rng;

use super::{Match, Participant};
use crate::language::Message;
use crate::search::{Parameter, Stop};

/// Spall's exponents for the decay of the steps and of the perturbations.
const ALPHA: f64 = 0.602;
const GAMMA: f64 = 0.101;
/// The steps decay as if this share of the trials had been made already, so the first are not huge.
const STABILITY: f64 = 0.1;
/// The last trial's perturbation, as a share of a parameter's range.
const PERTURBATION: f64 = 0.1;

/// A tuning run.
pub struct Spsa {
    /// Each parameter, and its value so far.
    values: Vec<(Parameter, f64)>,
    trials: usize,
    started: usize,
    learning_rate: f64,
    rng: Rng,
}

/// One pair of games.
struct Trial {
    /// From 1.
    number: usize,
    /// What the first player adds to each value, and the second subtracts.
    perturbations: Vec<f64>,
    players: [Vec<(Parameter, i32)>; 2],
    seed: u64,
}

impl Spsa {
    /// A run of so many trials, from the parameters' present values. In the last trial, a win moves
    /// a value by `learning_rate` times its perturbation.
    pub fn new(parameters: &[Parameter], trials: usize, learning_rate: f64, seed: u64) -> Self {
        let values = parameters.iter().map(|&it| (it, it.get().into())).collect();
        Self { values, trials, started: 0, learning_rate, rng: Rng::with_seed(seed) }
    }

    /// The values so far.
    pub fn values(&self) -> Vec<(Parameter, i32)> {
        self.values.iter().map(|&(parameter, value)| (parameter, value.round() as i32)).collect()
    }

    /// Plays the trials under the conditions of `template`, until they are over or `stop` is raised.
    /// `player` gives an engine with some values.
    ///
    /// # Errors
    /// If an engine can't be started, or fails in a game.
    pub fn run(
        &mut self,
        template: &Match,
        player: impl Fn(&[(Parameter, i32)]) -> Participant + Sync,
        stop: &Stop,
        on_trial: impl Fn() + Sync,
    ) -> Result<(), Message> {
        let shared = Mutex::new(self);
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || {
            for trial in std::iter::from_fn(|| lock().next_trial()) {
                let participants = trial.players.each_ref().map(|values| player(values));
                let pair = template.pair(participants, trial.number - 1, trial.seed);
                let progress = pair.run(stop, |_, played, _| {
                    played.fault.clone().filter(|_| played.is_forfeit()).map_or(Ok(()), Err)
                })?;
                if stop.is_raised() {
                    break;
                }
                let [wins, _, losses] = progress.results.tally();
                lock().learn(&trial, f64::from(wins) - f64::from(losses));
                on_trial();
            }
            Ok(())
        };
        thread::scope(|scope| {
            let workers: Vec<_> = (0..template.concurrency).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("it doesn't panic"))
        })
    }

    fn next_trial(&mut self) -> Option<Trial> {
        self.started = Some(self.started + 1).filter(|&number| number <= self.trials)?;
        let growth = (self.trials as f64 / self.started as f64).powf(GAMMA);
        let (mut perturbations, mut players) = (Vec::new(), [Vec::new(), Vec::new()]);
        for &(parameter, value) in &self.values {
            let size = growth * PERTURBATION * f64::from(parameter.max - parameter.min);
            let perturbation = if self.rng.bool() { size } else { -size };
            for (player, value) in
                players.iter_mut().zip([value + perturbation, value - perturbation])
            {
                // Random rounding lets a fraction count on average.
                let value = (value + self.rng.f64()).floor() as i32;
                player.push((parameter, value.clamp(parameter.min, parameter.max)));
            }
            perturbations.push(perturbation);
        }
        Some(Trial { number: self.started, perturbations, players, seed: self.rng.u64(..) })
    }

    /// Takes in a trial's result: the first player's wins less its losses.
    fn learn(&mut self, trial: &Trial, lead: f64) {
        let (all, number) = (self.trials as f64, trial.number as f64);
        let step_growth = ((STABILITY * all + all) / (STABILITY * all + number)).powf(ALPHA);
        let rate = self.learning_rate * step_growth / (all / number).powf(2.0 * GAMMA);
        for ((parameter, value), perturbation) in self.values.iter_mut().zip(&trial.perturbations) {
            *value = (*value + rate * perturbation * lead)
                .clamp(parameter.min.into(), parameter.max.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::search::parameters! {
        LOW = 20, 0..=100;
        HIGH = 900, -1000..=1000;
        BOUNDED = 5, 0..=10;
    }

    #[test]
    fn noisy_games_lead_it_to_the_best_values_within_the_ranges() {
        let elo = |values: &[(Parameter, i32)]| -> f64 {
            let miss = |(&(it, value), best): (&(Parameter, i32), i32)| {
                f64::from(value - best) / f64::from(it.max - it.min)
            };
            -600.0 * values.iter().zip([60, -200, 15]).map(miss).map(|it| it * it).sum::<f64>()
        };
        let (mut spsa, mut rng) = (Spsa::new(PARAMETERS, 4000, 0.01, 1), Rng::with_seed(2));
        while let Some(trial) = spsa.next_trial() {
            let chance = 1.0
                / (1.0 + 10_f64.powf((elo(&trial.players[1]) - elo(&trial.players[0])) / 400.0));
            let mut game = || if rng.f64() < chance { 1.0 } else { -1.0 };
            spsa.learn(&trial, game() + game());
        }
        let [low, high, bounded] = [0, 1, 2].map(|index| spsa.values()[index].1);
        assert!((52..=68).contains(&low) && (-360..=-40).contains(&high), "{low} {high}");
        assert_eq!((bounded, LOW.name(), HIGH.get()), (10, "tests::LOW", 900));
    }
}
