//! What a user of the library can do with an index: build, open, save and look into it.

use std::io::Write;
use std::path::Path;

use super::build;
use super::mapping::Storage;
use super::stored::Index;
use super::trie::ROOT;
use super::visit::WordGraph;
use crate::{Budget, Error, Folding, Lexicon, Replacement, Result, Tier};

impl Index {
    /// Indexes a lexicon, on every core. It must hold a word.
    pub fn build(lexicon: Lexicon) -> Result<Self> {
        Self::build_within(lexicon, &Budget::default())
    }

    /// [`build`](Self::build), giving up when `budget` says so.
    pub fn build_within(lexicon: Lexicon, budget: &Budget) -> Result<Self> {
        Self::from_storage("the index", Storage::Memory(build::encode(lexicon.into_sorted(), budget)?))
    }

    /// Indexes some words, all as common ones. Entries that hold anything but letters are skipped.
    pub fn from_words(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self> {
        let mut lexicon = Lexicon::new(Folding::default());
        lexicon.add_words(words);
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

    /// [`open`](Self::open), but gives nothing if that would mean rebuilding. A cache can then keep a rebuilt copy.
    pub(crate) fn open_if_current(path: impl AsRef<Path>) -> Result<Option<Self>> {
        Ok(Some(Self::open_as_it_is(path.as_ref())?).filter(|index| index.archive.is_current()))
    }

    /// The lists that it was built from.
    pub fn sources(&self) -> &[String] {
        &self.archive.about.sources
    }

    /// Whether it holds the words of this version's built-in list, in their tiers, and no others.
    pub(crate) fn is_built_in(&self) -> bool {
        self.archive.about.fingerprint == crate::lexicon::built_in::FINGERPRINT
    }

    /// Checks every checksum, so that no damage can come to light halfway through a stream of answers.
    pub(crate) fn verify_checksums(&self) -> Result<()> {
        self.archive.verify_checksums()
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
        file.sync()?;
        file.commit()
    }

    /// Checks the whole index now. Otherwise each part is checked when a query first needs it.
    pub fn verify(&self) -> Result<()> {
        self.archive.verify_checksums()?;
        self.shelves.iter().try_for_each(|shelf| self.shelf_graph(shelf).map(drop))?;
        self.trie()?.verify(self.word_count())
    }

    /// Whether `word` is in the index, once folded.
    pub fn contains(&self, word: &str) -> Result<bool> {
        Ok(self.tier(word)?.is_some())
    }

    /// Whether some word begins with this text, or is all of it. It is quick enough for each keystroke.
    ///
    /// ```
    /// let index = wordpath::Index::from_words(["cold", "λόγος"])?;
    /// assert!(index.is_prefix("CO")? && index.is_prefix("cold")? && index.is_prefix("ΛΌΓΟΣ")?);
    /// assert!(!index.is_prefix("colds")? && !index.is_prefix("c4")?);
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn is_prefix(&self, text: &str) -> Result<bool> {
        let codes: Vec<_> = self.alphabet()?.codes(&self.folding().fold(text)).collect();
        Ok(self.trie()?.descend(ROOT, &codes)?.is_some())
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

    fn open_as_it_is(path: &Path) -> Result<Self> {
        Self::from_storage(&path.display().to_string(), Storage::map(path)?)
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
        Self::build_within(lexicon, budget)
    }
}
