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
    #[inline]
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

    #[inline]
    fn go_straight(&mut self, word: &[u8]) -> Option<()> {
        let stride = self.stride;
        let mut starts = [0; MOST_LETTERS];
        let starts = starts.get_mut(..word.len())?;
        let diagonals = if self.ways == Ways::Four { 0 } else { u64::MAX };
        let mut before = u64::MAX;
        for (starts, &byte) in starts.iter_mut().zip(word).rev() {
            *starts = self.holding[usize::from(byte)] & before;
            let beside = *starts << 1 | *starts >> 1;
            let row = *starts | beside & diagonals;
            before = beside | row << stride | row >> stride;
        }
        let mut place = starts.first().filter(|&&tiles| tiles != 0)?.trailing_zeros() as usize;
        let mut used = 1u64 << place;
        self.short_path[0] = self.cells[place];
        for (&starts, cell) in starts.iter().zip(&mut self.short_path).skip(1) {
            let window = (starts & !used) >> (place - stride - 1);
            let around = (window & 7) | (window >> stride & 7) << 3 | (window >> stride >> stride & 7) << 6;
            place = place.wrapping_add(self.offsets[usize::from(self.first_ways[around as usize]) % 8]) % 64;
            if (starts & !used) >> place & 1 == 0 {
                return None;
            }
            used |= 1 << place;
            *cell = self.cells[place];
        }
        Some(())
    }
}
