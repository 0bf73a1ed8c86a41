//! What wordpath may volunteer. Puzzles, hints, keys, games and watched searches all ask here.
//!
//! | words | left out of |
//! | --- | --- |
//! | *offensive*: profanity and slurs | all that wordpath offers unasked, and any answer that is to be clean |
//! | *sensitive*: peoples, religions, death, abuse, illness, excretion | ladder puzzles and their keys, hints on a board, and the computer's moves |
//! | *rude*: abbreviations and misspellings of the others | the filler of a word search |

use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use foldhash::HashSet;

use super::{Folding, Language};
use crate::data;

/// One of a language's files of words to leave out.
pub(super) struct Blocked {
    file: data::Text,
    words: OnceLock<HashSet<&'static str>>,
}

impl Blocked {
    pub const fn new(file: data::Text) -> Self {
        Self { file, words: OnceLock::new() }
    }

    pub fn text(&self) -> &'static str {
        *self.file
    }

    fn contains(&self, word: &str) -> bool {
        self.words.get_or_init(|| self.text().lines().collect()).contains(word)
    }
}

/// Common English words that another language blocks, such as `bite`.
static HOMOGRAPHS: Blocked = Blocked::new(data::text!("english/homographs.txt"));

/// The words that one word list must not volunteer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blocklist {
    /// With none, the words of every language are blocked, except those that are everyday English.
    language: Option<Language>,
}

impl Blocklist {
    pub fn new(language: Option<Language>) -> Self {
        Self { language: language.filter(|language| language.has_blocked_words()) }
    }

    /// That of the folding's language, or else of the one that all the `lists` are named for.
    pub fn of<'n>(folding: Folding, lists: impl Iterator<Item = &'n str>) -> Self {
        let named = lists.map(language_named_by).reduce(|one, other| one.filter(|_| one == other)).flatten();
        Self::new(folding.language().or(named))
    }

    /// Whether a folded word is profanity or a slur.
    pub fn is_offensive(self, word: &str) -> bool {
        self.is_in(word, |language| &language.words().offensive)
    }

    /// Whether a folded word is offensive or sensitive, so that a school could not print it unread.
    pub fn is_unfit(self, word: &str) -> bool {
        self.is_offensive(word) || self.is_in(word, |language| &language.words().sensitive)
    }

    /// The offensive words, as their language's files spell them.
    pub fn offensive_words(self) -> impl Iterator<Item = &'static str> {
        let listed = self.languages().flat_map(|language| language.words().offensive.text().lines());
        listed.filter(move |word| self.is_offensive(word))
    }

    /// What filler must not spell, without accents. Filler is free, so this takes in every language.
    pub fn words_unfit_for_filler(self) -> impl Iterator<Item = String> {
        let coarse = Language::all().flat_map(|language| [&language.words().offensive, &language.words().rude]);
        let sensitive = self.language.unwrap_or_else(Language::english).words().sensitive.text();
        let words = coarse.flat_map(|file| file.text().lines()).chain(sensitive.lines());
        // The files write an umlaut as two letters, and filler may have it as one.
        words.flat_map(|word| [word.replace('ñ', "n"), word.replace("ae", "a").replace("oe", "o").replace("ue", "u")])
    }

    fn languages(self) -> impl Iterator<Item = Language> {
        static KNOWN: LazyLock<Vec<Language>> =
            LazyLock::new(|| Language::all().filter(|language| language.has_blocked_words()).collect());
        KNOWN.iter().copied().filter(move |&language| self.language.is_none_or(|own| own == language))
    }

    fn is_in(self, word: &str, file_of: fn(Language) -> &'static Blocked) -> bool {
        self.languages().any(|language| {
            // A list may keep the accents that the language's files drop.
            let is_listed = match word.is_ascii() {
                true => file_of(language).contains(word),
                false => file_of(language).contains(&language.folding().fold(word)),
            };
            is_listed && (self.language.is_some() || language.is_english() || !HOMOGRAPHS.contains(word))
        })
    }
}

/// The language that a list's name gives: `es_ES.dic`, `/usr/share/dict/ngerman` or `french-words.txt`.
pub(crate) fn language_named_by(list: &str) -> Option<Language> {
    let name = Path::new(list).file_name()?.to_str()?.to_lowercase();
    let parts: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).collect();
    let mut named = Language::all().filter(|language| {
        (name.ends_with(".dic") && parts[0] == language.code())
            || parts.iter().any(|part| part.ends_with(&language.name().to_lowercase()))
    });
    named.next().filter(|_| named.next().is_none())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Tier;
    use crate::lexicon::built_in;

    fn of(lists: &[&str]) -> Blocklist {
        Blocklist::of(Folding::default(), lists.iter().copied())
    }

    #[test]
    fn a_list_is_known_by_any_name_of_its_language() {
        for (list, code) in [
            ("/usr/share/hunspell/es_ES.dic", Some("es")),
            ("fr.dic", Some("fr")),
            ("de-AT.DIC", Some("de")),
            ("/usr/share/dict/ngerman", Some("de")),
            ("/usr/share/dict/american-english", Some("en")),
            (built_in::NAME, Some("en")),
            ("english-french.csv", None),
            ("de_facto.txt", None),
            ("spanish/words.txt", None),
        ] {
            assert_eq!(language_named_by(list).map(Language::code), code, "{list}");
        }
    }

    #[test]
    fn accents_hide_no_word() {
        assert!(of(&["es_ES.dic"]).is_offensive("cabrón") && of(&["de_DE.dic"]).is_offensive("scheiße"));
        assert!(of(&["es_ES.dic"]).is_unfit("judío") && !of(&["es_ES.dic"]).is_offensive("judío"));
        assert!(!of(&["es_ES.dic"]).is_offensive("cono"));
    }

    #[test]
    fn an_unknown_list_loses_the_words_of_every_language_but_for_everyday_english() {
        for unknown in [of(&[]), of(&["words.txt"]), of(&["es_ES.dic", "fr.dic"]), of(&[built_in::NAME, "more.txt"])] {
            assert!(["mierda", "merde", "shit"].iter().all(|word| unknown.is_offensive(word)));
            assert!(!unknown.is_unfit("bite"));
        }
        assert!(of(&["fr.dic"]).is_offensive("bite") && !of(&[built_in::NAME]).is_offensive("merde"));
    }

    #[test]
    fn the_homographs_are_current() {
        let foreign = Language::all().filter(|language| !language.is_english());
        let files = foreign.flat_map(|language| [&language.words().offensive, &language.words().sensitive]);
        let words = files.flat_map(|file| file.text().lines());
        let common: BTreeSet<&str> = words.filter(|word| built_in::tier_of(word) == Some(Tier::Common)).collect();
        assert_eq!(Vec::from_iter(HOMOGRAPHS.text().lines()), Vec::from_iter(common));
    }
}
