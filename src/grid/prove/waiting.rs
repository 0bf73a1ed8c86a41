//! The nodes that the chosen letters lead to. Each waits for one step: a letter on a cell that has none yet.
//!
//! The nodes are in one stack, and those of a step are linked from the latest back. So going back on a choice costs
//! nothing, and the loops over new nodes are flat, with no branch for the processor to mistake.

use super::keys::Fields;
use super::tree::{Node, Room, Tree};

const NO_NODE: u32 = u32::MAX;

pub(super) struct Waiting {
    stack: Room,
    /// For each node of the stack, the one before it that waits for the same step.
    earlier: Vec<u32>,
    /// One for each number of chosen letters.
    levels: Vec<Level>,
}

#[derive(Clone)]
struct Level {
    /// Where the nodes are that the latest choice has added.
    fresh: std::ops::Range<usize>,
    /// For each step, the sum of the bounds of its nodes, and the latest of them.
    sums: Vec<u32>,
    latest: Vec<u32>,
}

impl Waiting {
    pub fn new(fields: &Fields) -> Self {
        let steps = fields.cells.len();
        let level = Level { fresh: 0..0, sums: vec![0; steps], latest: vec![NO_NODE; steps] };
        Self { stack: Room::default(), earlier: Vec::new(), levels: vec![level; fields.steps.len() + 1] }
    }

    /// Has only the children of `root` wait, after so many `chosen` letters. Returns its own points.
    pub fn start(&mut self, root: Node, chosen: usize, tree: &Tree, fields: &Fields) -> u64 {
        self.levels[chosen].sums.fill(0);
        self.levels[chosen].latest.fill(NO_NODE);
        self.stack.filled = 0;
        let points = tree.open_into(root, fields, &mut self.stack);
        self.add_up(0, chosen);
        points.into()
    }

    /// Has the children of a step's nodes wait, now that it is the last of those `chosen`. Returns the nodes' own points.
    #[inline(always)]
    pub fn follow(&mut self, step: usize, chosen: usize, tree: &Tree, fields: &Fields) -> u64 {
        let [before, now] = &mut self.levels[chosen - 1..=chosen] else { unreachable!("a range of two") };
        let open_steps = ..fields.steps[chosen].end;
        now.sums[open_steps].copy_from_slice(&before.sums[open_steps]);
        now.latest[open_steps].copy_from_slice(&before.latest[open_steps]);
        let (first, mut at, mut points) = (before.fresh.end, before.latest[step], 0);
        self.stack.filled = first;
        while at != NO_NODE {
            points += u64::from(tree.open_into(self.stack.nodes[at as usize], fields, &mut self.stack));
            at = self.earlier[at as usize];
        }
        self.add_up(first, chosen);
        points
    }

    #[inline(always)]
    fn add_up(&mut self, first: usize, chosen: usize) {
        let Level { fresh, sums, .. } = &mut self.levels[chosen];
        *fresh = first..self.stack.filled;
        let sums = &mut sums[..];
        for node in &self.stack.nodes[fresh.clone()] {
            sums[node.step()] = node.bound().saturating_add(sums[node.step()]);
        }
    }

    /// Links the fresh nodes to their steps. That is left until the bound has shown that some may be followed.
    pub fn file_by_step(&mut self, chosen: usize) {
        let Level { fresh, latest, .. } = &mut self.levels[chosen];
        let latest = &mut latest[..];
        self.earlier.truncate(fresh.start);
        let link = |(at, node): (usize, &Node)| std::mem::replace(&mut latest[node.step()], at as u32);
        self.earlier.extend(fresh.clone().zip(&self.stack.nodes[fresh.clone()]).map(link));
    }

    #[inline]
    pub fn sum(&self, chosen: usize, step: usize) -> u64 {
        self.levels[chosen].sums[step].into()
    }

    #[inline(always)]
    pub fn best_sum(&self, chosen: usize, cell: usize, fields: &Fields) -> u64 {
        self.levels[chosen].sums[fields.steps[cell].clone()].iter().fold(0, |best, &sum| sum.max(best)).into()
    }

    /// The most that the cells with no letter can bring. Each gets only one of its steps.
    #[inline(always)]
    pub fn bound(&self, chosen: usize, fields: &Fields) -> u64 {
        let mut bound = 0;
        for cell in chosen..fields.steps.len() {
            bound += self.best_sum(chosen, cell, fields);
        }
        bound
    }
}
