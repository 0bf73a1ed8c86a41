//! Languages. Each is a folder of `index/languages`, which `docs/languages.md` explains. A file there is not looked at
//! until something needs it.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::is_nfkc;
use xxhash_rust::xxh3::Xxh3;

use super::blocklist::Blocked;
use super::{Folding, Locale, Tier, built_in};
use crate::text::{listed, quoted};
use crate::{Error, ErrorKind, Result, data};

// `build.rs` writes the `COUNT` of the languages, their codes and `language.json` as `DESCRIPTIONS`, and their `WORDS`.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language's files of folded words, one a line. Those that it lacks are empty.
pub(super) struct Words {
    common: data::Text,
    standard: data::Text,
    /// These alone are not folded.
    accented: data::Text,
    conjugated: data::Text,
    pub offensive: Blocked,
    pub sensitive: Blocked,
    pub rude: Blocked,
}

/// What a `language.json` says.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Description {
    pub name: String,
    pub fold_accents: bool,
    pub respell: Option<String>,
    pub locale: Option<Locale>,
    pub qu_tiles: bool,
    /// Letters, as they are folded without the language, that show that a list needs it.
    pub telltale_letters: Vec<String>,
    pub system: Option<SystemWords>,
    pub phrases: BTreeMap<String, String>,
}

/// Where a system keeps the words of a language, and which of the entries there are fit for a puzzle.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SystemWords {
    /// Files, or names of Hunspell dictionaries, the best first.
    pub lists: Vec<String>,
    /// The Debian packages that install them.
    pub packages: Vec<String>,
    capitals_mark_names: bool,
    vowels: String,
    /// Those that look like words.
    #[serde(default)]
    abbreviations: HashSet<String>,
}

impl SystemWords {
    /// Whether an entry, as the system spells it, is neither an abbreviation nor a name.
    pub fn is_plain_word(&self, entry: &str) -> bool {
        let is_name = self.capitals_mark_names && entry.starts_with(char::is_uppercase);
        let has_vowel = entry.chars().flat_map(char::to_lowercase).any(|letter| self.vowels.contains(letter));
        let has_inner_capital = entry.chars().skip(1).any(char::is_uppercase);
        // Such as the raised letter of `xixᵉ`.
        let has_letter_variant = !entry.is_ascii() && !is_nfkc(entry);
        has_vowel && !is_name && !has_inner_capital && !has_letter_variant && !self.abbreviations.contains(entry)
    }
}

/// The language of a word list. It decides how letters are folded. For English, French, German and Spanish it also
/// gives the tiers, the offensive words and the wording of worksheets.
///
/// ```
/// use wordpath::{Folding, Index, Lexicon, ListOptions, Tier};
///
/// let mut lexicon = Lexicon::new(Folding::default().with_language("es".parse()?)?);
/// lexicon.add_list("palabras", "niño\nárbol\nababillarse\n".as_bytes(), &ListOptions::default())?;
///
/// let index = Index::build(lexicon)?;
/// assert_eq!(index.tier("ARBOL")?, Some(Tier::Common));
/// assert!(!index.contains("nino")?);
/// # Ok::<(), wordpath::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language(u16);

impl Language {
    /// Every language, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT as u16).map(Self)
    }

    /// Its code, such as `es`.
    pub fn code(self) -> &'static str {
        DESCRIPTIONS[self.place()].0
    }

    /// Its name in English, such as `Spanish`.
    pub fn name(self) -> &'static str {
        &self.description().name
    }

    /// Where a system keeps its words, if that is known.
    pub(crate) fn system_words(self) -> Option<&'static SystemWords> {
        self.description().system.as_ref()
    }

    /// A hash of its files, by which a cache can tell that they have changed.
    pub(crate) fn fingerprint(self) -> u128 {
        let Words { common, standard, offensive, .. } = self.words();
        let mut hash = Xxh3::new();
        for file in [self.code(), DESCRIPTIONS[self.place()].1, **common, **standard, offensive.text()] {
            hash.update(file.as_bytes());
            hash.update(&[0]);
        }
        if self.is_english() { hash.digest128() ^ built_in::FINGERPRINT } else { hash.digest128() }
    }

    pub(crate) fn english() -> Self {
        "en".parse().expect("English is a language")
    }

    /// The words of English are those of the built-in list, and are not in its folder.
    pub(crate) fn is_english(self) -> bool {
        self.code() == "en"
    }

    pub(crate) fn description(self) -> &'static Description {
        static READ: [OnceLock<Description>; COUNT] = [const { OnceLock::new() }; COUNT];
        let (code, json) = DESCRIPTIONS[self.place()];
        // The files are part of the program, and a test reads them all.
        let read = || serde_json::from_str(json).unwrap_or_else(|error| panic!("{code}/language.json: {error}"));
        READ[self.place()].get_or_init(read)
    }

    pub(crate) fn has_tiers(self) -> bool {
        (self.is_english() && built_in::is_present()) || !self.words().common.is_empty()
    }

    /// The tier of a folded word. In a language without tiers, every word is common.
    pub(crate) fn tier_of(self, word: &str) -> Tier {
        static LISTED: [OnceLock<HashMap<&str, Tier>>; COUNT] = [const { OnceLock::new() }; COUNT];
        if self.is_english() && built_in::is_present() {
            return built_in::tier_of(word).unwrap_or(Tier::Rare);
        }
        let Words { common, standard, offensive, .. } = self.words();
        let listed = LISTED[self.place()].get_or_init(|| {
            // A later file overrules an earlier one.
            let files = [(**standard, Tier::Standard), (**common, Tier::Common), (offensive.text(), Tier::Rare)];
            files.into_iter().flat_map(|(file, tier)| file.lines().map(move |word| (word, tier))).collect()
        });
        match listed.get(word) {
            Some(&tier) => tier,
            None if common.is_empty() => Tier::Common,
            None if standard.is_empty() => Tier::Standard,
            None => Tier::Rare,
        }
    }

    /// Whether a folded word is known only as a form of a verb.
    pub(crate) fn is_conjugated(self, word: &str) -> bool {
        data::line_of(word, &self.words().conjugated).is_some()
    }

    pub(crate) fn common_words(self) -> std::str::Lines<'static> {
        self.words().common.lines()
    }

    pub(super) fn has_blocked_words(self) -> bool {
        !self.words().offensive.text().is_empty()
    }

    /// How its own files are folded.
    pub(super) fn folding(self) -> Folding {
        static FOLDINGS: [OnceLock<Folding>; COUNT] = [const { OnceLock::new() }; COUNT];
        *FOLDINGS[self.place()].get_or_init(|| Folding::default().with_language(self).expect("a test reads its rules"))
    }

    pub(super) fn words(self) -> &'static Words {
        &WORDS[self.place()]
    }

    fn place(self) -> usize {
        self.0.into()
    }
}

