//! A proof over a handful of words. Bounds are no use there, since they count a word once for each of its places.
//!
//! It takes each set of the words that has points enough, the richest first, and lays its words on the board in every
//! way. The cells that are left may have any letter.

use std::cmp::Reverse;

use foldhash::HashSet;

use super::MOST_TILES;
use super::boards::Keeper;
use super::buckets::{Letter, MOST_LETTERS};
use super::search::Judge;
use super::shape::{Shape, follows_its_image};
use crate::Result;

pub(super) const MOST_WORDS: usize = 20;
/// With fewer letters, a word fits a board in too many ways, and the boards are few enough for bounds.
pub(super) const FEWEST_LETTERS: usize = 4;

/// The letter on each cell, if it has one yet.
type Cells = [Option<Letter>; MOST_TILES];

/// Each word comes as its tiles and its points.
pub(super) fn prove(mut words: Vec<(Vec<Letter>, u64)>, letters: usize, keeper: Keeper<'_>) -> Result<()> {
    words.sort_by_cached_key(|(tiles, _)| Reverse(tiles.len()));
    let members = |set: u32| words.iter().zip(0..).filter(move |(_, at)| set >> at & 1 == 1).map(|(word, _)| word);
    let points = |set: u32| members(set).map(|(_, points)| points).sum::<u64>();
    let mut sets = Vec::from_iter(0..1 << words.len());
    sets.sort_by_cached_key(|&set| Reverse(points(set)));
    let mut layer = Layer { shape: keeper.maker.shape, letters, keeper, points: 0, seen: HashSet::default() };
    for set in sets {
        layer.points = points(set);
        if layer.is_too_poor()? {
            break;
        }
        layer.lay(Cells::default(), &Vec::from_iter(members(set).map(|(tiles, _)| &tiles[..])))?;
    }
    Ok(())
}

struct Layer<'a> {
    shape: &'a Shape,
    letters: usize,
    keeper: Keeper<'a>,
    /// Those of the set that is being laid.
    points: u64,
    /// The boards that have been scored, as [`Layer::board_number`] names them.
    seen: HashSet<u128>,
}

impl Layer<'_> {
    /// The floor only rises, so once a set is too poor, so are all that follow it.
    fn is_too_poor(&mut self) -> Result<bool> {
        Ok(self.points < self.keeper.floor()?.into())
    }

    fn lay(&mut self, mut cells: Cells, words: &[&[Letter]]) -> Result<()> {
        if self.is_too_poor()? {
            return Ok(());
        }
        let free = self.free(&cells);
        let Some(room) = Room::new(&cells, free, words) else { return Ok(()) };
        // Once the board is full, its score tells whether it has the other words.
        if let ([word, later @ ..], 1..) = (words, free) {
            return self.ways_to_lay(cells, word, room).into_iter().try_for_each(|way| self.lay(way, later));
        }
        self.keeper.kept.check_room(self.letters.saturating_pow(free as u32) / self.shape.symmetries.len())?;
        let Some(cell) = (0..self.shape.cells()).find(|&cell| cells[cell].is_none()) else {
            let is_new = self.seen.insert(self.board_number(&cells));
            return if is_new { self.keeper.consider(&Vec::from_iter(cells.into_iter().flatten())) } else { Ok(()) };
        };
        (0..self.letters as Letter).try_for_each(|letter| {
            cells[cell] = Some(letter);
            self.lay(cells, words)
        })
    }

    /// The different results of adding a word. The roomiest come first, since they soonest show that boards are too many.
    fn ways_to_lay(&self, mut cells: Cells, word: &[Letter], room: Room) -> Vec<Cells> {
        let mut ways = Vec::new();
        let anywhere = u32::MAX >> (u32::BITS as usize - self.shape.cells());
        self.trace(&mut cells, word, anywhere, 0, room, &mut ways);
        // A word that is there already needs no second place.
        if ways.contains(&cells) {
            return vec![cells];
        }
        // The first word need not also lie in the turns and mirror images of its places.
        if cells == Cells::default() {
            ways.retain(|way| !self.shape.symmetries.iter().any(|symmetry| follows_its_image(way, symmetry)));
        }
        ways.sort_by_cached_key(|way| (Reverse(self.free(way)), *way));
        ways.dedup();
        ways
    }

    /// Adds to `ways` each way to lay the rest of a word, from one of the `open` cells on.
    fn trace(&self, cells: &mut Cells, tiles: &[Letter], open: u32, used: u32, room: Room, ways: &mut Vec<Cells>) {
        let Some((&tile, rest)) = tiles.split_first() else { return ways.push(*cells) };
        let after_a_new_tile = room.after(tile);
        for cell in (0..self.shape.cells()).filter(|cell| open >> cell & 1 == 1) {
            let before = cells[cell];
            if let Some(room) = before.map_or(after_a_new_tile, |letter| (letter == tile).then_some(room)) {
                cells[cell] = Some(tile);
                self.trace(cells, rest, self.shape.neighbors[cell] & !used, used | 1 << cell, room, ways);
                cells[cell] = before;
            }
        }
    }

    fn free(&self, cells: &Cells) -> usize {
        self.shape.cells() - cells.iter().flatten().count()
    }

    /// A number that a full board shares with its turns and mirror images, and with no other board.
    fn board_number(&self, cells: &Cells) -> u128 {
        let number = |symmetry: &Vec<usize>| {
            let letters = symmetry.iter().filter_map(|&cell| cells[cell]);
            letters.fold(0, |number, letter| number << Letter::BITS | u128::from(letter))
        };
        self.shape.symmetries.iter().map(number).min().unwrap_or_default()
    }
}

/// What the free cells are needed for.
#[derive(Clone, Copy)]
struct Room {
    /// How many more of each letter the words need.
    needed: [u8; MOST_LETTERS],
    /// The free cells beyond those.
    spare: usize,
}

impl Room {
    /// None if the words need more cells than are free.
    fn new(cells: &Cells, free: usize, words: &[&[Letter]]) -> Option<Self> {
        let mut needed = [0_u8; MOST_LETTERS];
        for word in words {
            let mut own = [0; MOST_LETTERS];
            word.iter().for_each(|&tile| own[usize::from(tile)] += 1);
            needed.iter_mut().zip(own).for_each(|(needed, own)| *needed = own.max(*needed));
        }
        for letter in cells.iter().flatten().map(|&letter| usize::from(letter)) {
            needed[letter] = needed[letter].saturating_sub(1);
        }
        Some(Self { needed, spare: free.checked_sub(needed.into_iter().map(usize::from).sum())? })
    }

    /// What is left when a free cell gets this tile, if that leaves enough.
    fn after(mut self, tile: Letter) -> Option<Self> {
        match &mut self.needed[usize::from(tile)] {
            0 => self.spare = self.spare.checked_sub(1)?,
            needed => *needed -= 1,
        }
        Some(self)
    }
}
