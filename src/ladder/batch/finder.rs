//! Looking up millions of words: a hash table for each word length, built once that length is in demand.

use std::sync::OnceLock;

use foldhash::HashMap;

use crate::index::WordId;
use crate::index::words::Words;
use crate::text::count_letters;
use crate::{Index, Result};

/// A word of up to 15 bytes, and its length. Longer words are found by binary search.
type Key = [u64; 2];

/// Finds the numbers of folded words.
pub struct Finder<'a> {
    /// Indexed by the number of letters.
    shelves: Vec<(Words<'a>, OnceLock<HashMap<Key, WordId>>)>,
}

impl<'a> Finder<'a> {
    /// A finder over `index`.
    pub fn new(index: &'a Index) -> Result<Self> {
        let words = |letters| index.shelf(letters).map_or(Ok(Words::default()), |shelf| index.shelf_words(shelf));
        let shelves = (0..=index.longest_word()).map(|letters| Ok((words(letters)?, OnceLock::new())));
        Ok(Self { shelves: shelves.collect::<Result<_>>()? })
    }

    /// The number of a folded word. `lookups` is about how many more are to come, which decides if a table pays.
    #[inline]
    pub fn find(&self, word: &str, lookups: usize) -> Option<WordId> {
        let (words, table) = self.shelves.get(count_letters(word))?;
        match key(word.as_bytes()).filter(|_| lookups > 2 * words.len()) {
            Some(wanted) => {
                let entries = || {
                    let mut table = HashMap::with_capacity_and_hasher(words.len(), Default::default());
                    table
                        .extend(words.numbers().filter_map(|word| Some((key(words.bytes(word))?, words.first + word))));
                    table
                };
                table.get_or_init(entries).get(&wanted).copied()
            }
            None => words.find(word).map(|word| words.first + word),
        }
    }
}

/// Two overlapping reads cover a word with no loop. The length takes the place of a byte that both have read.
#[inline]
fn key(bytes: &[u8]) -> Option<Key> {
    let length = bytes.len() as u64;
    if let (Some(&head), Some(&tail)) = (bytes.first_chunk::<8>(), bytes.last_chunk::<8>()) {
        return (length < 16).then(|| [u64::from_le_bytes(head), u64::from_le_bytes(tail) & !0xFF | length]);
    }
    if let (Some(&head), Some(&tail)) = (bytes.first_chunk::<4>(), bytes.last_chunk::<4>()) {
        return Some([u64::from(u32::from_le_bytes(head)) << 32 | u64::from(u32::from_le_bytes(tail)), length]);
    }
    Some([bytes.iter().fold(0, |key, &byte| key << 8 | u64::from(byte)), length])
}
