//! Sorting terms by their fields. A radix sort has no branch for the processor to mistake.

use std::mem::{replace, swap};
use std::ops::Range;

use super::keys::{Key, Tag, last};

const MOST_BITS_A_PASS: usize = 11;
/// Fewer terms are not worth a table of places.
const FEW_TERMS: usize = if cfg!(test) { 8 } else { 256 };

/// Sorts terms of `bits` bits. Their highest bits deal them into piles, which are small enough to stay in the cache.
pub(super) fn sort<K: Key>(terms: &mut Vec<K>, spare: &mut Vec<K>, bits: usize) {
    let low_bits = (bits - MOST_BITS_A_PASS).max(Tag::BITS);
    spare.resize(terms.len(), K::zero());
    let ends = deal(terms, spare, low_bits..bits);
    swap(terms, spare);
    let mut start = 0;
    for end in ends[..1 << (bits - low_bits)].iter().map(|&end| end as usize) {
        sort_pile(&mut terms[start..end], &mut spare[..end - start], low_bits);
        start = end;
    }
}

/// Deals a pile by each digit of its `bits` low bits, the lowest first.
fn sort_pile<'t, K: Key>(mut pile: &'t mut [K], mut spare: &'t mut [K], bits: usize) {
    let passes = (bits - Tag::BITS).div_ceil(MOST_BITS_A_PASS);
    if pile.len() < FEW_TERMS {
        return pile.sort_unstable();
    }
    let start_of = |pass: usize| Tag::BITS + (bits - Tag::BITS) * pass / passes;
    for pass in 0..passes {
        deal(pile, spare, start_of(pass)..start_of(pass + 1));
        swap(&mut pile, &mut spare);
    }
    if passes % 2 == 1 {
        spare.copy_from_slice(pile);
    }
}

/// Copies terms in the order of some of their bits, and else in the order that they have. Returns where each value ends.
fn deal<K: Key>(from: &[K], to: &mut [K], bits: Range<usize>) -> [u32; 1 << MOST_BITS_A_PASS] {
    let digit = |term: K| last(term >> bits.start, bits.len()).low_bits() as usize % (1 << MOST_BITS_A_PASS);
    let mut places = [0; 1 << MOST_BITS_A_PASS];
    from.iter().for_each(|&term| places[digit(term)] += 1);
    places[..1 << bits.len()].iter_mut().fold(0, |start, place| start + replace(place, start));
    for &term in from {
        let place = &mut places[digit(term)];
        to[*place as usize] = term;
        *place += 1;
    }
    places
}
