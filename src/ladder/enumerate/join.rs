//! Counting long ladders by joining halves.
//!
//! A ladder is a first half and a second half that meet at its middle word and share no other. For each middle word,
//! the first halves are numbered, and each word gets a bit set of the first halves that hold it. The union of those
//! sets along a second half is then every first half that clashes with it, so 64 ladders are judged at a stroke.
//! First halves are taken a bounded pile at a time.

use rayon::prelude::*;

use super::count::{Count, OnTime, descents};
use super::walk::Walk;
use crate::ladder::search::network::{Puzzle, Word};
use crate::{Budget, Result};

/// Words in a full pile of first halves.
const PILE_WORDS: usize = if cfg!(test) { 300 } else { 1 << 15 };

/// The number of ladders of `length` words, given the steps of the shortest.
pub(crate) fn count(puzzle: &Puzzle<'_>, length: usize, fewest_steps: u32, budget: &Budget) -> Result<Count> {
    let Puzzle { network, from, to } = puzzle;
    let steps =
        length.checked_sub(1).and_then(|steps| u32::try_from(steps).ok()).filter(|&steps| steps >= fewest_steps);
    let Some(steps) = steps.filter(|&steps| from != to || steps == 0) else { return Ok(Count::default()) };
    // Coming back to a word takes at least two steps.
    if steps < fewest_steps + 2 {
        return descents(puzzle, &OnTime { distances: puzzle.distances_to_goal(budget)?, steps }, budget);
    }
    let to_goal = Walk::new(network.forward, puzzle.distances_to_goal(budget)?, *from, budget);
    let to_start = Walk::new(network.backward, puzzle.distances_from_start(budget)?, *to, budget);
    if steps as usize > to_goal.reach() {
        return Ok(Count::default());
    }
    // Either end can be called the start. The one with fewer neighbours takes the odd step.
    let start_is_busier = network.forward.of(*from).len() >= network.backward.of(*to).len();
    let (first, second) = if start_is_busier { (to_start, to_goal) } else { (to_goal, to_start) };
    let first_steps = steps / 2;
    let second_steps = steps.div_ceil(2);
    let is_middle = |&word: &Word| {
        (1..=first_steps).contains(&first.distance(word)) && (1..=second_steps).contains(&second.distance(word))
    };
    let middles: Vec<Word> = network.words.numbers().filter(is_middle).collect();

    let joiner =
        Joiner { first, second, first_steps, second_steps, pile: Vec::new(), rows: vec![0; network.words.len()] };
    let shares = rayon::current_num_threads();
    let count_share = |share| {
        let mut joiner = joiner.clone();
        middles.iter().skip(share).step_by(shares).map(|&middle| joiner.through(middle)).sum::<Result<u128>>()
    };
    Ok(Count((0..shares).into_par_iter().map(count_share).sum::<Result<u128>>()?.into()))
}

#[derive(Clone)]
struct Joiner<'a> {
    first: Walk<'a>,
    second: Walk<'a>,
    first_steps: u32,
    second_steps: u32,
    /// First halves, `first_steps` words each, beginning with the middle.
    pile: Vec<Word>,
    /// The number of each word's bit set. Set 0 is empty, and serves the words that are in no first half.
    rows: Vec<u32>,
}

impl Joiner<'_> {
    fn through(&mut self, middle: Word) -> Result<u128> {
        let mut count = 0;
        self.first.start(middle, self.first_steps);
        while self.first.advance()?.is_some() {
            self.pile.extend_from_slice(self.first.path());
            if self.pile.len() >= PILE_WORDS {
                count += self.join_pile(middle)?;
            }
        }
        Ok(count + if self.pile.is_empty() { 0 } else { self.join_pile(middle)? })
    }

    fn join_pile(&mut self, middle: Word) -> Result<u128> {
        let halves = self.pile.chunks(self.first_steps as usize);
        let piled = halves.len();
        let width = halves.len().div_ceil(64);
        let mut holders = vec![0u64; width];
        for (number, half) in halves.enumerate() {
            for &word in &half[1..] {
                let row = &mut self.rows[word as usize];
                if *row == 0 {
                    *row = (holders.len() / width) as u32;
                    holders.resize(holders.len() + width, 0);
                }
                holders[*row as usize * width + number / 64] |= 1 << (number % 64);
            }
        }

        // The clashes of each beginning of the current second half.
        let mut clashes = vec![0u64; self.second_steps as usize * width];
        let mut count = 0;
        self.second.start(middle, self.second_steps);
        while let Some(unchanged) = self.second.advance()? {
            for (depth, &word) in self.second.path().iter().enumerate().skip(unchanged.max(1)) {
                let (before, here) = clashes[(depth - 1) * width..][..2 * width].split_at_mut(width);
                let holding = &holders[self.rows[word as usize] as usize * width..][..width];
                for ((here, before), holding) in here.iter_mut().zip(before).zip(holding) {
                    *here = *before | holding;
                }
            }
            let clashing: u32 = clashes[clashes.len() - width..].iter().map(|bits| bits.count_ones()).sum();
            count += (piled - clashing as usize) as u128;
        }
        self.pile.drain(..).for_each(|word| self.rows[word as usize] = 0);
        Ok(count)
    }
}
