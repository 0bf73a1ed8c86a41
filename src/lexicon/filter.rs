//! The words that a vocabulary and the wish for clean answers let through.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::{Blocklist, Tier, Vocabulary};
use crate::{ErrorKind, Index, Remedy, Result, Setting, data};

static BASIC: data::Text = data::text!("english/basic.txt");

/// The words of [`Vocabulary::Basic`], in code point order.
pub(crate) fn basic_words() -> impl Iterator<Item = &'static str> {
    BASIC.lines()
}

pub(crate) fn is_basic(word: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| basic_words().collect());
    WORDS.contains(word)
}

#[derive(Clone, Copy)]
pub(crate) struct WordFilter {
    pub vocabulary: Vocabulary,
    /// It is there if offensive words are left out.
    blocklist: Option<Blocklist>,
}

impl WordFilter {
    pub fn new(index: &Index, vocabulary: Vocabulary, is_clean: bool) -> Result<Self> {
        if vocabulary == Vocabulary::Basic && !index.folding().is_english() {
            let error =
                ErrorKind::BadOptions.error("the basic vocabulary is English, and this list is in another language");
            return Err(error.remedy(Remedy::Set(Setting::Vocabulary, "common".into())));
        }
        Ok(Self { vocabulary, blocklist: is_clean.then(|| index.blocklist()) })
    }

    pub fn allows(self, word: &str, tier: Tier) -> bool {
        self.is_in_vocabulary(word, tier) && !self.is_unclean(word)
    }

    pub fn is_in_vocabulary(self, word: &str, tier: Tier) -> bool {
        if self.vocabulary == Vocabulary::Basic { is_basic(word) } else { self.vocabulary.includes(tier) }
    }

    pub fn is_clean(self) -> bool {
        self.blocklist.is_some()
    }

    /// Whether a word is left out for being offensive.
    pub fn is_unclean(self, word: &str) -> bool {
        self.blocklist.is_some_and(|blocklist| blocklist.is_offensive(word))
    }

    /// Whether a word's tier is too little to tell if it is allowed.
    pub fn needs_spelling(self) -> bool {
        self.is_clean() || self.vocabulary == Vocabulary::Basic
    }
}
