//! What the unit tests share.

use std::collections::BTreeMap;
use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{Folding, Index, Lexicon, Tier, Vocabulary};

/// Words in code point order, with their tiers.
pub type List = BTreeMap<String, Tier>;

/// The same cases on every run, unless `PROPTEST_RNG_SEED` names others.
pub fn seeded(cases: u32) -> Config {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random { Config { rng_seed: RngSeed::Fixed(1), ..config } } else { config }
}

/// Lists whose words match the regular expression `pattern`. Half of them have tiers.
pub fn lists(pattern: &'static str, words: Range<usize>) -> impl Strategy<Value = List> {
    let entries = prop::collection::vec((pattern, prop::sample::select(&Tier::ALL)), words);
    (entries, any::<bool>()).prop_map(|(entries, has_tiers)| {
        entries.into_iter().map(|(word, tier)| (word, if has_tiers { tier } else { Tier::Common })).collect()
    })
}

pub fn vocabularies() -> impl Strategy<Value = Vocabulary> {
    prop::sample::select(&[Vocabulary::All, Vocabulary::All, Vocabulary::Standard, Vocabulary::Common])
}

/// Three- and four-letter words, of which some are basic and some offensive.
pub const MIXED_WORDS: &str = "[stbf][ai][tg]s?";

/// Whether a vocabulary and the wish for clean words allow a word, straight from their files.
pub fn is_allowed(word: &str, tier: Tier, vocabulary: Vocabulary, clean: bool) -> bool {
    let is_in = |file: &str| file.contains(&format!("\n{word}\n")) || file.starts_with(&format!("{word}\n"));
    vocabulary.includes(tier)
        && (vocabulary != Vocabulary::Basic || is_in(include_str!("../index/english/basic.txt")))
        && !(clean && is_in(include_str!("../index/english/offensive.txt")))
}

pub fn index_of(list: &List) -> Index {
    let mut lexicon = Lexicon::new(Folding::default());
    for (word, &tier) in list {
        assert!(lexicon.add_word(word, tier), "{word} is no word");
    }
    Index::build(lexicon).unwrap()
}
