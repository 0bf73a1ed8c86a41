//! The words of the last answer, which `define` explains when it is given none.

use std::collections::HashSet;

/// A listing may have no end.
const MOST_WORDS: usize = 10_000;

#[derive(Default)]
pub struct LastWords(Vec<String>);

impl LastWords {
    pub fn add(&mut self, words: impl IntoIterator<Item: AsRef<str>>) {
        let room = MOST_WORDS - self.0.len();
        self.0.extend(words.into_iter().take(room).map(|word| word.as_ref().to_owned()));
    }

    /// Each word once, in the order of the answer.
    pub fn distinct(&self) -> impl Iterator<Item = &str> {
        let mut seen = HashSet::new();
        self.0.iter().map(String::as_str).filter(move |word| seen.insert(*word))
    }
}
