//! Counting and scoring many boards: by the kernel where it can, and by depth-first search where it cannot.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::counter::Counter;
use super::kernel::{CellBits, CellRules, GROUP, Hit, Kernel};
use super::valuer::Valuer;
use crate::grid::board::Board;
use crate::grid::rules::Rules;
use crate::grid::solver::{Solution, Solver};
use crate::index::trie::Ending;
use crate::vector::InstructionSet;
use crate::{Budget, Error, Index, Result, Tier};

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
    solver: Solver<'a>,
    kernel: Kernel<'a>,
    /// By size, for the sizes that the kernel takes. Making one costs more than searching a board.
    layouts: HashMap<(usize, usize), CellBits>,
    counter: Counter,
    valuer: Option<Valuer>,
    pub(crate) uses_the_kernel: bool,
    /// The latest board's words, if they are wanted.
    words: Vec<Hit>,
    /// Whether some board had a word that was too long for the rules, if that is to be looked out for.
    pub(crate) has_hidden_words: Option<bool>,
}

/// What came of one board.
pub(crate) enum Scored<'s, 'a> {
    /// With each of the kernel's words once, if they were asked for.
    Quickly(Tally, Hits<'s>),
    /// With the words and paths of the depth-first search.
    Fully(Solution<'a>),
}

/// A board's words, each once, if they were wanted.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hits<'s> {
    pub words: &'s [Hit],
    /// What the letters of each are worth, if letters have values.
    pub values: Option<&'s [u64]>,
    /// Whether any path that spells a word will do. It will not if the rules tell one from another.
    pub takes_any_path: bool,
}

impl Scored<'_, '_> {
    pub fn tally(&self) -> Tally {
        match self {
            Self::Quickly(tally, _) => *tally,
            Self::Fully(solution) => Tally { words: solution.words.len(), score: solution.score },
        }
    }
}

impl<'a> Scorer<'a> {
    /// A scorer over `index`.
    pub fn new(index: &'a Index, rules: &Rules) -> Result<Self> {
        Self::with_instructions(index, rules, InstructionSet::best())
    }

    /// The tally of each board. Boards of one size are fastest next to each other.
    pub fn score(&mut self, boards: &[Board]) -> Result<Vec<Tally>> {
        let mut tallies = Vec::with_capacity(boards.len());
        self.each(boards, false, |_, scored| scored.map(|scored| tallies.push(scored.tally())))?;
        Ok(tallies)
    }

    /// Sets when the queries to come should give up. A timeout runs from when its budget was made, so a scorer that is
    /// kept needs a new one for each query.
    pub fn set_budget(&mut self, budget: &Budget) {
        self.solver.set_budget(budget);
    }

    pub(crate) fn with_instructions(index: &'a Index, rules: &Rules, instructions: InstructionSet) -> Result<Self> {
        let solver = Solver::new(index, rules)?;
        let trie = index.trie()?;
        let kernel = Kernel::new(trie, index.alphabet()?, Ending::new(rules.min_letters, Tier::Common), instructions)?;
        let counter = Counter::new(&solver.dfs.findings);
        Ok(Self {
            valuer: Valuer::new(&solver.dfs.findings),
            uses_the_kernel: rules.suit_the_kernel(),
            solver,
            kernel,
            layouts: HashMap::default(),
            counter,
            words: Vec::new(),
            has_hidden_words: None,
        })
    }

    /// Hands `take` each board in turn, with its outcome.
    pub(crate) fn each<E: From<Error>>(
        &mut self,
        boards: &[Board],
        wants_words: bool,
        mut take: impl FnMut(&Board, Result<Scored<'_, 'a>>) -> Result<(), E>,
    ) -> Result<(), E> {
        let same_size = |a: &Board, b: &Board| a.columns == b.columns && a.tiles.len() == b.tiles.len();
        for group in boards.chunk_by(same_size).flat_map(|run| run.chunks(GROUP)) {
            let is_searched = self.run_kernel(group)?;
            for (number, board) in group.iter().enumerate() {
                let tally = if is_searched { self.tally(number, board, wants_words)? } else { None };
                let Some(tally) = tally else {
                    take(board, self.search_deeply(board, wants_words))?;
                    continue;
                };
                let values = self.valuer.as_ref().map(|valuer| &valuer.values[..]);
                let takes_any_path = self.solver.rules().through.is_none() && !self.needs_cells(board);
                let hits = Hits { words: &self.words, values, takes_any_path };
                take(board, Ok(Scored::Quickly(tally, hits)))?;
            }
        }
        Ok(())
    }

    /// Adds up the kernel's hits on one board of its group, unless the board needs the depth-first search.
    #[inline]
    fn tally(&mut self, number: usize, board: &Board, wants_words: bool) -> Result<Option<Tally>> {
        self.words.clear();
        let findings = &self.solver.dfs.findings;
        let words = (wants_words || self.valuer.is_some()).then_some(&mut self.words);
        let Some(hits) = self.kernel.hits(number) else { return Ok(None) };
        let Some(sums) = self.counter.count(hits, words, findings) else { return Ok(None) };
        self.has_hidden_words = self.has_hidden_words.map(|has| has | sums.has_too_long());
        let mut tally = Tally { words: sums.words(), score: sums.score() };
        if let Some(valuer) = &mut self.valuer {
            if valuer.needs_cells(board) {
                valuer.value_by_cells(&self.words, board, &self.layouts[&board.size()], &self.kernel, number);
            } else {
                valuer.value_by_letters(&self.words, findings)?;
            }
            tally.score = valuer.values.iter().fold(tally.score, |score, &value| score.saturating_add(value));
        }
        Ok(Some(tally))
    }

    #[inline]
    fn needs_cells(&self, board: &Board) -> bool {
        self.valuer.as_ref().is_some_and(|valuer| valuer.needs_cells(board))
    }

    /// Returns whether the kernel takes boards of this size, under these rules.
    fn run_kernel(&mut self, group: &[Board]) -> Result<bool> {
        let rules = self.solver.rules();
        rules.budget.check()?;
        let cells = CellRules { through: rules.through, are_noted: group.iter().any(|board| self.needs_cells(board)) };
        let size = group[0].size();
        let layout = match self.layouts.entry(size) {
            // The depth-first search reports a rule's tile that is off the board.
            _ if !self.uses_the_kernel || rules.validate_for(&group[0]).is_err() => None,
            Entry::Occupied(known) => Some(&*known.into_mut()),
            Entry::Vacant(new) => CellBits::new(size, rules.ways).map(|layout| &*new.insert(layout)),
        };
        Ok(layout.map(|layout| self.kernel.search(group, layout, cells)).is_some())
    }

    fn search_deeply(&mut self, board: &Board, wants_words: bool) -> Result<Scored<'static, 'a>> {
        let scored = if wants_words {
            Scored::Fully(self.solver.solve(board)?)
        } else {
            let (words, score) = self.solver.count(board)?;
            Scored::Quickly(Tally { words, score }, Hits::default())
        };
        if self.has_hidden_words == Some(false) {
            self.has_hidden_words = Some(self.solver.hides_longer_words(board)?);
        }
        Ok(scored)
    }
}

impl std::fmt::Debug for Scorer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scorer").field("rules", self.solver.rules()).finish_non_exhaustive()
    }
}
