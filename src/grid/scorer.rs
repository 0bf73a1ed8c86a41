//! Counting and scoring many boards: by the kernel where it can, and by depth-first search where it cannot.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::kernel::{GROUP, Hit, Kernel, Layout};
use super::search::Search;
use super::{Board, Rules};
use crate::index::WordId;
use crate::index::trie::{Ending, NodeId};
use crate::index::words::Words;
use crate::vector::InstructionSet;
use crate::{Error, Index, Result, Tier, limits};

/// How many words a board has, and what they score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The number of distinct words.
    pub words: usize,
    /// The sum of their scores.
    pub score: u64,
}

/// Counts and scores boards with the processor's vector instructions. It uses one thread; make one for each.
///
/// ```
/// use wordpath::Index;
/// use wordpath::grid::{Board, Rules, Scorer};
///
/// let index = Index::from_words(["easily", "eat", "tail", "tea"])?;
/// let boards: [Board; 2] = ["tdg/aey/sil".parse()?, "te/ax".parse()?];
/// let tallies = Scorer::new(&index, &Rules::default())?.score(&boards)?;
/// assert_eq!((tallies[0].words, tallies[0].score, tallies[1].words), (4, 6, 2));
/// # Ok::<(), wordpath::Error>(())
/// ```
pub struct Scorer<'a> {
    index: &'a Index,
    search: Search<'a>,
    kernel: Kernel<'a>,
    /// By size, for the sizes that the kernel takes. Making one costs more than searching a board.
    layouts: HashMap<(usize, usize), Layout>,
    counter: Counter,
    /// The nodes of the latest board's words, if they are wanted.
    nodes: Vec<NodeId>,
}

impl<'a> Scorer<'a> {
    /// A scorer over `index`.
    pub fn new(index: &'a Index, rules: &Rules) -> Result<Self> {
        scorer_with(index, rules, InstructionSet::best())
    }

    /// The tally of each board. Boards of one size are fastest next to each other.
    pub fn score(&mut self, boards: &[Board]) -> Result<Vec<Tally>> {
        let mut tallies = Vec::with_capacity(boards.len());
        self.each(boards, false, |tally, _| tally.map(|tally| tallies.push(tally)))?;
        Ok(tallies)
    }

    fn each<E: From<Error>>(
        &mut self,
        boards: &[Board],
        wants_nodes: bool,
        mut take: impl FnMut(Result<Tally>, &mut [NodeId]) -> Result<(), E>,
    ) -> Result<(), E> {
        let same_size = |a: &Board, b: &Board| a.columns == b.columns && a.tiles.len() == b.tiles.len();
        for group in boards.chunk_by(same_size).flat_map(|run| run.chunks(GROUP)) {
            let rules = &self.search.rules;
            rules.budget.check()?;
            let size = group[0].size();
            let layout = match self.layouts.entry(size) {
                _ if rules.through.is_some() => None,
                Entry::Occupied(known) => Some(&*known.into_mut()),
                Entry::Vacant(new) => Layout::new(size, rules.ways).map(|layout| &*new.insert(layout)),
            };
            let is_searched = layout.is_some();
            if let Some(layout) = layout {
                self.kernel.search(group, layout);
            }
            for (number, board) in group.iter().enumerate() {
                self.nodes.clear();
                let hits = is_searched.then(|| self.kernel.hits(number)).flatten();
                let counted = hits.and_then(|hits| self.counter.tally(hits, wants_nodes.then_some(&mut self.nodes)));
                take(counted.map_or_else(|| self.search_deeply(board), Ok), &mut self.nodes)?;
            }
        }
        Ok(())
    }

    fn search_deeply(&mut self, board: &Board) -> Result<Tally> {
        self.search.run(board, limits::GRID_STEPS, &mut ())?;
        let Search { hits, rules, .. } = &self.search;
        self.nodes.extend(hits.iter().map(|hit| hit.node));
        Ok(Tally { words: hits.len(), score: hits.iter().map(|hit| rules.scoring.points(hit.letters)).sum() })
    }
}

