//! A board as the kernel reads it: a letter for each bit of its [`CellBits`].

use std::array::from_fn;
use std::ops::Range;

use super::layout::{CellBits, MOST_LIMBS};
use crate::grid::board::{Board, Face, Tile};
use crate::index::alphabet::{ARRAY_CHARS, Alphabet, Code, UNKNOWN};
use crate::index::trie::MASK_LETTERS;
use crate::vector::{CellLetters, NO_LETTER};

/// With more, a board has so many paths for each word that the depth-first search is faster.
pub(super) const MOST_BLANKS: usize = 2;

#[derive(Clone, Default)]
pub(super) struct Letters {
    /// The first letter of each tile.
    pub first: [CellLetters; MOST_LIMBS],
    /// The cells whose tiles have further letters.
    pub long_cells: [u32; MOST_LIMBS],
    /// The bits of the blanks, which have no letter.
    pub blanks: Vec<u8>,
    /// The bit of each long cell, with the place of those letters in `codes`.
    long_tiles: Vec<(u32, Range<usize>)>,
    codes: Vec<Code>,
}

/// The kernel's letter for each tile that is a character of a European script, so that most tiles need one lookup.
pub(super) struct LetterTable<'a> {
    letters: [u8; ARRAY_CHARS],
    alphabet: &'a Alphabet,
}

/// In a [`LetterTable`], a tile that needs a closer look.
const UNUSUAL: u8 = 0x40;

impl<'a> LetterTable<'a> {
    pub fn new(alphabet: &'a Alphabet) -> Self {
        let letters = from_fn(|tile| match Tile(tile as u32).face() {
            Face::Hole => NO_LETTER,
            Face::Letter(letter) => kernel_letter(alphabet.char_code(letter)),
            _ => UNUSUAL,
        });
        Self { letters, alphabet }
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
    /// Returns whether the kernel can search the board: not if a tile is, or could be, a letter beyond the masks.
    #[inline]
    pub fn load(&mut self, board: &Board, layout: &CellBits, table: &LetterTable<'_>) -> bool {
        self.first = [[NO_LETTER; 32]; MOST_LIMBS];
        self.blanks.clear();
        self.long_cells = [0; MOST_LIMBS];
        self.long_tiles.clear();
        self.codes.clear();
        for (&tile, &bit) in board.tiles.iter().zip(&layout.bits) {
            let mut letter = table.letters.get(tile.0 as usize).copied().unwrap_or(UNUSUAL);
            if letter == UNUSUAL {
                letter = self.first_of_unusual(tile, bit, board, table.alphabet);
                if letter == UNUSUAL {
                    return false;
                }
            }
            self.first.as_flattened_mut()[usize::from(bit)] = letter;
        }
        true
    }

    #[cold]
    fn first_of_unusual(&mut self, tile: Tile, bit: u8, board: &Board, alphabet: &Alphabet) -> u8 {
        let text = match tile.face() {
            Face::Letter(letter) => return kernel_letter(alphabet.char_code(letter)),
            Face::Long(text) => &board.texts[text],
            Face::Blank if self.blanks.len() < MOST_BLANKS && alphabet.letters().len() <= MASK_LETTERS.into() => {
                self.blanks.push(bit);
                return NO_LETTER;
            }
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
