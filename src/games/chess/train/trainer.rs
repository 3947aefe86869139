//! Trains the network in batches. Each thread has some of its slices.

use std::num::NonZero;
use std::thread;

use super::Example;
use super::model::{LANES, Rows, loss_and_slope, zero_rows};
use super::optimiser::{Optimiser, Step};
use crate::games::chess::engine::evaluation::kernels::NEURONS;
use crate::games::chess::engine::evaluation::network::ROWS;
use crate::search::Simd;

const BATCH_SIZE: usize = 16_384;

/// How long and how quickly to learn.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// How many examples the network will be shown, repeats included.
    pub examples: usize,
    /// The learning rate decays linearly from this to zero.
    pub learning_rate: f32,
    /// The share of a weight that decays in a step, for each unit of the learning rate.
    pub weight_decay: f32,
}

/// A network that is being trained.
pub struct Trainer {
    workers: Vec<Worker>,
    schedule: Schedule,
    /// How many examples it has learnt from.
    seen: usize,
}

/// One thread's share of the network.
struct Worker {
    optimisers: Vec<Optimiser>,
    /// Its slices use this in turn, so that it stays in the cache.
    gradient: Rows,
    /// Its slices' part of each output.
    outputs: Vec<f32>,
}

impl Trainer {
    /// A random network.
    pub fn new(schedule: Schedule, threads: NonZero<usize>, rng: &mut fastrand::Rng) -> Self {
        let slices = NEURONS / LANES;
        let worker = |share: &[usize]| Worker {
            optimisers: share.iter().map(|_| Optimiser::new(rng)).collect(),
            gradient: zero_rows(),
            outputs: Vec::new(),
        };
        let workers =
            Vec::from_iter(0..slices).chunks(slices.div_ceil(threads.get())).map(worker).collect();
        Self { workers, schedule, seen: 0 }
    }

    /// Trains on shuffled examples, and returns their mean loss. It reorders them.
    pub fn train_epoch(&mut self, examples: &mut [Example]) -> f64 {
        let mut total = 0.0;
        for batch in examples.chunks_mut(BATCH_SIZE) {
            batch.sort_by_cached_key(Example::locality);
            let (loss, slopes) = self.forward(batch);
            let left = (1.0 - self.seen as f32 / self.schedule.examples as f32).max(0.0);
            let Schedule { learning_rate, weight_decay, .. } = self.schedule;
            let step = Step { learning_rate: learning_rate * left, weight_decay };
            self.on_each_thread(
                #[inline(always)]
                |worker| {
                    for optimiser in &mut worker.optimisers {
                        optimiser.slice.backward(batch, &slopes, &mut worker.gradient);
                        optimiser.step(&mut worker.gradient, step);
                    }
                },
            );
            (total, self.seen) = (total + loss, self.seen + batch.len());
        }
        total / examples.len() as f64
    }

    /// The mean loss, without changing the weights.
    pub fn loss(&mut self, examples: &[Example]) -> f64 {
        let total: f64 = examples.chunks(BATCH_SIZE).map(|batch| self.forward(batch).0).sum();
        total / examples.len() as f64
    }

    /// The file that the engine embeds.
    pub fn to_bytes(&self) -> Vec<u8> {
        let optimisers = || self.workers.iter().flat_map(|worker| &worker.optimisers);
        (0..ROWS).flat_map(|row| optimisers().flat_map(move |it| it.quantised(row))).collect()
    }

    /// The total loss, and its slope at each example's output.
    fn forward(&mut self, batch: &[Example]) -> (f64, Vec<f32>) {
        self.on_each_thread(
            #[inline(always)]
            |worker| {
                worker.outputs = vec![0.0; batch.len()];
                for optimiser in &mut worker.optimisers {
                    optimiser.slice.forward(batch, &mut worker.outputs);
                }
            },
        );
        let (mut total, mut slopes) = (0.0, Vec::with_capacity(batch.len()));
        for (index, example) in batch.iter().enumerate() {
            let output = self.workers.iter().map(|worker| worker.outputs[index]).sum();
            let (loss, slope) = loss_and_slope(output, example);
            total += f64::from(loss);
            slopes.push(slope);
        }
        (total, slopes)
    }

    fn on_each_thread(&mut self, work: impl Fn(&mut Worker) + Sync) {
        let run = |worker: &mut Worker| {
            Simd::best().run(
                #[inline(always)]
                || work(worker),
            );
        };
        let (own, others) = self.workers.split_first_mut().expect("there is a thread");
        thread::scope(|scope| {
            for worker in others {
                scope.spawn(|| run(worker));
            }
            run(own);
        });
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
            Some(Example::new(Sample { position, score, result: None }, 0.0))
        };
        let mut examples: Vec<_> =
            std::iter::repeat_with(&mut example).flatten().take(1800).collect();
        let unseen = examples.split_off(1600);

        let schedule =
            Schedule { examples: examples.len(), learning_rate: 0.002, weight_decay: 0.0 };
        let mut trainer = Trainer::new(schedule, NonZero::new(2).unwrap(), &mut rng);
        let before = trainer.loss(&unseen);
        examples.chunks_mut(64).for_each(|batch| _ = trainer.train_epoch(batch));
        assert!(trainer.loss(&unseen) < before / 3.0, "{} from {before}", trainer.loss(&unseen));
    }
}
