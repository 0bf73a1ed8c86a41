//! Depth-first enumeration of the paths of an exact number of steps, which never steps where the end is out of reach.
//!
//! It holds one path, and has no recursion, so a path may be as long as the dictionary.

use std::ops::Range;

use super::network::{FAR, Word};
use crate::budget::Meter;
use crate::index::graph::Adjacency;
use crate::{Budget, Result};

/// A path with no steps to spare must get closer, one with one may also stay level, and any other may go anywhere.
const SLACKS: usize = 3;

#[derive(Clone)]
pub(super) struct Walk<'a> {
    graph: Adjacency<'a>,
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
    meter: Meter,
}

impl<'a> Walk<'a> {
    /// Paths will end at the word whose distance is 0, and never step onto `barred`.
    pub fn new(graph: Adjacency<'a>, distances: Vec<u32>, barred: Word, budget: &Budget) -> Self {
        let mut taken = vec![false; distances.len()];
        taken[barred as usize] = true;
        let useful = vec![[(0, 0); SLACKS]; distances.len()];
        let (pool, path, untried, meter) = (vec![0], Vec::new(), Vec::new(), Meter::new(budget));
        Self { graph, distances, taken, useful, pool, steps: 0, path, untried, is_fresh: false, meter }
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
                self.untried.pop();
                self.taken[self.path.pop().unwrap_or_default() as usize] = false;
                continue;
            };
            let (word, left) = (self.pool[at as usize], self.steps - self.path.len() as u32);
            if self.taken[word as usize] || self.distances[word as usize] > left {
                continue;
            }
            self.meter.step()?;
            unchanged = unchanged.min(self.path.len());
            self.push(word);
            if left == 1 {
                return Ok(Some(unchanged));
            }
        }
        Ok(None)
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
