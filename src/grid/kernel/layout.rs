//! Where a board's cells are in a set of bits, and a board in those terms.
//!
//! Rows follow one another with at least one unused bit between them. A cell's neighbours are then one fixed pattern
//! shifted to the cell, and whatever falls off the board lands on bits that have no letter.

use std::array::from_fn;
use std::ops::Range;

use crate::grid::Ways;
use crate::grid::board::{Board, Cell, Face, Tile};
use crate::index::alphabet::{ARRAY_CHARS, Alphabet, Code, UNKNOWN};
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
    /// An empty path for each tile, which can grow onto only that tile.
    pub(super) singles: Vec<Seeds>,
    /// Every path of two tiles.
    pub(super) pairs: Vec<Seeds>,
}

/// A path that every board of a layout starts from.
struct Seed {
    /// The bits of a pair's first and second cells.
    cells: [u8; 2],
    /// The cells that it can grow onto.
    free: CellSet,
    used: CellSet,
}

/// The fields of some [`Seed`]s, padded with zeros to the widest vector.
#[derive(Clone, Debug)]
pub(super) struct Seeds {
    pub count: usize,
    pub cells: [[u32; MOST_LANES]; 2],
    pub free: [[u32; MOST_LANES]; MOST_WORDS],
    pub used: [[u32; MOST_LANES]; MOST_WORDS],
}

impl Seeds {
    fn new(seeds: &[Seed]) -> Self {
        let column = |field: &dyn Fn(&Seed) -> u32| from_fn(|lane| seeds.get(lane).map_or(0, field));
        Self {
            count: seeds.len(),
            cells: from_fn(|at| column(&|seed| seed.cells[at].into())),
            free: from_fn(|word| column(&|seed| (seed.free >> (32 * word)) as u32)),
            used: from_fn(|word| column(&|seed| (seed.used >> (32 * word)) as u32)),
        }
    }
}

/// All the words of a set of cells.
type CellSet = u128;

impl Layout {
    /// The layout of boards of this size, unless they are too large.
    pub fn new(size @ (rows, columns): (usize, usize), ways: Ways) -> Option<Self> {
        // The short side runs across, which wastes the fewest bits. Adjacency is the same either way round.
        let (short, long) = (rows.min(columns), rows.max(columns));
        let is_narrow = long <= 4;
        let stride = if is_narrow { 8 } else { short + 1 };
        let words = ((long - 1) * stride + short).div_ceil(32);
        if words > MOST_WORDS {
            return None;
        }
        let center = stride as isize + 1;
        let neighbors =
            ways.steps().iter().fold(0, |set, (down, across)| set | 1 << (center + down * stride as isize + across));

        let (down, across) = if columns == short { (stride, 1) } else { (1, stride) };
        let bit = |(row, column): Cell| (row * down + column * across) as u8;
        let set = |cell: Cell| -> CellSet { 1 << bit(cell) };
        let cells = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let singles: Vec<_> = cells().map(|cell| Seed { cells: [0; 2], free: set(cell), used: 0 }).collect();
        let pair = |a: Cell, b: Cell| Seed {
            cells: [a, b].map(bit),
            free: ways.around(b, size).map(set).sum::<CellSet>() - set(a),
            used: set(a) | set(b),
        };
        let pairs: Vec<_> = cells().flat_map(|a| ways.around(a, size).map(move |b| pair(a, b))).collect();
        let [singles, pairs] = [singles, pairs].map(|seeds| seeds.chunks(MOST_LANES).map(Seeds::new).collect());
        Some(Self {
            words,
            is_narrow,
            bits: cells().map(bit).collect(),
            neighbors,
            center: center as u32,
            singles,
            pairs,
        })
    }
}

/// A board in a [`Layout`].
#[derive(Clone, Default)]
pub(super) struct Letters {
    /// The first letter of each tile.
    pub first: [CellLetters; MOST_WORDS],
    /// The cells whose tiles have further letters.
    pub long_cells: [u32; MOST_WORDS],
    /// The bit of each of those cells, with the place of those letters in `codes`.
    long_tiles: Vec<(u32, Range<usize>)>,
    codes: Vec<Code>,
}

/// The kernel's letter for each tile that is a character of a European script, so that most tiles need one lookup.
pub(super) struct LetterTable([u8; ARRAY_CHARS]);

/// In a [`LetterTable`], a tile that needs a closer look.
const UNUSUAL: u8 = 0x40;

impl LetterTable {
    pub fn new(alphabet: &Alphabet) -> Self {
        Self(from_fn(|tile| match Tile(tile as u32).face() {
            Face::Hole => NO_LETTER,
            Face::Letter(letter) => kernel_letter(alphabet.char_code(letter)),
            _ => UNUSUAL,
        }))
    }
}

fn kernel_letter(code: Code) -> u8 {
    match code {
        ..MASK_LETTERS => code as u8,
        UNKNOWN => NO_LETTER,
        _ => UNUSUAL,
    }
}

impl Letters {
    /// Returns whether the kernel can search the board: not if it has a blank, or a letter beyond the trie's masks.
    #[inline]
    pub fn load(&mut self, board: &Board, layout: &Layout, table: &LetterTable, alphabet: &Alphabet) -> bool {
        self.first = [[NO_LETTER; 32]; MOST_WORDS];
        self.long_cells = [0; MOST_WORDS];
        self.long_tiles.clear();
        self.codes.clear();
        for (&tile, &bit) in board.tiles.iter().zip(&layout.bits) {
            let mut letter = table.0.get(tile.0 as usize).copied().unwrap_or(UNUSUAL);
            if letter == UNUSUAL {
                letter = self.first_of_unusual(tile, bit, board, alphabet);
                if letter == UNUSUAL {
                    return false;
                }
            }
            self.first.as_flattened_mut()[usize::from(bit) % (32 * MOST_WORDS)] = letter;
        }
        true
    }

    #[cold]
    fn first_of_unusual(&mut self, tile: Tile, bit: u8, board: &Board, alphabet: &Alphabet) -> u8 {
        let text = match tile.face() {
            Face::Letter(letter) => return kernel_letter(alphabet.char_code(letter)),
            Face::Long(text) => &board.texts[text],
            _ => return UNUSUAL,
        };
        let start = self.codes.len();
        alphabet.encode(text, &mut self.codes);
        self.long_cells[usize::from(bit) / 32] |= 1 << (bit % 32);
        self.long_tiles.push((bit.into(), start + 1..self.codes.len()));
        // One letter that is unknown or beyond the masks speaks for the whole tile.
        let letters = self.codes[start..].iter().map(|&code| kernel_letter(code));
        letters.filter(|letter| [NO_LETTER, UNUSUAL].contains(letter)).max().unwrap_or(self.codes[start] as u8)
    }

    /// The letters after the first on the cell at `bit`.
    pub fn further(&self, bit: u32) -> &[Code] {
        self.long_tiles.iter().find(|tile| tile.0 == bit).map_or(&[], |tile| &self.codes[tile.1.clone()])
    }
}
