//! The wording of a worksheet, from the `phrases` of a language's `language.json`.

use crate::text::grouped;
use crate::{Folding, Language};

#[derive(Clone, Copy)]
pub(super) struct Phrases {
    pub language: Language,
}

impl Phrases {
    /// Those of a list's language if it has any, and otherwise the English ones.
    pub fn of(folding: Folding) -> Self {
        let own = folding.language().filter(|language| !language.description().phrases.is_empty());
        Self { language: own.unwrap_or_else(Language::english) }
    }

    /// A test checks that every language with phrases has all of them.
    pub fn get(self, key: &str) -> &'static str {
        &self.language.description().phrases[key]
    }

    /// The phrase with each `{name}` replaced by its value.
    pub fn filled(self, key: &str, values: &[(&str, &str)]) -> String {
        let fill = |phrase: String, (name, value): &(&str, &str)| phrase.replace(&format!("{{{name}}}"), value);
        values.iter().fold(self.get(key).to_owned(), fill)
    }

    /// `1 word` or `1,200 words`, for the key `words`.
    pub fn counted(self, number: usize, key: &str) -> String {
        let key = if number == 1 { format!("{key}_one") } else { key.to_owned() };
        self.filled(&key, &[("number", &grouped(number).replace(',', self.get("thousands_separator")))])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_with_phrases_has_all_of_them_with_the_same_gaps() {
        let keys_and_gaps = |language: Language| {
            let gaps = |phrase: &'static str| {
                let mut gaps: Vec<_> = phrase.split('{').skip(1).map(|rest| rest.split('}').next()).collect();
                gaps.sort_unstable();
                gaps
            };
            language.description().phrases.iter().map(|(key, phrase)| (key, gaps(phrase))).collect::<Vec<_>>()
        };
        for language in Language::all().filter(|language| !language.description().phrases.is_empty()) {
            assert_eq!(keys_and_gaps(language), keys_and_gaps(Language::english()), "{language:?}");
        }
    }
}
