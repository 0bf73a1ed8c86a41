//! Choosing a letter for each cell in turn, for as long as the bound reaches the score that is sought.

use super::buckets::{Bucket, Letter};
use super::keys::Fields;
use super::shape::follows_its_image;
use super::tree::{Children, Node, Tree};
use crate::Result;

/// A bound of this many times the floor is worth merging for. Measured on 3x4, where 2 takes twice as long.
const FAR_TOO_HIGH: u32 = if cfg!(test) { 2 } else { 4 };

/// What a search reports to.
pub(super) trait Judge {
    /// The least score that is of interest. It may rise, and is an error when the search must stop.
    fn floor(&mut self) -> Result<u32>;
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
    /// For each step, the nodes that the chosen letters lead to, and that need that step next.
    waiting: Vec<Vec<Node>>,
    /// The sum of the bounds of each step's waiting nodes, once for each number of chosen letters.
    sums: Vec<Vec<u64>>,
    /// How many nodes were waiting, likewise.
    counts: Vec<Vec<usize>>,
}

impl<'s, J: Judge> Search<'s, J> {
    pub fn new(
        class: &'s [Bucket],
        fields: &'s Fields,
        symmetries: &'s [&'s [usize]],
        tree: &'s mut Tree,
        judge: &'s mut J,
    ) -> Self {
        let steps = fields.cells.len();
        let waiting = vec![Vec::new(); steps];
        let (sums, counts) = (vec![vec![0; steps]; class.len()], vec![vec![0; steps]; class.len()]);
        Self { class, fields, symmetries, tree, judge, chosen: Vec::new(), waiting, sums, counts }
    }

    /// While the bound is far too high, each choice is merged into the tree. That is dear, but gives the tightest bound.
    pub fn by_merging(&mut self, root: Node) -> Result<()> {
        let (cell, floor) = (self.chosen.len(), self.judge.floor()?);
        if root.bound < floor {
            return Ok(());
        }
        if root.bound / FAR_TOO_HIGH < floor || cell + 1 == self.class.len() {
            self.waiting.iter_mut().for_each(Vec::clear);
            self.sums[cell].fill(0);
            let points = add_up(&[root], self.tree, self.fields, &mut self.sums[cell]);
            pass_on(&[root], self.tree, self.fields, &mut self.waiting);
            return self.by_waiting(points);
        }
        let (others, choices) = self.tree.divide(root, cell, self.fields);
        let kept = self.tree.sizes();
        for (letter, step) in self.choices() {
            let choice = choices.iter().find(|choice| usize::from(choice.step) == step).copied().unwrap_or_default();
            self.chosen.push(letter);
            if others.bound.saturating_add(choice.bound) >= floor && self.is_first_of_its_family() {
                let merged = self.tree.merge(others, choice, self.fields);
                self.by_merging(merged)?;
                self.tree.shrink_to(&kept);
            }
            self.chosen.pop();
        }
        Ok(())
    }

    /// Nearer the floor, a choice only moves the nodes that waited for it on to their next steps.
    fn by_waiting(&mut self, points: u64) -> Result<()> {
        let (cell, floor) = (self.chosen.len(), u64::from(self.judge.floor()?));
        let from_later_cells = self.bound_after(cell, cell);
        let later_steps = &self.waiting[..self.fields.steps[cell].start];
        self.counts[cell].iter_mut().zip(later_steps).for_each(|(count, nodes)| *count = nodes.len());
        for (letter, step) in self.choices() {
            self.chosen.push(letter);
            if points + self.sums[cell][step] + from_later_cells >= floor && self.is_first_of_its_family() {
                self.take(step, points, floor)?;
            }
            self.chosen.pop();
        }
        Ok(())
    }

    /// Follows the letter that has just been chosen, and leaves the waiting nodes as they were.
    fn take(&mut self, step: usize, points: u64, floor: u64) -> Result<()> {
        let cell = self.chosen.len() - 1;
        if cell + 1 == self.class.len() {
            return self.judge.consider(&self.chosen);
        }
        let later = self.fields.steps[cell].start;
        let (before, after) = self.sums.split_at_mut(cell + 1);
        after[0][..later].copy_from_slice(&before[cell][..later]);
        let points = points + add_up(&self.waiting[step], self.tree, self.fields, &mut after[0]);
        if points + self.bound_after(cell, cell + 1) < floor {
            return Ok(());
        }
        // Nothing follows the last cell, so it needs only its sums.
        if cell + 2 < self.class.len() {
            let (on_later_cells, own) = self.waiting.split_at_mut(step);
            pass_on(&own[0], self.tree, self.fields, on_later_cells);
        }
        self.by_waiting(points)?;
        self.waiting[..later].iter_mut().zip(&self.counts[cell]).for_each(|(nodes, &count)| nodes.truncate(count));
        Ok(())
    }

    /// The letters that the next cell may have, with their steps.
    fn choices(&self) -> impl Iterator<Item = (Letter, usize)> + use<J> {
        (self.class[self.chosen.len()].start..).zip(self.fields.steps[self.chosen.len()].clone())
    }

    /// The most that the cells after `cell` can bring, by the sums for `chosen` letters. Each gets only one of its steps.
    fn bound_after(&self, cell: usize, chosen: usize) -> u64 {
        let best = |steps: &std::ops::Range<usize>| self.sums[chosen][steps.clone()].iter().copied().max().unwrap_or(0);
        self.fields.steps[cell + 1..].iter().map(best).sum()
    }

    fn is_first_of_its_family(&self) -> bool {
        !self.symmetries.iter().any(|symmetry| follows_its_image(&self.chosen, symmetry))
    }
}

/// Adds the bounds of the nodes' children to the sums of their steps, and returns the nodes' own points.
fn add_up(nodes: &[Node], tree: &Tree, fields: &Fields, sums: &mut [u64]) -> u64 {
    each_child(nodes, tree, fields, |child| sums[usize::from(child.step)] += u64::from(child.bound))
}

fn pass_on(nodes: &[Node], tree: &Tree, fields: &Fields, waiting: &mut [Vec<Node>]) {
    each_child(nodes, tree, fields, |child| waiting[usize::from(child.step)].push(child));
}

#[inline]
fn each_child(nodes: &[Node], tree: &Tree, fields: &Fields, mut take: impl FnMut(Node)) -> u64 {
    let mut points = 0;
    for node in nodes {
        let (own, children) = node.open(fields);
        points += u64::from(own);
        match children {
            Children::Stored { row, places } => tree.row(row)[places].iter().copied().for_each(&mut take),
            Children::One(child) => take(child),
        }
    }
    points
}
