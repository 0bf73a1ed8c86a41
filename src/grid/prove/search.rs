//! Choosing a letter for each cell in turn, for as long as the bound reaches the score that is sought.

use super::buckets::{Bucket, Letter};
use super::keys::Fields;
use super::shape::follows_its_image;
use super::tree::{Node, Tree};
use super::waiting::Waiting;
use crate::Result;
use crate::vector::widest;

/// With no more cells than this left, the chosen ones have enough words to be worth scoring. Measured on 4x4.
const NEARLY_WHOLE: usize = 3;

/// What a search reports to.
pub(super) trait Judge {
    /// The least score that is of interest. It may rise, and is an error when the search must stop.
    fn floor(&mut self) -> Result<u32>;
    /// The true score of the first cells by themselves.
    fn score(&mut self, letters: &[Letter]) -> Result<u64>;
    /// Takes a board whose bound reaches the floor.
    fn consider(&mut self, letters: &[Letter]) -> Result<()>;
}

pub(super) struct Search<'s, J> {
    class: &'s [Bucket],
    fields: &'s Fields,
    /// Those that turn some boards of the class into others of it. Only the first board of each family is wanted.
    symmetries: &'s [&'s [usize]],
    tree: &'s mut Tree,
    judge: &'s mut J,
    chosen: Vec<Letter>,
    waiting: Waiting,
}

impl<'s, J: Judge> Search<'s, J> {
    pub fn new(
        class: &'s [Bucket],
        fields: &'s Fields,
        symmetries: &'s [&'s [usize]],
        tree: &'s mut Tree,
        judge: &'s mut J,
    ) -> Self {
        Self { class, fields, symmetries, tree, judge, chosen: Vec::new(), waiting: Waiting::new(fields) }
    }

    /// While the bound is far too high, each choice is merged into the tree. That is dear, but gives the tightest bound.
    pub fn by_merging(&mut self, root: Node) -> Result<()> {
        let (cell, floor) = (self.chosen.len(), self.judge.floor()?);
        if root.bound() < floor {
            return Ok(());
        }
        if root.bound() / far_too_high(self.class.len()) < floor || cell + 1 == self.class.len() {
            let points = self.waiting.start(root, cell, self.tree, self.fields);
            return self.by_waiting(points, self.waiting.bound(cell, self.fields));
        }
        let (others, choices) = self.tree.divide(root, cell, self.fields);
        let kept = self.tree.sizes();
        for (letter, step) in self.choices() {
            let choice = choices.iter().find(|choice| choice.step() == step).copied().unwrap_or_default();
            self.chosen.push(letter);
            if others.bound().saturating_add(choice.bound()) >= floor && self.is_first_of_its_family() {
                let merged = self.tree.merge(others, choice, self.fields);
                self.by_merging(merged)?;
                self.tree.shrink_to(&kept);
            }
            self.chosen.pop();
        }
        Ok(())
    }

    /// Nearer the floor, a choice only moves the nodes that waited for it on to their next steps. The chosen cells have
    /// brought `points`, and the others can bring `to_come`.
    fn by_waiting(&mut self, points: u64, to_come: u64) -> Result<()> {
        let (cell, floor) = (self.chosen.len(), u64::from(self.judge.floor()?));
        self.waiting.file_by_step(cell);
        let from_later_cells = to_come - self.waiting.best_sum(cell, cell, self.fields);
        for (letter, step) in self.choices() {
            if points + self.waiting.sum(cell, step) + from_later_cells >= floor {
                self.chosen.push(letter);
                self.take(step, points, floor)?;
                self.chosen.pop();
            }
        }
        Ok(())
    }

    /// Follows the letter that has just been chosen.
    fn take(&mut self, step: usize, points: u64, floor: u64) -> Result<()> {
        let chosen = self.chosen.len();
        if !self.is_first_of_its_family() {
            return Ok(());
        }
        if chosen == self.class.len() {
            return self.judge.consider(&self.chosen);
        }
        let (mut points, to_come) = widest(
            #[inline(always)]
            || {
                let more = self.waiting.follow(step, chosen, self.tree, self.fields);
                (points + more, self.waiting.bound(chosen, self.fields))
            },
        );
        // Terms count a word once for each set of cells that has it. The true score of the chosen cells does not.
        let is_close = (floor..floor + points / 3).contains(&(points + to_come));
        if is_close && chosen + NEARLY_WHOLE >= self.class.len() {
            points = self.judge.score(&self.chosen)?;
        }
        if points + to_come < floor { Ok(()) } else { self.by_waiting(points, to_come) }
    }

    /// The letters that the next cell may have, with their steps.
    fn choices(&self) -> impl Iterator<Item = (Letter, usize)> + use<J> {
        (self.class[self.chosen.len()].start..).zip(self.fields.steps[self.chosen.len()].clone())
    }

    fn is_first_of_its_family(&self) -> bool {
        !self.symmetries.iter().any(|symmetry| follows_its_image(&self.chosen, symmetry))
    }
}

/// A bound of this many times the floor is worth merging for. Merging pays sooner on a large board, where more choices
/// follow each. Measured on 3x3, 3x4 and 4x4.
fn far_too_high(cells: usize) -> u32 {
    match cells {
        _ if cfg!(test) => 2,
        ..=12 => 4,
        _ => 3,
    }
}
