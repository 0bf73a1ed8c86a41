//! Eight lanes in AVX2.

use std::arch::x86_64::*;

use super::lanes::{CellLetters, Job, LaneSet, Vector};
use crate::index::trie::Node;

pub(super) fn is_detected() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn run<J: Job>(job: J) -> J::Output {
    job.run::<Avx2>()
}

/// [`Vector::nodes`] for half of a wider vector.
///
/// # Safety
///
/// The processor must have AVX2.
#[inline(always)]
pub(super) unsafe fn load_nodes(numbers: __m256i, nodes: &[Node]) -> (__m256i, __m256i) {
    let (masks, links) = Avx2(numbers).nodes(nodes);
    (masks.0, links.0)
}

/// [`Vector::tables`] for a wider vector to repeat.
///
/// # Safety
///
/// The processor must have AVX2.
#[inline(always)]
pub(super) unsafe fn tables<const COLUMNS: usize>(letters: &CellLetters) -> Tables {
    Avx2::tables::<COLUMNS>(letters)
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Wraps intrinsics that touch no memory.
macro_rules! detected {
    ($intrinsics:expr) => {
        // SAFETY: an `Avx2` only comes to be under a `run` whose caller has detected these instructions.
        unsafe { $intrinsics }
    };
}

#[derive(Clone, Copy)]
pub(super) struct Tables {
    /// For each column, a byte shuffle that fetches the part of a letter set where each of its four cells' letters is.
    pub fetches: [__m256i; 8],
    /// The letters' bits within those bytes.
    pub bits: [__m256i; 8],
    /// The letters of the first and of the last 16 cells, in both halves.
    pub letters: [__m256i; 2],
}

/// For each set of lanes, the permutation that brings them to the front.
static COMPRESSIONS: Permutations = {
    let mut table = [[0; 8]; 256];
    let mut kept = 0;
    while kept < 256 {
        let mut rest = kept;
        let mut front = 0;
        while rest != 0 {
            table[kept][front] = rest.trailing_zeros();
            rest &= rest - 1;
            front += 1;
        }
        kept += 1;
    }
    Permutations(table)
};

#[repr(align(32))]
struct Permutations([[u32; 8]; 256]);

impl Vector for Avx2 {
    const LANES: usize = 8;
    type Tables = Tables;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(detected!(_mm256_set1_epi32(value as i32)))
    }

    #[inline(always)]
    fn load(lanes: &[u32]) -> Self {
        // SAFETY: AVX2 has been detected, the slice is checked to hold a vector, and the load needs no alignment.
        Self(unsafe { _mm256_loadu_si256(lanes[..Self::LANES].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u32]) {
        // SAFETY: as for `load`.
        unsafe { _mm256_storeu_si256(lanes[..Self::LANES].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(detected!(_mm256_and_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(detected!(_mm256_or_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(detected!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(detected!(_mm256_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(detected!(_mm256_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn shift_left(self, by: Self) -> Self {
        Self(detected!(_mm256_sllv_epi32(self.0, by.0)))
    }

    #[inline(always)]
    fn shift_right(self, by: Self) -> Self {
        Self(detected!(_mm256_srlv_epi32(self.0, by.0)))
    }

    /// As a float, a power of two has its logarithm in the exponent.
    #[inline(always)]
    fn bit_number(self) -> Self {
        let exponent = Self(detected!(_mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(self.0)))));
        exponent.plus(Self::splat(1)).and(Self::splat(31))
    }

    #[inline(always)]
    fn ones_if_zero(self) -> Self {
        Self(detected!(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn nonzero(self, lanes: LaneSet) -> LaneSet {
        lanes & !detected!(_mm256_movemask_ps(_mm256_castsi256_ps(self.ones_if_zero().0))) as LaneSet
    }

    #[inline(always)]
    fn compress(self, kept: LaneSet) -> Self {
        let order = Self::load(&COMPRESSIONS.0[kept as usize % 256]);
        Self(detected!(_mm256_permutevar8x32_epi32(self.0, order.0)))
    }

    /// Eight plain loads and some shuffles beat the gather instruction.
    #[inline(always)]
    fn nodes(self, nodes: &[Node]) -> (Self, Self) {
        let last = u32::try_from(nodes.len().checked_sub(1).expect("a trie has a root")).unwrap_or(u32::MAX);
        let mut pairs = [0u64; Self::LANES / 2];
        Self(detected!(_mm256_min_epu32(self.0, Self::splat(last).0))).store(zerocopy::transmute_mut!(&mut pairs[..]));
        macro_rules! two_nodes {
            ($lane:expr) => {{
                // Volatile, or the compiler extracts the lanes one by one, which is slower than loading them in pairs.
                let both = (&raw const pairs[$lane / 2]).read_volatile();
                let low = nodes.as_ptr().add(both as u32 as usize).cast::<f64>();
                let high = nodes.as_ptr().add((both >> 32) as usize).cast::<f64>();
                _mm_castpd_ps(_mm_setr_pd(low.read_unaligned(), high.read_unaligned()))
            }};
        }
        // SAFETY: AVX2 has been detected, every number is at most that of the last node, and a node is 8 plain bytes.
        unsafe {
            let first = _mm256_setr_m128(two_nodes!(0), two_nodes!(4));
            let second = _mm256_setr_m128(two_nodes!(2), two_nodes!(6));
            let masks = _mm256_shuffle_ps::<0b10_00_10_00>(first, second);
            let links = _mm256_shuffle_ps::<0b11_01_11_01>(first, second);
            (Self(_mm256_castps_si256(masks)), Self(_mm256_castps_si256(links)))
        }
    }

    #[inline(always)]
    fn tables<const COLUMNS: usize>(letters: &CellLetters) -> Tables {
        // SAFETY: AVX2 has been detected, `letters` is 32 bytes, and the load needs no alignment.
        let letters = unsafe { _mm256_loadu_si256(letters.as_ptr().cast()) };
        detected!({
            // Lane n gets the four letters of column n.
            let zip = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15));
            let pairs = _mm256_shuffle_epi8(letters, zip);
            let upper = _mm256_permute4x64_epi64::<0b01_01_00_00>(pairs);
            let lower = _mm256_permute4x64_epi64::<0b11_11_10_10>(pairs);
            let columns = Self(_mm256_unpacklo_epi16(upper, lower));

            // `NO_LETTER` keeps its top bit, which makes the shuffle fetch 0.
            let bytes = columns
                .shift_right(Self::splat(3))
                .and(Self::splat(0x0303_0303))
                .or(columns.and(Self::splat(0x8080_8080)));
            let powers = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
            let bits = _mm256_shuffle_epi8(powers, columns.and(Self::splat(0x0707_0707)).0);
            let own_lane = _mm256_broadcastsi128_si256(_mm_setr_epi32(0, 0x0404_0404, 0x0808_0808, 0x0C0C_0C0C));

            let letters = _mm256_min_epu8(letters, _mm256_set1_epi8(32));
            let letters = [
                _mm256_permute4x64_epi64::<0b01_00_01_00>(letters),
                _mm256_permute4x64_epi64::<0b11_10_11_10>(letters),
            ];
            let mut tables =
                Tables { fetches: [_mm256_setzero_si256(); 8], bits: [_mm256_setzero_si256(); 8], letters };
            for column in 0..COLUMNS {
                let lane = Self::splat(column as u32).0;
                tables.fetches[column] = _mm256_or_si256(_mm256_permutevar8x32_epi32(bytes.0, lane), own_lane);
                tables.bits[column] = _mm256_permutevar8x32_epi32(bits, lane);
            }
            tables
        })
    }

    /// Averaging a byte with all ones or all zeros lets that bit in from the top.
    #[inline(always)]
    fn cells_holding<const COLUMNS: usize>(self, tables: &Tables) -> Self {
        let mut cells = Self::splat(0);
        for (&fetch, &bit) in tables.fetches.iter().zip(&tables.bits).take(COLUMNS) {
            let is_held = detected!(_mm256_cmpeq_epi8(
                _mm256_andnot_si256(_mm256_shuffle_epi8(self.0, fetch), bit),
                Self::splat(0).0
            ));
            cells = Self(detected!(_mm256_avg_epu8(cells.0, is_held)));
        }
        cells.shift_right(Self::splat(8 - COLUMNS as u32))
    }

    /// A saturating sum sets the top bit of any byte past 15, which makes the shuffle fetch 0.
    #[inline(always)]
    fn letter(self, tables: &Tables) -> Self {
        Self(detected!({
            let past_15 = Self::splat(0xFFFF_FF70).0;
            let low = _mm256_adds_epu8(self.0, past_15);
            let high = _mm256_adds_epu8(_mm256_xor_si256(self.0, Self::splat(16).0), past_15);
            _mm256_or_si256(_mm256_shuffle_epi8(tables.letters[0], low), _mm256_shuffle_epi8(tables.letters[1], high))
        }))
    }
}
