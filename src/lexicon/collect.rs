//! Gathering words from lists, and putting them in the order of an index: by length, then by code point.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::io::Read;

use rayon::prelude::*;

use super::built_in;
use super::layout::{self, Entry, List};
use super::{Folding, Language, ListOptions, ListReport, SkipReason, SortedShelf, SortedWords, Tier};
use crate::budget::Meter;
use crate::text::{grouped, quoted, read_text, unzipped};
use crate::{Budget, Notice, Remedy, Result, Setting, limits};

/// Mentions of one length, past which repeats are merged. Hardly any real list gets there, so it is sorted only once.
const CROWDED_SHELF: usize = if cfg!(any(test, fuzzing)) { 1 << 4 } else { 1 << 20 };

/// Words on their way into an [`Index`](crate::Index).
///
/// ```
/// use wordpath::{Folding, Index, Lexicon, ListOptions, Tier};
///
/// let mut lexicon = Lexicon::new(Folding::default());
/// let report = lexicon.add_list("pets.csv", "word,count\nCat,7\ndog,9\n".as_bytes(), &ListOptions::default())?;
/// assert_eq!(report.words, 2);
/// lexicon.add_word("axolotl", Tier::Rare);
///
/// let index = Index::build(lexicon)?;
/// assert_eq!(index.tier("CAT")?, Some(Tier::Common));
/// # Ok::<(), wordpath::Error>(())
/// ```
#[derive(Debug)]
pub struct Lexicon {
    folding: Folding,
    sources: Vec<String>,
    text: String,
    /// Indexed by the number of letters.
    mentions: Vec<Vec<Mention>>,
    has_common_list: bool,
    /// How many of the most frequent words are to be the common ones.
    top: Option<usize>,
    /// Those of the mentions that have one.
    counts: Vec<f64>,
    budget: Budget,
}

/// One appearance of a word in one list.
#[derive(Clone, Copy, Debug)]
struct Mention {
    /// Decides most comparisons without a look at the text.
    first_bytes: u64,
    start: usize,
    length: u16,
    role: Role,
    /// Its place among the counts, or [`NO_COUNT`].
    count: u32,
}

const NO_COUNT: u32 = u32::MAX;

