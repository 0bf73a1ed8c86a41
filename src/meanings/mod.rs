//! What words mean: first what the user says, then a child's clue, then WordNet.

mod built_in;
mod cards;
mod forms;
mod glossary;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use self::built_in::Part;
pub use self::glossary::Glossary;
use crate::lexicon::Blocklist;
use crate::{Folding, Language};

/// All that is known of a word.
#[derive(Debug)]
pub(crate) struct Explanation {
    /// The word that it is a form of, or else the word itself.
    pub base: String,
    /// The parts of speech in which it is a form of its base, the best known first.
    parts: Vec<Part>,
    /// The best known first.
    pub meanings: Vec<String>,
}

/// The meanings of one list's words. Make it once for many words, because that goes through the user's whole glossary.
#[derive(Debug)]
pub struct Meanings<'g> {
    folding: Folding,
    users: HashMap<String, Vec<&'g str>>,
}

impl<'g> Meanings<'g> {
    /// The user's meanings, and after them the built-in ones if the list may be English.
    pub fn new(folding: Folding, glossary: &'g Glossary) -> Self {
        let mut users: HashMap<_, Vec<_>> = HashMap::new();
        for (word, text) in glossary.entries() {
            users.entry(key(folding, word)).or_default().push(text);
        }
        Self { folding, users }
    }

    /// The first meaning of a word that does not give it away, by holding the word or its base.
    ///
    /// A clue is printed unasked, so one with an offensive word in it is passed over too.
    pub fn clue(&self, word: &str) -> Option<String> {
        let Explanation { base, meanings, .. } = self.explain(word);
        let blocklist = Blocklist::new(self.folding.language().or_else(|| Some(Language::english())));
        let is_clean = |text: &str| !self.folding.fold(text).split(is_gap).any(|word| blocklist.is_offensive(word));
        meanings.into_iter().find(|text| !self.holds(text, word) && !self.holds(text, &base) && is_clean(text))
    }

    /// Whether the user has given this word or phrase a meaning.
    pub(crate) fn is_users(&self, phrase: &str) -> bool {
        self.users.contains_key(&key(self.folding, phrase))
    }

    pub(crate) fn explain(&self, word: &str) -> Explanation {
        let word = self.folding.fold(word);
        let users = self.users.get(&key(self.folding, &word)).into_iter().flatten().map(|&text| text.to_owned());
        let mut meanings: Vec<String> = users.collect();
        if !self.folding.is_english() {
            return Explanation { base: word, parts: Vec::new(), meanings };
        }
        let known = forms::explain(&word);
        let of_base = self.users.get(&known.base).into_iter().flatten();
        meanings.extend(of_base.filter_map(|text| forms::lend(text, &word, &known.parts)));
        meanings.extend(known.meanings);
        Explanation { meanings, ..known }
    }

    /// Whether `text` has a word or a phrase in it, as it is or with a plain ending.
    fn holds(&self, text: &str, phrase: &str) -> bool {
        let spaced = |text: &str| {
            let folded = self.folding.fold(text);
            folded.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
        };
        let (text, phrase) = (format!(" {} ", spaced(text)), spaced(phrase));
        ["", "s", "es", "ed", "ing"].iter().any(|ending| text.contains(&format!(" {phrase}{ending} ")))
    }
}

/// Marks that combine with a letter are part of its word.
fn is_gap(c: char) -> bool {
    !c.is_alphabetic() && !unicode_normalization::char::is_combining_mark(c)
}

/// A puzzle spells `ice cream` as `icecream`, and both must find its meaning.
fn key(folding: Folding, word: &str) -> String {
    folding.fold(&word.replace([' ', '-'], ""))
}
