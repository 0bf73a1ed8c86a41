//! Breadth-first search from both ends at once, always growing the smaller frontier.
//!
//! The level on which the two sides meet is finished, so that every shortest ladder is known. The start's side is then
//! relabelled with distances to the goal, which leaves one [`Slope`] all the way down.

use super::choose::Slope;
use super::network::{Puzzle, Word};
use crate::budget::Observer;
use crate::{Budget, Result};

/// What an observer of the search sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event<'a> {
    /// A word joins a frontier. Side 0 grows from the start, and side 1 from the goal.
    Reached { side: usize, depth: u32, word: &'a str },
    /// A word of the start's side proves to be next to one of the goal's.
    Met(&'a str, &'a str),
}

const START: usize = 0;
const GOAL: usize = 1;

/// A search's stamp, plus its side, over the distance from that side's end. Old stamps need no clearing.
type Mark = u64;

fn mark(stamp: u32, side: usize, depth: u32) -> Mark {
    (u64::from(stamp) + side as u64) << 32 | u64::from(depth)
}

#[derive(Clone, Default)]
pub(super) struct TwoWay {
    marks: Vec<Mark>,
    stamp: u32,
    frontiers: [Vec<Word>; 2],
    next: Vec<Word>,
    /// The words of the start's side that are known to lie on a shortest ladder, a level at a time.
    on_ladders: Vec<Word>,
    /// Neighbours looked at, over all searches.
    pub work: usize,
}

/// The shortest ladders of the latest search.
pub(super) struct Meeting<'s> {
    marks: &'s [Mark],
    stamp: u32,
    pub steps: u32,
}

impl Slope for Meeting<'_> {
    #[inline]
    fn after(&self, taken: u32) -> impl Fn(Word) -> bool {
        let wanted = mark(self.stamp, GOAL, self.steps.wrapping_sub(taken));
        move |word| self.marks[word as usize] == wanted
    }
}

impl TwoWay {
    pub fn search<'a, O: Observer<Event<'a>>>(
        &mut self,
        Puzzle { network, from, to }: &Puzzle<'a>,
        budget: &Budget,
        observer: &mut O,
    ) -> Result<Option<Meeting<'_>>> {
        let stamp = self.fresh_stamp(network.words.len());
        let Self { marks, frontiers, next, on_ladders, work, .. } = self;
        for (side, end) in [(START, *from), (GOAL, *to)] {
            marks[end as usize] = mark(stamp, side, 0);
            frontiers[side].clear();
            frontiers[side].push(end);
            observer.see(Event::Reached { side, depth: 0, word: network.words.text(end) });
        }
        on_ladders.clear();
        let mut depths = [0, 0];
        while on_ladders.is_empty() && from != to {
            budget.check()?;
            let side = usize::from(frontiers[GOAL].len() < frontiers[START].len());
            if frontiers[side].is_empty() {
                return Ok(None);
            }
            let adjacency = [network.forward, network.backward][side];
            let (own, facing) = (mark(stamp, side, depths[side] + 1), mark(stamp, 1 - side, depths[1 - side]));
            for &word in &frontiers[side] {
                *work += adjacency.of(word).len();
                for other in adjacency.of(word) {
                    let seen = &mut marks[other as usize];
                    if *seen == facing {
                        let (near, far) = if side == START { (word, other) } else { (other, word) };
                        on_ladders.push(near);
                        if O::WATCHING {
                            observer.see(Event::Met(network.words.text(near), network.words.text(far)));
                        }
                    } else if *seen < mark(stamp, START, 0) && network.is_open(other) {
                        *seen = own;
                        next.push(other);
                        if O::WATCHING {
                            observer.see(Event::Reached { side, depth: own as u32, word: network.words.text(other) });
                        }
                    }
                }
            }
            std::mem::swap(&mut frontiers[side], next);
            next.clear();
            depths[side] += u32::from(on_ladders.is_empty());
        }

        let steps = depths[START] + depths[GOAL] + u32::from(from != to);
        for depth in (0..=depths[START]).rev() {
            for word in on_ladders.drain(..) {
                if std::mem::replace(&mut marks[word as usize], mark(stamp, GOAL, steps - depth))
                    == mark(stamp, START, depth)
                {
                    let before = mark(stamp, START, depth.wrapping_sub(1));
                    next.extend(network.backward.of(word).filter(|&other| marks[other as usize] == before));
                }
            }
            std::mem::swap(on_ladders, next);
        }
        Ok(Some(Meeting { marks, stamp, steps }))
    }

    fn fresh_stamp(&mut self, words: usize) -> u32 {
        if self.marks.len() < words || self.stamp >= u32::MAX - 4 {
            (self.marks, self.stamp) = (vec![0; words.max(self.marks.len())], 0);
        }
        self.stamp += 2;
        self.stamp
    }
}
