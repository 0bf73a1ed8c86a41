//! What words mean: first what the user says, then a written clue, then the dictionary.

mod built_in;
mod cards;
mod forms;
mod glossary;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fmt::{self, Display};

use self::built_in::{Clue, Part};
pub use self::glossary::Glossary;
use crate::lexicon::Blocklist;
use crate::{Folding, Language, Vocabulary};

/// All that is known of a word.
#[derive(Debug)]
pub(crate) struct Explanation {
    /// The word that it is a form of, or else the word itself.
    pub base: String,
    /// The parts of speech in which it is a form of its base, the best known first.
    parts: Vec<Part>,
    /// The best known first.
    pub meanings: Vec<Meaning>,
}

#[derive(Debug)]
pub(crate) struct Meaning {
    text: String,
    /// If the text is that of a base, what the word is to it, as in "plural of lien".
    form: Option<String>,
    is_for_a_child: bool,
}

impl Meaning {
    fn new(text: &str) -> Self {
        Self { text: text.into(), form: None, is_for_a_child: false }
    }
}

impl Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.form.iter().try_for_each(|form| write!(f, "{form}: "))?;
        f.write_str(&self.text)
    }
}

/// Those for whom a clue is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Children,
    Adults,
}

impl From<Vocabulary> for Audience {
    fn from(vocabulary: Vocabulary) -> Self {
        if vocabulary == Vocabulary::Basic { Self::Children } else { Self::Adults }
    }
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

    pub(crate) fn own_clue(&self, word: &str) -> Option<&str> {
        let texts = self.users.get(&key(self.folding, word))?;
        let base = self.explain(word).base;
        texts.iter().copied().find(|text| self.can_be_printed(text, [word, &base]))
    }

    pub(crate) fn written_clue(&self, word: &str, audience: Audience) -> Option<&'static str> {
        Some(Clue::of(&self.folding.fold(word), audience).filter(|_| self.folding.is_english())?.text)
    }

    pub(crate) fn dictionary_clue(&self, word: &str) -> Option<String> {
        let Explanation { base, meanings, .. } = self.explain(word);
        let mut texts = meanings.into_iter().filter(|meaning| !meaning.is_for_a_child).map(|meaning| meaning.text);
        texts.find(|text| self.can_be_printed(text, [word, &base]))
    }

    /// A clue must keep its `secrets`. It is printed unasked, so it may have no offensive word either.
    fn can_be_printed(&self, text: &str, secrets: [&str; 2]) -> bool {
        let blocklist = Blocklist::new(self.folding.language().or_else(|| Some(Language::english())));
        let is_rude = self.folding.fold(text).split(is_gap).any(|word| blocklist.is_offensive(word));
        !is_rude && !secrets.iter().any(|secret| self.holds(text, secret))
    }

    pub(crate) fn are_one_entry(&self, phrase: &str, other: &str) -> bool {
        key(self.folding, phrase) == key(self.folding, other)
    }

    /// Whether the user has given this word or phrase a meaning.
    pub(crate) fn is_users(&self, phrase: &str) -> bool {
        self.users.contains_key(&key(self.folding, phrase))
    }

    pub(crate) fn explain(&self, word: &str) -> Explanation {
        let word = self.folding.fold(word);
        let users = self.users.get(&key(self.folding, &word)).into_iter().flatten();
        let mut meanings: Vec<Meaning> = users.map(|text| Meaning::new(text)).collect();
        if !self.folding.is_english() {
            return Explanation { base: word, parts: Vec::new(), meanings };
        }
        let known = forms::explain(&word);
        let of_base = self.users.get(&known.base).into_iter().flatten();
        meanings.extend(of_base.filter_map(|text| forms::lend(text, &word, &known)));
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
