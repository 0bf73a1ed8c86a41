//! Where a board's cells are in a set of bits, and a board in those terms.
//!
//! Rows follow one another with at least one unused bit between them. A cell's neighbours are then one fixed pattern
//! shifted to the cell, and whatever falls off the board lands on bits that have no letter.

use crate::grid::Ways;
use crate::grid::board::{Board, Tile};
use crate::index::alphabet::{Alphabet, Code, UNKNOWN};
use crate::index::trie::MASK_LETTERS;
use crate::vector::{CellLetters, MOST_LANES, NO_LETTER};

/// A set of cells is at most this many 32-bit words, which is room for 10x10.
pub(super) const MOST_WORDS: usize = 4;

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    /// 32-bit words in a set of cells.
    pub(super) words: usize,
    /// Whether only the first four of every eight bits are cells, which halves the work of finding letters.
    pub(super) is_narrow: bool,
    /// The bit of each tile, in the board's order.
    pub(super) bits: Vec<u8>,
    /// The neighbours of the cell at bit `center`.
    pub(super) neighbors: u32,
    pub(super) center: u32,
    /// For each word, what it holds of each tile's bit, and then room for a vector to overhang.
    pub(super) singles: [Vec<u32>; MOST_WORDS],
}

impl Layout {
    /// The layout of boards of this size, unless they are too large.
    pub fn new((rows, columns): (usize, usize), ways: Ways) -> Option<Self> {
        // The short side runs across, which wastes the fewest bits. Adjacency is the same either way round.
        let (short, long) = (rows.min(columns), rows.max(columns));
        let is_narrow = long <= 4;
        let stride = if is_narrow { 8 } else { short + 1 };
        let words = ((long - 1) * stride + short).div_ceil(32);
        if words > MOST_WORDS {
            return None;
        }
        let (down, across) = if columns == short { (stride, 1) } else { (1, stride) };
        let bits: Vec<u8> =
            (0..rows * columns).map(|tile| (tile / columns * down + tile % columns * across) as u8).collect();
        let center = stride as isize + 1;
        let neighbors =
            ways.steps().iter().fold(0, |set, (down, across)| set | 1 << (center + down * stride as isize + across));
        let single = |word: usize, bit: u8| u32::from(usize::from(bit) / 32 == word) << (bit % 32);
        let singles =
            std::array::from_fn(|word| bits.iter().map(|&bit| single(word, bit)).chain([0; MOST_LANES]).collect());
        Some(Self { words, is_narrow, bits, neighbors, center: center as u32, singles })
    }
}

/// A board in a [`Layout`].
#[derive(Clone, Default)]
pub(super) struct Letters {
    /// The first letter of each tile.
    pub first: [CellLetters; MOST_WORDS],
    /// The cells whose tiles have further letters.
    pub long_cells: [u32; MOST_WORDS],
    /// The bits of those cells, with those letters.
    pub long_tiles: Vec<(u32, Vec<Code>)>,
}

impl Letters {
    /// Returns whether the kernel can search the board: not if it has a blank, or a letter beyond the trie's masks.
    #[inline]
    pub fn load(&mut self, board: &Board, layout: &Layout, alphabet: &Alphabet) -> bool {
        self.first = [[NO_LETTER; 32]; MOST_WORDS];
        self.long_cells = [0; MOST_WORDS];
        self.long_tiles.clear();
        for (tile, &bit) in board.tiles.iter().zip(&layout.bits) {
            let (word, cell) = (usize::from(bit) / 32 % MOST_WORDS, usize::from(bit) % 32);
            let letter = match *tile {
                Tile::Letter(letter) => alphabet.char_code(letter),
                Tile::Hole => UNKNOWN,
                Tile::Blank => return false,
                Tile::Long(text) => {
                    let mut letters = alphabet.codes(&board.texts[text as usize]);
                    let first = letters.next().unwrap_or(UNKNOWN);
                    self.long_cells[word] |= 1 << cell;
                    self.long_tiles.push((bit.into(), letters.collect()));
                    first
                }
            };
            match letter {
                ..MASK_LETTERS => self.first[word][cell] = letter as u8,
                UNKNOWN => {}
                _ => return false,
            }
        }
        true
    }
}
