//! Breadth-first search from both ends at once, always growing the smaller frontier.
//!
//! A search goes outwards a level at a time, so the first way that it finds is a shortest one. Two searches that meet
//! in the middle each go half as deep, and so reach far fewer words. The level on which they meet is finished, so that
//! every shortest ladder is known.

use super::search::marks::{Marks, Meeting};
use super::search::network::{Puzzle, Word};
use super::watch::{Side, Step};
use crate::budget::Observer;
use crate::{Budget, Result};

/// The memory of the search, which serves one puzzle after another.
#[derive(Clone, Default)]
pub(crate) struct Bfs {
    marks: Marks,
    /// The words that each side reached last, and their distance from its end.
    frontiers: [Vec<Word>; 2],
    depths: [u32; 2],
    next_level: Vec<Word>,
    /// The words of the start's side that are next to the goal's.
    meetings: Vec<Word>,
    /// Neighbours looked at, over all searches.
    pub work: usize,
    /// Whether only the start's side grows, to show what the other saves.
    pub is_one_way: bool,
}

impl Bfs {
    /// The shortest ladders of `puzzle`, if it has any.
    pub(super) fn search<'a>(
        &mut self,
        puzzle: &Puzzle<'a>,
        budget: &Budget,
        observer: &mut impl Observer<Step<'a>>,
    ) -> Result<Option<Meeting<'_>>> {
        self.start(puzzle, observer);
        while self.meetings.is_empty() && puzzle.from != puzzle.to {
            budget.check()?;
            let goal_is_smaller = self.frontiers[Side::Goal].len() < self.frontiers[Side::Start].len();
            let side = if goal_is_smaller && !self.is_one_way { Side::Goal } else { Side::Start };
            observer.see(|| Step::Turn { side });
            if self.frontiers[side].is_empty() {
                return puzzle.network.check().map(|()| None);
            }
            self.grow(side, puzzle, observer);
        }
        Ok(Some(self.marks.join_sides(puzzle, self.depths, &mut self.meetings, &mut self.next_level)))
    }

    /// Takes one side a level further.
    fn grow<'a>(&mut self, side: Side, puzzle: &Puzzle<'a>, observer: &mut impl Observer<Step<'a>>) {
        let network = &puzzle.network;
        let graph = if side == Side::Start { network.forward } else { network.backward };
        let depth = self.depths[side] + 1;
        let this_level = self.marks.level(side, depth);
        let other_frontier = self.marks.level(side.other(), self.depths[side.other()]);
        for &word in &self.frontiers[side] {
            observer.see(|| Step::Visit { word: network.words.text(word) });
            let neighbors = graph.of(word);
            self.work = self.work.wrapping_add(neighbors.len());
            for neighbor in neighbors {
                if self.marks.is_on(neighbor, other_frontier) {
                    self.meetings.push(if side == Side::Start { word } else { neighbor });
                    observer.see(|| Step::met(side, network.words.text(word), network.words.text(neighbor)));
                } else if !self.marks.is_unseen(neighbor) {
                    observer.see(|| Step::Known { word: network.words.text(neighbor) });
                } else if network.is_open(neighbor) {
                    self.marks.put(neighbor, this_level);
                    self.next_level.push(neighbor);
                    observer.see(|| Step::Reached { side, depth, word: network.words.text(neighbor) });
                }
            }
        }
        if self.meetings.is_empty() {
            std::mem::swap(&mut self.frontiers[side], &mut self.next_level);
            self.depths[side] = depth;
        }
        self.next_level.clear();
    }

    fn start<'a>(&mut self, puzzle: &Puzzle<'a>, observer: &mut impl Observer<Step<'a>>) {
        self.marks.forget(puzzle.network.words.len());
        self.meetings.clear();
        self.depths = [0, 0];
        for (side, end) in [(Side::Start, puzzle.from), (Side::Goal, puzzle.to)] {
            self.marks.put(end, self.marks.level(side, 0));
            self.frontiers[side].clear();
            self.frontiers[side].push(end);
            observer.see(|| Step::Reached { side, depth: 0, word: puzzle.network.words.text(end) });
        }
    }
}
