//! AdamW (Adam with weight decay) for one slice of the network.
//!
//! An input's weight is the sum of a part that all king buckets share and a part of its own, which
//! is called factorising. A rare bucket then learns from the others.

use super::model::{LANES, Lanes, Rows, Slice, is_output, zero_rows};
use crate::games::chess::engine::evaluation::kernels::NEURON_ONE;
use crate::games::chess::engine::evaluation::network::{BIAS, OUTPUT_ONE, PIECE_SQUARES, ROWS};

/// Adam's decay rates for the averages of the gradient and of its square.
const BETA1: f32 = 0.9;
const BETA2: f32 = 0.995;
/// This is added to each gradient, so that the averages of unused weights never become subnormal
/// floats, which are very slow.
const TINY: f32 = 1e-10;
const MAX_INITIAL_WEIGHT: f32 = 0.06;

/// The size of one update.
#[derive(Clone, Copy)]
pub struct Step {
    pub learning_rate: f32,
    /// Weight decay keeps rarely active inputs from fitting noise.
    pub weight_decay: f32,
}

/// A slice, and what Adam remembers of its gradients.
pub struct Optimiser {
    pub slice: Slice,
    moments: Vec<Moments>,
    shared: Vec<(Lanes, Moments)>,
}

#[derive(Clone, Copy)]
struct Moments {
    mean: Lanes,
    square: Lanes,
}

impl Moments {
    const ZERO: Self = Self { mean: Lanes::ZERO, square: Lanes::ZERO };

    /// Takes in a gradient, and gives the change to some weights.
    #[inline(always)]
    fn change(&mut self, gradient: &Lanes, weights: &Lanes, step: Step) -> Lanes {
        let (mean, square, mut change) = (&mut self.mean.0, &mut self.square.0, Lanes::ZERO);
        for index in 0..LANES {
            let slope = gradient.0[index] + TINY;
            mean[index] += (1.0 - BETA1) * (slope - mean[index]);
            square[index] += (1.0 - BETA2) * (slope * slope - square[index]);
            let direction = mean[index] / (square[index].sqrt() + 1e-5);
            change.0[index] =
                -step.learning_rate * (direction + step.weight_decay * weights.0[index]);
        }
        change
    }
}

impl Optimiser {
    /// A slice with random weights, which are the same in every king bucket.
    pub fn new(rng: &mut fastrand::Rng) -> Self {
        let mut random =
            || Lanes(std::array::from_fn(|_| MAX_INITIAL_WEIGHT * (2.0 * rng.f32() - 1.0)));
        let shared: Vec<_> = (0..PIECE_SQUARES).map(|_| (random(), Moments::ZERO)).collect();
        let mut weights = zero_rows();
        for (row, weights) in weights.iter_mut().enumerate() {
            *weights = if row < BIAS { shared[row % PIECE_SQUARES].0 } else { random() };
        }
        Self { slice: Slice::new(weights), moments: vec![Moments::ZERO; ROWS], shared }
    }

    /// Updates the weights, and sets `gradient` back to zero.
    #[inline(always)]
    pub fn step(&mut self, gradient: &mut Rows, step: Step) {
        let weights = &mut self.slice.weights;
        for (input, (shared, moments)) in self.shared.iter_mut().enumerate() {
            let mut total = Lanes::ZERO;
            for row in (input..BIAS).step_by(PIECE_SQUARES) {
                total.add(&gradient[row]);
            }
            let shared_change = moments.change(&total, shared, step);
            for row in (input..BIAS).step_by(PIECE_SQUARES) {
                let own = Lanes(std::array::from_fn(|lane| weights[row].0[lane] - shared.0[lane]));
                let mut change = self.moments[row].change(&gradient[row], &own, step);
                change.add(&shared_change);
                apply(&mut weights[row], &change, row);
                gradient[row] = Lanes::ZERO;
            }
            apply(shared, &shared_change, input);
        }
        for row in BIAS..ROWS {
            let change = self.moments[row].change(&gradient[row], &weights[row], step);
            apply(&mut weights[row], &change, row);
            gradient[row] = Lanes::ZERO;
        }
    }

    /// A row's weights as the engine embeds them.
    pub fn quantised(&self, row: usize) -> [u8; LANES] {
        self.slice.weights[row].0.map(|weight| ((weight * one(row)).round() as i8).cast_unsigned())
    }
}

/// Changes weights, but no further than a byte can hold.
#[inline(always)]
fn apply(weights: &mut Lanes, change: &Lanes, row: usize) {
    let limit = f32::from(i8::MAX) / one(row);
    for index in 0..LANES {
        weights.0[index] = (weights.0[index] + change.0[index]).min(limit).max(-limit);
    }
}

/// The quantised value of 1.0 in a row.
#[inline(always)]
fn one(row: usize) -> f32 {
    f32::from(if is_output(row) { OUTPUT_ONE } else { NEURON_ONE })
}
