//! NEON. Every block here is safe because all 64-bit Arm processors have the instructions, and each
//! load or store covers exactly the array that it is given.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, clippy::wildcard_imports)]

use std::arch::aarch64::*;

use super::NEURON_ONE;
use super::vectorised::Instructions;

#[derive(Clone, Copy)]
pub struct Neon;

impl Instructions<8> for Neon {
    type Vector = int16x8_t;
    type Sums = int32x4_t;

    #[inline(always)]
    fn load(self, numbers: &[i16; 8]) -> int16x8_t {
        unsafe { vld1q_s16(numbers.as_ptr()) }
    }

    #[inline(always)]
    fn load_weights(self, weights: &[u8; 8]) -> int16x8_t {
        unsafe { vmovl_s8(vld1_s8(weights.as_ptr().cast())) }
    }

    #[inline(always)]
    fn store(self, numbers: &mut [i16; 8], vector: int16x8_t) {
        unsafe { vst1q_s16(numbers.as_mut_ptr(), vector) }
    }

    #[inline(always)]
    fn add_difference(self, vector: int16x8_t, added: int16x8_t, removed: int16x8_t) -> int16x8_t {
        unsafe { vaddq_s16(vector, vsubq_s16(added, removed)) }
    }

    #[inline(always)]
    fn clip(self, vector: int16x8_t) -> int16x8_t {
        unsafe { vminq_s16(vmaxq_s16(vector, vdupq_n_s16(0)), vdupq_n_s16(NEURON_ONE)) }
    }

    #[inline(always)]
    fn multiply(self, one: int16x8_t, other: int16x8_t) -> int16x8_t {
        unsafe { vmulq_s16(one, other) }
    }

    #[inline(always)]
    fn zero(self) -> int32x4_t {
        unsafe { vdupq_n_s32(0) }
    }

    #[inline(always)]
    fn multiply_add(self, sums: int32x4_t, one: int16x8_t, other: int16x8_t) -> int32x4_t {
        unsafe {
            vmlal_high_s16(vmlal_s16(sums, vget_low_s16(one), vget_low_s16(other)), one, other)
        }
    }

    #[inline(always)]
    fn add_sums(self, one: int32x4_t, other: int32x4_t) -> int32x4_t {
        unsafe { vaddq_s32(one, other) }
    }

    #[inline(always)]
    fn total(self, sums: int32x4_t) -> i32 {
        unsafe { vaddvq_s32(sums) }
    }
}

#[test]
fn it_gives_what_the_portable_loops_give() {
    super::assert_agrees_with_portable(super::Vectorised(Neon));
}
