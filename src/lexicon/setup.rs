//! How the Python and JavaScript packages set up a list of their user's own.

use serde::Deserialize;

use super::{Folding, Hunspell, Layout, Lexicon, ListOptions, ListReport};
use crate::{Budget, Remedy, Result, Setting};

/// The options that `wordpath index` calls `--language`, `--fold-accents` and `--common`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    language: Option<String>,
    fold_accents: bool,
    common: Option<Vec<String>>,
}

impl Setup {
    /// Reads them, as in `{"language": "es"}`.
    pub fn from_json(text: &str) -> Result<Self> {
        crate::text::read_options(text)
    }

    /// A lexicon that has these options, and no words yet.
    pub fn lexicon(&self) -> Result<Lexicon> {
        let mut folding = Folding::default();
        folding.fold_accents = self.fold_accents;
        if let Some(code) = &self.language {
            folding = folding.with_language(code.parse()?)?;
        }
        let mut lexicon = Lexicon::new(folding);
        if let Some(common) = &self.common {
            lexicon.rank_as_common(common.iter().map(|word| word.trim()));
        }
        Ok(lexicon)
    }

    /// Here `common` is words and cannot name the built-in list, whose tiers come with the language `en` too.
    pub fn adapt(remedy: &mut Remedy) {
        if matches!(remedy, Remedy::Set(Setting::Common, _)) {
            *remedy = Remedy::Set(Setting::Language, "en".into());
        }
    }
}

impl Lexicon {
    /// Adds a word list or, with the `affixes` of its `.aff` file, every form of a Hunspell dictionary's words.
    pub fn add_file(
        &mut self,
        name: &str,
        bytes: &[u8],
        affixes: Option<&[u8]>,
        options: &ListOptions,
    ) -> Result<ListReport> {
        let Some(affixes) = affixes else { return self.add_list(name, bytes, options) };
        let dictionary = Hunspell::read(name, bytes, affixes)?;
        let dictionary = if options.stems { dictionary.stems_only() } else { dictionary };
        let words = dictionary.words(self.folding(), &Budget::default(), |_, _| {})?;
        let options = ListOptions {
            layout: Some(Layout::Lines),
            skip_capitalized: options.skip_capitalized,
            ..Default::default()
        };
        let mut report = self.add_list(name, words.as_bytes(), &options)?;
        report.layout = Layout::Hunspell;
        Ok(report)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Index, Tier};

    fn tiers(setup: &str, words: [&str; 2]) -> Vec<(String, Tier)> {
        let mut lexicon = Setup::from_json(setup).unwrap().lexicon().unwrap();
        lexicon.add_words(words);
        Index::build(lexicon).unwrap().words().unwrap().map(|(word, tier)| (word.into(), tier)).collect()
    }

    #[test]
    fn tiers_come_from_the_common_words_or_else_the_language() {
        let folded = tiers(r#"{"fold_accents": true, "common": ["école"]}"#, ["École", "écale"]);
        assert_eq!(folded, [("ecale".into(), Tier::Rare), ("ecole".into(), Tier::Common)]);
        let spanish = tiers(r#"{"language": "es"}"#, ["niño", "ababillarse"]);
        assert_eq!(spanish, [("niño".into(), Tier::Common), ("ababillarse".into(), Tier::Standard)]);
    }

    #[test]
    fn a_hunspell_pair_gives_every_form_and_half_of_one_is_refused() {
        let read = |affixes: Option<&[u8]>, stems| {
            let mut lexicon = Lexicon::new(Folding::default());
            let read = lexicon.add_file("en.dic", b"1\ncat/S\n", affixes, &ListOptions { stems, ..Default::default() });
            read.ok().map(|_| lexicon.into_words().join(" "))
        };
        let affixes = Some(&b"SFX S Y 1\nSFX S 0 s .\n"[..]);
        assert_eq!([read(affixes, false), read(None, false)], [Some("cat cats".into()), None]);
        assert_eq!([read(affixes, true), read(None, true)], [Some("cat".into()), Some("cat".into())]);
    }
}
