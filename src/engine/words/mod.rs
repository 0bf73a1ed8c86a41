//! Questions about the word list itself, and the sentences that speak of it.

pub(super) mod clues;
mod define;

use std::collections::HashSet;

use crate::engine::Engine;
use crate::engine::reply::{Reply, ThemeEntry, Why, WordEntry};
use crate::engine::request::WordsRequest;
use crate::grid::generate::bag::{is_english, sample_of};
use crate::ladder::NoLadder;
use crate::lexicon::filter::WordFilter;
use crate::lexicon::pattern::Pattern;
use crate::lexicon::theme::{self, Theme};
use crate::text::{count_letters, listed, printable, quoted};
use crate::{Folding, Language, Notice, Remedy, Result, Setting, Vocabulary};

impl Engine {
    /// The words of the index, in code point order.
    ///
    /// ```
    /// # use wordpath::{Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cot", "coat", "dog"])?);
    /// let mut request = WordsRequest::default();
    /// request.pattern = Some("c*t".into());
    /// assert_eq!(engine.words(&request)?.answer[0].word, "coat");
    /// assert_eq!(engine.suggest("dgo")?, ["dog"]);
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn words(&self, request: &WordsRequest) -> Result<Reply<Vec<WordEntry<'_>>>> {
        let pattern = request.pattern.as_deref().map(|text| Pattern::new(text, self.index.folding())).transpose()?;
        let filter = WordFilter::new(&self.index, request.vocabulary.unwrap_or_default(), request.clean)?;
        let theme = Theme::read(&request.theme, self.index.folding())?.map(|theme| theme.folded(self.index.folding()));
        let is_wanted = |entry: &WordEntry<'_>| {
            theme.as_ref().is_none_or(|theme| theme.contains(entry.word))
                && filter.allows(entry.word, entry.tier)
                && pattern.as_ref().is_none_or(|pattern| pattern.matches(entry.word))
        };
        let mut words: Vec<_> =
            self.index.words()?.map(|(word, tier)| WordEntry { word, tier }).filter(is_wanted).collect();
        // Each length is already in order, which the stable sort profits from.
        words.sort_by_key(|entry| entry.word);
        Ok(Reply::new(words, self.warnings_about(request.vocabulary, &[])?))
    }

    /// The named themes.
    pub fn themes() -> Vec<ThemeEntry> {
        theme::built_in().map(|(theme, words)| ThemeEntry { theme, words: words.len() }).collect()
    }

    /// A few near spellings of a word, the likeliest first.
    pub fn suggest(&self, word: &str) -> Result<Vec<&str>> {
        self.suggest_beside(word, None)
    }

    pub(crate) fn suggest_beside(&self, word: &str, other_end: Option<&str>) -> Result<Vec<&str>> {
        let mut near = self.index.near_spellings(word, usize::MAX)?;
        near.sort_by_key(|word| other_end.is_some_and(|other| count_letters(other) != count_letters(word)));
        near.truncate(4);
        Ok(near)
    }

    /// The sentence that says that the list lacks a word.
    pub(crate) fn lacks(&self, word: &str) -> String {
        format!("{} is not in {}", quoted(word), self.name)
    }

    /// The sentence that says why there is no ladder, with near spellings of a word that is unknown.
    pub(crate) fn advise(&self, reason: &NoLadder) -> Result<String> {
        let near = if let NoLadder::UnknownWord(word) = reason { self.suggest(word)? } else { Vec::new() };
        let sentence = self.why(reason.clone()).reason;
        Ok(if near.is_empty() { sentence } else { format!("{sentence}; did you mean {}?", listed(&near, "or")) })
    }

    /// The warnings that a vocabulary that was chosen changes nothing, and that an avoided entry can ban nothing.
    pub(crate) fn warnings_about(&self, vocabulary: Option<Vocabulary>, avoid: &[String]) -> Result<Vec<Notice>> {
        let mut notices = match vocabulary {
            Some(Vocabulary::Common | Vocabulary::Standard) => self.if_tierless("the vocabulary changes nothing")?,
            _ => Vec::new(),
        };
        if let Some(entry) =
            avoid.iter().find(|entry| self.index.folding().fold_into(entry, &mut String::new()).is_none())
        {
            let cause = format!("{} holds something other than letters, so avoiding it changes nothing", quoted(entry));
            notices.push(Notice::new(cause).remedy(Remedy::Change(Setting::Avoid)));
        }
        Ok(notices)
    }

    fn if_tierless(&self, consequence: &str) -> Result<Vec<Notice>> {
        if self.index.has_tiers()? || self.index.folding().language().is_some_and(Language::has_tiers) {
            return Ok(Vec::new());
        }
        let notice = Notice::new(format_args!("{} has no tiers, so {consequence}", self.name));
        Ok(vec![notice.remedy(self.way_to_tiers()?).remedy(Remedy::Give(Setting::Top))])
    }

    /// The list's language has tiers to offer, if it can be told from the words.
    fn way_to_tiers(&self) -> Result<Remedy> {
        if self.index.folding().language().is_none() {
            let sample = sample_of(&self.index)?;
            if is_english(&sample) {
                return Ok(Remedy::Set(Setting::Common, "english".into()));
            }
            for language in Language::all().filter(|language| language.common_words().next().is_some()) {
                if self.seems_to_be_in(language, &sample)? {
                    return Ok(Remedy::Set(Setting::Language, language.code().into()));
                }
            }
        }
        Ok(Remedy::Give(Setting::Common))
    }

    /// A long list has most of its language's common words, and a short one is mostly made of them.
    fn seems_to_be_in(&self, language: Language, sample: &[&str]) -> Result<bool> {
        const FEWEST_WORDS: usize = 10;
        const ONE_IN: usize = 50;
        let folding = Folding::default().with_language(language)?;
        let probes = sample.iter().step_by(sample.len() / 300 + 1);
        let probes: HashSet<String> = probes.map(|word| folding.fold(word)).collect();
        let common_probes = language.common_words().filter(|&word| probes.contains(word)).count();
        let (mut sought, mut found) = (0, 0);
        for word in language.common_words().step_by(ONE_IN) {
            sought += 1;
            found += usize::from(self.index.contains(word)?);
        }
        Ok(2 * found > sought || (common_probes >= FEWEST_WORDS && 2 * common_probes > probes.len()))
    }

    /// Adds the warning of a list with no tiers, in place of any that says less.
    pub(crate) fn warn_if_tierless(&self, consequence: &str, notices: &mut Vec<Notice>) -> Result<()> {
        for notice in self.if_tierless(consequence)? {
            notices.retain(|other| other.remedies != notice.remedies);
            notices.insert(0, notice);
        }
        Ok(())
    }

    pub(crate) fn why(&self, kind: NoLadder) -> Why {
        let reason = match &kind {
            NoLadder::UnknownWord(word) => self.lacks(word),
            NoLadder::DifferentLengths => {
                Notice::new(&kind).remedy(Remedy::Set(Setting::Moves, "change,add,remove".into())).worded(self.wording)
            }
            _ => kind.to_string(),
        };
        Why { reason, code: kind.code(), kind }
    }

    /// A word of the user's, as answers repeat it.
    pub(crate) fn echo(&self, word: &str) -> String {
        printable(&self.index.folding().fold(word)).into_owned()
    }
}
