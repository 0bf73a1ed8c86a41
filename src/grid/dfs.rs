//! Trie-pruned depth-first search: any shape, any tile, with paths.
//!
//! A path is extended only while it spells a prefix of some word, which the trie knows at each step. A prefix whose
//! words have all been found is *exhausted* and never entered again, which keeps blanks and huge boards from exploding.

use super::board::Board;
use super::rules::Rules;
use super::search::findings::Findings;
use super::search::path::{Path, Prefix, UnreadPrefix};
use super::watch::Event;
use crate::budget::Observer;
use crate::{Index, Result};

/// The memory of the search, which serves one board after another.
#[derive(Clone)]
pub(super) struct Dfs<'a> {
    pub path: Path<'a>,
    pub findings: Findings<'a>,
}

impl<'a> Dfs<'a> {
    pub fn new(index: &'a Index, rules: &Rules) -> Result<Self> {
        Ok(Self { path: Path::new(index)?, findings: Findings::new(index, rules)? })
    }

    /// Leaves the board's words in `findings`. It may take `steps`, and some more for each tile.
    pub fn search(&mut self, board: &Board, steps: u64, observer: &mut impl Observer<Event<'a>>) -> Result<()> {
        self.findings.start(board, steps)?;
        self.path.start(board, &self.findings.rules);
        let empty = self.path.empty_prefix()?;
        for tile in self.path.first_tiles() {
            self.try_tile(tile, empty, observer)?;
        }
        self.findings.drop_unwanted()
    }

    /// Goes on with each prefix that `tile` can make of `prefix`: one for a letter, and many for a blank.
    #[inline(always)]
    fn try_tile(&mut self, tile: usize, prefix: Prefix, observer: &mut impl Observer<Event<'a>>) -> Result<()> {
        let mut is_pruned = true;
        for step in self.path.steps_onto(tile, prefix)? {
            if self.findings.is_worth_entering(step) {
                self.visit(tile, step, observer)?;
                is_pruned = false;
            }
        }
        if is_pruned && self.path.is_free(tile) {
            observer.see(|| Event::Prune { cell: self.path.cell(tile) });
        }
        Ok(())
    }

    /// Finds the words of every path that goes on from the current one by a `step` onto `tile`.
    fn visit<O: Observer<Event<'a>>>(&mut self, tile: usize, step: UnreadPrefix, observer: &mut O) -> Result<()> {
        let prefix = self.path.take(step)?;
        self.findings.count_step(&self.path)?;
        let progress = self.findings.progress();
        self.path.push(tile);
        observer.see(|| Event::Enter { cell: self.path.cell(tile), letters: self.path.letters_on(tile, prefix) });

        if self.findings.record(prefix, &self.path) {
            observer.see(|| Event::Found { word: self.findings.text(prefix.id).unwrap_or_default() });
        }
        if self.findings.has_room_after(prefix, &self.path) {
            for neighbor in self.path.free_neighbors(tile, prefix, O::WATCHING) {
                self.try_tile(neighbor, prefix, observer)?;
            }
        }

        self.path.pop();
        observer.see(|| Event::Leave);
        self.findings.exhaust_if_done(prefix, progress)
    }
}
