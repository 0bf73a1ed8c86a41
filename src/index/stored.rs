//! An open index: its bytes, its shelves, and what has been learned of them so far.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use super::alphabet::Alphabet;
use super::format::{Archive, Part};
use super::mapping::Storage;
use super::memo::Memo;
use crate::lexicon::{Blocklist, adds_words};
use crate::{Folding, Result, limits};

/// A word's number in an index.
pub(crate) type WordId = u32;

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
    pub(super) archive: Archive,
    pub(super) shelves: Vec<Shelf>,
    alphabet: OnceLock<Result<Alphabet>>,
    blocklist: OnceLock<Blocklist>,
    /// For each set of moves, once it has been asked for.
    pub(super) memos: [OnceLock<Memo>; 16],
}

/// The words of one length, and the outcome of checking them.
pub(crate) struct Shelf {
    pub letters: usize,
    pub ids: Range<WordId>,
    pub(super) words_checked: OnceLock<Result<()>>,
    pub(super) graph_checked: OnceLock<Result<()>>,
}

impl Index {
    pub(crate) fn shelf(&self, letters: usize) -> Option<&Shelf> {
        self.shelves.iter().find(|shelf| shelf.letters == letters)
    }

    pub(crate) fn longest_word(&self) -> usize {
        self.shelves.last().map_or(0, |shelf| shelf.letters)
    }

    pub(super) fn from_storage(name: &str, storage: Storage) -> Result<Self> {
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
        let index =
            Self { archive, shelves, alphabet: OnceLock::new(), blocklist: OnceLock::new(), memos: Default::default() };
        if index.shelves.is_empty() || index.archive.table::<u8>(Part::WordTiers)?.len() != index.word_count() {
            return Err(index.archive.damaged("its word counts do not add up"));
        }
        Ok(index)
    }

    /// The number of words.
    pub fn word_count(&self) -> usize {
        self.shelves.last().map_or(0, |shelf| shelf.ids.end as usize)
    }

    /// How this index folds words and queries.
    pub fn folding(&self) -> Folding {
        self.archive.about.folding
    }

    /// Whether a word of the index is profanity or a slur, which wordpath never volunteers.
    pub fn is_offensive(&self, word: &str) -> bool {
        self.blocklist().is_offensive(word)
    }

    pub(crate) fn blocklist(&self) -> Blocklist {
        let lists = self.sources().iter().map(String::as_str).filter(|source| adds_words(source));
        *self.blocklist.get_or_init(|| Blocklist::of(self.folding(), lists))
    }

    /// The bytes of the index file.
    pub fn as_bytes(&self) -> &[u8] {
        self.archive.bytes()
    }

    pub(crate) fn alphabet(&self) -> Result<&Alphabet> {
        let read = || {
            let table = self.archive.table::<u8>(Part::TrieAlphabet)?;
            let text = str::from_utf8(table.all()?).map_err(|_| table.nonsense())?;
            let letters: Vec<String> = text.split('\n').map(String::from).collect();
            let is_letter = |letter: &String| Folding::default().fold_into(letter, &mut String::new()) == Some(1);
            let is_sound = letters.len() <= limits::ALPHABET_LETTERS && letters.iter().all(is_letter);
            if is_sound { Ok(Alphabet::new(letters)) } else { Err(table.nonsense()) }
        };
        self.alphabet.get_or_init(read).as_ref().map_err(Clone::clone)
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").field("words", &self.word_count()).finish_non_exhaustive()
    }
}
