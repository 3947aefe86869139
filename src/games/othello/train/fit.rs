//! Fits one stage's weights by stochastic gradient descent, from those of the stage after it.

use arrayvec::ArrayVec;

use crate::games::othello::engine::evaluation::patterns::{
    PATTERNS, PLACEMENTS, SYMMETRIES, turned,
};
use crate::games::othello::engine::evaluation::{DISC, Evaluator, GRAIN, STAGE_WEIGHTS, WEIGHTS};
use crate::games::othello::{Board, Portable};
use crate::search::Score;

const PASSES: u8 = 4;
/// The part of an error that a rare weight takes on at first. It then falls evenly to nothing.
const FIRST_RATE: f32 = 0.03;
/// A weight that occurs much more often than this takes shorter steps.
const RARE: f32 = 60.0;
const LARGEST: f32 = (i8::MAX as i32 * GRAIN) as f32;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub score: Score,
}

pub struct Fit {
    /// In hundredths of a disc.
    weights: Vec<f32>,
    /// For each weight, the one that stands for it and for its mirror image.
    twins: Vec<usize>,
}

impl Fit {
    pub fn new() -> Self {
        let mut twins = Vec::new();
        for (squares, _) in PATTERNS {
            let (offset, digits) = (twins.len(), digit_of_mirrored(squares));
            twins.extend((0..3_usize.pow(squares.len() as u32)).map(|number| {
                let digit = |(power, &mirrored): (u32, &u32)| {
                    number / 3_usize.pow(power) % 3 * 3_usize.pow(mirrored)
                };
                offset + number.min((0..).zip(&digits).map(digit).sum())
            }));
        }
        twins.extend(twins.len()..STAGE_WEIGHTS);
        Self { weights: vec![0.0; STAGE_WEIGHTS], twins }
    }

    pub fn learn(&mut self, samples: &mut [Sample], dice: &mut fastrand::Rng) {
        let mut counts = vec![0.0_f32; STAGE_WEIGHTS];
        for term in samples.iter().flat_map(|sample| self.terms(sample.board)) {
            counts[term] += 1.0;
        }
        let rates: Vec<_> =
            counts.iter().map(|count| FIRST_RATE / (1.0 + count / RARE).sqrt()).collect();
        let mut steps_left = samples.len() * usize::from(PASSES);
        let steps = steps_left as f32;
        for _ in 0..PASSES {
            dice.shuffle(samples);
            for sample in &*samples {
                let terms = self.terms(sample.board);
                let step = self.shortfall(&terms, sample.score) * steps_left as f32 / steps;
                // Rare weights that meet in one position must not overshoot together.
                let step = step / terms.iter().map(|&term| rates[term]).sum::<f32>().max(1.0);
                for term in terms {
                    self.weights[term] =
                        (self.weights[term] + rates[term] * step).clamp(-LARGEST, LARGEST);
                }
                steps_left -= 1;
            }
        }
    }

    /// The root of the mean squared error, in discs.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let squared = |sample: &Sample| {
            f64::from(self.shortfall(&self.terms(sample.board), sample.score)).powi(2)
        };
        (samples.iter().map(squared).sum::<f64>() / samples.len() as f64).sqrt() / f64::from(DISC)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded =
            |&twin: &usize| ((self.weights[twin] / GRAIN as f32).round() as i8).cast_unsigned();
        self.twins.iter().map(rounded).collect()
    }

    fn terms(&self, board: Board) -> ArrayVec<usize, { PLACEMENTS + 3 }> {
        let mut terms = ArrayVec::new();
        Evaluator::new(WEIGHTS)
            .for_each_term(Portable, board, board.moves(), |term| terms.push(self.twins[term]));
        terms
    }

    fn shortfall(&self, terms: &[usize], score: Score) -> f32 {
        score.0 as f32 - terms.iter().map(|&term| self.weights[term]).sum::<f32>()
    }
}

/// Where each digit goes under the symmetry that lays a pattern onto itself, if one does.
fn digit_of_mirrored(squares: &[u8]) -> Vec<u32> {
    let under = |symmetry| -> Option<Vec<u32>> {
        let place = |&square| squares.iter().position(|&other| other == turned(square, symmetry));
        squares.iter().map(|square| Some(place(square)? as u32)).collect()
    };
    (0..SYMMETRIES).filter_map(under).max().expect("the identity does")
}