impl Folding {
    /// A folded word with the accents that folding took from it, if its language knows them.
    pub(crate) fn as_printed(self, word: &str) -> &str {
        static ACCENTED: [OnceLock<HashMap<String, &str>>; COUNT] = [const { OnceLock::new() }; COUNT];
        let Some(language) = self.language() else { return word };
        let by_folded =
            || language.words().accented.lines().map(|word| (language.folding().fold(word), word)).collect();
        ACCENTED[language.place()].get_or_init(by_folded).get(word).copied().unwrap_or(word)
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code)).ok_or_else(|| {
            let known: Vec<String> = Self::all().map(|known| format!("{} ({})", known.code(), known.name())).collect();
            let known = listed(&known.iter().map(String::as_str).collect::<Vec<_>>(), "and");
            ErrorKind::BadOptions
                .error(format_args!("no language has the code {}; the codes are {known}", quoted(code)))
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.code().serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_well_formed() {
        for language in Language::all() {
            assert!(!language.name().is_empty(), "{language:?} has no name");
            let folding = Folding::default().with_language(language).unwrap();
            let Words { common, standard, conjugated, offensive, sensitive, rude, .. } = language.words();
            let files = [**common, **standard, **conjugated, offensive.text(), sensitive.text(), rude.text()];
            for word in files.into_iter().flat_map(str::lines) {
                let mut folded = String::new();
                let is_word = folding.fold_into(word, &mut folded) > Some(0);
                assert!(is_word && folded == word, "{word:?} is not folded as in {language:?}");
            }
        }
    }

    #[test]
    fn french_and_spanish_know_their_accents_and_their_verbs() {
        for (code, folded, printed, verb, noun) in
            [("fr", "ecole", "école", "iront", "porte"), ("es", "arbol", "árbol", "pides", "casa")]
        {
            let language: Language = code.parse().unwrap();
            assert_eq!([folded, noun].map(|word| language.folding().as_printed(word)), [printed, noun]);
            assert_eq!([verb, noun].map(|word| language.is_conjugated(word)), [true, false]);
        }
    }

    #[test]
    fn each_language_folds_its_own_letters() {
        for (code, text, folded) in [
            ("es", "AÑÓ", "año"),
            ("fr", "Cœur", "coeur"),
            ("de", "FÜẞE", "fuesse"),
            ("ca", "Col·leccióÇ", "colleccioç"),
            ("uk", "м’ята", "мята"),
            ("el", "ΚΑΛΌΣ", "καλος"),
            ("he", "מים", "מימ"),
            ("ru", "Ёжик", "ежик"),
            ("tr", "BİRI", "birı"),
        ] {
            assert_eq!(Folding::default().with_language(code.parse().unwrap()).unwrap().fold(text), folded);
        }
    }

    #[test]
    fn abbreviations_are_no_plain_words_and_names_only_where_capitals_tell() {
        let plain = |code: &str, entries: &'static str| {
            let system = code.parse::<Language>().unwrap().system_words().unwrap();
            entries.split(' ').filter(|entry| system.is_plain_word(entry)).collect::<Vec<_>>()
        };
        assert_eq!(plain("es", "casa Madrid km etc él"), ["casa", "él"]);
        assert_eq!(plain("fr", "cœur xixᵉ"), ["cœur"]);
        assert_eq!(plain("de", "Haus Öl DSL GmbH bzw usw"), ["Haus", "Öl"]);
    }
}
