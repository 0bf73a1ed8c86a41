//! Picks the default ladder from among the shortest, whichever search found them.
//!
//! Without tiers that is a greedy walk, since neighbours are in code point order. With tiers it takes a pass for costs:
//! collect the steps of all shortest ladders level by level, then go through them backwards.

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
    stamp: u32,
    next: Word,
    cost: u64,
}

#[derive(Clone, Default)]
pub(crate) struct Chooser {
    goal: Word,
    has_tiers: bool,
    stamp: u32,
    choices: Vec<Choice>,
    queue: Vec<Word>,
    steps: Vec<(Word, Word)>,
}

impl Chooser {
    /// Sets the goal of the ladders to come. `tiers` are those of all the words, if they differ.
    pub fn aim(&mut self, goal: Word, tiers: Option<&[u8]>) {
        self.goal = goal;
        self.has_tiers = tiers.is_some();
        let Some(tiers) = tiers else { return };
        if self.choices.len() < tiers.len() || self.stamp == u32::MAX {
            // Zeroed memory costs nothing until it is touched.
            self.choices = zerocopy::FromZeros::new_vec_zeroed(tiers.len()).expect("out of memory");
            self.stamp = 0;
        }
        self.stamp += 1;
        self.choices[goal as usize] = Choice { stamp: self.stamp, next: goal, cost: 0 };
    }

    /// Appends the default ladder from `start`, which must be on the slope.
    #[inline(always)]
    pub fn descend(&mut self, start: Word, graph: Graph<'_>, tiers: &[u8], slope: &impl Slope, ladder: &mut Vec<Word>) {
        if self.has_tiers && self.choices[start as usize].stamp != self.stamp {
            let count = self.collect_steps(start, graph, slope);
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
    fn collect_steps(&mut self, start: Word, graph: Graph<'_>, slope: &impl Slope) -> usize {
        let Self { choices, queue, steps, .. } = self;
        let undecided = Choice { stamp: self.stamp, next: self.goal, cost: u64::MAX };
        choices[start as usize] = undecided;
        queue.clear();
        queue.push(start);
        let mut taken = 0;
        let mut kept = 0;
        while !queue.is_empty() {
            taken += 1;
            let descends = slope.after(taken);
            let level = kept;
            for word in queue.drain(..) {
                let neighbors = graph.of(word);
                if steps.len() < kept + neighbors.len() {
                    steps.resize(kept + neighbors.len(), (word, word));
                }
                // Few neighbours descend and no predictor can tell which, so all are written and some kept.
                let steps = &mut steps[..];
                for other in neighbors {
                    steps[kept] = (word, other);
                    kept += usize::from(descends(other));
                }
            }
            // The same goes for which of the words are new.
            queue.resize(kept - level, start);
            let mut queued = 0;
            for &(_, other) in &steps[level..kept] {
                let choice = &mut choices[other as usize];
                let is_new = choice.stamp != undecided.stamp;
                *choice = *select_unpredictable(is_new, &undecided, choice);
                queue[queued] = other;
                queued += usize::from(is_new);
            }
            queue.truncate(queued);
        }
        kept
    }

    /// Going backwards, a tie goes to the later step, which is the one first in order.
    fn choose_steps(&mut self, count: usize, tiers: &[u8]) {
        for &(word, next) in self.steps[..count].iter().rev() {
            let cost =
                self.choices[next as usize].cost.saturating_add(TIER_COSTS[usize::from(tiers[next as usize] % 4)]);
            let choice = &mut self.choices[word as usize];
            choice.next = select_unpredictable(cost <= choice.cost, next, choice.next);
            choice.cost = choice.cost.min(cost);
        }
    }
}
