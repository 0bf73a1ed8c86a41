//! Depth-first enumeration of the paths of an exact number of steps, which never steps where the end is out of reach.
//!
//! It holds one path, and has no recursion, so a path may be as long as the dictionary.
//!
//! Its distances are fixed, and so do not notice when the path itself has used up the way to the end. A walk that has
//! long found nothing therefore searches afresh around its own words, and backs out of a hopeless beginning.

use std::ops::Range;

use crate::budget::Meter;
use crate::ladder::search::graph::Graph;
use crate::ladder::search::network::{FAR, Word};
use crate::{Budget, Result};

/// A path with no steps to spare must get closer, one with one may also stay level, and any other may go anywhere.
const SLACKS: usize = 3;

#[derive(Clone)]
pub(crate) struct Walk<'a> {
    graph: Graph<'a>,
    /// From each word to the end.
    distances: Vec<u32>,
    taken: Vec<bool>,
    /// Where in `pool` a word's useful neighbours are for each slack, once they have been needed.
    useful: Vec<[(u32, u32); SLACKS]>,
    pool: Vec<Word>,
    steps: u32,
    path: Vec<Word>,
    /// For each word of the path, the part of `pool` that is still to be tried after it.
    untried: Vec<Range<u32>>,
    is_fresh: bool,
    /// Steps since the last path, or the last look for one.
    idle_steps: usize,
    meter: Meter,
}

impl<'a> Walk<'a> {
    /// Paths will end at the word whose distance is 0, and never step onto `barred`.
    pub fn new(graph: Graph<'a>, distances: Vec<u32>, barred: Word, budget: &Budget) -> Self {
        let mut taken = vec![false; distances.len()];
        taken[barred as usize] = true;
        let useful = vec![[(0, 0); SLACKS]; distances.len()];
        Self {
            graph,
            distances,
            taken,
            useful,
            pool: vec![0],
            steps: 0,
            path: Vec::new(),
            untried: Vec::new(),
            is_fresh: false,
            idle_steps: 0,
            meter: Meter::new(budget),
        }
    }

    pub fn distance(&self, word: Word) -> u32 {
        self.distances[word as usize]
    }

    /// The most steps that any path can have.
    pub fn reach(&self) -> usize {
        self.distances.iter().filter(|&&distance| distance != FAR).count() - 1
    }

    /// The current path, without the word that it ends at.
    pub fn path(&self) -> &[Word] {
        &self.path
    }

    /// Begins on the paths of `steps` steps from `word`. The paths before must have run out.
    pub fn start(&mut self, word: Word, steps: u32) {
        self.steps = steps;
        self.is_fresh = (1..=steps).contains(&self.distance(word));
        if self.is_fresh {
            self.push(word);
        }
    }

    /// Moves to the next path in code point order. Returns how many words at its start are as they were.
    #[inline]
    pub fn advance(&mut self) -> Result<Option<usize>> {
        let mut unchanged = if std::mem::take(&mut self.is_fresh) { 0 } else { usize::MAX };
        if unchanged == 0 && self.steps == 1 {
            return Ok(Some(0));
        }
        while let Some(untried) = self.untried.last_mut() {
            let Some(at) = untried.next() else {
                self.pop();
                continue;
            };
            let word = self.pool[at as usize];
            let left = self.steps - self.path.len() as u32;
            if self.taken[word as usize] || self.distances[word as usize] > left {
                continue;
            }
            self.meter.step()?;
            unchanged = unchanged.min(self.path.len());
            self.push(word);
            if left == 1 {
                self.idle_steps = 0;
                return Ok(Some(unchanged));
            }
            self.idle_steps += 1;
            if self.idle_steps > if cfg!(test) { 2 } else { self.distances.len() } {
                self.leave_dead_end();
            }
        }
        self.graph.check().map(|()| None)
    }

    #[inline]
    fn pop(&mut self) {
        self.untried.pop();
        if let Some(word) = self.path.pop() {
            self.taken[word as usize] = false;
        }
    }

    /// Backs up to the longest beginning of the path that may still reach the end.
    #[cold]
    fn leave_dead_end(&mut self) {
        self.idle_steps = 0;
        let lengths: Vec<usize> = (1..=self.path.len()).collect();
        let hopeful = lengths.partition_point(|&length| self.is_hopeful(length));
        while self.path.len() > hopeful {
            self.pop();
        }
    }

    /// Whether, after the first `length` words of the path, the end is in reach and enough words lie on the way.
    fn is_hopeful(&self, length: usize) -> bool {
        let mut is_seen = self.taken.clone();
        for &word in &self.path[length..] {
            is_seen[word as usize] = false;
        }
        let steps_left = self.steps + 1 - length as u32;
        let mut level = vec![self.path[length - 1]];
        let mut words_on_the_way = 0;
        let mut reaches_end = false;
        for left in (0..steps_left).rev() {
            for word in std::mem::take(&mut level) {
                for other in self.graph.of(word).filter(|&other| self.distance(other) <= left) {
                    if self.distance(other) == 0 {
                        reaches_end = true;
                    } else if !std::mem::replace(&mut is_seen[other as usize], true) {
                        level.push(other);
                    }
                }
            }
            words_on_the_way += level.len() as u32;
        }
        reaches_end && words_on_the_way + 1 >= steps_left
    }

    #[inline]
    fn push(&mut self, word: Word) {
        let left = self.steps - self.path.len() as u32;
        let untried = if left == 1 { 0..0 } else { self.useful_neighbors(word, left) };
        self.taken[word as usize] = true;
        self.path.push(word);
        self.untried.push(untried);
    }

    #[inline]
    fn useful_neighbors(&mut self, word: Word, left: u32) -> Range<u32> {
        let slack = ((left - self.distance(word)) as usize).min(SLACKS - 1);
        let (start, end) = &mut self.useful[word as usize][slack];
        if *start == 0 {
            let bound = if slack == SLACKS - 1 { FAR } else { left };
            *start = self.pool.len() as u32;
            self.pool.extend(self.graph.of(word).filter(|&other| (1..bound).contains(&self.distances[other as usize])));
            *end = self.pool.len() as u32;
        }
        *start..*end
    }
}
