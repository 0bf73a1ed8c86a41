//! Where the fair ladders from a word end.
//!
//! A *fair* word is common, not avoided and fit to print. A fair ladder has only fair words, and no ladder over the
//! whole dictionary is shorter. One breadth-first search over the whole dictionary finds all that begin at a word.

use foldhash::HashMap;

use crate::budget::Meter;
use crate::ladder::search::graph::Graph;
use crate::ladder::search::network::Word;
use crate::{Budget, Result};

/// The far end of a fair ladder.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub word: Word,
    /// Whether no other ladder is as short.
    pub is_unique: bool,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    search: u32,
    distance: u32,
    /// Shortest ladders from the origin, counted up to 2.
    ways: u8,
    /// Whether one of them is fair.
    is_fair: bool,
}

pub(super) struct Reach<'a> {
    graph: Graph<'a>,
    fair: &'a [bool],
    most_steps: u32,
    visits: Vec<Visit>,
    searches: u32,
    /// For each origin that has been searched, the ends after one step, two steps and so on.
    known: HashMap<Word, Vec<Vec<End>>>,
    known_ends: usize,
    /// Neighbours looked at.
    pub work: usize,
    /// The most steps that a fair ladder has had.
    pub longest: u32,
}

impl<'a> Reach<'a> {
    pub fn new(graph: Graph<'a>, fair: &'a [bool], most_steps: u32) -> Self {
        let visits = vec![Visit::default(); fair.len()];
        Self {
            graph,
            fair,
            most_steps,
            visits,
            searches: 0,
            known: HashMap::default(),
            known_ends: 0,
            work: 0,
            longest: 0,
        }
    }

    /// The ends of the fair ladders of `steps` steps from `origin`.
    pub fn ends(&mut self, origin: Word, steps: u32, budget: &Budget) -> Result<&[End]> {
        const MOST_KNOWN_ENDS: usize = 1 << 24;
        if !self.known.contains_key(&origin) {
            if self.known_ends > MOST_KNOWN_ENDS {
                self.known.clear();
                self.known_ends = 0;
            }
            let levels = self.search(origin, &mut Meter::new(budget))?;
            self.longest = self.longest.max(levels.len() as u32);
            self.known_ends += levels.iter().map(Vec::len).sum::<usize>();
            self.known.insert(origin, levels);
        }
        Ok(self.known[&origin].get(steps as usize - 1).map_or(&[], Vec::as_slice))
    }

    fn search(&mut self, origin: Word, meter: &mut Meter) -> Result<Vec<Vec<End>>> {
        self.searches += 1;
        self.visits[origin as usize] = Visit { search: self.searches, distance: 0, ways: 1, is_fair: true };
        let mut level = vec![origin];
        let mut levels = Vec::new();
        for distance in 1..=self.most_steps {
            level = self.next_level(&level, distance, meter)?;
            let end = |&word: &Word| {
                let visit = self.visits[word as usize];
                visit.is_fair.then_some(End { word, is_unique: visit.ways == 1 })
            };
            let ends: Vec<End> = level.iter().filter_map(end).collect();
            if ends.is_empty() {
                break;
            }
            levels.push(ends);
        }
        Ok(levels)
    }

    fn next_level(&mut self, level: &[Word], distance: u32, meter: &mut Meter) -> Result<Vec<Word>> {
        let mut next = Vec::new();
        for &word in level {
            meter.step()?;
            let here = self.visits[word as usize];
            self.work += self.graph.of(word).len();
            for other in self.graph.of(word) {
                let there = &mut self.visits[other as usize];
                if there.search != self.searches {
                    *there = Visit { search: self.searches, distance, ways: 0, is_fair: false };
                    next.push(other);
                }
                if there.distance == distance {
                    there.ways = (there.ways + here.ways).min(2);
                    there.is_fair |= here.is_fair && self.fair[other as usize];
                }
            }
        }
        Ok(next)
    }
}
