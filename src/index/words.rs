//! The stable sections: the words' text and tiers.

use std::ops::Range;

use zerocopy::little_endian::U32;

use super::format::Part;
use super::table::Table;
use super::{Index, Shelf, WordId};
use crate::text::count_letters;
use crate::{Result, Tier};

/// A checked run of an index's words, numbered from 0.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Words<'a> {
    /// The index's number for word 0.
    pub(crate) first: WordId,
    text: &'a [u8],
    /// One more than there are words. They count from the start of the section, and `text` from `starts[0]`.
    starts: &'a [U32],
    pub(crate) tiers: &'a [u8],
}

impl<'a> Words<'a> {
    pub(crate) fn len(&self) -> usize {
        self.tiers.len()
    }

    pub(crate) fn numbers(&self) -> Range<u32> {
        0..self.len() as u32
    }

    #[inline]
    fn span(&self, word: u32) -> Range<usize> {
        let offset = |at: usize| (self.starts[at].get() - self.starts[0].get()) as usize;
        offset(word as usize)..offset(word as usize + 1)
    }

    #[inline]
    pub fn byte_length(&self, word: u32) -> usize {
        self.span(word).len()
    }

    /// The word's UTF-8.
    #[inline]
    pub fn bytes(&self, word: u32) -> &'a [u8] {
        &self.text[self.span(word)]
    }

    /// The word.
    #[inline]
    pub fn text(&self, word: u32) -> &'a str {
        str::from_utf8(self.bytes(word)).unwrap_or_default()
    }

    /// Appends each word, and `then` after each.
    ///
    /// Copying a fixed width and then stepping by the word's length beats copies of varying length.
    #[inline]
    pub fn append<const N: usize>(&self, words: &[u32], then: &[u8; N], out: &mut Vec<u8>) {
        const WINDOW: usize = 16;
        let mut end = out.len();
        out.resize(end + words.len() * (WINDOW + N), 0);
        let mut room = &mut out[..];
        for &word in words {
            let span = self.span(word);
            match self.text[span.start..].first_chunk::<WINDOW>() {
                Some(window) if span.len() <= WINDOW => room[end..][..WINDOW].copy_from_slice(window),
                _ => {
                    out.splice(end..end, self.text[span.clone()].iter().copied());
                    room = out;
                }
            }
            room[end + span.len()..][..N].copy_from_slice(then);
            end += span.len() + N;
        }
        out.truncate(end);
    }

    /// The word's first eight bytes, padded with zeros, as a number that sorts as they do.
    #[inline]
    pub(crate) fn first_bytes(&self, word: u32) -> u64 {
        let span = self.span(word);
        let padded = || std::array::from_fn(|at| self.text.get(span.start + at).copied().unwrap_or(0));
        let window = self.text[span.start..].first_chunk().copied().unwrap_or_else(padded);
        u64::from_be_bytes(window) & !u64::MAX.unbounded_shr(8 * span.len() as u32)
    }

    pub(crate) fn tier(&self, word: u32) -> Tier {
        Tier::from_stored(self.tiers[word as usize])
    }

    /// The first word that is not before `text`. The words must be those of one shelf.
    pub(crate) fn first_from(&self, text: &str) -> u32 {
        let mut low = 0;
        let mut high = self.len() as u32;
        while low < high {
            let middle = low.midpoint(high);
            if self.bytes(middle) < text.as_bytes() { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// The number of a folded word. The words must be those of one shelf.
    pub(crate) fn find(&self, text: &str) -> Option<u32> {
        Some(self.first_from(text)).filter(|&at| (at as usize) < self.len() && self.bytes(at) == text.as_bytes())
    }

    fn is_sound(&self) -> bool {
        let (Some(text), Some(first)) = (printable_text(self.text), self.starts.first()) else { return false };
        self.starts.is_sorted_by(|a, b| a.get() < b.get())
            && (text.is_ascii()
                || self.starts.iter().all(|start| text.is_char_boundary((start.get() - first.get()) as usize)))
            && self.tiers.iter().fold(0, |most, &tier| tier.max(most)) <= Tier::Rare as u8
    }
}

/// Words go to the terminal, JSON and pictures unescaped, so the only ASCII in them may be letters.
fn printable_text(bytes: &[u8]) -> Option<&str> {
    let is_clean = bytes.iter().fold(true, |clean, byte| clean & (byte.is_ascii_lowercase() | !byte.is_ascii()));
    let has_high_control =
        !bytes.is_ascii() && memchr::memchr_iter(0xC2, bytes).any(|at| bytes.get(at + 1) < Some(&0xA0));
    str::from_utf8(bytes).ok().filter(|_| is_clean && !has_high_control)
}

/// Reads single words from anywhere in an index, verifying only the blocks that they lie in.
#[derive(Clone, Copy)]
pub(crate) struct Speller<'a> {
    text: Table<'a, u8>,
    starts: Table<'a, U32>,
}

impl<'a> Speller<'a> {
    pub fn text(&self, id: WordId) -> Result<&'a str> {
        let offset = |at: usize| self.starts.get(at).map(|start| start.get() as usize);
        let bytes = self.text.slice(offset(id as usize)?..offset(id as usize + 1)?)?;
        printable_text(bytes).filter(|text| !text.is_empty()).ok_or_else(|| self.text.nonsense())
    }
}

