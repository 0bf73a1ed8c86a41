//! A term as one number, so that sorting the numbers puts the terms in the order of their tree.
//!
//! ```text
//! | first cell | second cell | … | last cell | tag |
//! ```
//!
//! A cell's field is 0 if the term does not use the cell, and else the place of its letter in the cell's bucket, from 1.

use std::ops::Range;

use num_traits::PrimInt;

use super::buckets::Bucket;

/// A number wide enough for the terms of a class.
pub(super) trait Key: PrimInt {
    fn of(bits: u64) -> Self;
    fn low_bits(self) -> u64;
}

impl Key for u64 {
    fn of(bits: u64) -> Self {
        bits
    }

    fn low_bits(self) -> u64 {
        self
    }
}

impl Key for u128 {
    fn of(bits: u64) -> Self {
        bits.into()
    }

    fn low_bits(self) -> u64 {
        self as u64
    }
}

/// What a term keeps of its word: its length, and its number among its anagrams. Terms with the same letters on the
/// same cells are the same word if those numbers are the same.
#[derive(Clone, Copy)]
pub(super) struct Tag(u16);

impl Tag {
    pub const BITS: usize = 11;
    /// The number of this anagram and of all later ones, which cannot be told apart.
    pub const LAST_ANAGRAM: usize = 31;

    pub fn new(letters: usize, anagram: usize) -> Self {
        Self((letters << 5 | anagram.min(Self::LAST_ANAGRAM)) as u16)
    }

    pub fn of<K: Key>(term: K) -> Self {
        Self(term.low_bits() as u16 % (1 << Self::BITS))
    }

    pub fn as_key<K: Key>(self) -> K {
        K::of(self.0.into())
    }

    pub fn letters(self) -> usize {
        usize::from(self.0 >> 5)
    }

    pub fn anagram(self) -> usize {
        usize::from(self.0) & Self::LAST_ANAGRAM
    }
}

/// A letter on a cell. Those of the last cell have the lowest numbers.
pub(super) type Step = u16;

/// Where a class's cells are in its keys, not counting the tag.
pub(super) struct Fields {
    shifts: Vec<usize>,
    /// The steps of each cell.
    pub steps: Vec<Range<usize>>,
    /// The cell of each step.
    pub cells: Vec<u8>,
    /// For each bit, where its field begins, and the step that is before the field's first.
    by_bit: [(u8, Step); 128],
    pub bits: usize,
}

impl Fields {
    pub fn new(class: &[Bucket]) -> Self {
        let (shifts, steps) = (vec![0; class.len()], vec![0..0; class.len()]);
        let mut fields = Self { shifts, steps, cells: Vec::new(), by_bit: [(0, 0); 128], bits: 0 };
        for (cell, bucket) in class.iter().enumerate().rev() {
            let (shift, first, width) = (fields.bits, fields.cells.len(), bucket.len().ilog2() as usize + 1);
            fields.shifts[cell] = shift;
            fields.steps[cell] = first..first + bucket.len();
            fields.cells.resize(first + bucket.len(), cell as u8);
            fields.by_bit[shift..shift + width].fill((shift as u8, (first as Step).wrapping_sub(1)));
            fields.bits += width;
        }
        fields
    }

    pub fn shift_of(&self, cell: usize) -> usize {
        Tag::BITS + self.shifts[cell]
    }

    /// The first step of a key that has one and no tag, and the number of the bits after it.
    #[inline]
    pub fn first_step<K: Key>(&self, key: K) -> (Step, usize) {
        let top_bit = K::zero().count_zeros() - 1 - key.leading_zeros();
        let (shift, before) = self.by_bit[top_bit as usize];
        (before.wrapping_add((key >> shift.into()).low_bits() as Step), shift.into())
    }
}

/// The lowest `bits` bits of a key.
#[inline]
pub(super) fn last<K: Key>(key: K, bits: usize) -> K {
    key & ((K::one() << bits) - K::one())
}
