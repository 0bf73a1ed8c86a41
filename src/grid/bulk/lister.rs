//! From the kernel's hits to a list of words, in order and with their paths.
//!
//! The kernel keeps no paths. Tracing just the words that are listed costs less than carrying a path with every hit.

use zerocopy::little_endian::U32;

use super::kernel::Hit;
use super::scorer::Hits;
use super::short_trace::ShortTracer;
use crate::grid::board::{Board, Cell};
use crate::grid::rules::Rules;
use crate::grid::solver::Found;
use crate::index::WordId;
use crate::index::trie::{Ending, Trie};
use crate::index::words::Words;
use crate::text::letters;
use crate::vector::widest;
use crate::{Index, Result};

/// What comes before code point order. The highest is first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rank {
    None,
    Score,
    Length,
    /// The score of all the words that share the first four letters.
    Stem,
}

/// A word as one number that sorts as it should, which is several times faster than comparing texts.
///
/// ```text
///   63     58 57                     18   15        0
///   [ rank  ] [ first 5 bytes of text ]   [ entry   ]
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

impl Key {
    const RANK_SHIFT: u32 = 58;
    const TEXT_BITS: u32 = 40;

    /// `entry` is the word's place in [`Lister::entries`].
    fn new(rank: u8, entry: usize) -> Self {
        Self(u64::from(rank) << Self::RANK_SHIFT | entry as u64)
    }

    /// Takes as many of the word's first eight bytes as there is room for.
    fn add_text(&mut self, first_bytes: u64) {
        let text = first_bytes >> (u64::BITS - Self::TEXT_BITS);
        self.0 |= text << (Self::RANK_SHIFT - Self::TEXT_BITS);
    }

    fn entry(self) -> usize {
        usize::from(self.0 as u16)
    }

    /// Whether only the rest of their texts can put two words in order.
    fn ties_with(&self, other: &Self) -> bool {
        self.0 >> u16::BITS == other.0 >> u16::BITS
    }
}

#[derive(Clone, Copy)]
struct Entry {
    id: WordId,
    ending: Ending,
    /// What its letters are worth.
    value: u64,
}

impl Entry {
    #[inline]
    fn score(self, points: &[u64; Ending::COUNT]) -> u64 {
        points[self.ending.0 as usize].saturating_add(self.value)
    }
}

pub(crate) struct Lister<'a> {
    pub words: Words<'a>,
    trie: Trie<'a>,
    word_of_node: &'a [U32],
    points: [u64; Ending::COUNT],
    /// For each ending, how many endings score more.
    score_ranks: [u8; Ending::COUNT],
    tracer: ShortTracer<'a>,
    entries: Vec<Entry>,
    keys: Vec<Key>,
    ids: Vec<WordId>,
}

impl<'a> Lister<'a> {
    pub fn new(index: &'a Index, rules: &Rules) -> Result<Self> {
        let trie = index.trie()?;
        let points: [u64; Ending::COUNT] = std::array::from_fn(|ending| rules.points(Ending(ending as u32).letters()));
        Ok(Self {
            words: index.all_words()?,
            trie,
            word_of_node: trie.words.all()?,
            points,
            score_ranks: points.map(|own| points.iter().filter(|&&other| other > own).count() as u8),
            tracer: ShortTracer::new(index.alphabet()?, rules),
            entries: Vec::new(),
            keys: Vec::new(),
            ids: Vec::new(),
        })
    }

    /// Readies a board for tracing, and returns whether it is small enough.
    pub fn load(&mut self, board: &Board) -> bool {
        self.tracer.load(board)
    }

