//! Which of a board's words are listed, and in what order.

use std::cmp::Reverse;

use serde::Deserialize;

use crate::engine::Listing;
use crate::grid::Found;
use crate::text::letters;

/// An order of words. Ties are in code point order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Order {
    /// Code point order.
    #[default]
    Word,
    /// The highest score first.
    Score,
    /// The longest first.
    Length,
    /// For swiping: words with the same first four letters stand together, and the best group comes first.
    Stem,
}

impl Order {
    /// The first four letters of a word.
    pub(crate) fn stem(word: &str) -> &str {
        &word[..letters(word).take(4).map(str::len).sum()]
    }
}

impl Listing {
    /// `words` must be in code point order.
    pub(crate) fn arrange(&self, words: &mut Vec<Found<'_>>) {
        match self.sort.unwrap_or_default() {
            Order::Word => {}
            Order::Score => words.sort_by_key(|found| Reverse(found.score)),
            Order::Length => words.sort_by_key(|found| Reverse(found.letters)),
            Order::Stem => {
                let mut groups: Vec<_> = words.chunk_by(|a, b| Order::stem(a.word) == Order::stem(b.word)).collect();
                groups.sort_by_cached_key(|group| Reverse(crate::grid::solver::total(*group)));
                *words = groups.concat();
            }
        }
        words.truncate(self.limit.unwrap_or(usize::MAX));
    }
}
