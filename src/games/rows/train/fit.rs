//! Fits the evaluation by logistic regression and the policy by softmax regression, with Adam.
//!
//! A combination's weight is the sum of a term for each pair of its patterns and a residual of its
//! own, so that rare combinations share what is learnt from similar ones.

use fastrand::Rng;

use super::self_play::{Sample, logistic};
use crate::games::rows::engine::threat::COMBINATIONS;
use crate::games::rows::engine::weights::{LOGIT, THREAT_MASKS};
use crate::games::rows::pattern::Pattern;

const STEPS: usize = 4_000;
const STEPS_PER_SAMPLE: f32 = 0.2;
const BATCH_SIZE: usize = 512;
/// The initial learning rate of each of a combination's four weights. It decays linearly to zero.
const INITIAL_LEARNING_RATES: [f32; 4] = [0.001, 0.001, 0.01, 0.01];
/// The strength of L2 regularisation.
const L2_PENALTY: f32 = 1e-4;
const BETA1: f32 = 0.9;
const BETA2: f32 = 0.99;
const PAIRS: usize = Pattern::ALL.len() * Pattern::ALL.len();

/// How badly positions are predicted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    /// The root of the mean squared error of the expected score.
    pub expectation: f32,
    /// The cross-entropy of the chosen move.
    pub choice: f32,
}

/// One parameter, with its gradient and Adam's moving averages.
#[derive(Clone, Copy, Default)]
struct Parameter {
    logits: f32,
    gradient: f32,
    momentum: f32,
    variance: f32,
}

impl Parameter {
    fn step(&mut self, rate: f32) {
        let gradient = std::mem::take(&mut self.gradient) / BATCH_SIZE as f32
            + L2_PENALTY * self.logits
            + 1e-9;
        self.momentum += (1.0 - BETA1) * (gradient - self.momentum);
        self.variance += (1.0 - BETA2) * (gradient * gradient - self.variance);
        self.logits -= rate * self.momentum / (self.variance.sqrt() + 1e-5);
    }
}

pub struct Fit {
    /// The parameters of the pairs, and then the residuals.
    parameters: Vec<[Parameter; 4]>,
    threat_mask_bonuses: Vec<Parameter>,
    /// Which parameters add up to each combination's weights. The first combination has none,
    /// because occupied points also map to it.
    parts: Vec<Vec<usize>>,
}

impl Fit {
    pub fn new() -> Self {
        let parts = COMBINATIONS.iter().enumerate().map(|(number, patterns)| {
            let pair = |(one, other): (usize, usize)| {
                patterns[one] as usize * Pattern::ALL.len() + patterns[other] as usize
            };
            let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(pair);
            pairs.into_iter().chain([PAIRS + number]).filter(|_| number > 0).collect()
        });
        Self {
            parameters: vec![Default::default(); PAIRS + COMBINATIONS.len()],
            threat_mask_bonuses: vec![Parameter::default(); THREAT_MASKS],
            parts: parts.collect(),
        }
    }

    pub fn learn(&mut self, samples: &[&Sample], rng: &mut Rng) {
        let steps = STEPS.min((samples.len() as f32 * STEPS_PER_SAMPLE) as usize);
        for step in 0..steps {
            let (weights, mut gradients) = (self.weights(), vec![[0.0; 4]; COMBINATIONS.len()]);
            for _ in 0..BATCH_SIZE {
                self.add_gradients(samples[rng.usize(..samples.len())], &weights, &mut gradients);
            }
            for (parts, gradients) in self.parts.iter().zip(gradients) {
                for &part in parts {
                    self.parameters[part]
                        .iter_mut()
                        .zip(gradients)
                        .for_each(|(parameter, gradient)| parameter.gradient += gradient);
                }
            }
            let left = 1.0 - step as f32 / steps as f32;
            for parameters in &mut self.parameters {
                parameters
                    .iter_mut()
                    .zip(INITIAL_LEARNING_RATES)
                    .for_each(|(parameter, rate)| parameter.step(rate * left));
            }
            self.threat_mask_bonuses
                .iter_mut()
                .for_each(|parameter| parameter.step(INITIAL_LEARNING_RATES[2] * left));
        }
    }

    pub fn losses(&mut self, samples: &[&Sample]) -> Losses {
        let (weights, mut gradients) = (self.weights(), vec![[0.0; 4]; COMBINATIONS.len()]);
        let (mut squares, mut choice) = (0.0, 0.0);
        for losses in
            samples.iter().map(|sample| self.add_gradients(sample, &weights, &mut gradients))
        {
            (squares, choice) = (squares + losses.expectation.powi(2), choice + losses.choice);
        }
        let count = samples.len() as f32;
        Losses { expectation: (squares / count).sqrt(), choice: choice / count }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let logits = self
            .weights()
            .into_iter()
            .flatten()
            .chain(self.threat_mask_bonuses.iter().map(|parameter| parameter.logits));
        logits.flat_map(|logits| ((logits * LOGIT as f32).round() as i16).to_le_bytes()).collect()
    }

    fn weights(&self) -> Vec<[f32; 4]> {
        let sum = |parts: &[usize], kind: usize| {
            parts.iter().map(|&part| self.parameters[part][kind].logits).sum()
        };
        self.parts.iter().map(|parts| std::array::from_fn(|kind| sum(parts, kind))).collect()
    }

    /// Adds a sample's gradients, and returns its losses.
    fn add_gradients(
        &mut self,
        sample: &Sample,
        weights: &[[f32; 4]],
        gradients: &mut [[f32; 4]],
    ) -> Losses {
        let points = || sample.points.iter().map(|point| point.map(usize::from));
        let bonus = &mut self.threat_mask_bonuses[sample.threat_mask];
        let lead: f32 = points().map(|[own, other]| weights[own][0] - weights[other][1]).sum();
        let error = logistic(lead + bonus.logits) - sample.expectation;
        bonus.gradient += error;
        for [own, other] in points() {
            gradients[own][0] += error;
            gradients[other][1] -= error;
        }

        let candidates = || points().take(sample.candidates);
        let odds: Vec<_> =
            candidates().map(|[own, other]| (weights[own][2] + weights[other][3]).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (rank, [own, other]) in candidates().enumerate() {
            let excess = odds[rank] / total - f32::from(rank == 0);
            gradients[own][2] += excess;
            gradients[other][3] += excess;
        }
        Losses { expectation: error.abs(), choice: (total / odds[0]).ln() }
    }
}
