//! AVX2 and AVX-512. Every block here is safe because its token proves that the processor has the
//! instructions, and any bits make a vector or an array of numbers. Loads and stores transmute,
//! because a debug build checks every pointer that an intrinsic is given, at thrice the cost.
#![allow(unsafe_code, clippy::undocumented_unsafe_blocks, clippy::wildcard_imports)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::NEURON_ONE;
use super::vectorised::Instructions;
use crate::search::{Avx2, Avx512};

impl Instructions<16> for Avx2 {
    type Vector = __m256i;
    type Sums = __m256i;

    #[inline(always)]
    fn load(self, numbers: &[i16; 16]) -> __m256i {
        unsafe { transmute::<[i16; 16], __m256i>(*numbers) }
    }

    #[inline(always)]
    fn load_weights(self, weights: &[u8; 16]) -> __m256i {
        unsafe { _mm256_cvtepi8_epi16(transmute::<[u8; 16], __m128i>(*weights)) }
    }

    #[inline(always)]
    fn store(self, numbers: &mut [i16; 16], vector: __m256i) {
        *numbers = unsafe { transmute::<__m256i, [i16; 16]>(vector) };
    }

    #[inline(always)]
    fn add_difference(self, vector: __m256i, added: __m256i, removed: __m256i) -> __m256i {
        unsafe { _mm256_add_epi16(vector, _mm256_sub_epi16(added, removed)) }
    }

    #[inline(always)]
    fn clip(self, vector: __m256i) -> __m256i {
        unsafe {
            _mm256_min_epi16(_mm256_max_epi16(vector, self.zero()), _mm256_set1_epi16(NEURON_ONE))
        }
    }

    #[inline(always)]
    fn multiply(self, one: __m256i, other: __m256i) -> __m256i {
        unsafe { _mm256_mullo_epi16(one, other) }
    }

    #[inline(always)]
    fn zero(self) -> __m256i {
        unsafe { _mm256_setzero_si256() }
    }

    #[inline(always)]
    fn multiply_add(self, sums: __m256i, one: __m256i, other: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(one, other)) }
    }

    #[inline(always)]
    fn add_sums(self, one: __m256i, other: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(one, other) }
    }

    #[inline(always)]
    fn total(self, sums: __m256i) -> i32 {
        unsafe {
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
        }
    }
}

impl Instructions<32> for Avx512 {
    type Vector = __m512i;
    type Sums = __m512i;

    #[inline(always)]
    fn load(self, numbers: &[i16; 32]) -> __m512i {
        unsafe { transmute::<[i16; 32], __m512i>(*numbers) }
    }

    #[inline(always)]
    fn load_weights(self, weights: &[u8; 32]) -> __m512i {
        unsafe { _mm512_cvtepi8_epi16(transmute::<[u8; 32], __m256i>(*weights)) }
    }

    #[inline(always)]
    fn store(self, numbers: &mut [i16; 32], vector: __m512i) {
        *numbers = unsafe { transmute::<__m512i, [i16; 32]>(vector) };
    }

    #[inline(always)]
    fn add_difference(self, vector: __m512i, added: __m512i, removed: __m512i) -> __m512i {
        unsafe { _mm512_add_epi16(vector, _mm512_sub_epi16(added, removed)) }
    }

    #[inline(always)]
    fn clip(self, vector: __m512i) -> __m512i {
        unsafe {
            _mm512_min_epi16(_mm512_max_epi16(vector, self.zero()), _mm512_set1_epi16(NEURON_ONE))
        }
    }

    #[inline(always)]
    fn multiply(self, one: __m512i, other: __m512i) -> __m512i {
        unsafe { _mm512_mullo_epi16(one, other) }
    }

    #[inline(always)]
    fn zero(self) -> __m512i {
        unsafe { _mm512_setzero_si512() }
    }

    #[inline(always)]
    fn multiply_add(self, sums: __m512i, one: __m512i, other: __m512i) -> __m512i {
        unsafe { _mm512_add_epi32(sums, _mm512_madd_epi16(one, other)) }
    }

    #[inline(always)]
    fn add_sums(self, one: __m512i, other: __m512i) -> __m512i {
        unsafe { _mm512_add_epi32(one, other) }
    }

    #[inline(always)]
    fn total(self, sums: __m512i) -> i32 {
        unsafe { _mm512_reduce_add_epi32(sums) }
    }
}

#[test]
fn those_that_this_processor_has_give_what_the_portable_loops_give() {
    use super::{Vectorised, assert_agrees_with_portable};
    Avx2::detect().map(Vectorised).into_iter().for_each(assert_agrees_with_portable);
    Avx512::detect().map(Vectorised).into_iter().for_each(assert_agrees_with_portable);
}
