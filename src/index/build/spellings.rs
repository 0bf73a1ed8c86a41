//! The words as rows of letter codes, which is how the graph and trie builders read them.

use std::cmp::Reverse;

use foldhash::HashMap;
use rayon::prelude::*;

use crate::index::alphabet::{ARRAY_CHARS, Alphabet, Code};
use crate::lexicon::SortedShelf;
use crate::limits::past_limit;
use crate::text::plain_letters;
use crate::{Result, limits};

pub(super) struct Spellings {
    pub alphabet: Alphabet,
    pub shelves: Vec<Rows>,
}

/// The words of one shelf, each `letters` codes long.
pub(super) struct Rows {
    pub letters: usize,
    pub codes: Vec<Code>,
    /// Whether some letter is more than one code point.
    pub has_long_letters: bool,
}

impl Rows {
    pub fn len(&self) -> usize {
        self.codes.len() / self.letters
    }

    #[inline]
    pub fn word(&self, word: usize) -> &[Code] {
        &self.codes[word * self.letters..][..self.letters]
    }
}

impl Spellings {
    pub fn new(shelves: &[SortedShelf]) -> Result<Self> {
        let mut counts = HashMap::<String, u64>::default();
        for (letter, count) in shelves.par_iter().flat_map_iter(letter_counts).collect::<Vec<_>>() {
            *counts.entry(letter).or_default() += count;
        }
        if counts.len() > limits::ALPHABET_LETTERS {
            return Err(past_limit("distinct letters", limits::ALPHABET_LETTERS));
        }
        let mut counts: Vec<_> = counts.into_iter().map(|(letter, count)| (Reverse(count), letter)).collect();
        counts.sort_unstable();
        let alphabet = Alphabet::new(counts.into_iter().map(|(_, letter)| letter).collect());

        let spell = |shelf: &SortedShelf| {
            let mut codes = Vec::with_capacity(shelf.letters * shelf.tiers.len());
            let simple = one_char_letters(shelf);
            let has_long_letters = simple.is_none();
            match simple {
                Some(letters) => codes.extend(letters.map(|letter| alphabet.char_code(letter))),
                None => shelf.words().for_each(|word| alphabet.encode(word, &mut codes)),
            }
            Rows { letters: shelf.letters, codes, has_long_letters }
        };
        Ok(Self { shelves: shelves.par_iter().map(spell).collect(), alphabet })
    }
}

/// The letters of a whole shelf, if each is one character. Then there is no need to look for their boundaries.
fn one_char_letters(shelf: &SortedShelf) -> Option<impl Iterator<Item = char>> {
    let letters = shelf.text.chars().map(|c| if c == 'ς' { 'σ' } else { c });
    (shelf.text.chars().count() == shelf.letters * shelf.tiers.len()).then_some(letters)
}

fn letter_counts(shelf: &SortedShelf) -> Vec<(String, u64)> {
    let Some(letters) = one_char_letters(shelf) else {
        let mut counts = HashMap::<&str, u64>::default();
        shelf.words().flat_map(plain_letters).for_each(|letter| *counts.entry(letter).or_default() += 1);
        return counts.into_iter().map(|(letter, count)| (letter.to_owned(), count)).collect();
    };
    let (mut low, mut high) = (vec![0; ARRAY_CHARS], HashMap::<char, u64>::default());
    for letter in letters {
        *low.get_mut(letter as usize).unwrap_or_else(|| high.entry(letter).or_default()) += 1;
    }
    let seen = ('\0'..).zip(low).chain(high).filter(|&(_, count)| count > 0);
    seen.map(|(letter, count)| (letter.to_string(), count)).collect()
}
