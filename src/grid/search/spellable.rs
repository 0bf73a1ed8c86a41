//! Rules out the prefixes that a board has too few letters for, wherever its tiles lie.
//!
//! It costs a pass over the trie, so the search asks for it only once a board has proved hard. That is what saves
//! 64 `a` tiles from looking everywhere for the `b` of `aaaaaaaaaaaaaab`.

use super::marks::Marks;
use super::tiles::{Piece, Tiles};
use crate::Result;
use crate::budget::Meter;
use crate::grid::Rules;
use crate::index::alphabet::Code;
use crate::index::trie::{NodeId, ROOT, Trie};

struct Stock<'s, 'a, F> {
    trie: &'s Trie<'a>,
    rules: &'s Rules,
    /// How many of each letter are left, by code.
    letters: Vec<u32>,
    blanks: u32,
    prefix: Vec<Code>,
    exhausted: &'s mut Marks,
    is_open: F,
    meter: Meter,
}

/// Adds to `exhausted` every node under which no word is wanted, spellable and, by its node and letters, still open.
pub(crate) fn rule_out(
    trie: &Trie<'_>,
    tiles: &Tiles,
    rules: &Rules,
    exhausted: &mut Marks,
    is_open: impl FnMut(NodeId, &[Code]) -> Result<bool>,
) -> Result<()> {
    let letters = vec![0; usize::from(Code::MAX) + 1];
    let meter = Meter::new(&rules.budget);
    let mut stock = Stock { trie, rules, letters, blanks: 0, prefix: Vec::new(), exhausted, is_open, meter };
    for piece in &tiles.pieces {
        match *piece {
            Piece::Blank => stock.blanks += 1,
            Piece::Letter(letter) => stock.letters[usize::from(letter)] += 1,
            Piece::Run(run) => {
                tiles.runs[run as usize].iter().for_each(|&letter| stock.letters[usize::from(letter)] += 1)
            }
        }
    }
    stock.visit(ROOT).map(drop)
}

impl<F: FnMut(NodeId, &[Code]) -> Result<bool>> Stock<'_, '_, F> {
    /// Returns whether any word is left to find at or under the node.
    fn visit(&mut self, id: NodeId) -> Result<bool> {
        self.meter.step()?;
        // In a real trie no node is reached twice.
        if self.meter.steps() > self.trie.nodes.len() as u64 {
            return Err(self.trie.nodes.nonsense());
        }
        let node = self.trie.node(id)?;
        let depth = self.prefix.len();
        let mut is_live = self.rules.wants(node.ending(), depth) && (self.is_open)(id, &self.prefix)?;
        for (letter, child) in self.trie.children(id, node)?.filter(|_| depth < self.rules.max_letters) {
            let is_in_stock = self.letters[usize::from(letter)] > 0;
            if self.exhausted.contains(child) || (!is_in_stock && self.blanks == 0) {
                self.exhausted.insert(child);
                continue;
            }
            *self.supply(letter, is_in_stock) -= 1;
            self.prefix.push(letter);
            is_live |= self.visit(child)?;
            self.prefix.pop();
            *self.supply(letter, is_in_stock) += 1;
        }
        if !is_live {
            self.exhausted.insert(id);
        }
        Ok(is_live)
    }

    fn supply(&mut self, letter: Code, is_in_stock: bool) -> &mut u32 {
        if is_in_stock { &mut self.letters[usize::from(letter)] } else { &mut self.blanks }
    }
}
