//! Words that are not fit to show unasked.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::data;

/// Whether a folded word is English profanity or a slur. The program never volunteers one, whatever list is in use.
pub fn is_offensive(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| offensive_words().collect());
    WORDS.contains(word)
}

pub(crate) fn offensive_words<'a>() -> impl Iterator<Item = &'a str> {
    static FILE: data::Text = data::text!("english/offensive.txt");
    FILE.lines()
}
