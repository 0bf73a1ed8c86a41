//! One board's words, with their paths.

use super::board::{Board, Cell};
use super::dfs::Dfs;
use super::rules::Rules;
use super::search::every_path::TileCounts;
use super::watch::{Event, Mask};
use crate::budget::{Observer, Watcher};
use crate::{Budget, ErrorKind, Index, Result, Tier, limits};

/// Finds the words of boards under one set of [`Rules`]. Keep it between boards: it reuses its memory.
#[derive(Clone)]
pub struct Solver<'a> {
    pub(super) index: &'a Index,
    pub(super) dfs: Dfs<'a>,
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
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Found<'a> {
    /// The word, as the index spells it.
    pub word: &'a str,
    /// The number of its letters.
    #[serde(skip)]
    pub letters: usize,
    /// How well known it is.
    #[serde(skip)]
    pub tier: Tier,
    /// The same, if the request has `tiers`.
    #[serde(rename = "tier", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Tier", default))]
    pub(crate) shown_tier: Option<Tier>,
    /// Its points.
    pub score: u64,
    /// One path that spells it, the same on every run.
    #[serde(serialize_with = "super::board::counted_from_one::serialize_path")]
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
        Ok(Self { index, dfs: Dfs::new(index, rules)? })
    }

    /// Finds every word of `board`.
    ///
    /// The problem is NP-hard, so a board contrived to be slow can fail with [`ErrorKind::LimitExceeded`].
    pub fn solve(&mut self, board: &Board) -> Result<Solution<'a>> {
        self.solve_observed(board, &mut ())
    }

    /// [`solve`](Self::solve), showing each step of the search to `see`. The steps pass over offensive words.
    pub(crate) fn watch(&mut self, board: &Board, mut see: impl FnMut(Event<'a>)) -> Result<Solution<'a>> {
        let mut mask = Mask::new(self.index, board);
        let watcher = |event| {
            if mask.shows(&event) {
                see(event);
            }
        };
        self.solve_observed(board, &mut Watcher(watcher))
    }

    /// How many tiles the search of a board tries against the trie.
    pub(crate) fn count_lookups(&mut self, board: &Board) -> Result<u64> {
        let mut lookups = 0;
        let count = |event| lookups += u64::from(matches!(event, Event::Enter { .. } | Event::Prune { .. }));
        self.solve_observed(board, &mut Watcher(count))?;
        Ok(lookups)
    }

    /// Sets when the queries to come should give up. A timeout runs from when its budget was made, so a solver that is
    /// kept needs a new one for each query.
    pub fn set_budget(&mut self, budget: &Budget) {
        self.dfs.findings.rules.budget = budget.clone();
    }

    /// The number of a board's words and their score, which as a rule needs none of them spelled.
    pub(super) fn count(&mut self, board: &Board) -> Result<(usize, u64)> {
        if self.rules().values.is_some() {
            return self.solve(board).map(|solution| (solution.words.len(), solution.score));
        }
        self.dfs.search(board, limits::GRID_STEPS, &mut ())?;
        let finds = &self.dfs.findings.finds;
        Ok((finds.len(), finds.iter().map(|find| self.rules().points(find.letters)).sum()))
    }

    /// The board's words, and how many of them each tile has.
    pub(crate) fn count_by_tile(&mut self, board: &Board) -> Result<(Solution<'a>, TileCounts)> {
        Ok((self.solve(board)?, self.dfs.count_by_tile(board)?))
    }

    pub(crate) fn is_unwanted(&self, word: &str) -> bool {
        self.dfs.findings.is_unwanted(word)
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.dfs.findings.rules
    }

    /// Whether the board that was solved last has words that are too long for the rules. It gives a hard board only a
    /// moment, and goes by what it has found by then.
    pub(crate) fn hides_longer_words(&self, board: &Board) -> Result<bool> {
        Ok(self.dfs.findings.was_cut_short && has_longer_words(self.index, self.rules(), board)?)
    }

    fn solve_observed(&mut self, board: &Board, observer: &mut impl Observer<Event<'a>>) -> Result<Solution<'a>> {
        self.dfs.search(board, limits::GRID_STEPS, observer)?;
        let values = self.dfs.choose_best_paths(board)?;
        let Dfs { path, findings } = &self.dfs;
        let mut words = Vec::with_capacity(findings.finds.len());
        for (number, find) in findings.finds.iter().enumerate() {
            words.push(Found {
                word: findings.text(find.node)?,
                letters: find.letters,
                tier: findings.trie.node(find.node)?.ending().tier().unwrap_or(Tier::Rare),
                shown_tier: None,
                score: findings.rules.points(find.letters).saturating_add(values.get(number).copied().unwrap_or(0)),
                path: findings.paths[find.path.clone()].iter().map(|&place| path.cell(place as usize)).collect(),
            });
        }
        words.sort_unstable_by_key(|found| found.word);
        Ok(Solution { score: total(&words), words })
    }
}

pub(crate) fn total<'f>(words: impl IntoIterator<Item = &'f Found<'f>>) -> u64 {
    words.into_iter().fold(0, |total, found| total.saturating_add(found.score))
}

fn has_longer_words(index: &Index, rules: &Rules, board: &Board) -> Result<bool> {
    const STEPS: u64 = 1 << 22;
    if rules.max_letters >= index.longest_word().min(board.most_letters()) {
        return Ok(false);
    }
    let mut longer =
        Dfs::new(index, &Rules { min_letters: rules.max_letters + 1, max_letters: usize::MAX, ..rules.clone() })?;
    match longer.search(board, STEPS, &mut ()) {
        Err(error) if error.kind() != ErrorKind::LimitExceeded => Err(error),
        _ => Ok(!longer.findings.finds.is_empty()),
    }
}

impl std::fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("rules", self.rules()).finish_non_exhaustive()
    }
}
