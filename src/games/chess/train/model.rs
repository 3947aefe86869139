//! The network in floating point, and the gradient of its loss.
//!
//! The network is cut into slices of a few neurons, because all of one slice's weights fit in the
//! processor's cache. A slice handles a whole batch before the next one does.

use super::Example;
use crate::games::chess::engine::evaluation::network::{BIAS, OUTPUTS, ROWS, SCALE, output_row};

/// How many neurons a slice has.
pub const LANES: usize = 64;
/// The scale of `squash`: errors count for less the further a score is beyond 250 centipawns. A
/// logistic curve would flatten too soon for the network to learn to convert won positions.
const SQUASH_SCALE: f32 = 250.0 / SCALE as f32;
/// A dot product keeps one partial sum for each SIMD lane, because the compiler may not reorder a
/// sum of floats.
const PARTIAL_SUMS: usize = 16;

/// One number for each of a slice's neurons.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for index in 0..LANES {
            self.0[index] += other.0[index];
        }
    }
}

/// One number for each of a slice's weights, by the network's rows.
pub type Rows = Box<[Lanes; ROWS]>;

pub fn zero_rows() -> Rows {
    vec![Lanes::ZERO; ROWS].try_into().ok().expect("the length is right")
}

/// The weights of [`LANES`] neurons.
#[derive(Clone)]
pub struct Slice {
    pub weights: Rows,
    /// The clipped neurons of each example in the last batch. Only the high half of each float is
    /// kept, because there are too many for the cache.
    neurons: Vec<[[u16; LANES]; 2]>,
}

impl Slice {
    pub fn new(weights: Rows) -> Self {
        Self { weights, neurons: Vec::new() }
    }

    /// Adds this slice's part to each example's output.
    #[inline(always)]
    pub fn forward(&mut self, batch: &[Example], outputs: &mut [f32]) {
        self.neurons.resize(batch.len(), [[0; LANES]; 2]);
        let weights = &*self.weights;
        for ((example, kept), output) in batch.iter().zip(&mut self.neurons).zip(outputs) {
            let mut sums = [0.0; PARTIAL_SUMS];
            for (perspective, kept) in kept.iter_mut().enumerate() {
                let mut neurons = weights[BIAS];
                for row in example.rows(perspective) {
                    neurons.add(&weights[row]);
                }
                let mut products = weights[output_row(example.pieces()) + perspective];
                for (index, kept) in kept.iter_mut().enumerate() {
                    let clipped = neurons.0[index].clamp(0.0, 1.0);
                    *kept = (clipped.to_bits() >> 16) as u16;
                    products.0[index] *= clipped * clipped;
                }
                for part in products.0.as_chunks::<PARTIAL_SUMS>().0 {
                    sums = std::array::from_fn(|lane| sums[lane] + part[lane]);
                }
            }
            let quarter: [f32; 4] = std::array::from_fn(|it| {
                (sums[it] + sums[it + 8]) + (sums[it + 4] + sums[it + 12])
            });
            *output += (quarter[0] + quarter[2]) + (quarter[1] + quarter[3]);
        }
    }

    /// Adds the gradient of the last batch to `gradient`, given each output's [`loss_and_slope`].
    #[inline(always)]
    pub fn backward(&self, batch: &[Example], slopes: &[f32], gradient: &mut [Lanes; ROWS]) {
        for ((example, kept), slope) in batch.iter().zip(&self.neurons).zip(slopes) {
            for (perspective, kept) in kept.iter().enumerate() {
                let outputs = output_row(example.pieces()) + perspective;
                let (mut neuron_slopes, mut weight_slopes) = (self.weights[outputs], Lanes::ZERO);
                for (index, &kept) in kept.iter().enumerate() {
                    let neuron = f32::from_bits(u32::from(kept) << 16);
                    weight_slopes.0[index] = slope * neuron * neuron;
                    neuron_slopes.0[index] *= 2.0 * slope * if neuron < 1.0 { neuron } else { 0.0 };
                }
                gradient[outputs].add(&weight_slopes);
                gradient[BIAS].add(&neuron_slopes);
                for row in example.rows(perspective) {
                    gradient[row].add(&neuron_slopes);
                }
            }
        }
    }
}

/// Whether a row's weights lead to the output, rather than to the neurons.
pub fn is_output(row: usize) -> bool {
    row >= OUTPUTS
}

/// The squared error of an output, and half its derivative.
#[inline(always)]
pub fn loss_and_slope(output: f32, example: &Example) -> (f32, f32) {
    let (error, norm) = (squash(output) - example.target(), output.powi(2) + SQUASH_SCALE.powi(2));
    (error * error, error * SQUASH_SCALE.powi(2) / (norm * norm.sqrt()))
}

/// From -1 for a lost position to 1 for a won one.
#[inline(always)]
pub fn squash(output: f32) -> f32 {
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
        let sample = Sample { position: position.unwrap(), score: -250, result: Some(0) };
        let (batch, mut rng) = ([Example::new(sample, 0.25)], fastrand::Rng::with_seed(1));
        let mut slice = Slice::new(zero_rows());
        slice
            .weights
            .iter_mut()
            .flat_map(|row| &mut row.0)
            .for_each(|it| *it = 0.2 * rng.f32() - 0.1);
        let run = |slice: &mut Slice| {
            let mut outputs = [0.0];
            slice.forward(&batch, &mut outputs);
            loss_and_slope(outputs[0], &batch[0])
        };
        let (slope, mut gradient) = (run(&mut slice).1, zero_rows());
        slice.backward(&batch, &[slope], &mut gradient);

        let rows = batch[0].rows(0).chain(batch[0].rows(1));
        for row in rows.chain([BIAS, OUTPUTS + 4, OUTPUTS + 5]) {
            let steepness = |&index: &usize| gradient[row].0[index].abs().to_bits();
            let index = (0..LANES).max_by_key(steepness).unwrap();
            let loss_at = |step: f32| {
                let mut moved = slice.clone();
                moved.weights[row].0[index] += step;
                run(&mut moved).0 / 2.0
            };
            let measured = (loss_at(0.01) - loss_at(-0.01)) / 0.02;
            assert!((measured / gradient[row].0[index] - 1.0).abs() < 0.02, "row {row}");
        }
    }
}
