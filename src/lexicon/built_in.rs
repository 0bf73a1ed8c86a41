//! The English list that is embedded in the program. `index/README.md` says where it comes from.

use super::Tier;
use crate::data;

/// What messages call the list.
pub const NAME: &str = "the built-in English list";

/// The list's fingerprint, which names its cache file: computing it would cost more than a query. A test checks it.
pub const FINGERPRINT: u128 = 0x9f99f7e50c78cbf4c884f552b3c5a249;

static TIERS: [(Tier, data::Text); 3] = [
    (Tier::Common, data::text!("english/common.txt")),
    (Tier::Standard, data::text!("english/standard.txt")),
    (Tier::Rare, data::text!("english/rare.txt")),
];

/// Each tier with its words.
pub(crate) fn words() -> impl Iterator<Item = (Tier, std::str::Lines<'static>)> {
    TIERS.iter().map(|(tier, words)| (*tier, words.lines()))
}

/// Whether the list is there. A host that supplies the library's [data] may leave it out.
pub(crate) fn is_present() -> bool {
    !TIERS[0].1.is_empty()
}

/// The tier of a folded word in the list.
pub(crate) fn tier_of(word: &str) -> Option<Tier> {
    TIERS.iter().find(|(_, words)| data::line_of(word, words).is_some()).map(|&(tier, _)| tier)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Lexicon;
    use crate::lexicon::{Blocklist, Language};

    #[test]
    fn the_fingerprint_is_current() {
        let actual = Lexicon::built_in().into_sorted().fingerprint();
        assert_eq!(FINGERPRINT, actual, "the list has changed: set FINGERPRINT to {actual:#034x}");
    }

    #[test]
    fn only_rare_words_are_offensive() {
        let is_offensive = |word| Blocklist::new(Some(Language::english())).is_offensive(word);
        for (tier, words) in &TIERS {
            assert_eq!(words.lines().any(is_offensive), *tier == Tier::Rare, "{tier:?}");
        }
    }
}
