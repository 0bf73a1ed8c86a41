//! A proof over a handful of words. Bounds are no use there, since they count a word once for each of its places.
//!
//! It takes each set of the words that has points enough, the richest first, and lays its words on the board in every
//! way. The cells that are left may have any letter.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::boards::Keeper;
use super::buckets::{Letter, MOST_LETTERS};
use super::search::Judge;
use super::shape::{Shape, follows_its_image};
use crate::Result;

pub(super) const MOST_WORDS: usize = 10;
/// With fewer letters, a word fits a board in too many ways, and the boards are few enough for bounds.
pub(super) const FEWEST_LETTERS: usize = 4;

/// Each word comes as its tiles and its points.
pub(super) fn prove(mut words: Vec<(Vec<Letter>, u64)>, letters: usize, keeper: Keeper<'_>) -> Result<()> {
    words.sort_by_cached_key(|(tiles, _)| Reverse(tiles.len()));
    let members = |set: u32| words.iter().zip(0..).filter(move |(_, at)| set >> at & 1 == 1).map(|(word, _)| word);
    let points = |set: u32| members(set).map(|(_, points)| points).sum::<u64>();
    let mut sets = Vec::from_iter(0..1 << words.len());
    sets.sort_by_cached_key(|&set| Reverse(points(set)));
    let shape = keeper.maker.shape;
    let mut layer =
        Layer { shape, letters, keeper, points: 0, cells: vec![None; shape.cells()], seen: HashSet::default() };
    for set in sets {
        layer.points = points(set);
        layer.lay(&Vec::from_iter(members(set).map(|(tiles, _)| &tiles[..])))?;
    }
    Ok(())
}

struct Layer<'a> {
    shape: &'a Shape,
    letters: usize,
    keeper: Keeper<'a>,
    /// Those of the set that is being laid.
    points: u64,
    cells: Vec<Option<Letter>>,
    /// The first form of each board that has been scored.
    seen: HashSet<Vec<Letter>>,
}

impl Layer<'_> {
    fn lay(&mut self, words: &[&[Letter]]) -> Result<()> {
        let free = self.cells.iter().filter(|cell| cell.is_none()).count();
        if self.points < self.keeper.floor()?.into() || self.letters_missing(words) > free {
            return Ok(());
        }
        // Once the board is full, its score tells whether it has the other words.
        if let ([word, later @ ..], 1..) = (words, free) {
            return self.lay_tiles(word, u32::MAX >> (u32::BITS as usize - self.cells.len()), 0, later, free);
        }
        self.keeper.kept.check_room(self.letters.saturating_pow(free as u32) / self.shape.symmetries.len())?;
        let Some(cell) = self.cells.iter().position(Option::is_none) else {
            let letters = Vec::from_iter(self.cells.iter().flatten().copied());
            let is_new = self.seen.insert(self.keeper.maker.first_form(&letters));
            return if is_new { self.keeper.consider(&letters) } else { Ok(()) };
        };
        for letter in 0..self.letters as Letter {
            self.cells[cell] = Some(letter);
            self.lay(words)?;
        }
        self.cells[cell] = None;
        Ok(())
    }

    /// Lays the rest of a word from one of the `open` cells on, and then the `later` words. `free` cells had no letter
    /// before the word.
    fn lay_tiles(&mut self, tiles: &[Letter], open: u32, used: u32, later: &[&[Letter]], free: usize) -> Result<()> {
        let Some((&tile, rest)) = tiles.split_first() else {
            // The first word need not also lie in the turns and mirror images of its places.
            let is_an_image = |symmetry: &Vec<usize>| follows_its_image(&self.cells, symmetry);
            let is_needless = free == self.cells.len() && self.shape.symmetries.iter().any(is_an_image);
            return if is_needless { Ok(()) } else { self.lay(later) };
        };
        for cell in (0..self.cells.len()).filter(|cell| open >> cell & 1 == 1) {
            let before = self.cells[cell];
            if before.is_none_or(|letter| letter == tile) {
                self.cells[cell] = Some(tile);
                self.lay_tiles(rest, self.shape.neighbors[cell] & !used, used | 1 << cell, later, free)?;
                self.cells[cell] = before;
            }
        }
        Ok(())
    }

    /// The fewest cells that some words still need.
    fn letters_missing(&self, words: &[&[Letter]]) -> usize {
        let mut needed = [0_u8; MOST_LETTERS];
        for word in words {
            let mut own = [0; MOST_LETTERS];
            word.iter().for_each(|&tile| own[usize::from(tile)] += 1);
            needed.iter_mut().zip(own).for_each(|(needed, own)| *needed = own.max(*needed));
        }
        for letter in self.cells.iter().flatten().map(|&letter| usize::from(letter)) {
            needed[letter] = needed[letter].saturating_sub(1);
        }
        needed.into_iter().map(usize::from).sum()
    }
}
