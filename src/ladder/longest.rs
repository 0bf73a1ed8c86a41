//! The longest of all shortest ladders, exactly. The ends that are chosen here follow the vocabulary too.

use std::cmp::Reverse;

use super::flood::{Flood, GOALS, Goals, Region};
use super::search::network::{FAR, Puzzle, Word};
use super::{Answer, NoLadder, Solver};
use crate::vector;
use crate::{Result, parallel};

impl<'a> Solver<'a> {
    /// The longest shortest ladder that starts at `word`.
    pub(crate) fn longest_from(&mut self, word: &str) -> Result<Answer<Vec<&'a str>>> {
        let id = match self.id(word)? {
            Ok(id) if self.networks.is_avoided(id) => return Ok(Err(NoLadder::NoMatch)),
            Ok(id) => id,
            Err(unknown) => return Ok(Err(unknown)),
        };
        let network = self.networks.of(self.networks.index.shelf_of(id))?;
        let from = id - network.words.first;
        let distances = network.distances(network.forward, from, None, &self.networks.budget)?;
        let reached = network.words.numbers().filter(|&word| distances[word as usize] != FAR);
        let to =
            reached.min_by_key(|&word| (Reverse(distances[word as usize]), network.words.bytes(word))).unwrap_or(from);
        self.ladder_of(&Puzzle { network, from, to })
    }

    /// The longest shortest ladder between two words of `letters` letters, by floods from every such word.
    pub(crate) fn longest_of_length(&mut self, letters: usize) -> Result<Answer<Vec<&'a str>>> {
        let Some(shelf) = self.networks.index.shelf(letters) else { return Ok(Err(NoLadder::NoMatch)) };
        self.networks.index.shelf_words(shelf)?;
        let network = self.networks.of(shelf)?;
        let ends = shelf.ids.start - network.words.first..shelf.ids.end - network.words.first;
        let mut goals: Vec<Word> = ends.clone().filter(|&word| network.is_open(word)).collect();
        goals.sort_by_key(|&word| network.component(word));
        let region = Region::around(&network, goals.iter().copied(), &self.networks.budget)?;

        let farthest = |flood: &mut Flood, _, goals: &&[Word]| {
            let numbers: Vec<Word> = goals.iter().filter_map(|&goal| region.number(goal)).collect();
            let mut best = (Reverse(0), goals[0], goals[0]);
            let note = |distance, words: &[Word], fresh: &[Goals]| {
                let starts = words.iter().map(|&word| region.members[word as usize]).zip(fresh);
                if let Some((from, reaching)) =
                    starts.filter(|(word, _)| ends.contains(word)).min_by_key(|&(word, _)| word)
                {
                    best = (Reverse(distance), from, goals[reaching.first().unwrap_or(0)]);
                }
            };
            vector::widest(
                #[inline(always)]
                || flood.run(&region, &numbers, &self.networks.budget, note),
            )?;
            Ok(best)
        };
        match parallel::map(&goals.chunks(GOALS).collect::<Vec<_>>(), Flood::default, farthest)?.into_iter().min() {
            Some((_, from, to)) => self.ladder_of(&Puzzle { network, from, to }),
            None => Ok(Err(NoLadder::NoMatch)),
        }
    }

    fn ladder_of(&mut self, puzzle: &Puzzle<'a>) -> Result<Answer<Vec<&'a str>>> {
        let mut ladder = Vec::new();
        self.append_shortest(puzzle, &mut ladder)?;
        Ok(Ok(puzzle.spell(&ladder)))
    }
}
