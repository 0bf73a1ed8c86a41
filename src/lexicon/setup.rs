//! How the Python and JavaScript packages set up a list of their user's own.

use serde::Deserialize;

use super::{Folding, Hunspell, Layout, Lexicon, ListOptions, ListReport};
use crate::{Budget, Notice, Remedy, Result, Setting};

/// The options that `wordpath index` calls `--language`, `--fold-accents` and `--common`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[doc(hidden)]
pub struct Setup {
    language: Option<String>,
    fold_accents: bool,
    common: Option<Vec<String>>,
}

impl Setup {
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
    #[doc(hidden)]
    pub fn add_file(
        &mut self,
        name: &str,
        bytes: &[u8],
        affixes: Option<&[u8]>,
        options: &ListOptions,
    ) -> Result<ListReport> {
        let Some(affixes) = affixes else {
            let mut report = self.add_list(name, bytes, options)?;
            if report.layout == Layout::Hunspell {
                let cause = format!("{name} came without its .aff file, so only its stems were taken");
                report.notices.push(Notice::new(cause).remedy(Remedy::Give(Setting::Affixes)));
            }
            return Ok(report);
        };
        let words = Hunspell::read(name, bytes, affixes)?.words(self.folding(), &Budget::default(), |_, _| {})?;
        let options = ListOptions {
            layout: Some(Layout::Lines),
            skip_capitalized: options.skip_capitalized,
            ..Default::default()
        };
        let mut report = self.add_list(name, words.lines.as_bytes(), &options)?;
        report.layout = Layout::Hunspell;
        report.notices.extend(words.warning);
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
    fn a_hunspell_pair_gives_every_form_and_half_of_one_a_warning() {
        let read = |affixes: Option<&[u8]>| {
            let mut lexicon = Lexicon::new(Folding::default());
            let report = lexicon.add_file("en.dic", b"1\ncat/S\n", affixes, &ListOptions::default()).unwrap();
            (lexicon.into_words().join(" "), report.notices.len())
        };
        assert_eq!(read(Some(b"SFX S Y 1\nSFX S 0 s .\n")), ("cat cats".into(), 0));
        assert_eq!(read(None), ("cat".into(), 1));
    }
}
