//! Rules out the prefixes that a board has too few letters for, wherever its tiles lie.
//!
//! It costs a pass over the trie, so the search asks for it only once a board has proved hard. That is what saves
//! 64 `a` tiles from looking everywhere for the `b` of `aaaaaaaaaaaaaab`.

use super::Rules;
use super::marks::Marks;
use super::tiles::{Piece, Tiles};
use crate::Result;
use crate::budget::Meter;
use crate::index::alphabet::Code;
use crate::index::trie::{NodeId, ROOT, Trie};

struct Stock<'s, 'a> {
    trie: &'s Trie<'a>,
    rules: &'s Rules,
    /// How many of each letter are left, by code.
    letters: Vec<u32>,
    blanks: u32,
    found: &'s Marks,
    exhausted: &'s mut Marks,
    meter: Meter,
}

/// Adds to `exhausted` every node under which no word is both wanted and spellable.
pub(super) fn rule_out(
    trie: &Trie<'_>,
    tiles: &Tiles,
    rules: &Rules,
    found: &Marks,
    exhausted: &mut Marks,
) -> Result<()> {
    let letters = vec![0; usize::from(Code::MAX) + 1];
    let mut stock = Stock { trie, rules, letters, blanks: 0, found, exhausted, meter: Meter::new(&rules.budget) };
    for piece in &tiles.pieces {
        match *piece {
            Piece::Blank => stock.blanks += 1,
            Piece::Letter(letter) => stock.letters[usize::from(letter)] += 1,
            Piece::Run(run) => {
                tiles.runs[run as usize].iter().for_each(|&letter| stock.letters[usize::from(letter)] += 1)
            }
        }
    }
    stock.visit(ROOT, 0).map(drop)
}

impl Stock<'_, '_> {
    /// Returns whether any word is left to find at or under the node.
    fn visit(&mut self, id: NodeId, depth: usize) -> Result<bool> {
        self.meter.step()?;
        // In a real trie no node is reached twice.
        if self.meter.steps() > self.trie.nodes.len() as u64 {
            return Err(self.trie.nodes.nonsense());
        }
        let (trie, node) = (self.trie, self.trie.node(id)?);
        let mut is_live = self.rules.wants(node.ending(), depth) && !self.found.contains(id);
        for (letter, child) in trie.children(id, node)?.filter(|_| depth < self.rules.max_letters) {
            let is_in_stock = self.letters[usize::from(letter)] > 0;
            if self.exhausted.contains(child) || (!is_in_stock && self.blanks == 0) {
                self.exhausted.insert(child);
                continue;
            }
            *self.supply(letter, is_in_stock) -= 1;
            is_live |= self.visit(child, depth + 1)?;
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
