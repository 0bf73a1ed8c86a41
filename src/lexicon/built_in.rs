//! The English list that is embedded in the program. `index/README.md` says where it comes from.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::{Folding, Lexicon, Tier};

/// What messages call the list.
pub const NAME: &str = "the built-in English list";

/// The list's fingerprint, which names its cache file: computing it would cost more than a query. A test checks it.
pub const FINGERPRINT: u128 = 0x54b957c33cf4bf1096fd0c8391407bdb;

const TIERS: [(Tier, &str); 3] = [
    (Tier::Common, include_str!("../../index/english/common.txt")),
    (Tier::Standard, include_str!("../../index/english/standard.txt")),
    (Tier::Rare, include_str!("../../index/english/rare.txt")),
];

impl Lexicon {
    /// Adds the built-in English list, about 254,000 words in all three tiers.
    pub fn add_built_in(&mut self) {
        self.name_source(NAME);
        for (tier, words) in TIERS {
            for word in words.lines() {
                self.add_word(word, tier);
            }
        }
    }

    pub(crate) fn built_in() -> Self {
        let mut lexicon = Self::new(Folding::default());
        lexicon.add_built_in();
        lexicon
    }
}

/// Whether `word` is English profanity or a slur. The program never volunteers one, whatever list is in use.
pub fn is_offensive(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> =
        LazyLock::new(|| include_str!("../../index/english/offensive.txt").lines().collect());
    WORDS.contains(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fingerprint_is_current() {
        let actual = Lexicon::built_in().into_sorted().fingerprint();
        assert_eq!(FINGERPRINT, actual, "the list has changed: set FINGERPRINT to {actual:#034x}");
    }

    #[test]
    fn only_rare_words_are_offensive() {
        for (tier, words) in TIERS {
            assert_eq!(words.lines().any(is_offensive), tier == Tier::Rare, "{tier:?}");
        }
    }
}
