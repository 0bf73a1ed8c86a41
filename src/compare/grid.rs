//! A board's words, the classroom way: follow every path, and look up what it spells.
//!
//! The recursion is the same each time, and only the dictionary changes:
//!
//! | dictionary | one lookup among *n* words |
//! | --- | --- |
//! | linked list | *n* comparisons, each after following a pointer |
//! | array | *n* comparisons, in memory that is read in order |
//! | sorted array | log *n* comparisons, by binary search |
//! | hash set | about one comparison |
//!
//! Yet even the hash set loses to the trie by a factor of thousands on a 4x4 board. None of the four can say that no
//! word *begins* with `tdg`, so all must follow each of that board's 12 million paths. Doing less work beats doing the
//! same work faster.

use std::collections::{HashSet, LinkedList};
use std::time::Duration;

use super::trial::{Progress, Trial, run};
use crate::grid::{Board, Cell, Rules, Solver};
use crate::text::{count_letters, plain_letters};
use crate::{Budget, Index, Result};

/// Anything that can say whether a string is a word.
trait Dictionary {
    fn has(&self, word: &str) -> bool;
}

impl Dictionary for LinkedList<String> {
    fn has(&self, word: &str) -> bool {
        self.iter().any(|entry| entry == word)
    }
}

impl Dictionary for Vec<String> {
    fn has(&self, word: &str) -> bool {
        self.iter().any(|entry| entry == word)
    }
}

struct SortedArray(Vec<String>);

impl Dictionary for SortedArray {
    fn has(&self, word: &str) -> bool {
        self.0.binary_search_by(|entry| entry.as_str().cmp(word)).is_ok()
    }
}

impl Dictionary for HashSet<String> {
    fn has(&self, word: &str) -> bool {
        self.contains(word)
    }
}

/// The board as the recursion reads it.
struct Puzzle<'a> {
    rules: &'a Rules,
    /// What each tile can spell: nothing for a hole, and any letter for a blank.
    spellings: Vec<Vec<Vec<String>>>,
}

/// One run of the recursion.
struct Recursion<'a> {
    puzzle: &'a Puzzle<'a>,
    dictionary: &'a dyn Dictionary,
    budget: &'a Budget,
    progress: &'a mut Progress,
    path: Vec<Cell>,
    spelled: String,
    found: HashSet<String>,
    /// Lookups between looks at the clock, which would cost a fast dictionary as much as a lookup.
    pace: u64,
}

impl Recursion<'_> {
    /// Tries each of `cells` as the path's next. Together they are `share` of the whole search.
    fn try_each(&mut self, cells: &[Cell], share: f64) -> Result<()> {
        let puzzle = self.puzzle;
        let choices =
            cells.iter().flat_map(|&cell| puzzle.spellings[cell.0][cell.1].iter().map(move |letters| (cell, letters)));
        let count = choices.clone().count();
        if count == 0 {
            *self.progress.share.get_or_insert(0.0) += share;
        }
        for (cell, letters) in choices {
            self.path.push(cell);
            self.spelled.push_str(letters);
            self.explore(cell, share / count as f64)?;
            self.spelled.truncate(self.spelled.len() - letters.len());
            self.path.pop();
        }
        Ok(())
    }

    /// Looks up the path, which ends at `cell`, and then every path that goes on from it.
    fn explore(&mut self, cell: Cell, share: f64) -> Result<()> {
        let Puzzle { rules, spellings } = self.puzzle;
        if self.progress.lookups.is_multiple_of(self.pace) {
            self.budget.check()?;
        }
        self.progress.lookups += 1;
        let letters = count_letters(&self.spelled);
        let may_count =
            rules.allows_length(letters) && rules.through.is_none_or(|through| self.path.contains(&through));
        if may_count && self.dictionary.has(&self.spelled) {
            self.found.insert(self.spelled.clone());
            self.progress.result = self.found.len();
        }
        let neighbors = rules.ways.around(cell, (spellings.len(), spellings[0].len()));
        let is_open = |other: &Cell| !self.path.contains(other) && rules.allows_step(&self.path, *other);
        let next: Vec<Cell> = neighbors.filter(|other| letters < rules.max_letters && is_open(other)).collect();
        self.try_each(&next, share)
    }
}

/// Runs all five methods, each for at most `allowed`, and hands each [`Trial`] to `report`.
pub fn compare(
    index: &Index,
    rules: &Rules,
    board: &Board,
    allowed: Duration,
    mut report: impl FnMut(Trial),
) -> Result<()> {
    // The first query also verifies its part of the index, which is loading and not searching.
    let mut solver = Solver::new(index, rules)?;
    let lookups = solver.count_lookups(board)?;
    // It is timed first, or it would pay for the allocator's tidying up after the classroom's dictionaries.
    let indexed = run("trie-pruned search", &rules.budget, allowed, |_, progress| {
        (progress.result, progress.lookups) = (solver.solve(board)?.words.len(), lookups);
        Ok(())
    })?;

    let alphabet = index.alphabet()?.letters();
    let spell = |cell| match board.tile(cell).unwrap_or_default().as_str() {
        "." => Vec::new(),
        "?" => alphabet.to_vec(),
        letters => vec![plain_letters(letters).collect()],
    };
    let rows = (0..board.rows()).map(|row| (0..board.columns()).map(|column| spell((row, column))).collect());
    let rules = &Rules { max_letters: rules.max_letters.min(crate::limits::WORD_LETTERS), ..rules.clone() };
    let puzzle = Puzzle { rules, spellings: rows.collect() };
    let cells: Vec<Cell> =
        (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (row, column))).collect();
    let mut classroom = |method, pace, dictionary: &dyn Dictionary| -> Result<()> {
        report(run(method, &rules.budget, allowed, |budget, progress| {
            let path = Vec::new();
            let spelled = String::new();
            let found = HashSet::new();
            Recursion { puzzle: &puzzle, dictionary, budget, progress, path, spelled, found, pace }
                .try_each(&cells, 1.0)
        })?);
        Ok(())
    };

    let allowed_words =
        index.words()?.filter(|&(word, tier)| rules.vocabulary.includes(tier) && !solver.is_unwanted(word));
    let mut words: Vec<String> = allowed_words.map(|(word, _)| plain_letters(word).collect()).collect();
    words.sort_unstable();
    classroom("linked list", 1, &words.iter().cloned().collect::<LinkedList<_>>())?;
    classroom("array", 1, &words.clone())?;
    classroom("sorted array", 1024, &SortedArray(words.clone()))?;
    classroom("hash set", 1024, &words.into_iter().collect::<HashSet<_>>())?;

    report(indexed);
    Ok(())
}