/// [`Scorer::new`] with a chosen instruction set.
pub fn scorer_with<'a>(index: &'a Index, rules: &Rules, instructions: InstructionSet) -> Result<Scorer<'a>> {
    let search = Search::new(index, rules)?;
    let kernel = Kernel::new(search.trie, search.alphabet, Ending::new(rules.min_letters, Tier::Common), instructions)?;
    let counter = Counter::new(rules, search.trie.nodes.len());
    Ok(Scorer { index, search, kernel, layouts: HashMap::default(), counter, nodes: Vec::new() })
}

/// Hands `take` the outcome of each board in turn. Given all the `words` of the index, it also hands over the board's
/// words, in code point order.
pub fn score_each<E: From<Error>>(
    scorer: &mut Scorer<'_>,
    boards: &[Board],
    words: Option<&Words<'_>>,
    mut take: impl FnMut(Result<Tally>, &[WordId]) -> Result<(), E>,
) -> Result<(), E> {
    let Some(words) = words else { return scorer.each(boards, false, |tally, _| take(tally, &[])) };
    let (table, mut keys) = (scorer.search.trie.words, Vec::new());
    let (word_of_node, word_count) = (table.all()?, scorer.index.word_count());
    scorer.each(boards, true, |tally, nodes| {
        for node in &mut *nodes {
            let word = word_of_node.get(*node as usize).map(|word| word.get());
            *node = word.filter(|&word| (word as usize) < word_count).ok_or_else(|| table.nonsense())?;
        }
        words.sort(nodes, &mut keys);
        take(tally, nodes)
    })
}

/// Removes the repeats from the kernel's hits and adds up the rest.
struct Counter {
    /// For each ending: 1 in the high half if it counts, and its points in the low half.
    values: [u64; Ending::COUNT],
    /// Whether the rules allow words so long that their ending does not tell their length.
    allows_longest: bool,
    /// For each node, the number of the last board that had its word.
    seen: Vec<u16>,
    board: u16,
}

impl Counter {
    fn new(rules: &Rules, nodes: usize) -> Self {
        let value = |ending: Ending| {
            u64::from(rules.wants(ending, ending.letters())) * (1 << 32 | rules.scoring.points(ending.letters()))
        };
        let values = std::array::from_fn(|ending| value(Ending(ending as u32)));
        Self { values, allows_longest: rules.max_letters >= Ending::LONGEST, seen: vec![0; nodes], board: 0 }
    }

    /// Also lists the nodes of the words that count, if asked to.
    #[inline]
    fn tally(&mut self, hits: &[[Hit; Hit::BUNCH]], nodes: Option<&mut Vec<NodeId>>) -> Option<Tally> {
        if self.allows_longest && hits.iter().flatten().any(|hit| hit.ending().letters() == Ending::LONGEST) {
            return None;
        }
        if self.board == u16::MAX {
            (self.seen, self.board) = (vec![0; self.seen.len()], 0);
        }
        self.board += 1;
        let total = match nodes {
            None => self.add_up(hits, |_, _| {}),
            Some(nodes) => {
                nodes.resize(hits.len() * Hit::BUNCH, 0);
                let total = self.add_up(hits, |counted, node| nodes[counted] = node);
                nodes.truncate((total >> 32) as usize);
                total
            }
        };
        Some(Tally { words: (total >> 32) as usize, score: total & u64::from(u32::MAX) })
    }

    /// `note` gets each hit's node, with the number of words that have counted before it.
    #[inline(never)]
    fn add_up(&mut self, hits: &[[Hit; Hit::BUNCH]], mut note: impl FnMut(usize, NodeId)) -> u64 {
        let (seen, board, values) = (&mut self.seen[..], self.board, &self.values);
        let mut total = 0;
        for bunch in hits {
            for hit in bunch {
                // Only a damaged trie has other nodes.
                let Some(seen) = seen.get_mut(hit.node() as usize) else { return total };
                note((total >> 32) as usize, hit.node());
                let is_new = std::mem::replace(seen, board) != board;
                total += std::hint::select_unpredictable(is_new, values[hit.ending().0 as usize], 0);
            }
        }
        total
    }
}

impl std::fmt::Debug for Scorer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scorer").field("rules", &self.search.rules).finish_non_exhaustive()
    }
}
