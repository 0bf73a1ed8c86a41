//! Gathering words from lists, and putting them in the order of an index: by length, then by code point.

use std::io::Read;

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

use super::layout::{self, Entry, Layout};
use super::{Folding, ListReport, SkipReason, Tier};
use crate::text::{Encoding, read_text};
use crate::{ErrorKind, Result, limits};

/// How to read a word list. The default detects everything.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions {
    /// The text's encoding. A byte-order mark overrules it.
    pub encoding: Option<Encoding>,
    /// How the words are arranged.
    pub layout: Option<Layout>,
    /// The column that holds the words, counted from 1.
    pub column: Option<usize>,
    /// Skip entries with any capital, which are mostly names.
    pub skip_capitalized: bool,
}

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
}

/// One appearance of a word in one list.
#[derive(Clone, Copy, Debug)]
struct Mention {
    /// Decides most comparisons without a look at the text.
    first_bytes: u64,
    start: usize,
    length: u16,
    role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Word(Tier),
    Excluded,
    Common,
}

impl Lexicon {
    /// An empty lexicon.
    pub fn new(folding: Folding) -> Self {
        let mentions = vec![Vec::new(); limits::WORD_LETTERS + 1];
        Self { folding, sources: Vec::new(), text: String::new(), mentions, has_common_list: false }
    }

    /// Adds one word, and returns whether it is one. A word that is added twice keeps its better-known tier.
    pub fn add_word(&mut self, word: &str, tier: Tier) -> bool {
        self.mention(word, Role::Word(tier)).is_ok()
    }

    /// Adds the words of a list, as common ones. `name` is what messages and the index call the list.
    pub fn add_list(&mut self, name: &str, list: impl Read + Send, options: &ListOptions) -> Result<ListReport> {
        let report = self.read(name, list, options, Role::Word(Tier::Common))?;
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
        let report = self.read(name, list, options, Role::Common)?;
        self.name_source(&format!("common words from {name}"));
        self.has_common_list = true;
        Ok(report)
    }

    pub(crate) fn name_source(&mut self, name: &str) {
        self.sources.push(name.to_owned());
    }

    fn read(&mut self, name: &str, list: impl Read + Send, options: &ListOptions, role: Role) -> Result<ListReport> {
        let text = read_text(name, list, options.encoding, limits::LIST_BYTES)?;
        let warnings = Vec::from_iter(text.warning);
        let mut report = ListReport { layout: Layout::Lines, column: None, words: 0, skipped: Vec::new(), warnings };
        let take = |entry: Entry<'_>| match entry {
            Entry::Heading(heading) => report.skip(SkipReason::Heading, heading),
            Entry::Word(word) if options.skip_capitalized && word.contains(char::is_uppercase) => {
                report.skip(SkipReason::Capitalized, word);
            }
            Entry::Word(word) => match self.mention(word, role) {
                Ok(()) => report.words += 1,
                Err(reason) => report.skip(reason, word),
            },
        };
        (report.layout, report.column) = layout::read(name, &text.lines, options, take).map_err(|e| e.within(name))?;
        if report.words == 0 {
            let why: String = report.skipped.iter().map(|skipped| format!("; {skipped}")).collect();
            return Err(ErrorKind::BadList.error(format_args!("{name} holds no usable word{why}")));
        }
        Ok(report)
    }

    fn mention(&mut self, word: &str, role: Role) -> Result<(), SkipReason> {
        let start = self.text.len();
        let letters = self.folding.fold_into(word, &mut self.text);
        let folded = &self.text.as_bytes()[start..];
        let reason = match (letters, u16::try_from(folded.len())) {
            (None | Some(0), _) => SkipReason::NotLetters,
            (Some(letters @ ..=limits::WORD_LETTERS), Ok(length)) => {
                let first_bytes = folded.iter().take(8).fold(0, |key, &byte| key << 8 | u64::from(byte));
                let first_bytes = first_bytes << (8 * 8usize.saturating_sub(folded.len()));
                self.mentions[letters].push(Mention { first_bytes, start, length, role });
                return Ok(());
            }
            _ => SkipReason::TooLong,
        };
        self.text.truncate(start);
        Err(reason)
    }

    pub(crate) fn into_sorted(mut self) -> SortedWords {
        let mentions = std::mem::take(&mut self.mentions).into_par_iter().enumerate();
        let shelves = mentions.map(|(letters, mentions)| self.sort_shelf(letters, mentions));
        let shelves = shelves.filter(|shelf| !shelf.tiers.is_empty()).collect();
        SortedWords { folding: self.folding, sources: self.sources, shelves }
    }

    fn sort_shelf(&self, letters: usize, mut mentions: Vec<Mention>) -> SortedShelf {
        let word = |mention: &Mention| &self.text[mention.start..][..usize::from(mention.length)];
        let compare = |a: &Mention, b: &Mention| a.first_bytes.cmp(&b.first_bytes).then_with(|| word(a).cmp(word(b)));
        // The stable sort is the one that profits from a list that is already nearly in order.
        mentions.sort_by(compare);
        let mut shelf = SortedShelf { letters, text: String::new(), ends: Vec::new(), tiers: Vec::new() };
        for same in mentions.chunk_by(|a, b| compare(a, b).is_eq()) {
            if let Some(tier) = self.tier_of(same) {
                shelf.text.push_str(word(&same[0]));
                shelf.ends.push(shelf.text.len());
                shelf.tiers.push(tier);
            }
        }
        shelf
    }

    /// The tier that a word's mentions give it, or none if they keep it out.
    fn tier_of(&self, mentions: &[Mention]) -> Option<Tier> {
        let has = |role| mentions.iter().any(|mention| mention.role == role);
        let listed = Tier::ALL.into_iter().find(|&tier| has(Role::Word(tier))).filter(|_| !has(Role::Excluded))?;
        Some(match (self.has_common_list, has(Role::Common)) {
            (false, _) => listed,
            (true, true) => Tier::Common,
            (true, false) => Tier::Rare,
        })
    }
}

/// A finished lexicon: distinct words on shelves of one length each, shortest first.
pub(crate) struct SortedWords {
    pub folding: Folding,
    pub sources: Vec<String>,
    pub shelves: Vec<SortedShelf>,
}

/// The words of one length, in code point order.
pub(crate) struct SortedShelf {
    pub letters: usize,
    pub text: String,
    pub ends: Vec<usize>,
    pub tiers: Vec<Tier>,
}

impl SortedShelf {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.text[start..end])
    }
}

impl SortedWords {
    /// A hash of the words and their tiers, which does not depend on the order or the form of the lists.
    pub fn fingerprint(&self) -> u128 {
        let mut hash = Xxh3::new();
        for shelf in &self.shelves {
            hash.update(&[0, shelf.letters as u8]);
            hash.update(shelf.text.as_bytes());
            hash.update(&shelf.tiers.iter().map(|&tier| tier as u8).collect::<Vec<_>>());
        }
        hash.digest128()
    }
}
