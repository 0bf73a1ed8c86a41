//! What the breadth-first search knows of each word: which side has reached it, and after how many steps.
//!
//! Clearing a mark for every word would cost more than most searches. So each search has a number, higher than any
//! before, and a mark with an older number counts as none.

use super::choose::Slope;
use super::network::{FAR, Puzzle, Word};
use crate::ladder::watch::Side;

/// A search's number, a side and a depth, from the high bits down. One comparison tests all three.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Level(u64);

#[derive(Clone, Default)]
pub(crate) struct Marks {
    levels: Vec<u64>,
    search: u32,
}

impl Marks {
    /// Begins a search among `words` words, all unseen.
    pub fn forget(&mut self, words: usize) {
        if self.levels.len() < words || self.search == u32::MAX >> 1 {
            self.levels = vec![0; words.max(self.levels.len())];
            self.search = 0;
        }
        self.search += 1;
    }

    #[inline]
    pub fn level(&self, side: Side, depth: u32) -> Level {
        Level(u64::from(self.search) << 33 | (side as u64) << 32 | u64::from(depth))
    }

    #[inline]
    pub fn is_unseen(&self, word: Word) -> bool {
        self.levels[word as usize] < self.level(Side::Start, 0).0
    }

    #[inline]
    pub fn is_on(&self, word: Word, level: Level) -> bool {
        self.levels[word as usize] == level.0
    }

    #[inline]
    pub fn put(&mut self, word: Word, level: Level) {
        self.levels[word as usize] = level.0;
    }

    /// Hands to the goal's side each word of the start's that lies on a shortest ladder, going back a level at a time
    /// from those where the sides met. That leaves one slope all the way down. `earlier` is only room to work in.
    pub fn join_sides(
        &mut self,
        puzzle: &Puzzle<'_>,
        depths: [u32; 2],
        meetings: &mut Vec<Word>,
        earlier: &mut Vec<Word>,
    ) -> Meeting<'_> {
        let steps = depths[Side::Start] + depths[Side::Goal] + u32::from(puzzle.from != puzzle.to);
        for depth in (0..=depths[Side::Start]).rev() {
            let level_before = self.level(Side::Start, depth.wrapping_sub(1));
            for word in meetings.drain(..) {
                if self.is_on(word, self.level(Side::Start, depth)) {
                    self.put(word, self.level(Side::Goal, steps - depth));
                    earlier.extend(puzzle.network.backward.of(word).filter(|&other| self.is_on(other, level_before)));
                }
            }
            std::mem::swap(meetings, earlier);
        }
        Meeting { marks: self, steps }
    }
}

/// The shortest ladders of the latest search.
pub(crate) struct Meeting<'s> {
    marks: &'s Marks,
    pub steps: u32,
}

impl Meeting<'_> {
    /// The steps to the goal from each word of a shortest ladder. Every other word is far.
    pub fn distances(&self, puzzle: &Puzzle<'_>) -> Vec<u32> {
        let mut distances = vec![FAR; puzzle.network.words.len()];
        distances[puzzle.from as usize] = self.steps;
        let mut level = vec![puzzle.from];
        for taken in 1..=self.steps {
            let descends = self.after(taken);
            for word in std::mem::take(&mut level).into_iter().flat_map(|word| puzzle.network.forward.of(word)) {
                if descends(word) && distances[word as usize] == FAR {
                    distances[word as usize] = self.steps - taken;
                    level.push(word);
                }
            }
        }
        distances
    }
}

impl Slope for Meeting<'_> {
    #[inline]
    fn after(&self, taken: u32) -> impl Fn(Word) -> bool {
        let level = self.marks.level(Side::Goal, self.steps.wrapping_sub(taken));
        move |word| self.marks.is_on(word, level)
    }
}
