//! What the letters of the kernel's words are worth.
//!
//! As a rule a word's value is the same on every board, so it is worked out the first time that the word is found, and
//! kept. A bonus, a blank or a value for `qu` makes it depend on the cells of its path. Then every hit is weighed.

use super::kernel::{CellBits, CellSet, Hit, Kernel};
use crate::Result;
use crate::grid::board::{Board, Face};
use crate::grid::points::{Bonus, Prices};
use crate::grid::search::findings::Findings;
use crate::vector::widest;

pub(crate) struct Valuer {
    prices: Prices,
    bonuses: Vec<Bonus>,
    always_needs_cells: bool,
    /// One more than the value of the word at each node, or 0 if that is not known yet.
    known: Vec<u32>,
    /// The value of each of the latest board's hits, and the best of those at each node. That is 0 between boards.
    of_hits: Vec<u64>,
    best: Vec<u64>,
    /// The value of each of the latest words.
    pub values: Vec<u64>,
}

impl Valuer {
    /// Nothing if letters have no values.
    pub fn new(findings: &Findings<'_>) -> Option<Self> {
        let (prices, bonuses) = (findings.prices.clone()?, findings.rules.bonuses.clone());
        let always_needs_cells = !bonuses.is_empty() || !prices.are_by_letter();
        let (known, best) = (vec![0; findings.trie.nodes.len()], Vec::new());
        Some(Self { prices, bonuses, always_needs_cells, known, of_hits: Vec::new(), best, values: Vec::new() })
    }

    /// Whether two paths of one word can differ in value on this board.
    pub fn needs_cells(&self, board: &Board) -> bool {
        self.always_needs_cells || board.tiles.iter().any(|tile| matches!(tile.face(), Face::Blank))
    }

    pub fn value_by_letters(&mut self, words: &[Hit], findings: &Findings<'_>) -> Result<()> {
        self.values.clear();
        for hit in words {
            let known = &mut self.known[hit.node() as usize];
            if *known == 0 {
                *known = 1 + self.prices.of(findings.text(hit.node())?) as u32;
            }
            self.values.push((*known - 1).into());
        }
        Ok(())
    }

    /// Gives each word the value of its best hit on the kernel's board `number`.
    pub fn value_by_cells(
        &mut self,
        words: &[Hit],
        board: &Board,
        layout: &CellBits,
        kernel: &Kernel<'_>,
        number: usize,
    ) {
        let hits = kernel.hits(number).unwrap_or_default().as_flattened();
        self.of_hits.clear();
        self.of_hits.resize(hits.len(), 0);
        widest(
            #[inline(always)]
            || self.weigh_hits(board, layout, kernel, number),
        );
        if self.best.is_empty() {
            self.best = vec![0; self.known.len()];
        }
        // Only a damaged trie has other nodes.
        let last_node = self.best.len() - 1;
        let place = |hit: &Hit| last_node.min(hit.node() as usize);
        for (hit, &value) in hits.iter().zip(&self.of_hits) {
            self.best[place(hit)] = value.max(self.best[place(hit)]);
        }
        self.values.clear();
        self.values.extend(words.iter().map(|word| self.best[place(word)]));
        hits.iter().for_each(|hit| self.best[place(hit)] = 0);
    }

    /// Adds up the tiles' values one binary digit at a time: it counts the cells of each hit that have that digit.
    #[inline(always)]
    fn weigh_hits(&mut self, board: &Board, layout: &CellBits, kernel: &Kernel<'_>, number: usize) {
        let limbs = |set: CellSet| set.into_iter().enumerate().filter(|&(_, cells)| cells != 0);
        let values = self.prices.of_tiles(board, &self.bonuses);
        let highest = values.iter().copied().max().unwrap_or(0);
        for digit in (0..u64::BITS).take_while(|digit| highest >> digit != 0) {
            for (limb, cells) in limbs(layout.set_of((0..values.len()).filter(|&tile| values[tile] >> digit & 1 == 1)))
            {
                for (value, used) in self.of_hits.iter_mut().zip(kernel.cells(number, limb)) {
                    *value += u64::from((used & cells).count_ones()) << digit;
                }
            }
        }
        for bonus in self.bonuses.iter().filter(|bonus| bonus.word_factor > 1) {
            for (limb, cell) in limbs(layout.set_of([bonus.tile_on(board)])) {
                for (value, used) in self.of_hits.iter_mut().zip(kernel.cells(number, limb)) {
                    *value =
                        value.saturating_mul(std::hint::select_unpredictable(used & cell != 0, bonus.word_factor, 1));
                }
            }
        }
    }
}
