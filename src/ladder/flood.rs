//! Breadth-first search towards 256 goals at once, with a bit for each, over a compact copy of part of a network.

use super::network::{Network, Word};
use crate::index::graph::{Adjacency, AdjacencyLists};
use crate::{Budget, Result};

pub(super) const GOALS: usize = 256;

/// A bit for each goal.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Goals(pub [u64; GOALS / 64]);

impl Goals {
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
    pub backward: AdjacencyLists,
    pub tiers: Vec<u8>,
}

impl Region {
    /// The goals must be distinct.
    pub fn around(network: &Network<'_>, goals: impl Iterator<Item = Word>) -> Self {
        let mut members: Vec<Word> = goals.filter(|&goal| network.is_open(goal)).collect();
        let mut numbers = vec![0u32; network.words.len()];
        members.iter().for_each(|&word| numbers[word as usize] = 1);
        let mut next = 0;
        while let Some(&word) = members.get(next) {
            next += 1;
            let fresh =
                |&other: &Word| network.is_open(other) && std::mem::replace(&mut numbers[other as usize], 1) == 0;
            members.extend(network.backward.of(word).filter(fresh));
        }
        members.sort_by_cached_key(|&word| network.backward.of(word).len());
        members.iter().zip(1..).for_each(|(&word, number)| numbers[word as usize] = number);
        let renumber = |graph: Adjacency<'_>| {
            AdjacencyLists::build(members.len(), |word, list| {
                list.extend(
                    graph.of(members[word as usize]).filter_map(|other| numbers[other as usize].checked_sub(1)),
                );
            })
        };
        let (forward, backward) = (renumber(network.forward), renumber(network.backward));
        let tiers = members.iter().map(|&word| network.words.tiers[word as usize]).collect();
        Self { members, numbers, forward, backward, tiers }
    }

    pub fn number(&self, word: Word) -> Option<Word> {
        self.numbers.get(word as usize)?.checked_sub(1)
    }
}

#[derive(Default)]
pub(super) struct Flood {
    seen: Vec<Goals>,
    arriving: Vec<Goals>,
    /// Whether anything is arriving at each word, padded to whole groups of eight.
    touched: Vec<u8>,
    frontier: Vec<(Word, Goals)>,
}

impl Flood {
    /// Calls `visit` with each distance from 0 up, and the words that are that far from some of the `goals`.
    #[inline(always)]
    pub fn run(
        &mut self,
        region: &Region,
        goals: &[Word],
        budget: &Budget,
        mut visit: impl FnMut(u32, &[(Word, Goals)]),
    ) -> Result<()> {
        let (graph, words) = (region.backward.view(), region.members.len());
        let Self { seen, arriving, touched, frontier } = self;
        for sets in [&mut *seen, arriving] {
            sets.clear();
            sets.resize(words, Goals::default());
        }
        touched.clear();
        touched.resize(words.next_multiple_of(8), 0);
        frontier.resize(frontier.len().max(words + 1), Default::default());
        for (number, &goal) in goals.iter().enumerate() {
            arriving[goal as usize].0[number / 64] |= 1 << (number % 64);
            touched[goal as usize] = 1;
        }
        let (seen, arriving, touched) = (&mut seen[..words], &mut arriving[..words], &mut touched[..]);

        for distance in 0.. {
            budget.check()?;
            let mut reached = 0;
            for (group, flags) in touched.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                let mut flags = u64::from_le_bytes(std::mem::take(flags));
                while flags != 0 {
                    let word = 8 * group + flags.trailing_zeros() as usize / 8;
                    flags &= flags - 1;
                    let fresh = std::mem::take(&mut arriving[word]).without(&seen[word]);
                    seen[word].add(&fresh);
                    frontier[reached] = (word as Word, fresh);
                    reached += usize::from(!fresh.is_empty());
                }
            }
            if reached == 0 {
                break;
            }
            visit(distance, &frontier[..reached]);
            for &(word, fresh) in &frontier[..reached] {
                for other in graph.of(word) {
                    arriving[other as usize].add(&fresh);
                    touched[other as usize] = 1;
                }
            }
        }
        Ok(())
    }
}
