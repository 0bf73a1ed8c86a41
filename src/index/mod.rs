//! Words to bytes and back: the builders, the file format, and views that search the bytes in place.
//!
//! Words are numbered by length, then in code point order, so the words of one length (a *shelf*) are a run of
//! numbers. Nothing is decoded when a file opens. A view verifies just the blocks that it covers, and checks once that
//! their contents make sense, so the searches above it need trust nothing in the file.

pub(crate) mod alphabet;
mod build;
pub(crate) mod cache;
pub(crate) mod format;
pub(crate) mod graph;
mod mapping;
pub(crate) mod moves;
pub(crate) mod replace;
pub(crate) mod suggest;
pub(crate) mod summary;
mod table;
pub(crate) mod trie;
mod visit;
pub(crate) mod words;

use std::fmt;
use std::io::Write;
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

pub use visit::WordGraph;

use self::alphabet::Alphabet;
use self::format::{Archive, Part};
use self::mapping::Storage;
use self::moves::MoveGraphs;
use self::replace::Replacement;
use crate::{Budget, Error, Folding, Lexicon, Result, Tier};

/// A word's number in an index.
pub type WordId = u32;

/// A dictionary, prepared for ladders and grids. One index can serve many threads.
///
/// ```
/// use wordpath::Index;
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let file = folder.path().join("words.idx");
/// Index::from_words(["cold", "cord", "card"])?.save(&file)?;
///
/// let index = Index::open(&file)?;
/// assert_eq!(index.word_count(), 3);
/// assert!(index.contains("Cord")?);
/// # Ok::<(), wordpath::Error>(())
/// ```
pub struct Index {
    archive: Archive,
    shelves: Vec<Shelf>,
    alphabet: OnceLock<Result<Alphabet>>,
    move_graphs: MoveGraphs,
}

/// The words of one length, and the outcome of checking them.
pub(crate) struct Shelf {
    pub letters: usize,
    pub ids: Range<WordId>,
    words_checked: OnceLock<Result<()>>,
    graph_checked: OnceLock<Result<()>>,
}

impl Index {
    /// Indexes a lexicon, on every core. It must hold a word.
    pub fn build(lexicon: Lexicon) -> Result<Self> {
        build_within(lexicon, &Budget::default())
    }

    /// Indexes some words, all as common ones. Entries that hold anything but letters are skipped.
    pub fn from_words(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self> {
        let mut lexicon = Lexicon::new(Folding::default());
        for word in words {
            lexicon.add_word(word.as_ref(), Tier::Common);
        }
        Self::build(lexicon)
    }

    /// Indexes the built-in English list. To do that only once, [`save`](Self::save) the result.
    pub fn built_in() -> Result<Self> {
        Self::build(Lexicon::built_in())
    }

    /// Maps an index file into memory.
    ///
    /// The file may be replaced while it is open, as [`save`](Self::save) does it, but not truncated or edited in
    /// place. If another version of wordpath laid out its graph or trie differently, they are rebuilt in memory.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_as_it_is(path.as_ref())?.up_to_date(&Budget::default())
    }

