//! The network in floating point, and the gradient of its loss.

use super::Example;
use crate::games::chess::engine::evaluation::network::{
    BIAS, NEURON_ONE, NEURONS, OUTPUT_BIASES, OUTPUT_ONE, OUTPUTS, ROWS, SCALE, output_bucket,
};

/// The scale of `squash`: errors count for less the further a score is beyond 400 centipawns. A
/// logistic curve would flatten too soon for the network to learn to convert won positions.
const SQUASH_SCALE: f32 = 400.0 / SCALE as f32;
/// A dot product keeps one partial sum for each SIMD lane, because the compiler may not reorder a
/// sum of floats.
const LANES: usize = 16;
const MAX_INITIAL_WEIGHT: f32 = 0.08;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; NEURONS]);

/// One number for each of the network's weights.
#[derive(Clone)]
pub struct Model(pub Vec<Row>);

impl Model {
    pub fn zero() -> Self {
        Self(vec![Row([0.0; NEURONS]); ROWS])
    }

    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut model = Self::zero();
        for weight in model.0[..OUTPUT_BIASES].iter_mut().flat_map(|row| &mut row.0) {
            *weight = MAX_INITIAL_WEIGHT * (2.0 * rng.f32() - 1.0);
        }
        model
    }

    /// The largest weight that a row may have, so that the engine's integers can't overflow.
    pub fn limit(row: usize) -> f32 {
        if row < OUTPUTS { 1.97 } else { 1.0 }
    }

    /// The quantised weights, as the engine embeds them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded = self.0.iter().enumerate().flat_map(|(index, row)| {
            let one = f32::from(if index < OUTPUTS { NEURON_ONE } else { OUTPUT_ONE });
            row.0.map(|weight| (weight * one).round() as i16)
        });
        rounded.flat_map(i16::to_le_bytes).collect()
    }

    /// Adds an example's gradient to `gradient`, and returns its loss.
    #[inline(always)]
    pub fn backpropagate(&self, example: &Example, gradient: &mut Self) -> f32 {
        let bucket = output_bucket(example.pieces());
        let perspectives = [self.clipped_neurons(example, 0), self.clipped_neurons(example, 1)];
        let outputs = OUTPUTS + 2 * bucket;
        let output = self.0[OUTPUT_BIASES].0[bucket]
            + screlu_dot(&perspectives[0], &self.0[outputs])
            + screlu_dot(&perspectives[1], &self.0[outputs + 1]);
        let error = squash(output) - squash(example.target());
        let slope =
            error * SQUASH_SCALE.powi(2) / (output.powi(2) + SQUASH_SCALE.powi(2)).powf(1.5);

        gradient.0[OUTPUT_BIASES].0[bucket] += slope;
        for (perspective, neurons) in perspectives.iter().enumerate() {
            let (weights, weight_slopes) =
                (&self.0[outputs + perspective], &mut gradient.0[outputs + perspective]);
            let mut slopes = Row([0.0; NEURONS]);
            for index in 0..NEURONS {
                let neuron = neurons.0[index];
                weight_slopes.0[index] += slope * neuron * neuron;
                let unclipped = if neuron < 1.0 { neuron } else { 0.0 };
                slopes.0[index] = 2.0 * slope * unclipped * weights.0[index];
            }
            gradient.0[BIAS].add(&slopes);
            for row in example.rows(perspective) {
                gradient.0[row].add(&slopes);
            }
        }
        error * error
    }

    #[inline(always)]
    fn clipped_neurons(&self, example: &Example, perspective: usize) -> Row {
        let mut neurons = self.0[BIAS];
        for row in example.rows(perspective) {
            neurons.add(&self.0[row]);
        }
        for neuron in &mut neurons.0 {
            *neuron = neuron.clamp(0.0, 1.0);
        }
        neurons
    }
}

impl Row {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for index in 0..NEURONS {
            self.0[index] += other.0[index];
        }
    }
}

#[inline(always)]
fn screlu_dot(neurons: &Row, weights: &Row) -> f32 {
    let mut sums = [0.0; LANES];
    for first in (0..NEURONS).step_by(LANES) {
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum += neurons.0[first + lane].powi(2) * weights.0[first + lane];
        }
    }
    sums.iter().sum()
}

/// From -1 for a lost position to 1 for a won one.
#[inline(always)]
fn squash(output: f32) -> f32 {
    output / (output.powi(2) + SQUASH_SCALE.powi(2)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::train::Sample;
    use crate::games::chess::{Position, Variant};

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let position = Position::from_fen("1k6/pp6/8/3n4/8/8/5PPP/3R2K1 b", Variant::Standard);
        let example = Example::from(Sample { position: position.unwrap(), score: -250 });
        let (model, mut gradient) =
            (Model::random(&mut fastrand::Rng::with_seed(1)), Model::zero());
        model.backpropagate(&example, &mut gradient);

        let rows = example.rows(0).chain(example.rows(1));
        for row in rows.chain([BIAS, OUTPUTS + 4, OUTPUTS + 5, OUTPUT_BIASES]) {
            let steepness = |&index: &usize| gradient.0[row].0[index].abs().to_bits();
            let index = (0..NEURONS).max_by_key(steepness).unwrap();
            let loss_at = |step: f32| {
                let mut moved = model.clone();
                moved.0[row].0[index] += step;
                moved.backpropagate(&example, &mut Model::zero()) / 2.0
            };
            let measured = (loss_at(0.01) - loss_at(-0.01)) / 0.02;
            assert!((measured / gradient.0[row].0[index] - 1.0).abs() < 0.01, "row {row}");
        }
    }
}
