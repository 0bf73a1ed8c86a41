//! A board as the depth-first search reads it: in letter codes, inside a border of holes that spares it edge tests.

use crate::grid::board::{Board, Cell, Face};
use crate::index::alphabet::{Alphabet, Code, UNKNOWN};
use crate::index::trie::MASK_LETTERS;

#[derive(Clone, Copy)]
pub(crate) enum Piece {
    Letter(Code),
    /// The number of one of [`Tiles::runs`].
    Run(u32),
    Blank,
}

/// In an offer, stands for letters that no node's mask can speak for.
pub(crate) const BEYOND_MASK: u64 = 1 << MASK_LETTERS;

#[derive(Clone, Default)]
pub(crate) struct Tiles {
    pub stride: usize,
    pub pieces: Vec<Piece>,
    /// The letters that each tile can start with, as a node's mask has them. Empty for a hole or a tile in use.
    pub offers: Vec<u64>,
    pub runs: Vec<Vec<Code>>,
}

impl Tiles {
    pub fn load(&mut self, board: &Board, alphabet: &Alphabet) {
        self.stride = board.columns + 1;
        let places = self.place((board.rows() + 1, 0)) + 1;
        self.pieces.clear();
        self.pieces.resize(places, Piece::Letter(UNKNOWN));
        self.offers.clear();
        self.offers.resize(places, 0);
        self.runs.clear();
        self.runs.extend(board.texts.iter().map(|text| alphabet.codes(text).collect()));
        let offer = |letter: Code| if letter == UNKNOWN { 0 } else { 1 << letter.min(MASK_LETTERS) };
        for (row, tiles) in board.tiles.chunks(board.columns).enumerate() {
            for (tile, place) in tiles.iter().zip(self.place((row, 0))..) {
                (self.pieces[place], self.offers[place]) = match tile.face() {
                    Face::Hole => continue,
                    Face::Blank => (Piece::Blank, u64::MAX),
                    Face::Letter(letter) => {
                        (Piece::Letter(alphabet.char_code(letter)), offer(alphabet.char_code(letter)))
                    }
                    Face::Long(run) => (Piece::Run(run as u32), offer(self.runs[run][0])),
                };
            }
        }
    }

    /// One column of holes serves as both the right border of a row and the left border of the next.
    pub fn place(&self, (row, column): Cell) -> usize {
        (row + 1) * self.stride + column + 1
    }

    pub fn cell(&self, place: usize) -> Cell {
        let place = place as u32 - 1;
        let stride = self.stride as u32;
        ((place / stride - 1) as usize, (place % stride) as usize)
    }
}
