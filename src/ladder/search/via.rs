//! The shortest ladder through a given word, when the shortest ladders to it and from it share another.
//!
//! That is a flow problem: send two units from the middle word, one to each end, through words that carry one unit
//! each, at least cost. The first unit takes the first half as it is, and the second may undo some of its steps
//! (Suurballe, "Disjoint Paths in a Network", 1974). Each word has an entrance and an exit, to limit what it carries.
//!
//! A step costs only what it wastes against a word's *height*, its distance from the middle. So no cost is negative,
//! and Dijkstra's search, backwards from the goal, stays close to the shortest ladders.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use foldhash::HashMap;

use super::network::{FAR, Network, Puzzle, Word};
use crate::budget::Meter;
use crate::index::WordId;
use crate::{Budget, Result};

/// A word to pass through, and its distances, which serve every puzzle that shares it.
#[derive(Clone)]
pub(crate) struct Middle {
    id: WordId,
    after: Arc<[u32]>,
    /// Absent if every move can be undone, which makes them the same.
    before: Option<Arc<[u32]>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Door {
    Entrance(Word),
    Exit(Word),
}

impl Door {
    fn word(self) -> Word {
        let (Self::Entrance(word) | Self::Exit(word)) = self;
        word
    }
}

/// A door in the queue of Dijkstra's search. They are ordered by these fields in turn: of equally cheap doors the
/// lowest is first, which heads straight for the middle.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    cost: u32,
    height: u32,
    door: Door,
}

impl Middle {
    pub fn new(network: &Network<'_>, via: Word, budget: &Budget) -> Result<Self> {
        let along = |graph| network.distances(graph, via, None, budget).map(Arc::from);
        let before = (!network.is_reversible).then(|| along(network.backward)).transpose()?;
        Ok(Self { id: network.words.first + via, after: along(network.forward)?, before })
    }

    pub fn is(&self, network: &Network<'_>, via: Word) -> bool {
        self.id == network.words.first + via
    }

    /// The shortest ladder with no repeat, given the shortest `first` half, to the middle, and `second`, from it.
    pub fn untangle(
        &self,
        puzzle: &Puzzle<'_>,
        first: &[Word],
        second: &[Word],
        budget: &Budget,
    ) -> Result<Option<Vec<Word>>> {
        let via = second[0];
        let onward = self.route_second_unit(puzzle, first, second, budget)?;
        puzzle.network.check()?;
        let mut here = Door::Exit(via);
        if !onward.contains_key(&here) {
            return Ok(None);
        }
        let mut fed_by: HashMap<Word, Word> = first.windows(2).map(|pair| (pair[0], pair[1])).collect();
        while let Some(&next) = onward.get(&here) {
            if let (Door::Exit(feeder), Door::Entrance(word)) = (here, next) {
                if feeder == word {
                    fed_by.remove(&word)
                } else {
                    fed_by.insert(word, feeder)
                };
            }
            here = next;
        }
        let back_from = |end| std::iter::successors(Some(end), |word| fed_by.get(word).copied()).take(fed_by.len() + 1);
        let mut ladder: Vec<Word> = back_from(puzzle.from).collect();
        let second_half: Vec<Word> = back_from(puzzle.to).collect();
        ladder.extend(second_half.into_iter().rev().skip(1));
        Ok(Some(ladder))
    }

    /// For each door that the search has settled, the next on its cheapest way to the goal.
    fn route_second_unit(
        &self,
        puzzle: &Puzzle<'_>,
        first: &[Word],
        second: &[Word],
        budget: &Budget,
    ) -> Result<HashMap<Door, Door>> {
        let places: HashMap<Word, usize> = first.iter().copied().zip(0..).collect();
        // The ends may be words that no ladder can pass through, and so have no distance.
        let height = |word: Word| match word {
            _ if word == puzzle.from => first.len() as u32 - 1,
            _ if word == puzzle.to => second.len() as u32 - 1,
            _ => self.after[word as usize].min(self.before.as_ref().map_or(FAR, |before| before[word as usize])),
        };
        let goal = Door::Exit(puzzle.to);
        let mut onward = HashMap::default();
        let mut costs = HashMap::from_iter([(goal, 0)]);
        let mut queue = BinaryHeap::from([Reverse(Waiting { cost: 0, height: 0, door: goal })]);
        let mut meter = Meter::new(budget);
        let middle = Door::Exit(second[0]);
        while let Some(Reverse(Waiting { cost, door: here, .. })) = queue.pop()
            && here != middle
        {
            meter.step()?;
            if cost > costs[&here] {
                continue;
            }
            let mut reach = |door: Door, waste: u32| {
                if costs.get(&door).is_none_or(|&known| cost + waste < known) {
                    costs.insert(door, cost + waste);
                    onward.insert(door, here);
                    queue.push(Reverse(Waiting { cost: cost + waste, height: height(door.word()), door }));
                }
            };
            match here {
                Door::Exit(word) => match places.get(&word) {
                    None => reach(Door::Entrance(word), 0),
                    Some(0) => {}
                    Some(place) => reach(Door::Entrance(first[place - 1]), 0),
                },
                Door::Entrance(word) => {
                    let present_feeder = places.get(&word).map(|place| first[place + 1]);
                    if present_feeder.is_some() {
                        reach(Door::Exit(word), 0);
                    }
                    for feeder in self.feeders(&puzzle.network, word).filter(|&other| Some(other) != present_feeder) {
                        reach(Door::Exit(feeder), (height(feeder) + 1).saturating_sub(height(word)));
                    }
                }
            }
        }
        Ok(onward)
    }

    /// The words from which a unit may step to `word`. If moves add but do not remove, or the reverse, the two halves
    /// can meet only among words of the middle's own length, where every move can be undone. So one graph serves both.
    fn feeders(&self, network: &Network<'_>, word: Word) -> impl Iterator<Item = Word> {
        let in_second_half = network.backward.of(word).filter(|&other| self.after[other as usize] != FAR);
        let in_first_half = self
            .before
            .iter()
            .flat_map(move |before| network.forward.of(word).filter(|&other| before[other as usize] != FAR));
        in_second_half.chain(in_first_half)
    }
}
