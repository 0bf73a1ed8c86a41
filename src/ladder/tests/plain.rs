//! Ladders straight from their definition, with no thought for speed.

use std::collections::{BTreeMap, BTreeSet};

use unicode_segmentation::UnicodeSegmentation;

use crate::Tier;
use crate::ladder::{Answer, Moves, NoLadder, Options};
use crate::testing::{List, is_allowed};

pub type Ladder<'a> = Vec<&'a str>;

pub struct Plain<'a> {
    list: &'a List,
    options: Options,
    steps: BTreeMap<&'a str, Vec<&'a str>>,
}

pub fn letters(word: &str) -> Vec<&str> {
    word.graphemes(true).collect()
}

fn is_step(from: &[&str], to: &[&str], moves: Moves) -> bool {
    let has_one_more = |long: &[&str], short: &[&str]| {
        long.len() == short.len() + 1 && (0..long.len()).any(|gap| [&long[..gap], &long[gap + 1..]].concat() == short)
    };
    let count = |word: &[&str], letter| word.iter().filter(|&&other| other == letter).count();
    let changes = if from.len() == to.len() { from.iter().zip(to).filter(|(a, b)| a != b).count() } else { 0 };
    (moves.contains(Moves::CHANGE) && changes == 1)
        || (moves.contains(Moves::ADD) && has_one_more(to, from))
        || (moves.contains(Moves::REMOVE) && has_one_more(from, to))
        || (moves.contains(Moves::ANAGRAM) && changes > 0 && to.iter().all(|&c| count(from, c) == count(to, c)))
}

impl<'a> Plain<'a> {
    pub fn new(list: &'a List, options: &Options) -> Self {
        let words: Vec<_> = list.keys().map(|word| (word.as_str(), letters(word))).collect();
        let next =
            |from: &[&str]| words.iter().filter(|to| is_step(from, &to.1, options.moves)).map(|to| to.0).collect();
        Self { list, options: options.clone(), steps: words.iter().map(|(word, from)| (*word, next(from))).collect() }
    }

    /// The same moves over the whole dictionary.
    pub fn unrestricted(&self) -> Self {
        Self {
            options: Options { moves: self.options.moves, ..Options::default() },
            steps: self.steps.clone(),
            ..*self
        }
    }

    pub fn is_avoided(&self, word: &str) -> bool {
        self.options.avoid.iter().any(|avoided| avoided == word)
    }

    pub fn is_open(&self, word: &str) -> bool {
        !self.is_avoided(word) && is_allowed(word, self.list[word], self.options.vocabulary, self.options.clean)
    }

    /// The words that may follow `word` on a ladder to `to`.
    pub fn next(&self, word: &str, to: &str) -> impl Iterator<Item = &'a str> {
        let may_follow = move |next: &&str| self.is_open(next) || (*next == to && !self.is_avoided(to));
        self.steps[word].iter().copied().filter(may_follow)
    }

    /// Every ladder of at most `longest` words, in code point order.
    pub fn ladders(&self, from: &'a str, to: &str, longest: usize) -> Vec<Ladder<'a>> {
        let (mut unfinished, mut ladders) = (Vec::from_iter((!self.is_avoided(from)).then(|| vec![from])), Vec::new());
        while let Some(ladder) = unfinished.pop() {
            let last = ladder[ladder.len() - 1];
            if last == to {
                ladders.push(ladder);
            } else if ladder.len() < longest {
                let fresh = self.next(last, to).filter(|next| !ladder.contains(next));
                unfinished.extend(fresh.map(|next| [&ladder[..], &[next]].concat()));
            }
        }
        ladders.sort();
        ladders
    }

    /// Every shortest ladder, in code point order.
    pub fn shortest(&self, from: &'a str, to: &str) -> Vec<Ladder<'a>> {
        let (mut level, mut seen) = (Vec::from_iter((!self.is_avoided(from)).then(|| vec![from])), BTreeSet::new());
        while !level.is_empty() && !level.iter().any(|ladder| ladder.ends_with(&[to])) {
            seen.extend(level.iter().map(|ladder| ladder[ladder.len() - 1]));
            for ladder in std::mem::take(&mut level) {
                let fresh = self.next(ladder[ladder.len() - 1], to).filter(|next| !seen.contains(next));
                level.extend(fresh.map(|next| [&ladder[..], &[next]].concat()));
            }
        }
        level.retain(|ladder| ladder.ends_with(&[to]));
        level
    }

    pub fn default_ladder(&self, from: &'a str, to: &str) -> Option<Ladder<'a>> {
        let count = |ladder: &Ladder<'_>, tier| ladder.iter().filter(|&&word| self.list[word] == tier).count();
        self.shortest(from, to)
            .into_iter()
            .min_by_key(|ladder| (count(ladder, Tier::Rare), count(ladder, Tier::Standard)))
    }

    /// What was `found`, or the reason that nothing was.
    pub fn answer<T>(&self, from: &'a str, to: &str, found: Option<T>) -> Answer<T> {
        let resizes = self.options.moves.contains(Moves::ADD) || self.options.moves.contains(Moves::REMOVE);
        found.ok_or_else(|| match self.unrestricted().shortest(from, to)[..] {
            _ if !resizes && letters(from).len() != letters(to).len() => NoLadder::DifferentLengths,
            [] => NoLadder::NotConnected,
            _ => NoLadder::NoMatch,
        })
    }
}
