//! What the letters of the kernel's words are worth, where that needs no path.
//!
//! A word's value is then the same on every board, so it is worked out the first time that the word is found, and kept.

use super::kernel::Hit;
use crate::grid::points::Prices;
use crate::grid::search::findings::Findings;
use crate::{Folding, Result};

pub(crate) struct Valuer {
    prices: Prices,
    /// One more than the value of the word at each node, or 0 if that is not known yet.
    known: Vec<u32>,
    /// The value of each of the latest words.
    pub values: Vec<u32>,
}

impl Valuer {
    /// Nothing if letters have no values.
    pub fn new(findings: &Findings<'_>, folding: Folding) -> Option<Self> {
        let prices = findings.rules.values.as_ref()?.folded(folding);
        Some(Self { prices, known: vec![0; findings.trie.nodes.len()], values: Vec::new() })
    }

    pub fn add_up(&mut self, words: &[Hit], findings: &Findings<'_>) -> Result<u64> {
        self.values.clear();
        for hit in words {
            let known = &mut self.known[hit.node() as usize];
            if *known == 0 {
                *known = 1 + self.prices.of(findings.text(hit.node())?) as u32;
            }
            self.values.push(*known - 1);
        }
        Ok(self.values.iter().copied().map(u64::from).sum())
    }
}
