//! The words that puzzles with ends of one length are made of.

use std::collections::HashSet;

use super::inflected::is_inflected;
use super::spread::Standing;
use super::{Rungs, SetLadder, detour};
use crate::index::Shelf;
use crate::index::moves::Moves;
use crate::index::words::Words;
use crate::ladder::enumerate::count;
use crate::ladder::search::network::{Network, Puzzle, Word};
use crate::ladder::solver::Solver;
use crate::{Result, Tier, Vocabulary};

pub(super) struct Stock<'a> {
    pub network: Network<'a>,
    pub words: Words<'a>,
    /// Whether each word may be in a puzzle's solution.
    pub fair: Vec<bool>,
    /// The fair words of the right length.
    pub ends: Vec<Word>,
    pub standings: Vec<Standing>,
    in_fair_words: Network<'a>,
    in_common_words: Network<'a>,
}

impl Stock<'_> {
    pub fn is_common(&self, word: Word) -> bool {
        self.in_common_words.is_open(word)
    }
}

impl<'a> Solver<'a> {
    /// If there is a `theme`, only its words are ends.
    pub(super) fn stock(&mut self, shelf: &Shelf, rungs: Rungs<'_>, theme: &[String]) -> Result<Stock<'a>> {
        let index = self.networks.index;
        let network = self.networks.of(shelf)?;
        let words = if self.networks.moves == Moves::CHANGE { network.words } else { index.all_words()? };
        // A child knows a basic word, even if this list calls it rare.
        let is_basic = self.networks.filter.vocabulary == Vocabulary::Basic;
        let is_common = |word| network.is_open(word) && (is_basic || words.tier(word) == Tier::Common);
        let common: Vec<bool> = words.numbers().map(is_common).collect();
        let mut fair = vec![false; words.len()];
        for word in words.numbers().filter(|&word| common[word as usize]) {
            self.networks.budget.check()?;
            fair[word as usize] = !index.blocklist().is_unfit(words.text(word)) && rungs(words.text(word));
        }
        let theme: HashSet<&str> = theme.iter().map(String::as_str).collect();
        let may_end = |&word: &Word| fair[word as usize] && (theme.is_empty() || theme.contains(words.text(word)));
        let ends: Vec<Word> = shelf.ids.clone().map(|id| id - words.first).filter(may_end).collect();
        let mut standings = vec![Standing::NoEnd; words.len()];
        for &word in &ends {
            let is_inflected = is_inflected(index, words.text(word))?;
            standings[word as usize] = if is_inflected { Standing::Inflected } else { Standing::Plain };
        }
        let [in_fair_words, in_common_words] = [&fair, &common].map(|open| network.with_open(open));
        Ok(Stock { network, words, fair, ends, standings, in_fair_words, in_common_words })
    }

    pub(super) fn solve_set(&mut self, stock: &Stock<'a>, (from, to): (Word, Word)) -> Result<SetLadder<'a>> {
        let mut ladder = Vec::new();
        let puzzle = Puzzle { network: stock.in_fair_words.clone(), from, to };
        self.append_shortest(&puzzle, &mut ladder)?;
        let puzzle = Puzzle { network: stock.in_common_words.clone(), from, to };
        let slope = self.bfs.search(&puzzle, &self.networks.budget, &mut ())?;
        let solutions = slope.map(|slope| count::descents(&puzzle, &slope, &self.networks.budget)).transpose()?;
        let detour = detour(stock.words.text(from), stock.words.text(to), ladder.len().saturating_sub(1) as u32);
        Ok(SetLadder { ladder: puzzle.spell(&ladder), detour, solutions: solutions.unwrap_or_default(), theme: None })
    }
}
