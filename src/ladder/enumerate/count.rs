//! Counting shortest ladders. The ways to reach a word are the sum of the ways to reach its neighbours one step nearer
//! the start. Every step gets closer to the goal, so no word can come twice.

use std::fmt::{self, Display};

use foldhash::HashMap;
use num_bigint::BigUint;

use crate::ladder::search::choose::Slope;
use crate::ladder::search::network::{Puzzle, Word};
use crate::{Budget, Result};

/// A number of ladders, exact at any size. It displays in decimal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    pub(crate) fn if_any(self) -> Option<Self> {
        (self.0 != BigUint::ZERO).then_some(self)
    }
}

impl Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// The number of ways down `slope`, on which the goal must have a level to itself.
pub(crate) fn descents(puzzle: &Puzzle<'_>, slope: &impl Slope, budget: &Budget) -> Result<Count> {
    let mut level = HashMap::<Word, BigUint>::from_iter([(puzzle.from, 1u8.into())]);
    let mut next = HashMap::<Word, BigUint>::default();
    let mut taken = 0;
    while !level.is_empty() && !level.contains_key(&puzzle.to) {
        budget.check()?;
        taken += 1;
        let descends = slope.after(taken);
        for (word, ways) in level.drain() {
            for other in puzzle.network.forward.of(word).filter(|&other| descends(other)) {
                *next.entry(other).or_default() += &ways;
            }
        }
        std::mem::swap(&mut level, &mut next);
    }
    puzzle.network.check()?;
    Ok(Count(level.remove(&puzzle.to).unwrap_or_default()))
}

/// The walks that reach the goal in exactly `steps`, and not before.
pub(crate) struct OnTime {
    pub distances: Vec<u32>,
    pub steps: u32,
}

impl Slope for OnTime {
    fn after(&self, taken: u32) -> impl Fn(Word) -> bool {
        let left = self.steps - taken;
        move |word| (left.min(1)..=left).contains(&self.distances[word as usize])
    }
}
