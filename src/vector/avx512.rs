//! Sixteen lanes in AVX-512.

use std::arch::x86_64::*;

use super::avx2;
use super::lanes::{CellLetters, Job, LaneSet, Vector};
use crate::index::trie::Node;

pub(super) fn is_detected() -> bool {
    avx2::is_detected()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512cd")
        && is_x86_feature_detected!("avx512vl")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512cd,avx512vl")]
pub(super) fn run<J: Job>(job: J) -> J::Output {
    job.run::<Avx512>()
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// Wraps intrinsics that touch no memory.
macro_rules! detected {
    ($intrinsics:expr) => {
        // SAFETY: `Avx512` is only ever named by `run`, whose caller has detected these instructions.
        unsafe { $intrinsics }
    };
}

/// [`avx2::Tables`] at twice the width, with a lane for each letter.
#[derive(Clone, Copy)]
struct Tables {
    fetches: [__m512i; 8],
    bits: [__m512i; 8],
    letters: [__m512i; 2],
}

impl Vector for Avx512 {
    const LANES: usize = 16;
    type Tables = Tables;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(detected!(_mm512_set1_epi32(value as i32)))
    }

    #[inline(always)]
    fn load(lanes: &[u32]) -> Self {
        // SAFETY: AVX-512 has been detected, the slice is checked to hold a vector, and the load needs no alignment.
        Self(unsafe { _mm512_loadu_si512(lanes[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u32]) {
        // SAFETY: as for `load`.
        unsafe { _mm512_storeu_si512(lanes[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(detected!(_mm512_and_si512(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(detected!(_mm512_or_si512(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(detected!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(detected!(_mm512_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(detected!(_mm512_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn shift_left(self, by: Self) -> Self {
        Self(detected!(_mm512_sllv_epi32(self.0, by.0)))
    }

    #[inline(always)]
    fn shift_right(self, by: Self) -> Self {
        Self(detected!(_mm512_srlv_epi32(self.0, by.0)))
    }

    #[inline(always)]
    fn bit_number(self) -> Self {
        Self::splat(31).minus(Self(detected!(_mm512_lzcnt_epi32(self.0))))
    }

    #[inline(always)]
    fn ones_if_zero(self) -> Self {
        Self(detected!(_mm512_maskz_set1_epi32(_mm512_testn_epi32_mask(self.0, self.0), -1)))
    }

    #[inline(always)]
    fn only(self, lanes: LaneSet) -> Self {
        Self(detected!(_mm512_maskz_mov_epi32(lanes as __mmask16, self.0)))
    }

    #[inline(always)]
    fn nonzero(self, lanes: LaneSet) -> LaneSet {
        detected!(_mm512_mask_test_epi32_mask(lanes as __mmask16, self.0, self.0)).into()
    }

    /// In a register: compressing straight to memory is slow on Zen 4.
    #[inline(always)]
    fn compress(self, kept: LaneSet) -> Self {
        Self(detected!(_mm512_mask_compress_epi32(self.0, kept as __mmask16, self.0)))
    }

    #[inline(always)]
    fn nodes(self, nodes: &[Node]) -> (Self, Self) {
        let (low, high) = detected!((_mm512_castsi512_si256(self.0), _mm512_extracti64x4_epi64::<1>(self.0)));
        // SAFETY: `is_detected` asks for AVX2 as well.
        let (low, high) = unsafe { (avx2::load_nodes(low, nodes), avx2::load_nodes(high, nodes)) };
        let masks = detected!(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(low.0), high.0));
        let links = detected!(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(low.1), high.1));
        (Self(masks), Self(links))
    }

    #[inline(always)]
    fn tables<const COLUMNS: usize>(letters: &CellLetters) -> Tables {
        // SAFETY: `is_detected` asks for AVX2 as well.
        let half = unsafe { avx2::tables::<COLUMNS>(letters) };
        let zero = Self::splat(0).0;
        let mut tables = Tables { fetches: [zero; 8], bits: [zero; 8], letters: [zero; 2] };
        for column in 0..COLUMNS {
            tables.fetches[column] = detected!(_mm512_broadcast_i64x4(half.fetches[column]));
            tables.bits[column] = detected!(_mm512_broadcast_i64x4(half.bits[column]));
        }
        for (letters, bytes) in tables.letters.iter_mut().zip(half.letters) {
            *letters = detected!(_mm512_cvtepu8_epi32(_mm256_castsi256_si128(bytes)));
        }
        tables
    }

    #[inline(always)]
    fn cells_holding<const COLUMNS: usize>(self, tables: &Tables) -> Self {
        let mut cells = Self::splat(0).0;
        for column in 0..COLUMNS {
            let held = detected!(_mm512_test_epi8_mask(
                _mm512_shuffle_epi8(self.0, tables.fetches[column]),
                tables.bits[column]
            ));
            cells = detected!(_mm512_mask_add_epi8(cells, held, cells, _mm512_set1_epi8((1u8 << column) as i8)));
        }
        Self(cells)
    }

    #[inline(always)]
    fn letter(self, tables: &Tables) -> Self {
        let is_ours = detected!(_mm512_cmplt_epu32_mask(self.0, Self::splat(32).0));
        Self(detected!(_mm512_maskz_permutex2var_epi32(is_ours, tables.letters[0], self.0, tables.letters[1])))
    }
}
