//! Vector instructions, chosen at run time, since `cargo install` builds for the oldest processors.
#![allow(unsafe_code)]

/// A token that exists only if this processor has a set of vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(InstructionSet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum InstructionSet {
    /// What every processor of its kind has: SSE2 or NEON.
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Simd {
    /// Every set that this processor has, narrowest first.
    pub fn available() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect() {
            let sets = [InstructionSet::Baseline, InstructionSet::Avx2(avx2)]
                .into_iter()
                .chain(Avx512::detect().map(InstructionSet::Avx512));
            return sets.map(Self).collect();
        }
        vec![Self(InstructionSet::Baseline)]
    }

    /// The widest set.
    pub fn best() -> Self {
        Self::available().pop().expect("every processor has its baseline")
    }

    /// Runs a copy of `work` whose loops the compiler has turned into these instructions. Only what
    /// is marked `#[inline(always)]` is copied, the closure included.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            InstructionSet::Baseline => with_baseline(work),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(avx2) => avx2.run(work),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(avx512) => avx512.run(work),
        }
    }

    /// The token for AVX2, if that is this set.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn avx2(self) -> Option<Avx2> {
        if let InstructionSet::Avx2(avx2) = self.0 { Some(avx2) } else { None }
    }

    /// The token for AVX-512, if that is this set.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn avx512(self) -> Option<Avx512> {
        if let InstructionSet::Avx512(avx512) = self.0 { Some(avx512) } else { None }
    }
}

/// A token that exists only if this processor has AVX2, BMI and the other extensions of that
/// generation.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    /// The token, if this processor has the instructions.
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("fma")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }

    /// As [`Simd::run`].
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` proves that the processor has them.
        unsafe { with_avx2(work) }
    }
}

/// A token that exists only if this processor has AVX-512 for bytes and words.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(());

#[cfg(target_arch = "x86_64")]
impl Avx512 {
    /// The token, if this processor has the instructions.
    pub fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw");
        Avx2::detect().filter(|_| has_all).map(|_| Self(()))
    }

    /// As [`Simd::run`].
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` proves that the processor has them.
        unsafe { with_avx512(work) }
    }
}

#[inline(never)]
fn with_baseline<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,fma,lzcnt,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512bw,bmi1,popcnt")]
fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}
