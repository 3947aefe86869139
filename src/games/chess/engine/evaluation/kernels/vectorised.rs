use super::{Kernels, NEURONS, Neurons, Row};

/// A dot product keeps this many sums, so that no multiplication waits for the one before.
const SUMS: usize = 4;

/// A processor's instructions on vectors of `LANES` 16-bit numbers. Arithmetic wraps.
pub trait Instructions<const LANES: usize>: Copy {
    type Vector: Copy;
    /// Half as many 32-bit numbers.
    type Sums: Copy;

    fn load(self, numbers: &[i16; LANES]) -> Self::Vector;
    /// Widens signed bytes.
    fn load_weights(self, weights: &[u8; LANES]) -> Self::Vector;
    fn store(self, numbers: &mut [i16; LANES], vector: Self::Vector);
    /// `vector + added - removed`.
    fn add_difference(
        self,
        vector: Self::Vector,
        added: Self::Vector,
        removed: Self::Vector,
    ) -> Self::Vector;
    /// Clamps to between zero and `NEURON_ONE`.
    fn clip(self, vector: Self::Vector) -> Self::Vector;
    fn multiply(self, one: Self::Vector, other: Self::Vector) -> Self::Vector;
    fn zero(self) -> Self::Sums;
    /// Adds each lane's 32-bit product to one of the sums.
    fn multiply_add(self, sums: Self::Sums, one: Self::Vector, other: Self::Vector) -> Self::Sums;
    fn add_sums(self, one: Self::Sums, other: Self::Sums) -> Self::Sums;
    fn total(self, sums: Self::Sums) -> i32;
}

/// The kernels in some [`Instructions`].
#[derive(Clone, Copy)]
pub struct Vectorised<I, const LANES: usize>(pub I);

impl<I: Instructions<LANES>, const LANES: usize> Vectorised<I, LANES> {
    const VECTORS: usize = {
        assert!(NEURONS.is_multiple_of(SUMS * LANES));
        NEURONS / LANES
    };

    #[inline(always)]
    fn updated(
        self,
        neurons: &[i16; LANES],
        added: &[u8; LANES],
        removed: &[u8; LANES],
    ) -> I::Vector {
        let simd = self.0;
        simd.add_difference(
            simd.load(neurons),
            simd.load_weights(added),
            simd.load_weights(removed),
        )
    }
}

impl<I: Instructions<LANES>, const LANES: usize> Kernels for Vectorised<I, LANES> {
    #[inline(always)]
    fn update(self, neurons: &mut Neurons, added: &Row, removed: &Row) {
        let (added, removed) = (added.as_chunks().0, removed.as_chunks().0);
        let (neurons, mut index) = (neurons.0.as_chunks_mut().0, 0);
        while index < Self::VECTORS {
            let vector = self.updated(&neurons[index], &added[index], &removed[index]);
            self.0.store(&mut neurons[index], vector);
            index += 1;
        }
    }

    #[inline(always)]
    fn update_from(self, neurons: &mut Neurons, source: &Neurons, added: &Row, removed: &Row) {
        let (added, removed) = (added.as_chunks().0, removed.as_chunks().0);
        let (neurons, source, mut index) = (neurons.0.as_chunks_mut().0, source.0.as_chunks().0, 0);
        while index < Self::VECTORS {
            let vector = self.updated(&source[index], &added[index], &removed[index]);
            self.0.store(&mut neurons[index], vector);
            index += 1;
        }
    }

    #[inline(always)]
    fn screlu_dot(self, neurons: &Neurons, weights: &Row) -> i32 {
        let (neurons, weights) = (neurons.0.as_chunks().0, weights.as_chunks().0);
        let (simd, mut index) = (self.0, 0);
        let mut sums = [simd.zero(); SUMS];
        while index < Self::VECTORS {
            let mut sum = 0;
            while sum < SUMS {
                let clipped = simd.clip(simd.load(&neurons[index + sum]));
                let product = simd.multiply(clipped, simd.load_weights(&weights[index + sum]));
                sums[sum] = simd.multiply_add(sums[sum], product, clipped);
                sum += 1;
            }
            index += SUMS;
        }
        simd.total(simd.add_sums(simd.add_sums(sums[0], sums[1]), simd.add_sums(sums[2], sums[3])))
    }
}