    /// Opens the bytes of an index file, such as ones that a game has embedded.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Self::from_storage("the index", Storage::Memory(bytes))?.up_to_date(&Budget::default())
    }

    /// Writes the index to a file, which at any moment is either the old file or the whole new one.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let mut file = Replacement::create(path)?;
        file.write_all(self.as_bytes()).map_err(|e| Error::io(format_args!("write {}", path.display()), e))?;
        file.commit_durably()
    }

    /// The bytes of the index file.
    pub fn as_bytes(&self) -> &[u8] {
        self.archive.bytes()
    }

    /// Checks the whole index now. Otherwise each part is checked when a query first needs it.
    pub fn verify(&self) -> Result<()> {
        self.archive.verify_checksums()?;
        self.shelves.iter().try_for_each(|shelf| self.shelf_graph(shelf).map(drop))?;
        self.trie()?.verify(self.word_count())
    }

    /// The number of words.
    pub fn word_count(&self) -> usize {
        self.shelves.last().map_or(0, |shelf| shelf.ids.end as usize)
    }

    /// How this index folds words and queries.
    pub fn folding(&self) -> Folding {
        self.archive.about.folding
    }

    /// Whether `word` is in the index, once folded.
    pub fn contains(&self, word: &str) -> Result<bool> {
        Ok(self.tier(word)?.is_some())
    }

    /// The tier of `word`, if it is in the index.
    pub fn tier(&self, word: &str) -> Result<Option<Tier>> {
        let found = self.find(&self.folding().fold(word))?;
        found.map(|id| self.tier_of(id)).transpose()
    }

    /// Every word with its tier, shortest first and then in code point order.
    pub fn words(&self) -> Result<impl Iterator<Item = (&str, Tier)>> {
        let words = self.all_words()?;
        Ok(words.numbers().map(move |word| (words.text(word), words.tier(word))))
    }

    /// The graph of the words of one length, for petgraph's algorithms.
    pub fn graph(&self, letters: usize) -> Result<WordGraph<'_>> {
        self.shelf(letters).map_or(Ok(WordGraph::default()), |shelf| self.shelf_graph(shelf))
    }

    pub(crate) fn shelf(&self, letters: usize) -> Option<&Shelf> {
        self.shelves.iter().find(|shelf| shelf.letters == letters)
    }

    pub(crate) fn longest_word(&self) -> usize {
        self.shelves.last().map_or(0, |shelf| shelf.letters)
    }

    fn open_as_it_is(path: &Path) -> Result<Self> {
        Self::from_storage(&path.display().to_string(), Storage::map(path)?)
    }

    fn from_storage(name: &str, storage: Storage) -> Result<Self> {
        let archive = Archive::open(name, storage)?;
        let mut shelves: Vec<Shelf> = Vec::new();
        for &(letters, words) in &archive.about.shelves {
            let (shorter, start) = shelves.last().map_or((0, 0), |shelf| (shelf.letters, shelf.ids.end));
            let letters = usize::from(letters);
            let Some(end) = start.checked_add(words).filter(|_| letters > shorter && words > 0) else {
                return Err(archive.damaged("its word counts are out of order"));
            };
            shelves.push(Shelf {
                letters,
                ids: start..end,
                words_checked: OnceLock::new(),
                graph_checked: OnceLock::new(),
            });
        }
        let index = Self { archive, shelves, alphabet: OnceLock::new(), move_graphs: MoveGraphs::default() };
        if index.shelves.is_empty() || index.archive.table::<u8>(Part::WordTiers)?.len() != index.word_count() {
            return Err(index.archive.damaged("its word counts do not add up"));
        }
        Ok(index)
    }

    /// Itself, or a rebuilt copy if its derived sections are not in the layout that this version searches.
    fn up_to_date(self, budget: &Budget) -> Result<Self> {
        if self.archive.is_current() {
            return Ok(self);
        }
        let mut lexicon = Lexicon::new(self.folding());
        self.archive.about.sources.iter().for_each(|source| lexicon.name_source(source));
        for (word, tier) in self.words()? {
            if !lexicon.add_word(word, tier) {
                return Err(self.archive.damaged("one of its words is no word"));
            }
        }
        build_within(lexicon, budget)
    }
}

/// [`Index::build`], stopping when the budget says so.
pub fn build_within(lexicon: Lexicon, budget: &Budget) -> Result<Index> {
    Index::from_storage("the index", Storage::Memory(build::encode(lexicon.into_sorted(), budget)?))
}

/// Verifies every checksum, so that no damage can come to light halfway through a stream of answers.
pub fn verify_checksums(index: &Index) -> Result<()> {
    index.archive.verify_checksums()
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").field("words", &self.word_count()).finish_non_exhaustive()
    }
}