impl Index {
    pub(crate) fn speller(&self) -> Result<Speller<'_>> {
        Ok(Speller { text: self.archive.table(Part::WordText)?, starts: self.archive.table(Part::WordStarts)? })
    }

    pub(crate) fn shelf_words(&self, shelf: &Shelf) -> Result<Words<'_>> {
        let words = self.unchecked_words(shelf.ids.clone())?;
        let check = || if words.is_sound() { Ok(()) } else { Err(self.archive.damaged("its words are malformed")) };
        shelf.words_checked.get_or_init(check).clone().map(|()| words)
    }

    pub(crate) fn all_words(&self) -> Result<Words<'_>> {
        self.shelves.iter().try_for_each(|shelf| self.shelf_words(shelf).map(drop))?;
        self.unchecked_words(0..self.word_count() as u32)
    }

    /// [`all_words`](Self::all_words) at no cost. The text of a word may be read only once its shelf has been checked.
    pub(crate) fn words_to_be_checked(&self) -> Result<Words<'_>> {
        let Speller { text, starts } = self.speller()?;
        if starts.len() != self.word_count() + 1 || starts.get(0)?.get() != 0 {
            return Err(starts.nonsense());
        }
        let tiers = self.archive.table(Part::WordTiers)?.all()?;
        Ok(Words { first: 0, text: text.unverified(), starts: starts.unverified(), tiers })
    }

    /// The number of a folded word.
    pub(crate) fn find(&self, word: &str) -> Result<Option<WordId>> {
        let Some(shelf) = self.shelf(count_letters(word)) else { return Ok(None) };
        Ok(self.shelf_words(shelf)?.find(word).map(|at| shelf.ids.start + at))
    }

    pub(crate) fn tier_of(&self, id: WordId) -> Result<Tier> {
        Ok(Tier::from_stored(*self.archive.table(Part::WordTiers)?.get(id as usize)?))
    }

    /// Whether any word is not common.
    pub(crate) fn has_tiers(&self) -> Result<bool> {
        Ok(self.archive.table::<u8>(Part::WordTiers)?.all()?.iter().any(|&tier| tier != Tier::Common as u8))
    }

    pub(crate) fn shelf_of(&self, id: WordId) -> &Shelf {
        &self.shelves[self.shelves.partition_point(|shelf| shelf.ids.end <= id)]
    }

    fn unchecked_words(&self, ids: Range<WordId>) -> Result<Words<'_>> {
        let first = ids.start;
        let range = ids.start as usize..ids.end as usize;
        let Speller { text, starts } = self.speller()?;
        let starts = starts.slice(range.start..range.end + 1)?;
        let text = text.slice(starts[0].get() as usize..starts[range.len()].get() as usize)?;
        Ok(Words { first, text, starts, tiers: self.archive.table(Part::WordTiers)?.slice(range)? })
    }
}

#[cfg(test)]
mod tests {
    use crate::Index;

    #[test]
    fn words_of_any_length_are_appended_and_sorted() {
        let spellings = Vec::from_iter((0..20).flat_map(|length| ["b", "é"].map(|end| "a".repeat(length) + end)));
        let index = Index::from_words(&spellings).unwrap();
        let (words, mut out) = (index.all_words().unwrap(), b"> ".to_vec());
        let mut numbers = Vec::from_iter(words.numbers());
        numbers.sort_by_key(|&word| (words.first_bytes(word), words.bytes(word)));
        words.append(&numbers, b", ", &mut out);
        let sorted = Vec::from_iter(std::collections::BTreeSet::from_iter(spellings));
        assert_eq!(String::from_utf8(out).unwrap(), format!("> {}, ", sorted.join(", ")));
    }
}
