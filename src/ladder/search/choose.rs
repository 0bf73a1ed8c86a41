//! Picks the default ladder from among the shortest, whichever search found them.
//!
//! Without tiers that is a greedy walk, since neighbours are in code point order. With tiers it takes a pass for costs:
//! collect the steps of all shortest ladders level by level, then go through them backwards. The same steps also give the
//! number of ladders.

use std::hint::select_unpredictable;

use super::graph::Graph;
use super::network::Word;

/// The way downhill from one word to a goal.
pub(crate) trait Slope {
    /// A test for whether a step to a word, as step number `taken` of a ladder, keeps that ladder on its way.
    fn after(&self, taken: u32) -> impl Fn(Word) -> bool;
}

/// One rare word costs more than any number of standard ones.
const TIER_COSTS: [u64; 4] = [0, 1, 1 << 32, 1 << 32];

/// The best way on from a word. It holds for every ladder to the same goal.
#[derive(Clone, Copy, zerocopy::FromZeros)]
struct Choice {
    next: Word,
    /// When counting, the number of ways on.
    cost: u64,
}

/// A step from one word to another, as one number, which takes only one store.
#[derive(Clone, Copy)]
struct Step(u64);

impl Step {
    #[inline]
    fn new(from: Word, to: Word) -> Self {
        Self(u64::from(from) << Word::BITS | u64::from(to))
    }

    #[inline]
    fn from(self) -> usize {
        (self.0 >> Word::BITS) as usize
    }

    #[inline]
    fn to(self) -> usize {
        self.0 as Word as usize
    }
}

#[derive(Clone, Default)]
pub(crate) struct Chooser {
    goal: Word,
    has_tiers: bool,
    stamp: u32,
    /// A word's choice is for the present goal if it has the present stamp.
    stamps: Vec<u32>,
    choices: Vec<Choice>,
    /// The words of each level, one level after another.
    queue: Vec<Word>,
    steps: Vec<Step>,
}

impl Chooser {
    /// Sets the goal of the ladders to come. `tiers` are those of all the words, if they differ.
    pub fn aim(&mut self, goal: Word, tiers: Option<&[u8]>) {
        self.goal = goal;
        self.has_tiers = tiers.is_some();
        tiers.inspect(|tiers| self.forget_choices(tiers.len(), 0));
    }

    /// Sets the goal of the counts to come, among so many `words`.
    pub fn aim_to_count(&mut self, goal: Word, words: usize) {
        self.goal = goal;
        self.forget_choices(words, 1);
    }

    fn forget_choices(&mut self, words: usize, cost_of_the_goal: u64) {
        if self.choices.len() < words || self.stamp == u32::MAX {
            // Zeroed memory costs nothing until it is touched.
            self.choices = zerocopy::FromZeros::new_vec_zeroed(words).expect("out of memory");
            self.stamps = vec![0; words];
            self.queue = vec![0; words + 1];
            self.stamp = 0;
        }
        self.stamp += 1;
        self.stamps[self.goal as usize] = self.stamp;
        self.choices[self.goal as usize] = Choice { next: self.goal, cost: cost_of_the_goal };
    }

    /// The number of shortest ladders from `start`, which must be on the slope, unless they are too many for 64 bits.
    pub fn count(&mut self, start: Word, graph: Graph<'_>, slope: &impl Slope) -> Option<u64> {
        if self.stamps[start as usize] != self.stamp {
            let steps = self.collect_steps(start, graph, slope, 0);
            for step in self.steps[..steps].iter().rev() {
                let ways = self.choices[step.to()].cost;
                self.choices[step.from()].cost = ways.saturating_add(self.choices[step.from()].cost);
            }
        }
        Some(self.choices[start as usize].cost).filter(|&ways| ways < u64::MAX)
    }

    /// Appends the default ladder from `start`, which must be on the slope.
    #[inline(always)]
    pub fn descend(&mut self, start: Word, graph: Graph<'_>, tiers: &[u8], slope: &impl Slope, ladder: &mut Vec<Word>) {
        if self.has_tiers && self.stamps[start as usize] != self.stamp {
            let count = self.collect_steps(start, graph, slope, u64::MAX);
            self.choose_steps(count, tiers);
        }
        let mut word = start;
        let mut taken = 0;
        ladder.push(word);
        while word != self.goal {
            taken += 1;
            word = if self.has_tiers {
                self.choices[word as usize].next
            } else {
                let descends = slope.after(taken);
                graph.of(word).find(|&other| descends(other)).unwrap_or(self.goal)
            };
            ladder.push(word);
        }
    }

    /// Stops at words whose choice an earlier ladder has settled. Returns how many of `steps` it has filled.
    fn collect_steps(&mut self, start: Word, graph: Graph<'_>, slope: &impl Slope, first_cost: u64) -> usize {
        let Self { goal, stamp, ref mut stamps, ref mut choices, ref mut queue, ref mut steps, .. } = *self;
        stamps[start as usize] = stamp;
        let (stamps, choices, queue) = (&mut stamps[..], &mut choices[..], &mut queue[..]);
        queue[0] = start;
        let (mut level, mut taken, mut kept) = (0..1, 0, 0);
        while !level.is_empty() {
            taken += 1;
            let descends = slope.after(taken);
            let first_step = kept;
            for &word in &queue[level.clone()] {
                choices[word as usize] = Choice { next: goal, cost: first_cost };
                let neighbors = graph.of(word);
                if steps.len() < kept + neighbors.len() {
                    steps.resize(kept + neighbors.len(), Step(0));
                }
                // Few neighbours descend and no predictor can tell which, so all are written and some kept.
                let steps = &mut steps[..];
                for other in neighbors {
                    steps[kept] = Step::new(word, other);
                    kept += usize::from(descends(other));
                }
            }
            // The same goes for which of the words are new.
            level.start = level.end;
            for step in &steps[first_step..kept] {
                queue[level.end] = step.to() as Word;
                level.end += usize::from(std::mem::replace(&mut stamps[step.to()], stamp) != stamp);
            }
        }
        kept
    }

    /// Going backwards, a tie goes to the later step, which is the one first in order.
    fn choose_steps(&mut self, count: usize, tiers: &[u8]) {
        for step in self.steps[..count].iter().rev() {
            let cost = self.choices[step.to()].cost.saturating_add(TIER_COSTS[usize::from(tiers[step.to()] % 4)]);
            let choice = &mut self.choices[step.from()];
            choice.next = select_unpredictable(cost <= choice.cost, step.to() as Word, choice.next);
            choice.cost = choice.cost.min(cost);
        }
    }
}
