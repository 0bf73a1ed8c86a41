//! Vectors in plain Rust. With one lane, a search becomes scalar code with no unpredictable branches.

use std::array::from_fn;

use super::lanes::{CellLetters, LaneSet, NO_LETTER, Vector};
use crate::index::trie::Node;

#[derive(Clone, Copy)]
pub(super) struct Portable<const LANES: usize>([u32; LANES]);

#[derive(Clone, Copy)]
pub(super) struct Tables {
    /// For each byte of a set of letters, and each value of that byte, the cells.
    cells: [[u32; 256]; 4],
    letters: [u8; 32],
}

impl<const LANES: usize> Portable<LANES> {
    #[inline(always)]
    fn map(self, change: impl Fn(u32) -> u32) -> Self {
        Self(from_fn(|lane| change(self.0[lane])))
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        Self(from_fn(|lane| combine(self.0[lane], other.0[lane])))
    }
}

impl<const LANES: usize> Vector for Portable<LANES> {
    const LANES: usize = LANES;
    type Tables = Tables;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    fn load(lanes: &[u32]) -> Self {
        Self(from_fn(|lane| lanes[lane]))
    }

    #[inline(always)]
    fn store(self, lanes: &mut [u32]) {
        lanes[..LANES].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn shift_left(self, by: Self) -> Self {
        self.zip(by, u32::unbounded_shl)
    }

    #[inline(always)]
    fn shift_right(self, by: Self) -> Self {
        self.zip(by, u32::unbounded_shr)
    }

    #[inline(always)]
    fn bit_number(self) -> Self {
        self.map(u32::trailing_zeros)
    }

    #[inline(always)]
    fn ones_if_zero(self) -> Self {
        self.map(|lane| u32::from(lane == 0).wrapping_neg())
    }

    #[inline(always)]
    fn nonzero(self, lanes: LaneSet) -> LaneSet {
        lanes & (0..LANES).map(|lane| LaneSet::from(self.0[lane] != 0) << lane).sum::<LaneSet>()
    }

    #[inline(always)]
    fn compress(mut self, kept: LaneSet) -> Self {
        let mut front = 0;
        for lane in 0..LANES {
            self.0[front] = self.0[lane];
            front += (kept >> lane & 1) as usize;
        }
        self
    }

    #[inline(always)]
    fn nodes(self, nodes: &[Node]) -> (Self, Self) {
        let node = |number: u32| nodes.get(number as usize).or(nodes.last()).copied().unwrap_or_default();
        (self.map(|number| node(number).mask.get()), self.map(|number| node(number).link.get()))
    }

    fn tables<const COLUMNS: usize>(letters: &CellLetters) -> Tables {
        let mut holding = [0; 32];
        for (cell, &letter) in letters.iter().enumerate().filter(|&(_, &letter)| letter != NO_LETTER) {
            holding[usize::from(letter)] |= 1 << cell;
        }
        let mut cells = [[0; 256]; 4];
        for (table, holding) in cells.iter_mut().zip(holding.chunks(8)) {
            for (bit, &with_letter) in holding.iter().enumerate() {
                let (without, with) = table.split_at_mut(1 << bit);
                with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | with_letter);
            }
        }
        Tables { cells, letters: letters.map(|letter| letter.min(32)) }
    }

    #[inline(always)]
    fn cells_holding<const COLUMNS: usize>(self, tables: &Tables) -> Self {
        self.map(|letters| {
            (0..4).fold(0, |cells, byte| cells | tables.cells[byte][(letters >> (8 * byte)) as usize % 256])
        })
    }

    #[inline(always)]
    fn letter(self, tables: &Tables) -> Self {
        self.map(|cell| u32::from(tables.letters[cell as usize % 32]) * u32::from(cell < 32))
    }
}
