//! Breadth-first search towards 256 goals at once, with a bit for each, over a compact copy of part of a network.

use super::search::graph::Graph;
use super::search::network::{FAR, Network, Word};
use crate::budget::Meter;
use crate::index::adjacency::{Adjacency, AdjacencyLists};
use crate::{Budget, Result};

pub(super) const GOALS: usize = 256;

/// A bit for each goal.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Goals(pub [u64; GOALS / 64]);

impl Goals {
    fn only(goal: usize) -> Self {
        Self(std::array::from_fn(|at| u64::from(at == goal / 64) << (goal % 64)))
    }
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|at| self.0[at] | other.0[at]);
    }

    #[inline(always)]
    fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) == 0
    }

    pub fn first(&self) -> Option<usize> {
        self.0.iter().position(|&bits| bits != 0).map(|at| 64 * at + self.0[at].trailing_zeros() as usize)
    }
}

/// The open words from which some goals can be reached, renumbered so that they are dense in the cache. They are in
/// order of their number of neighbours, which makes the length of a flood's inner loop predictable.
pub(super) struct Region {
    /// The network's number for each word of the region.
    pub members: Vec<Word>,
    /// The region's number, plus one, for each word of the network.
    numbers: Vec<u32>,
    /// Still in code point order.
    pub forward: AdjacencyLists,
    /// Nothing if it is the same, as it is when every move can be taken back.
    backward: Option<AdjacencyLists>,
    pub tiers: Vec<u8>,
}

impl Region {
    /// The goals must be distinct.
    pub fn around(network: &Network<'_>, goals: impl Iterator<Item = Word>, budget: &Budget) -> Result<Self> {
        let mut members: Vec<Word> = goals.filter(|&goal| network.is_open(goal)).collect();
        let mut numbers = vec![0u32; network.words.len()];
        members.iter().for_each(|&word| numbers[word as usize] = 1);
        let mut by_degree = Vec::new();
        let mut meter = Meter::new(budget);
        let mut next = 0;
        // Neighbours that are not stored are slow to find, so this loop, which heeds the budget, asks for them all.
        while let Some(&word) = members.get(next) {
            meter.step()?;
            let degree = network.forward.of(word).len();
            by_degree.resize(by_degree.len().max(degree + 1), Vec::new());
            by_degree[degree].push(word);
            next += 1;
            let fresh =
                |&other: &Word| network.is_open(other) && std::mem::replace(&mut numbers[other as usize], 1) == 0;
            members.extend(network.backward.of(word).filter(fresh));
        }
        let members = by_degree.concat();
        members.iter().zip(1..).for_each(|(&word, number)| numbers[word as usize] = number);
        let renumber = |graph: Graph<'_>| {
            AdjacencyLists::build(members.len(), |word, list| {
                list.extend(
                    graph.of(members[word as usize]).filter_map(|other| numbers[other as usize].checked_sub(1)),
                );
            })
        };
        let forward = renumber(network.forward);
        let backward = (!network.is_reversible).then(|| renumber(network.backward));
        let tiers = members.iter().map(|&word| network.words.tiers[word as usize]).collect();
        Ok(Self { members, numbers, forward, backward, tiers })
    }

    /// Ranks the words so that those of similar rank are close together, and about as far from any other word. A flood
    /// towards such goals is over in fewer levels. The order is that of a breadth-first search from the busiest word.
    pub fn ranks(&self) -> Vec<u32> {
        let mut ranks = vec![FAR; self.members.len()];
        let mut queue = Vec::from_iter(self.members.len().checked_sub(1).map(|busiest| busiest as Word));
        let mut next = 0;
        queue.iter().for_each(|&word| ranks[word as usize] = 0);
        while let Some(&word) = queue.get(next) {
            next += 1;
            for other in self.backward().of(word) {
                if ranks[other as usize] == FAR {
                    ranks[other as usize] = queue.len() as u32;
                    queue.push(other);
                }
            }
        }
        ranks
    }

    fn backward(&self) -> Adjacency<'_> {
        self.backward.as_ref().unwrap_or(&self.forward).view()
    }

    pub fn number(&self, word: Word) -> Option<Word> {
        self.numbers.get(word as usize)?.checked_sub(1)
    }
}

#[derive(Default)]
pub(super) struct Flood {
    /// The goals that each word is known to reach.
    seen: Vec<Goals>,
    /// A 1 for each word that has yet to reach some goal, and for each that the next level should look at.
    unfinished: Vec<u8>,
    candidates: Vec<u8>,
    /// The words of the latest level, and the goals that are new to each.
    words: Vec<Word>,
    fresh: Vec<Goals>,
}

impl Flood {
    /// Calls `visit` with each distance from 0 up, the words that are that far from some of the distinct `goals`, and
    /// those goals.
    ///
    /// A word gathers from its neighbours, which keeps the sum in a register. While the level is small, only the words
    /// next to it do so; after that, finding those words costs more than letting all the unfinished ones try.
    #[inline(always)]
    pub fn run(
        &mut self,
        region: &Region,
        goals: &[Word],
        budget: &Budget,
        mut visit: impl FnMut(u32, &[Word], &[Goals]),
    ) -> Result<()> {
        let forward = region.forward.view();
        let backward = region.backward();
        let size = region.members.len();
        let Self { seen, unfinished, candidates, words, fresh } = self;
        refill(seen, size, Goals::default());
        refill(unfinished, size, 1);
        refill(candidates, size.next_multiple_of(8), 0);
        words.resize(size + 1, 0);
        fresh.resize(size + 1, Goals::default());
        let seen = &mut seen[..];
        let words = &mut words[..];
        let fresh = &mut fresh[..];
        let mut all = Goals::default();
        let mut reached = goals.len();
        for (number, &goal) in goals.iter().enumerate() {
            words[number] = goal;
            fresh[number] = Goals::only(number);
            all.add(&fresh[number]);
        }

        for distance in 0.. {
            budget.check()?;
            if reached == 0 {
                break;
            }
            visit(distance, &words[..reached], &fresh[..reached]);
            for (&word, fresh) in words[..reached].iter().zip(&*fresh) {
                seen[word as usize].add(fresh);
                unfinished[word as usize] = u8::from(!all.without(&seen[word as usize]).is_empty());
            }
            if reached < size / 8 {
                for &word in &words[..reached] {
                    backward.of(word).for_each(|other| candidates[other as usize] = unfinished[other as usize]);
                }
            } else {
                candidates[..size].copy_from_slice(unfinished);
            }

            let count = take_flagged(candidates, words);
            reached = 0;
            for at in 0..count {
                let word = words[at];
                let mut gathered = Goals::default();
                forward.of(word).for_each(|other| gathered.add(&seen[other as usize]));
                gathered = gathered.without(&seen[word as usize]);
                words[reached] = word;
                fresh[reached] = gathered;
                reached += usize::from(!gathered.is_empty());
            }
        }
        Ok(())
    }
}

/// Lists the places of the flags that are 1, in order, and clears them. Returns how many there were.
#[inline(always)]
fn take_flagged(flags: &mut [u8], places: &mut [Word]) -> usize {
    let mut count = 0;
    for (group, first) in flags.as_chunks_mut::<8>().0.iter_mut().zip((0..).step_by(8)) {
        if *group != [0; 8] {
            for (flag, place) in std::mem::take(group).into_iter().zip(first..) {
                places[count] = place;
                count += usize::from(flag);
            }
        }
    }
    count
}

pub(super) fn refill<T: Clone>(items: &mut Vec<T>, length: usize, value: T) {
    items.clear();
    items.resize(length, value);
}
