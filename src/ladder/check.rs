//! Judging a player's ladder.

use std::collections::HashSet;
use std::fmt::{self, Display};

use super::Solver;
use crate::Result;
use crate::index::WordId;
use crate::text::quoted;

/// What [`Solver::check`] makes of a ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The first thing wrong with it. A valid ladder has none.
    pub fault: Option<Fault>,
    /// The number of words in the shortest ladder between the ends that it should have, if there is one.
    pub shortest: Option<usize>,
}

/// The first word at fault in a ladder. It displays as a sentence that says why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The word, folded.
    pub word: String,
    /// Its place in the ladder, counted from 0.
    pub position: usize,
    /// What is wrong with it.
    pub kind: FaultKind,
    /// The word before it, or the end that it should have been.
    other: String,
}

/// What can be wrong with a word of a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum FaultKind {
    /// It is not in the index.
    UnknownWord,
    /// It is first, but not the word to start from.
    WrongStart,
    /// It is one of the words to avoid.
    #[strum(serialize = "avoided_word")]
    Avoided,
    /// The ladder has had it already.
    #[strum(serialize = "repeated_word")]
    Repeated,
    /// No allowed move leads to it from the word before.
    NotAStep,
    /// It is between the ends, and outside the vocabulary.
    OutsideVocabulary,
    /// It is last, but not the word to end at.
    WrongEnd,
    /// There is no word at all.
    EmptyAnswer,
}

impl FaultKind {
    /// The kind's stable name, as in the command line's JSON.
    pub fn code(self) -> &'static str {
        self.into()
    }
}

impl Fault {
    pub(crate) fn of_no_words() -> Self {
        Self { word: String::new(), position: 0, kind: FaultKind::EmptyAnswer, other: String::new() }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = quoted(&self.word);
        let other = quoted(&self.other);
        match self.kind {
            FaultKind::UnknownWord => write!(f, "{word} is not in the word list"),
            FaultKind::WrongStart => write!(f, "the ladder starts at {word}, not {other}"),
            FaultKind::Avoided => write!(f, "{word} is one of the words to avoid"),
            FaultKind::Repeated => write!(f, "{word} is already in the ladder"),
            FaultKind::NotAStep => write!(f, "{word} is not one step from {other}"),
            FaultKind::OutsideVocabulary => write!(f, "{word} is outside the vocabulary"),
            FaultKind::WrongEnd => write!(f, "the ladder ends at {word}, not {other}"),
            FaultKind::EmptyAnswer => f.write_str("the answer is empty"),
        }
    }
}

impl Solver<'_> {
    /// Judges a ladder, which must start at `from` and end at `to` if those are given.
    ///
    /// ```
    /// use wordpath::Index;
    /// use wordpath::ladder::{FaultKind, Options, Solver};
    ///
    /// let index = Index::from_words(["cat", "cot", "cog", "dog"])?;
    /// let verdict = Solver::new(&index, &Options::default())?.check(&["cat", "cog", "dog"], None, Some("dog"))?;
    /// assert_eq!(verdict.fault.map(|fault| (fault.position, fault.kind)), Some((1, FaultKind::NotAStep)));
    /// assert_eq!(verdict.shortest, Some(4));
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn check(&mut self, ladder: &[impl AsRef<str>], from: Option<&str>, to: Option<&str>) -> Result<Verdict> {
        let folding = self.networks.index.folding();
        let words: Vec<String> = ladder.iter().map(|word| folding.fold(word.as_ref())).collect();
        let end =
            |given: Option<&str>, own: Option<&String>| given.map(|end| folding.fold(end.trim())).or(own.cloned());
        let [from, to] = [end(from, words.first()), end(to, words.last())].map(Option::unwrap_or_default);
        let shortest = self.shortest(&from, &to)?.ok().map(|ladder| ladder.len());
        let fault = if words.is_empty() { Some(Fault::of_no_words()) } else { self.first_fault(&words, &from, &to)? };
        Ok(Verdict { fault, shortest })
    }

    /// The words and the ends are already folded.
    pub(crate) fn first_fault(&mut self, words: &[String], from: &str, to: &str) -> Result<Option<Fault>> {
        let mut used = HashSet::new();
        let mut previous = None;
        for (position, word) in words.iter().enumerate() {
            let is_end = position == 0 || (position + 1 == words.len() && *word == to);
            let id = self.networks.index.find(word)?;
            let (kind, other) = match id {
                None => (FaultKind::UnknownWord, ""),
                Some(_) if position == 0 && *word != from => (FaultKind::WrongStart, from),
                Some(id) if self.networks.is_avoided(id) => (FaultKind::Avoided, ""),
                Some(_) if !is_end && self.networks.filter.is_unclean(word) => (FaultKind::Avoided, ""),
                Some(id) if !used.insert(id) => (FaultKind::Repeated, ""),
                Some(id) if !self.may_follow(previous, id)? => (FaultKind::NotAStep, &*words[position - 1]),
                Some(id)
                    if !is_end && !self.networks.filter.is_in_vocabulary(word, self.networks.index.tier_of(id)?) =>
                {
                    (FaultKind::OutsideVocabulary, "")
                }
                Some(_) if position + 1 == words.len() && *word != to => (FaultKind::WrongEnd, to),
                Some(_) => {
                    previous = id;
                    continue;
                }
            };
            return Ok(Some(Fault { word: word.clone(), position, kind, other: other.into() }));
        }
        Ok(None)
    }

    fn may_follow(&mut self, previous: Option<WordId>, id: WordId) -> Result<bool> {
        let Some(previous) = previous else { return Ok(true) };
        let network = self.networks.of(self.networks.index.shelf_of(previous))?;
        let follows = network.forward.of(previous - network.words.first).any(|word| network.words.first + word == id);
        network.check().map(|()| follows)
    }
}
