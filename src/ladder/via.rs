//! The shortest ladder through a given word.
//!
//! Two separate searches from that word might share another, so this is a flow problem: send two units from the word,
//! one to each end, through words that carry one unit each, at least cost. Each word is split into an entrance and an
//! exit to limit what it carries, and the second unit may undo steps of the first.

use std::collections::VecDeque;

use super::network::{FAR, Puzzle, Word};
use crate::budget::Meter;
use crate::{Budget, Result};

pub(super) fn shortest(puzzle: &Puzzle<'_>, via: Word, budget: &Budget) -> Result<Option<Vec<Word>>> {
    let Puzzle { network, from, to } = puzzle;
    if from == to || !network.is_open(via) {
        return Ok(None);
    }
    let everything = network.all_open();
    let mut flow = Flow {
        puzzle,
        via,
        after_via: everything.distances(network.forward, via, None),
        before_via: everything.distances(network.backward, via, None),
        fed_by: vec![None; network.words.len()],
    };
    let is_on_the_way = flow.before_via[*from as usize] != FAR && flow.after_via[*to as usize] != FAR;
    if !is_on_the_way || !flow.send_to(*from, budget)? || !flow.send_to(*to, budget)? {
        return Ok(None);
    }
    let back_from = |end| std::iter::successors(Some(end), |&word: &Word| flow.fed_by[word as usize]);
    let mut second_half: Vec<Word> = back_from(*to).collect();
    second_half.pop();
    Ok(Some(back_from(*from).chain(second_half.into_iter().rev()).collect()))
}

struct Flow<'p, 'a> {
    puzzle: &'p Puzzle<'a>,
    via: Word,
    after_via: Vec<u32>,
    before_via: Vec<u32>,
    /// For each word that carries a unit, the word that it comes from.
    fed_by: Vec<Option<Word>>,
}

fn entrance(word: Word) -> usize {
    2 * word as usize
}

fn exit(word: Word) -> usize {
    2 * word as usize + 1
}

impl Flow<'_, '_> {
    /// The words that a unit may go on to. If moves add but do not remove, or the reverse, the two halves can meet
    /// only among words of the middle's own length, where every move can be undone. So one graph serves both halves.
    fn onward(&self, word: Word) -> impl Iterator<Item = Word> {
        let Puzzle { network, from, to } = self.puzzle;
        let later = network.forward.of(word).filter(move |_| self.after_via[word as usize] != FAR);
        let earlier = network.backward.of(word).filter(move |_| self.before_via[word as usize] != FAR);
        later
            .chain(earlier)
            .filter(move |&other| other != self.via && (network.is_open(other) || [*from, *to].contains(&other)))
    }

    /// Sends one more unit by the cheapest way, found by Bellman-Ford since undoing a step has a negative cost.
    fn send_to(&mut self, end: Word, budget: &Budget) -> Result<bool> {
        let mut meter = Meter::new(budget);
        let mut costs = vec![i32::MAX; 2 * self.fed_by.len()];
        let mut came_from = vec![0; costs.len()];
        let mut queue = VecDeque::from([exit(self.via)]);
        costs[exit(self.via)] = 0;
        while let Some(here) = queue.pop_front() {
            meter.step()?;
            let word = (here / 2) as Word;
            let mut relax = |there: usize, cost: i32| {
                if costs[here] + cost < costs[there] {
                    (costs[there], came_from[there]) = (costs[here] + cost, here);
                    queue.push_back(there);
                }
            };
            match (here == exit(word), self.fed_by[word as usize]) {
                (false, Some(feeder)) => relax(exit(feeder), -1),
                (false, None) if word != self.puzzle.from && word != self.puzzle.to => relax(exit(word), 0),
                (false, None) => {}
                (true, feeder) => {
                    feeder.into_iter().for_each(|_| relax(entrance(word), 0));
                    let unused = self.onward(word).filter(|&other| self.fed_by[other as usize] != Some(word));
                    unused.for_each(|other| relax(entrance(other), 1));
                }
            }
        }
        if costs[entrance(end)] == i32::MAX {
            return Ok(false);
        }
        let mut here = entrance(end);
        while here != exit(self.via) {
            let (word, previous) = ((here / 2) as Word, (came_from[here] / 2) as Word);
            if here == entrance(word) {
                self.fed_by[word as usize] = (previous != word).then_some(previous);
            }
            here = came_from[here];
        }
        Ok(true)
    }
}
