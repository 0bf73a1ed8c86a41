//! A term as one number, so that sorting the numbers puts the terms in the order of their tree.
//!
//! ```text
//! | first cell | second cell | … | last cell | tag |
//! ```
//!
//! A cell's field is 0 if the term does not use the cell, and else the place of its letter in the cell's bucket, from 1.

use std::ops::Range;

use num_traits::PrimInt;

use super::MOST_TILES;
use super::buckets::{Bucket, Letter};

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
pub(super) type PlacedLetter = u16;

/// Where one cell is in a term.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub cell: u8,
    /// Its lowest bit, and the one after its highest.
    pub start: u8,
    pub end: u8,
    /// The letter and the step that are before those of the value 1.
    letter_before: Letter,
    step_before: PlacedLetter,
    mask: u8,
}

impl Field {
    #[inline(always)]
    pub fn with_letter<K: Key>(self, term: K, letter: Letter) -> K {
        term | K::of(letter.wrapping_sub(self.letter_before).into()) << self.start.into()
    }

    #[inline(always)]
    pub fn letter<K: Key>(self, term: K) -> Letter {
        self.letter_before.wrapping_add(self.value(term))
    }

    #[inline(always)]
    pub fn step<K: Key>(self, term: K) -> PlacedLetter {
        self.step_before.wrapping_add(self.value(term).into())
    }

    #[inline(always)]
    fn value<K: Key>(self, term: K) -> u8 {
        (term >> self.start.into()).low_bits() as u8 & self.mask
    }
}

/// Where a class's cells are in its terms.
pub(super) struct Fields {
    pub of_cell: Vec<Field>,
    /// A bit that is in no cell's field has [`Self::NONE`].
    of_bit: [Field; 129],
    /// The steps of each cell.
    pub steps: Vec<Range<usize>>,
    /// The cell of each step.
    pub cells: Vec<u8>,
    /// The bits of a whole term.
    pub bits: usize,
}

impl Fields {
    const NONE: Field =
        Field { cell: MOST_TILES as u8, start: u8::MAX, end: u8::MAX, letter_before: 0, step_before: 0, mask: 0 };

    pub fn new(class: &[Bucket]) -> Self {
        let (of_cell, steps) = (vec![Self::NONE; class.len()], vec![0..0; class.len()]);
        let mut fields = Self { of_cell, of_bit: [Self::NONE; 129], steps, cells: Vec::new(), bits: Tag::BITS };
        for (cell, bucket) in class.iter().enumerate().rev() {
            let (start, first_step, width) = (fields.bits, fields.cells.len(), bucket.len().ilog2() as usize + 1);
            fields.bits += width;
            fields.of_cell[cell] = Field {
                cell: cell as u8,
                start: start as u8,
                end: fields.bits as u8,
                letter_before: bucket.start.wrapping_sub(1),
                step_before: (first_step as PlacedLetter).wrapping_sub(1),
                mask: (1 << width) - 1,
            };
            fields.of_bit[start..fields.bits].fill(fields.of_cell[cell]);
            fields.steps[cell] = first_step..first_step + bucket.len();
            fields.cells.resize(first_step + bucket.len(), cell as u8);
        }
        fields
    }

    /// The field of the first cell that a key uses. It must use one.
    #[inline(always)]
    pub fn first_used<K: Key>(&self, key: K) -> Field {
        self.of_bit[(K::zero().count_zeros() - 1 - key.leading_zeros()) as usize]
    }

    /// The field of the last cell that a key with no tag uses. If it uses none, the field's cell is [`MOST_TILES`].
    #[inline(always)]
    pub fn last_used<K: Key>(&self, key: K) -> Field {
        self.of_bit[key.trailing_zeros() as usize]
    }
}

/// The lowest `bits` bits of a key.
#[inline]
pub(super) fn last<K: Key>(key: K, bits: usize) -> K {
    key & ((K::one() << bits) - K::one())
}