impl Mention {
    fn word<'t>(&self, text: &'t str) -> &'t str {
        &text[self.start..][..usize::from(self.length)]
    }

    fn compare(&self, other: &Self, text: &str) -> Ordering {
        self.first_bytes.cmp(&other.first_bytes).then_with(|| self.word(text).cmp(other.word(text)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// It adds the word. With no tier, the word has the one that the language gives it.
    Word(Option<Tier>),
    Excluded,
    /// It gives the word a tier, but does not add it.
    Ranked(Tier),
}

impl Lexicon {
    /// An empty lexicon.
    pub fn new(folding: Folding) -> Self {
        let mentions = vec![Vec::new(); limits::WORD_LETTERS + 1];
        Self {
            folding,
            sources: Vec::new(),
            text: String::new(),
            mentions,
            has_common_list: false,
            top: None,
            counts: Vec::new(),
            budget: Budget::default(),
        }
    }

    /// Lets `budget` stop the reading of lists.
    pub fn set_budget(&mut self, budget: &Budget) {
        self.budget = budget.clone();
    }

    /// Its distinct words, folded: shortest first, and then in code point order.
    pub fn into_words(self) -> Vec<String> {
        self.into_sorted().shelves.iter().flat_map(SortedShelf::words).map(String::from).collect()
    }

    /// Adds one word, and returns whether it is one. A word that is added twice keeps its better-known tier.
    pub fn add_word(&mut self, word: &str, tier: Tier) -> bool {
        self.mention(word, Role::Word(Some(tier)), None).is_ok()
    }

    /// Adds words, with the tiers that those of a list would have. Entries that hold anything but letters are skipped.
    pub fn add_words(&mut self, words: impl IntoIterator<Item: AsRef<str>>) {
        words.into_iter().for_each(|word| _ = self.mention(word.as_ref().trim(), Role::Word(None), None));
    }

    /// Adds the words of a list. They have the tiers of the folding's [`Language`], or are common if it has none.
    /// `name` is what messages and the index call the list.
    pub fn add_list(&mut self, name: &str, list: impl Read + Send, options: &ListOptions) -> Result<ListReport> {
        let report = self.read(name, list, options, Role::Word(None))?;
        self.name_source(name);
        Ok(report)
    }

    /// Keeps the words of a list out of the index, whenever they are added.
    pub fn exclude_list(&mut self, name: &str, list: impl Read + Send, options: &ListOptions) -> Result<ListReport> {
        let report = self.read(name, list, options, Role::Excluded)?;
        self.name_source(&format!("without {name}"));
        Ok(report)
    }

    /// Makes the words that are also in this list common, and all others rare.
    pub fn common_list(&mut self, name: &str, list: impl Read + Send, options: &ListOptions) -> Result<ListReport> {
        let report = self.read(name, list, options, Role::Ranked(Tier::Common))?;
        self.name_source(&format!("common words from {name}"));
        self.has_common_list = true;
        Ok(report)
    }

    /// Adds the built-in English list, in all three tiers.
    pub fn add_built_in(&mut self) {
        self.mention_built_in("", |tier| Role::Word(Some(tier)));
    }

    /// Keeps the words of the built-in list out of the index.
    pub fn exclude_built_in(&mut self) {
        self.mention_built_in("without ", |_| Role::Excluded);
    }

    /// Gives each word the tier that it has in the built-in list, and makes the others rare.
    pub fn rank_as_built_in(&mut self) {
        self.mention_built_in("tiers from ", Role::Ranked);
        self.has_common_list = true;
    }

    /// Makes this many of the most frequent words common, and the rest rare. It goes by the counts that the lists
    /// have, or else by their order.
    pub fn rank_by_frequency(&mut self, common_words: usize) {
        self.name_source(&format!("the {} most frequent as common", grouped(common_words)));
        self.top = Some(common_words);
    }

    /// A warning, if the words are ranked by frequency and the lists so far say nothing of it.
    pub(crate) fn ranking_warning(&self) -> Option<Notice> {
        /// Fewer could be in order by chance.
        const ENOUGH: usize = 200;
        let top = self.top.filter(|_| self.counts.windows(2).all(|pair| pair[0] == pair[1]))?;
        let mut listed: Vec<_> = self.mentions.iter().flatten().filter(|m| matches!(m.role, Role::Word(_))).collect();
        listed.sort_by_key(|mention| mention.start);
        // Further down, a list by frequency may well have its many ties in alphabetical order.
        listed.truncate(top.max(ENOUGH));
        let falls = listed.windows(2).filter(|pair| pair[0].compare(pair[1], &self.text).is_gt()).count();
        let cause = "the words are in alphabetical order and have no counts that differ, so the first were taken as the \
                     most frequent";
        (listed.len() > 2 && 6 * falls < listed.len() - 1)
            .then(|| Notice::new(cause).remedy(Remedy::Drop(Setting::Top)))
    }

    /// A warning, if the words so far plainly need a language's rules for letters and lack them.
    pub fn language_warning(&self) -> Option<Notice> {
        const SAMPLE_WORDS: usize = 5000;
        /// A list in any language may have a few foreign words.
        const ONE_IN: usize = 100;
        if self.folding.language.is_some() || self.text.is_ascii() {
            return None;
        }
        let step = self.mentions.iter().map(Vec::len).sum::<usize>() / SAMPLE_WORDS + 1;
        let listed = self.mentions.iter().flatten().filter(|mention| matches!(mention.role, Role::Word(_)));
        let sample: Vec<&str> = listed.step_by(step).map(|mention| mention.word(&self.text)).collect();
        Language::all().find_map(|language| {
            let description = language.description();
            let has_its_locale = description.locale.is_some() && description.locale == self.folding.locale;
            let is_telltale = |word: &&&str| description.telltale_letters.iter().any(|letter| word.contains(letter));
            let mut telltales = sample.iter().filter(is_telltale);
            let example = quoted(telltales.next()?);
            let cause = format!("words such as {example} need the rules for {} letters", language.name());
            let notice = Notice::new(cause).remedy(Remedy::Set(Setting::Language, language.code().into()));
            (!has_its_locale && ONE_IN * (1 + telltales.count()) >= sample.len()).then_some(notice)
        })
    }

    pub(crate) fn built_in() -> Self {
        let mut lexicon = Self::new(Folding::default());
        lexicon.add_built_in();
        lexicon
    }

    fn mention_built_in(&mut self, how: &str, role: fn(Tier) -> Role) {
        self.name_source(&format!("{how}{}", built_in::NAME));
        for (tier, words) in built_in::words() {
            for word in words {
                // Only a respelling could leave nothing of a word.
                let _ = self.mention(word, role(tier), None);
            }
        }
    }

    /// Makes these words common if they are added, and all others rare.
    pub(super) fn rank_as_common<'w>(&mut self, words: impl Iterator<Item = &'w str>) {
        words.for_each(|word| _ = self.mention(word, Role::Ranked(Tier::Common), None));
        self.has_common_list = true;
    }

    pub(super) fn folding(&self) -> Folding {
        self.folding
    }

    pub(crate) fn name_source(&mut self, name: &str) {
        self.sources.push(name.to_owned());
    }

    fn read(&mut self, name: &str, list: impl Read + Send, options: &ListOptions, role: Role) -> Result<ListReport> {
        /// Enough to tell a list from a column of `noun` and `verb`.
        const VARIETY: usize = 20;
        let (file_name, list) = unzipped(name, list, limits::LIST_BYTES)?;
        let text = read_text(name, list, options.encoding, limits::LIST_BYTES)?;
        let mut report = ListReport::new();
        let mut different = HashSet::new();
        let mut meter = Meter::new(&self.budget);
        let mut is_stopped = false;
        let mut take = |entry: Entry<'_>| {
            is_stopped = is_stopped || meter.step().is_err();
            match entry {
                _ if is_stopped => {}
                Entry::Heading(heading) => report.skip(SkipReason::Heading, heading),
                Entry::Unread(word) => report.skip(SkipReason::Elsewhere, word),
                Entry::Word(word) | Entry::Counted(word, _) => {
                    let count = if let Entry::Counted(_, count) = entry { count } else { None };
                    match options.skip_capitalized && word.contains(char::is_uppercase) {
                        true => report.skip(SkipReason::Capitalized, word),
                        false => match self.mention(word, role, count) {
                            Ok(()) => report.words += 1,
                            Err(reason) => report.skip(reason, word),
                        },
                    }
                    if different.len() < VARIETY {
                        different.insert(word.to_owned());
                    }
                }
            }
        };
        let outcome = layout::read(List::new(&file_name, &text, options), &mut take);
        self.budget.check()?;
        (report.layout, report.column) = outcome.map_err(|error| error.within(name))?;
        if different.len() < VARIETY && report.words >= VARIETY * different.len().max(1) {
            report.warn_of_variety(name, different.len());
        }
        report.judged(name)
    }

    fn mention(&mut self, word: &str, role: Role, count: Option<f64>) -> Result<(), SkipReason> {
        let start = self.text.len();
        let letters = self.folding.fold_into(word, &mut self.text);
        let folded = &self.text.as_bytes()[start..];
        let reason = match (letters, u16::try_from(folded.len())) {
            (None | Some(0), _) => SkipReason::NotLetters,
            (Some(letters @ ..=limits::WORD_LETTERS), Ok(length)) => {
                let first_bytes = folded.iter().take(8).fold(0, |key, &byte| key << 8 | u64::from(byte));
                let first_bytes = first_bytes << (8 * 8usize.saturating_sub(folded.len()));
                let place = count.and_then(|_| u32::try_from(self.counts.len()).ok()).unwrap_or(NO_COUNT);
                self.counts.extend(count);
                let shelf = &mut self.mentions[letters];
                shelf.push(Mention { first_bytes, start, length, role, count: place });
                if shelf.len() == shelf.capacity() && shelf.len() >= CROWDED_SHELF {
                    self.merge_repeats(letters);
                }
                return Ok(());
            }
            _ => SkipReason::TooLong,
        };
        self.text.truncate(start);
        Err(reason)
    }

    /// Keeps memory in step with the different words, however often each is repeated.
    #[cold]
    fn merge_repeats(&mut self, letters: usize) {
        let Self { mentions, text, counts, .. } = self;
        let shelf = &mut mentions[letters];
        shelf.sort_by(|a, b| a.compare(b, text));
        shelf.dedup_by(|later, first| {
            let is_repeat = later.role == first.role && later.compare(first, text).is_eq();
            if is_repeat && let Some(&more) = counts.get(later.count as usize) {
                match counts.get_mut(first.count as usize) {
                    Some(count) => *count = combined(*count, more),
                    None => first.count = later.count,
                }
            }
            is_repeat
        });
        shelf.reserve(shelf.len());
    }

    pub(crate) fn into_sorted(mut self) -> SortedWords {
        let mentions = std::mem::take(&mut self.mentions).into_par_iter().enumerate();
        let shelves = mentions.map(|(letters, mentions)| self.sort_shelf(letters, mentions));
        let (mut shelves, frequencies): (Vec<_>, Vec<_>) = shelves.filter(|(shelf, _)| !shelf.tiers.is_empty()).unzip();
        if let Some(top) = self.top {
            let tiers = shelves.iter_mut().flat_map(|shelf| &mut shelf.tiers);
            let mut ranking: Vec<_> = frequencies.into_iter().flatten().zip(tiers).collect();
            ranking
                .sort_unstable_by(|(a, _), (b, _)| b.count.total_cmp(&a.count).then(a.first_start.cmp(&b.first_start)));
            for (rank, (_, tier)) in ranking.into_iter().enumerate() {
                *tier = if rank < top { Tier::Common } else { Tier::Rare };
            }
        }
        SortedWords { folding: self.folding, sources: self.sources, shelves }
    }

    /// Also gives the frequency of each word, if that is of use.
    fn sort_shelf(&self, letters: usize, mut mentions: Vec<Mention>) -> (SortedShelf, Vec<Frequency>) {
        let mut frequencies = Vec::new();
        let compare = |a: &Mention, b: &Mention| a.compare(b, &self.text);
        // The stable sort is the one that profits from a list that is already nearly in order.
        mentions.sort_by(compare);
        let mut shelf = SortedShelf { letters, text: String::new(), ends: Vec::new(), tiers: Vec::new() };
        for same in mentions.chunk_by(|a, b| compare(a, b).is_eq()) {
            if let Some(tier) = self.tier_of(same) {
                shelf.text.push_str(same[0].word(&self.text));
                shelf.ends.push(shelf.text.len());
                shelf.tiers.push(tier);
                frequencies.extend(self.top.map(|_| self.frequency(same)));
            }
        }
        (shelf, frequencies)
    }

    fn frequency(&self, mentions: &[Mention]) -> Frequency {
        let counts = mentions.iter().filter_map(|mention| self.counts.get(mention.count as usize));
        let count = counts.copied().reduce(combined);
        Frequency { count: count.unwrap_or(f64::NEG_INFINITY), first_start: mentions[0].start }
    }

    /// The tier that a word's mentions give it, or none if they keep it out.
    fn tier_of(&self, mentions: &[Mention]) -> Option<Tier> {
        let has = |role| mentions.iter().any(|mention| mention.role == role);
        let by_language = |word| self.folding.language.map_or(Tier::Common, |language| language.tier_of(word));
        let given = |mention: &Mention| match mention.role {
            Role::Word(tier) => Some(tier.unwrap_or_else(|| by_language(mention.word(&self.text)))),
            Role::Excluded | Role::Ranked(_) => None,
        };
        let listed = mentions.iter().filter_map(given).min().filter(|_| !has(Role::Excluded))?;
        let ranked = || Tier::ALL.into_iter().find(|&tier| has(Role::Ranked(tier))).unwrap_or(Tier::Rare);
        Some(if self.has_common_list { ranked() } else { listed })
    }
}

/// Whether a source of an index is a list that its words came from, and not one that only removed or ranked them.
pub(crate) fn adds_words(source: &str) -> bool {
    !["without ", "common words from ", "tiers from "].iter().any(|role| source.starts_with(role))
        && !source.ends_with(" most frequent as common")
}

struct Frequency {
    count: f64,
    first_start: usize,
}

/// The counts of `The` and `the` add up. Of ranks, which are negative here, the best stands.
fn combined(a: f64, b: f64) -> f64 {
    if a.min(b) < 0.0 { a.max(b) } else { a + b }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_take_no_room_and_their_counts_add_up() {
        let mut lexicon = Lexicon::new(Folding::default());
        let list = "cot 1500\n".to_owned() + &"dog 1\ncat 2\n".repeat(1000);
        lexicon.add_list("list", list.as_bytes(), &ListOptions::default()).unwrap();
        assert!(lexicon.mentions[3].capacity() <= CROWDED_SHELF);
        lexicon.rank_by_frequency(1);
        let shelf = &lexicon.into_sorted().shelves[0];
        assert_eq!((shelf.text.as_str(), &shelf.tiers[..]), ("catcotdog", &[Tier::Common, Tier::Rare, Tier::Rare][..]));
    }
}
