//! Four lanes, in ARM's NEON or WebAssembly's simd128. They have the same width and the same byte shuffle, so each
//! supplies only single instructions, and everything that is built of several is here.

#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_feature = "simd128", path = "simd128.rs")]
mod machine;

use std::array::from_fn;

use self::machine::{Register, shuffle};
use super::lanes::{CellLetters, LaneSet, NO_LETTER, Vector};
use crate::index::trie::Node;

#[derive(Clone, Copy)]
pub(super) struct FourLanes(Register);

#[derive(Clone, Copy)]
pub(super) struct Tables {
    /// For each column, a byte shuffle that fetches the part of a letter set where each of its four cells' letters is.
    fetches: [Register; 8],
    /// The letters' bits within those bytes.
    bits: [Register; 8],
    /// The letters of the first and of the last 16 cells.
    letters: [Register; 2],
}

/// The shuffle that leaves every byte where it is.
const IN_PLACE: [u32; 4] = [0x0302_0100, 0x0706_0504, 0x0B0A_0908, 0x0F0E_0D0C];

/// For each set of lanes, the shuffle that brings them to the front.
static COMPRESSIONS: [[u32; 4]; 16] = {
    let mut table = [IN_PLACE; 16];
    let mut kept = 0;
    while kept < 16 {
        let mut rest = kept;
        let mut front = 0;
        while rest != 0 {
            table[kept][front] = IN_PLACE[rest.trailing_zeros() as usize];
            rest &= rest - 1;
            front += 1;
        }
        kept += 1;
    }
    table
};

impl Vector for FourLanes {
    const LANES: usize = 4;
    type Tables = Tables;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(machine::from_lanes([value; 4]))
    }

    #[inline(always)]
    fn load(lanes: &[u32]) -> Self {
        Self(machine::from_lanes(*lanes.first_chunk().expect("room for a vector")))
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u32]) {
        lanes[..Self::LANES].copy_from_slice(&machine::to_lanes(self.0));
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(machine::and(self.0, other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(machine::or(self.0, other.0))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(machine::without(self.0, other.0))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(machine::plus(self.0, other.0))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(machine::minus(self.0, other.0))
    }

    #[inline(always)]
    fn shift_left(self, other: Self) -> Self {
        Self(machine::shift_left(self.0, other.0))
    }

    #[inline(always)]
    fn shift_right(self, other: Self) -> Self {
        Self(machine::shift_right(self.0, other.0))
    }

    #[inline(always)]
    fn shift_all_left(self, by: u32) -> Self {
        Self(machine::from_lanes(machine::to_lanes(self.0).map(|lane| lane << by)))
    }

    #[inline(always)]
    fn shift_all_right(self, by: u32) -> Self {
        Self(machine::from_lanes(machine::to_lanes(self.0).map(|lane| lane >> by)))
    }

    /// As a float, a power of two has its logarithm in the exponent.
    #[inline(always)]
    fn bit_number(self) -> Self {
        Self(machine::to_float(self.0)).shift_all_right(23).plus(Self::splat(1)).and(Self::splat(31))
    }

    #[inline(always)]
    fn ones_if_zero(self) -> Self {
        Self(machine::equal_lanes(self.0, Self::splat(0).0))
    }

    #[inline(always)]
    fn nonzero(self, lanes: LaneSet) -> LaneSet {
        lanes & !machine::full_lanes(self.ones_if_zero().0)
    }

    #[inline(always)]
    fn compress(self, kept: LaneSet) -> Self {
        Self(shuffle(self.0, Self::load(&COMPRESSIONS[kept as usize % 16]).0))
    }

    #[inline(always)]
    fn nodes(self, nodes: &[Node]) -> (Self, Self) {
        let last = nodes.len().checked_sub(1).expect("a trie has a root");
        let [a, b, c, d] =
            machine::to_lanes(self.0).map(|number| -> u64 { zerocopy::transmute!(nodes[last.min(number as usize)]) });
        let (masks, links) = machine::unzip([a, b], [c, d]);
        (Self(masks), Self(links))
    }

    #[inline(always)]
    fn tables<const COLUMNS: usize>(letters: &CellLetters) -> Tables {
        let zero = Self::splat(0).0;
        let mut tables = Tables { fetches: [zero; 8], bits: [zero; 8], letters: [zero; 2] };
        for column in 0..COLUMNS {
            let cells: [u8; 4] = from_fn(|row| letters[8 * row + column]);
            // `NO_LETTER` is past the end of a vector, which makes the shuffle fetch 0.
            let bytes = cells.map(|letter| if letter == NO_LETTER { letter } else { letter / 8 });
            let own_lane = Self::load(&IN_PLACE).and(Self::splat(0x0C0C_0C0C));
            tables.fetches[column] = Self::splat(u32::from_le_bytes(bytes)).or(own_lane).0;
            tables.bits[column] = Self::splat(u32::from_le_bytes(cells.map(|letter| 1 << (letter % 8)))).0;
        }
        let halves: [[u32; 4]; 2] = zerocopy::transmute!(letters.map(|letter| letter.min(32)));
        tables.letters = halves.map(machine::from_lanes);
        tables
    }

    /// Averaging a byte with all ones or all zeros lets that bit in from the top.
    #[inline(always)]
    fn cells_holding<const COLUMNS: usize>(self, tables: &Tables) -> Self {
        let mut cells = Self::splat(0).0;
        for (&fetch, &bit) in tables.fetches.iter().zip(&tables.bits).take(COLUMNS) {
            let is_held = machine::equal_bytes(machine::and(shuffle(self.0, fetch), bit), bit);
            cells = machine::average_bytes(cells, is_held);
        }
        Self(cells).shift_all_right(8 - COLUMNS as u32)
    }

    #[inline(always)]
    fn letter(self, tables: &Tables) -> Self {
        let low_byte = |cell: Self| cell.or(Self::splat(0xFFFF_FF00)).0;
        let first_half = shuffle(tables.letters[0], low_byte(self));
        let second_half = shuffle(tables.letters[1], low_byte(self.minus(Self::splat(16))));
        Self(machine::or(first_half, second_half))
    }
}
