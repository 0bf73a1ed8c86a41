//! The rules that need a word's spelling but not its path, applied to the words that the kernel has found.
//!
//! A word's fate is the same on every board, so it is worked out the first time that the word is found, and kept.

use super::kernel::Hit;
use super::scorer::Tally;
use crate::grid::points::Prices;
use crate::grid::search::findings::Findings;
use crate::index::trie::Ending;
use crate::{Folding, Result};

/// What is known of a word. Any higher number is `WANTED` plus the value of the word's letters.
const UNKNOWN: u32 = 0;
const UNWANTED: u32 = 1;
const WANTED: u32 = 2;

pub(crate) struct Sieve {
    /// By the word's node.
    fates: Vec<u32>,
    prices: Option<Prices>,
    points: [u64; Ending::COUNT],
    /// The value of each word that passed last.
    values: Vec<u32>,
}

impl Sieve {
    /// Nothing if every word passes, and letters have no values.
    pub fn new(findings: &Findings<'_>, folding: Folding) -> Option<Self> {
        let rules = &findings.rules;
        (findings.needs_spelling() || rules.values.is_some()).then(|| Self {
            fates: vec![UNKNOWN; findings.trie.nodes.len()],
            prices: rules.values.as_ref().map(|values| values.folded(folding)),
            points: std::array::from_fn(|ending| rules.points(Ending(ending as u32).letters())),
            values: Vec::new(),
        })
    }

    /// Keeps the `words` that are wanted, and adds them up. None may be there twice.
    pub fn sift(&mut self, words: &mut Vec<Hit>, findings: &Findings<'_>) -> Result<Tally> {
        let mut tally = Tally::default();
        self.values.resize(words.len(), 0);
        for at in 0..words.len() {
            let hit = words[at];
            let fate = &mut self.fates[hit.node() as usize];
            if *fate == UNKNOWN {
                let word = findings.text(hit.node())?;
                let value = self.prices.as_ref().map_or(0, |prices| prices.of(word));
                *fate = if findings.is_unwanted(word) { UNWANTED } else { WANTED + value as u32 };
            }
            // No predictor can tell which words pass, so each is written and only some are counted.
            let (is_wanted, value) = (*fate >= WANTED, fate.saturating_sub(WANTED));
            (words[tally.words], self.values[tally.words]) = (hit, value);
            tally.words += usize::from(is_wanted);
            tally.score += u64::from(is_wanted) * (self.points[hit.ending().0 as usize] + u64::from(value));
        }
        words.truncate(tally.words);
        Ok(tally)
    }

    /// The value of the letters of each word that passed, if letters have values.
    pub fn values(&self) -> Option<&[u32]> {
        self.prices.as_ref().map(|_| &self.values[..])
    }
}