    /// Lists the first `limit` of a board's distinct words.
    pub fn arrange(&mut self, Hits { words: hits, values, .. }: Hits<'_>, rank: Rank, limit: usize) -> Result<()> {
        let rank_of = |hit: &Hit| match rank {
            // Values make too many scores for a rank, so those are sorted last.
            Rank::Score if values.is_some() => 0,
            Rank::Score => self.score_ranks[hit.ending().0 as usize],
            Rank::Length => (Ending::LONGEST - hit.ending().letters()) as u8,
            Rank::None | Rank::Stem => 0,
        };
        let last_rank = if limit < hits.len() { last_rank_within(hits.iter().map(rank_of), limit) } else { u8::MAX };
        self.entries.clear();
        self.keys.clear();
        // Each word is three cache misses away. In short loops of their own, those of many words overlap.
        if last_rank == u8::MAX {
            let ids = hits.iter().filter_map(|hit| self.word_of_node.get(hit.node() as usize));
            std::hint::black_box(ids.fold(0, |sum, id| sum ^ id.get()));
        }
        for (at, hit) in hits.iter().enumerate().filter(|(_, hit)| rank_of(hit) <= last_rank) {
            let id = self.word_of_node.get(hit.node() as usize).map(|id| id.get());
            let id = id.filter(|&id| (id as usize) < self.words.len()).ok_or_else(|| self.trie.words.nonsense())?;
            self.keys.push(Key::new(rank_of(hit), self.entries.len()));
            self.entries.push(Entry { id, ending: hit.ending(), value: values.map_or(0, |values| values[at]) });
        }
        std::hint::black_box(self.entries.iter().fold(0, |sum, entry| sum ^ self.words.byte_length(entry.id)));
        for (key, entry) in self.keys.iter_mut().zip(&self.entries) {
            key.add_text(self.words.first_bytes(entry.id));
        }
        self.keys.sort_unstable();
        let entry = |key: Key| self.entries[key.entry()];
        for alike in self.keys.chunk_by_mut(Key::ties_with).filter(|alike| alike.len() > 1) {
            alike.sort_unstable_by_key(|&key| self.words.bytes(entry(key).id));
        }
        let score = |key: Key| entry(key).score(&self.points);
        if rank == Rank::Score && values.is_some() {
            self.keys.sort_by_key(|&key| std::cmp::Reverse(score(key)));
        } else if rank == Rank::Stem {
            let stem = |key: Key| letters(self.words.text(entry(key).id)).take(4);
            let total = |group: &[Key]| group.iter().map(|&key| score(key)).fold(0, u64::saturating_add);
            let mut groups: Vec<&[Key]> = self.keys.chunk_by(|&a, &b| stem(a).eq(stem(b))).collect();
            groups.sort_by_cached_key(|group| std::cmp::Reverse(total(group)));
            self.keys = groups.concat();
        }
        self.keys.truncate(limit);
        self.ids.clear();
        self.ids.extend(self.keys.iter().map(|&key| entry(key).id));
        Ok(())
    }

    /// The listed words.
    pub fn ids(&self) -> &[WordId] {
        &self.ids
    }

    /// Hands `take` each listed word, with its score and its path on the loaded board.
    pub fn for_each_path(&mut self, mut take: impl FnMut(&[u8], u64, &[Cell])) -> Result<()> {
        widest(
            #[inline(always)]
            || {
                for key in &self.keys {
                    let entry = self.entries[key.entry()];
                    let word = self.words.bytes(entry.id);
                    let path = self.tracer.trace(word)?.ok_or_else(|| self.trie.words.nonsense())?;
                    take(word, entry.score(&self.points), path);
                }
                Ok(())
            },
        )
    }

    /// The listed words as the solver gives them, with their paths on the loaded board.
    pub fn found(&mut self) -> Result<Vec<Found<'a>>> {
        let mut paths = Vec::with_capacity(self.keys.len());
        self.for_each_path(|_, score, path| paths.push((score, path.to_vec())))?;
        let found = |(&key, (score, path)): (&Key, (u64, Vec<Cell>))| {
            let Entry { id, ending, .. } = self.entries[key.entry()];
            Found {
                word: self.words.text(id),
                letters: ending.letters(),
                tier: self.words.tier(id),
                shown_tier: None,
                score,
                path,
            }
        };
        Ok(self.keys.iter().zip(paths).map(found).collect())
    }
}

/// The lowest rank that the first `limit` words can have. Words below it need not even be spelled.
fn last_rank_within(ranks: impl Iterator<Item = u8>, limit: usize) -> u8 {
    let mut counts = [0u32; Ending::COUNT];
    ranks.for_each(|rank| counts[usize::from(rank) % Ending::COUNT] += 1);
    let mut words = 0;
    let is_enough = |&count: &u32| {
        words += count as usize;
        words >= limit
    };
    counts.iter().position(is_enough).map_or(u8::MAX, |rank| rank as u8)
}
