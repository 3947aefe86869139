//! The loops that the network spends its time in: once in plain arithmetic, and once for any
//! processor's vector instructions.
//!
//! On Arm this module depends on no other, so that `scripts/check-neon` can test it alone. Its loops
//! use `while` because a debug build doesn't inline a range's iterator here, and tests spend much of
//! their time in them. A release build gives the same code either way.

#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(any(test, not(target_arch = "aarch64")))]
mod portable;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod vectorised;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(target_arch = "aarch64")]
pub use self::neon::Neon;
#[cfg(any(test, not(target_arch = "aarch64")))]
pub use self::portable::Portable;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub use self::vectorised::Vectorised;

/// The size of one perspective's accumulator.
pub const NEURONS: usize = 768;
/// The quantised value of 1.0 in an accumulator, at which the activation clips. Its product with
/// any weight fits in 16 bits.
pub const NEURON_ONE: i16 = 192;

/// One signed byte for each neuron.
pub type Row = [u8; NEURONS];

/// The hidden layer before activation, aligned so that no SIMD vector straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Neurons(pub [i16; NEURONS]);

/// Every implementation gives the same results.
pub trait Kernels: Copy {
    /// Adds one row and subtracts another.
    fn update(self, neurons: &mut Neurons, added: &Row, removed: &Row);

    /// The same for a copy of `source`.
    fn update_from(self, neurons: &mut Neurons, source: &Neurons, added: &Row, removed: &Row);

    /// The SCReLU activation (clipped, then squared) times the output weights. It computes
    /// `(x * weight) * x`, because the first product fits in 16 bits and one instruction then
    /// multiplies and adds.
    fn screlu_dot(self, neurons: &Neurons, weights: &Row) -> i32;
}

#[cfg(test)]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn assert_agrees_with_portable(kernels: impl Kernels) {
    let mut state = 1_u32;
    let mut random = move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) as u16
    };
    for round in 0..120 {
        // The shift varies how many neurons are clipped.
        let source = Neurons(std::array::from_fn(|_| random().cast_signed() >> (round % 12)));
        let [added, removed]: [Row; 2] = [(); 2].map(|()| std::array::from_fn(|_| random() as u8));
        let [mut expected, mut in_place] = [source; 2];
        let [mut copy, mut portable_copy] = [Neurons([0; NEURONS]); 2];
        Portable.update(&mut expected, &added, &removed);
        Portable.update_from(&mut portable_copy, &source, &added, &removed);
        kernels.update(&mut in_place, &added, &removed);
        kernels.update_from(&mut copy, &source, &added, &removed);
        assert_eq!([in_place, copy, portable_copy], [expected; 3]);
        assert_eq!(kernels.screlu_dot(&copy, &added), Portable.screlu_dot(&copy, &added));
    }
}
