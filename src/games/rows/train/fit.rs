//! Fits values by logistic regression and appeal by softmax regression, with Adam.
//!
//! A combination's weight is the sum of one for each pair of its patterns and a remainder of its
//! own, so that a rare combination takes after those like it.

use fastrand::Rng;

use super::self_play::{Sample, logistic};
use crate::games::rows::engine::prospect::COMBINATIONS;
use crate::games::rows::engine::weights::{INITIATIVES, LOGIT};
use crate::games::rows::pattern::Pattern;

const STEPS: usize = 4_000;
const STEPS_PER_SAMPLE: f32 = 0.2;
const BATCH: usize = 512;
/// The length of a step for each of a combination's four weights. It falls evenly to nothing.
const FIRST_RATES: [f32; 4] = [0.001, 0.001, 0.01, 0.01];
/// How strongly each term is pulled to zero.
const SHRINKAGE: f32 = 1e-4;
const MOMENTUM: f32 = 0.9;
const STEADINESS: f32 = 0.99;
const PAIRS: usize = Pattern::ALL.len() * Pattern::ALL.len();

/// How badly positions are predicted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    /// The root of the mean squared error of the expected score.
    pub expectation: f32,
    /// The cross-entropy of the chosen move.
    pub choice: f32,
}

/// One number that is being fitted, with Adam's memory of its slope.
#[derive(Clone, Copy, Default)]
struct Term {
    logits: f32,
    slope: f32,
    momentum: f32,
    variance: f32,
}

impl Term {
    fn step(&mut self, rate: f32) {
        let slope = std::mem::take(&mut self.slope) / BATCH as f32 + SHRINKAGE * self.logits + 1e-9;
        self.momentum += (1.0 - MOMENTUM) * (slope - self.momentum);
        self.variance += (1.0 - STEADINESS) * (slope * slope - self.variance);
        self.logits -= rate * self.momentum / (self.variance.sqrt() + 1e-5);
    }
}

pub struct Fit {
    /// The pairs, and then the remainders.
    terms: Vec<[Term; 4]>,
    initiatives: Vec<Term>,
    /// Which terms make each combination's weights. The first has none, since a stone counts as it.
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
            terms: vec![Default::default(); PAIRS + COMBINATIONS.len()],
            initiatives: vec![Term::default(); INITIATIVES],
            parts: parts.collect(),
        }
    }

    pub fn learn(&mut self, samples: &[&Sample], dice: &mut Rng) {
        let steps = STEPS.min((samples.len() as f32 * STEPS_PER_SAMPLE) as usize);
        for step in 0..steps {
            let (weights, mut slopes) = (self.weights(), vec![[0.0; 4]; COMBINATIONS.len()]);
            for _ in 0..BATCH {
                self.study(samples[dice.usize(..samples.len())], &weights, &mut slopes);
            }
            for (parts, slopes) in self.parts.iter().zip(slopes) {
                for &part in parts {
                    self.terms[part]
                        .iter_mut()
                        .zip(slopes)
                        .for_each(|(term, slope)| term.slope += slope);
                }
            }
            let left = 1.0 - step as f32 / steps as f32;
            for terms in &mut self.terms {
                terms.iter_mut().zip(FIRST_RATES).for_each(|(term, rate)| term.step(rate * left));
            }
            self.initiatives.iter_mut().for_each(|term| term.step(FIRST_RATES[2] * left));
        }
    }

    pub fn losses(&mut self, samples: &[&Sample]) -> Losses {
        let (weights, mut slopes) = (self.weights(), vec![[0.0; 4]; COMBINATIONS.len()]);
        let (mut squares, mut choice) = (0.0, 0.0);
        for losses in samples.iter().map(|sample| self.study(sample, &weights, &mut slopes)) {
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
            .chain(self.initiatives.iter().map(|term| term.logits));
        logits.flat_map(|logits| ((logits * LOGIT as f32).round() as i16).to_le_bytes()).collect()
    }

    fn weights(&self) -> Vec<[f32; 4]> {
        let sum = |parts: &[usize], kind: usize| {
            parts.iter().map(|&part| self.terms[part][kind].logits).sum()
        };
        self.parts.iter().map(|parts| std::array::from_fn(|kind| sum(parts, kind))).collect()
    }

    /// Adds a sample's slopes, and gives its losses.
    fn study(&mut self, sample: &Sample, weights: &[[f32; 4]], slopes: &mut [[f32; 4]]) -> Losses {
        let points = || sample.points.iter().map(|point| point.map(usize::from));
        let initiative = &mut self.initiatives[sample.initiative];
        let lead: f32 = points().map(|[own, other]| weights[own][0] - weights[other][1]).sum();
        let error = logistic(lead + initiative.logits) - sample.expectation;
        initiative.slope += error;
        for [own, other] in points() {
            slopes[own][0] += error;
            slopes[other][1] -= error;
        }

        let candidates = || points().take(sample.candidates);
        let odds: Vec<_> =
            candidates().map(|[own, other]| (weights[own][2] + weights[other][3]).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (rank, [own, other]) in candidates().enumerate() {
            let excess = odds[rank] / total - f32::from(rank == 0);
            slopes[own][2] += excess;
            slopes[other][3] += excess;
        }
        Losses { expectation: error.abs(), choice: (total / odds[0]).ln() }
    }
}
