//! One board's words, with their paths.

use super::search::{Event, Search};
use super::{Board, Cell, Rules};
use crate::budget::Observer;
use crate::{ErrorKind, Index, Result, Tier, limits};

/// Finds the words of boards under one set of [`Rules`]. Keep it between boards: it reuses its memory.
#[derive(Clone)]
pub struct Solver<'a> {
    pub(super) index: &'a Index,
    pub(super) search: Search<'a>,
}

/// The words of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<'a> {
    /// Each word once, in code point order.
    pub words: Vec<Found<'a>>,
    /// The sum of their scores.
    pub score: u64,
}

/// A word on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found<'a> {
    /// The word, as the index spells it.
    pub word: &'a str,
    /// The number of its letters.
    pub letters: usize,
    /// How well known it is.
    pub tier: Tier,
    /// Its points.
    pub score: u64,
    /// One path that spells it, the same on every run.
    pub path: Vec<Cell>,
}

impl<'a> Solution<'a> {
    /// The entry for a word, which must be spelled as the index spells it.
    pub fn find(&self, word: &str) -> Option<&Found<'a>> {
        self.words.binary_search_by_key(&word, |found| found.word).ok().map(|at| &self.words[at])
    }
}

impl<'a> Solver<'a> {
    /// A solver over `index`.
    pub fn new(index: &'a Index, rules: &Rules) -> Result<Self> {
        Ok(Self { index, search: Search::new(index, rules)? })
    }

    /// Finds every word of `board`.
    ///
    /// The problem is NP-hard, so a board contrived to be slow can fail with [`ErrorKind::LimitExceeded`].
    pub fn solve(&mut self, board: &Board) -> Result<Solution<'a>> {
        watch(self, board, &mut ())
    }
}

/// [`Solver::solve`], showing the search to an observer.
pub fn watch<'a>(
    solver: &mut Solver<'a>,
    board: &Board,
    observer: &mut impl Observer<Event<'a>>,
) -> Result<Solution<'a>> {
    let search = &mut solver.search;
    search.run(board, limits::GRID_STEPS, observer)?;
    let (mut words, mut path_start) = (Vec::with_capacity(search.hits.len()), 0);
    for hit in &search.hits {
        words.push(Found {
            word: search.speller.text(search.trie.word(hit.node)?)?,
            letters: hit.letters,
            tier: search.trie.node(hit.node)?.ending().tier().unwrap_or(Tier::Rare),
            score: search.rules.scoring.points(hit.letters),
            path: search.paths[path_start..hit.path_end]
                .iter()
                .map(|&place| search.tiles.cell(place as usize))
                .collect(),
        });
        path_start = hit.path_end;
    }
    words.sort_unstable_by_key(|found| found.word);
    Ok(Solution { score: words.iter().map(|found| found.score).sum(), words })
}

/// Whether the board that was solved last has words that are too long for the rules. It gives a hard board only a
/// moment, and goes by what it has found by then.
pub fn hides_longer_words(solver: &Solver<'_>, board: &Board) -> Result<bool> {
    const STEPS: u64 = 1 << 22;
    let rules = &solver.search.rules;
    if !solver.search.was_cut_short || rules.max_letters >= solver.index.longest_word() {
        return Ok(false);
    }
    let mut longer = Search::new(
        solver.index,
        &Rules { min_letters: rules.max_letters + 1, max_letters: usize::MAX, ..rules.clone() },
    )?;
    match longer.run(board, STEPS, &mut ()) {
        Err(error) if error.kind() != ErrorKind::LimitExceeded => Err(error),
        _ => Ok(!longer.hits.is_empty()),
    }
}

impl std::fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("rules", &self.search.rules).finish_non_exhaustive()
    }
}
