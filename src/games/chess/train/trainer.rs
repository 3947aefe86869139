//! The AdamW optimiser (Adam with weight decay), on several threads.

use std::num::NonZero;
use std::thread;

use super::Example;
use super::model::Model;
use crate::search::Simd;

const BATCH_SIZE: usize = 4096;
/// The learning rate decays linearly from this to zero.
const INITIAL_LEARNING_RATE: f32 = 0.003;
/// Adam's decay rates for the averages of the gradient and of its square.
const BETA1: f32 = 0.9;
const BETA2: f32 = 0.995;
/// Weight decay keeps rarely active features from fitting noise.
const WEIGHT_DECAY: f32 = 0.06;
/// This is added to each gradient, so that the averages of unused weights never become subnormal
/// floats, which are very slow.
const TINY: f32 = 1e-10;

/// A network that is being trained.
pub struct Trainer {
    model: Model,
    momenta: Model,
    variances: Model,
    /// One for each thread.
    gradients: Vec<Model>,
    simd: Simd,
    /// How many examples it has learnt from, and how many it will have in the end.
    seen: usize,
    planned: usize,
}

impl Trainer {
    /// A random network, which will be shown `planned` examples, repeats included.
    pub fn new(planned: usize, threads: NonZero<usize>, rng: &mut fastrand::Rng) -> Self {
        Self {
            model: Model::random(rng),
            momenta: Model::zero(),
            variances: Model::zero(),
            gradients: vec![Model::zero(); threads.get()],
            simd: Simd::best(),
            seen: 0,
            planned,
        }
    }

    /// Trains for one epoch, and returns the mean training loss.
    pub fn train_epoch(&mut self, examples: &[Example]) -> f64 {
        let mut loss = 0.0;
        for batch in examples.chunks(BATCH_SIZE) {
            loss += self.compute_gradients(batch);
            let rate =
                INITIAL_LEARNING_RATE * (1.0 - self.seen as f32 / self.planned as f32).max(0.0);
            self.simd.run(
                #[inline(always)]
                || self.step(rate),
            );
            self.seen += batch.len();
        }
        loss / examples.len() as f64
    }

    /// The mean loss, without changing the weights.
    pub fn loss(&mut self, examples: &[Example]) -> f64 {
        self.compute_gradients(examples) / examples.len() as f64
    }

    /// The file that the engine embeds.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.model.to_bytes()
    }

    /// Fills the gradients, and gives the total loss.
    fn compute_gradients(&mut self, batch: &[Example]) -> f64 {
        let (model, simd, threads) = (&self.model, self.simd, self.gradients.len());
        let work = |(thread, gradient): (usize, &mut Model)| {
            let share = thread * batch.len() / threads..(thread + 1) * batch.len() / threads;
            simd.run(
                #[inline(always)]
                || {
                    let mut loss = 0.0;
                    gradient.0.iter_mut().for_each(|row| row.0.fill(0.0));
                    for example in &batch[share] {
                        loss += f64::from(model.backpropagate(example, gradient));
                    }
                    loss
                },
            )
        };
        thread::scope(|scope| {
            let mut shares = self.gradients.iter_mut().enumerate();
            let own = shares.next().expect("there is a thread");
            let others: Vec<_> = shares.map(|share| scope.spawn(move || work(share))).collect();
            work(own) + others.into_iter().map(|other| other.join().expect("no panic")).sum::<f64>()
        })
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        for (row, weights) in self.model.0.iter_mut().enumerate() {
            let mut slopes = self.gradients[0].0[row];
            for gradient in &self.gradients[1..] {
                slopes.add(&gradient.0[row]);
            }
            let (momenta, variances) = (&mut self.momenta.0[row].0, &mut self.variances.0[row].0);
            let limit = Model::limit(row);
            for (index, weight) in weights.0.iter_mut().enumerate() {
                let slope = slopes.0[index] + TINY;
                momenta[index] += (1.0 - BETA1) * (slope - momenta[index]);
                variances[index] += (1.0 - BETA2) * (slope * slope - variances[index]);
                let step =
                    momenta[index] / (variances[index].sqrt() + 1e-5) + WEIGHT_DECAY * *weight;
                *weight = (*weight - rate * step).clamp(-limit, limit);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::train::Sample;
    use crate::games::chess::{Role, StartNumber, Variant};
    use crate::rules::Position as _;

    #[test]
    fn it_learns_to_count_pieces_in_positions_that_it_has_not_seen() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut example = || {
            let (mut setup, share) = (*StartNumber::STANDARD.position().setup(), rng.f32());
            for square in setup.board.occupied() & !setup.board.role(Role::King) {
                if rng.f32() < share {
                    setup.board.take(square);
                }
            }
            let position = setup.validate(Variant::Standard).ok()?;
            let men = |side| position.board().side(side).count() as i16;
            let score = 100 * (men(position.turn()) - men(!position.turn()));
            Some(Example::from(Sample { position, score }))
        };
        let mut examples: Vec<_> =
            std::iter::repeat_with(&mut example).flatten().take(1800).collect();
        let unseen = examples.split_off(1600);

        let mut trainer = Trainer::new(examples.len(), NonZero::new(2).unwrap(), &mut rng);
        let before = trainer.loss(&unseen);
        examples.chunks(32).for_each(|batch| _ = trainer.train_epoch(batch));
        assert!(trainer.loss(&unseen) < before / 3.0, "{} from {before}", trainer.loss(&unseen));
    }
}
