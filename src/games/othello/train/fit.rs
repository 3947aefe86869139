//! Fits one stage's weights by stochastic gradient descent, starting from those of the next stage
//! of the game.

use arrayvec::ArrayVec;

use crate::games::othello::engine::evaluation::patterns::{
    PATTERNS, PLACEMENTS, SYMMETRIES, transform,
};
use crate::games::othello::engine::evaluation::{
    DISC, Evaluator, STAGE_WEIGHTS, WEIGHT_UNIT, WEIGHTS,
};
use crate::games::othello::{Board, Portable};
use crate::search::Score;

const EPOCHS: u8 = 4;
/// The initial learning rate of a rare feature. It decays linearly to zero.
const INITIAL_LEARNING_RATE: f32 = 0.03;
/// A feature that occurs much more often than this gets a lower learning rate.
const RARE_FEATURE_COUNT: f32 = 60.0;
const MAX_WEIGHT: f32 = (i8::MAX as i32 * WEIGHT_UNIT) as f32;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub score: Score,
}

pub struct Fit {
    /// In hundredths of a disc.
    weights: Vec<f32>,
    /// For each feature, the index that it shares with its mirror image.
    canonical: Vec<usize>,
}

impl Fit {
    pub fn new() -> Self {
        let mut canonical = Vec::new();
        for (squares, _) in PATTERNS {
            let (offset, digits) = (canonical.len(), digit_of_mirrored(squares));
            canonical.extend((0..3_usize.pow(squares.len() as u32)).map(|number| {
                let digit = |(power, &mirrored): (u32, &u32)| {
                    number / 3_usize.pow(power) % 3 * 3_usize.pow(mirrored)
                };
                offset + number.min((0..).zip(&digits).map(digit).sum())
            }));
        }
        canonical.extend(canonical.len()..STAGE_WEIGHTS);
        Self { weights: vec![0.0; STAGE_WEIGHTS], canonical }
    }

    pub fn learn(&mut self, samples: &mut [Sample], rng: &mut fastrand::Rng) {
        let mut counts = vec![0.0_f32; STAGE_WEIGHTS];
        for feature in samples.iter().flat_map(|sample| self.features(sample.board)) {
            counts[feature] += 1.0;
        }
        let rates: Vec<_> = counts
            .iter()
            .map(|count| INITIAL_LEARNING_RATE / (1.0 + count / RARE_FEATURE_COUNT).sqrt())
            .collect();
        let mut steps_left = samples.len() * usize::from(EPOCHS);
        let steps = steps_left as f32;
        for _ in 0..EPOCHS {
            rng.shuffle(samples);
            for sample in &*samples {
                let features = self.features(sample.board);
                let step = self.residual(&features, sample.score) * steps_left as f32 / steps;
                // The step is normalised, so that several rare features in one position don't
                // overshoot together.
                let step =
                    step / features.iter().map(|&feature| rates[feature]).sum::<f32>().max(1.0);
                for feature in features {
                    self.weights[feature] = (self.weights[feature] + rates[feature] * step)
                        .clamp(-MAX_WEIGHT, MAX_WEIGHT);
                }
                steps_left -= 1;
            }
        }
    }

    /// The root of the mean squared error, in discs.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let squared = |sample: &Sample| {
            f64::from(self.residual(&self.features(sample.board), sample.score)).powi(2)
        };
        (samples.iter().map(squared).sum::<f64>() / samples.len() as f64).sqrt() / f64::from(DISC)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded = |&index: &usize| {
            ((self.weights[index] / WEIGHT_UNIT as f32).round() as i8).cast_unsigned()
        };
        self.canonical.iter().map(rounded).collect()
    }

    fn features(&self, board: Board) -> ArrayVec<usize, { PLACEMENTS + 3 }> {
        let mut features = ArrayVec::new();
        Evaluator::new(WEIGHTS).for_each_feature(Portable, board, board.moves(), |feature| {
            features.push(self.canonical[feature])
        });
        features
    }

    fn residual(&self, features: &[usize], score: Score) -> f32 {
        score.0 as f32 - features.iter().map(|&feature| self.weights[feature]).sum::<f32>()
    }
}

/// Where each digit goes under the symmetry that lays a pattern onto itself, if one does.
fn digit_of_mirrored(squares: &[u8]) -> Vec<u32> {
    let under = |symmetry| -> Option<Vec<u32>> {
        let place =
            |&square| squares.iter().position(|&other| other == transform(square, symmetry));
        squares.iter().map(|square| Some(place(square)? as u32)).collect()
    };
    (0..SYMMETRIES).filter_map(under).max().expect("the identity does")
}
