//! The short way of [`Tracer`], for words of a to z that are known to be on a small board.
//!
//! It takes the same two steps, backwards and then forwards, in sets of 64 bits and with no going back. The few words
//! for which that fails are left to the tracer itself.

use crate::grid::board::{Board, Cell, Face};
use crate::grid::rules::{Rules, Ways};
use crate::grid::search::tiles::Tiles;
use crate::grid::search::trace::Tracer;
use crate::index::alphabet::{Alphabet, Code};
use crate::{Result, limits};

/// The kernel reports no longer word.
const MOST_LETTERS: usize = 21;

pub(crate) struct ShortTracer<'a> {
    alphabet: &'a Alphabet,
    ways: Ways,
    tiles: Tiles,
    tracer: Tracer,
    /// Whether the board has no blank and fits 64 bits, with a row and a column to spare before its first tile.
    is_short: bool,
    stride: usize,
    /// For each byte of a word, the tiles that hold it alone. None for a letter that is not ASCII or begins a longer tile.
    holding: [u64; 256],
    cells: [Cell; 64],
    /// For each set of the nine places around and on a tile, the way to the neighbour that is tried first.
    first_ways: [u8; 512],
    /// From a place to each of its neighbours.
    offsets: [usize; 8],
    codes: Vec<Code>,
    path: Vec<Cell>,
    short_path: [Cell; MOST_LETTERS],
}

impl<'a> ShortTracer<'a> {
    pub fn new(alphabet: &'a Alphabet, rules: &Rules) -> Self {
        let first_way = |around: usize| {
            rules.ways.steps().iter().position(|(down, across)| around >> (3 * down + across + 4) & 1 != 0).unwrap_or(0)
        };
        Self {
            alphabet,
            ways: rules.ways,
            tiles: Tiles::default(),
            tracer: Tracer::new(rules, limits::GRID_STEPS),
            is_short: false,
            stride: 0,
            holding: [0; 256],
            cells: [(0, 0); 64],
            first_ways: std::array::from_fn(|around| first_way(around) as u8),
            offsets: [0; 8],
            codes: Vec::new(),
            path: Vec::new(),
            short_path: [(0, 0); MOST_LETTERS],
        }
    }

    /// Returns whether the board is small enough for either way.
    pub fn load(&mut self, board: &Board) -> bool {
        self.tiles.load(board, self.alphabet);
        self.stride = self.tiles.stride;
        self.is_short = self.tiles.pieces.len() - self.stride - 2 <= 64;
        self.holding[..128].fill(0);
        for (offset, (down, across)) in self.offsets.iter_mut().zip(self.ways.steps()) {
            *offset = (down * self.stride as isize + across) as usize;
        }
        if self.is_short {
            for (cell, tile) in board.cells().zip(&board.tiles) {
                let place = self.tiles.place(cell);
                self.cells[place] = cell;
                match tile.face() {
                    Face::Letter(letter) if letter.is_ascii() => self.holding[letter as usize] |= 1 << place,
                    Face::Blank => self.is_short = false,
                    _ => {}
                }
            }
            for first_byte in board.texts.iter().filter_map(|text| text.bytes().next()) {
                self.holding[usize::from(first_byte)] = 0;
            }
        }
        self.tracer.load(&self.tiles)
    }

    /// The path that the depth-first search gives a word of the index.
    #[inline(always)]
    pub fn trace(&mut self, word: &[u8]) -> Result<Option<&[Cell]>> {
        if self.is_short && self.go_straight(word).is_some() {
            return Ok(Some(&self.short_path[..word.len()]));
        }
        self.codes.clear();
        self.alphabet.encode_bytes(word, &mut self.codes);
        let Some(places) = self.tracer.trace(&self.codes)? else { return Ok(None) };
        self.path.clear();
        self.path.extend(places.iter().map(|&place| self.tiles.cell(place as usize)));
        Ok(Some(&self.path))
    }

    /// Leaves the word's path in `short_path`, unless finding it would take going back.
    #[inline(always)]
    fn go_straight(&mut self, word: &[u8]) -> Option<()> {
        // Backwards: for each letter, the tiles from which the rest of the word could be spelled if tiles could repeat.
        let mut candidates = [0; MOST_LETTERS];
        let candidates = candidates.get_mut(..word.len())?;
        let mut allowed = u64::MAX;
        for (tiles, &byte) in candidates.iter_mut().zip(word).rev() {
            *tiles = self.holding[usize::from(byte)] & allowed;
            allowed = self.neighbors_of(*tiles);
        }
        // Forwards: always take the first of those tiles that is next to the path and not yet on it.
        let mut place = candidates.first().filter(|&&tiles| tiles != 0)?.trailing_zeros() as usize;
        let mut used = 1u64 << place;
        self.short_path[0] = self.cells[place];
        for (letter, &tiles) in candidates.iter().enumerate().skip(1) {
            place = self.first_neighbor(place, tiles & !used)?;
            used |= 1 << place;
            self.short_path[letter] = self.cells[place];
        }
        Some(())
    }

    /// The places next to any of `tiles`. A shift by 1 is a step sideways, and one by the stride a step up or down.
    #[inline(always)]
    fn neighbors_of(&self, tiles: u64) -> u64 {
        let beside = tiles << 1 | tiles >> 1;
        let above_or_below = if self.ways == Ways::Four { tiles } else { tiles | beside };
        beside | above_or_below << self.stride | above_or_below >> self.stride
    }

    /// The first of `tiles` that the depth-first search would step onto from `place`.
    #[inline(always)]
    fn first_neighbor(&self, place: usize, tiles: u64) -> Option<usize> {
        const ROW_OF_THREE: u64 = 0b111;
        // Cut out the 3x3 square around the place, a row at a time, and look up its nine bits.
        let top = tiles >> (place - self.stride - 1);
        let middle = top >> self.stride;
        let bottom = middle >> self.stride;
        let square = (top & ROW_OF_THREE) | (middle & ROW_OF_THREE) << 3 | (bottom & ROW_OF_THREE) << 6;
        // The remainders change nothing, and spare the checks of bounds.
        let way = usize::from(self.first_ways[square as usize]) % self.offsets.len();
        let next = place.wrapping_add(self.offsets[way]) % self.cells.len();
        (tiles >> next & 1 == 1).then_some(next)
    }
}
