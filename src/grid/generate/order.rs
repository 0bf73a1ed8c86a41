//! What a setter asks for, and what comes back.

use super::dice::Dice;
use super::theme;
use super::word_search::Hider;
use crate::forms::{self, options};
use crate::grid::{Board, BoardOptions, Cell, Rules};
use crate::{Index, Result};

pub(crate) const DEFAULT_SIZE: (usize, usize) = (4, 4);

options! {
    /// The boards to set. The default is one that has a word, and no offensive one.
    pub struct Wanted {
        /// The fewest words on a board: one by default.
        #[arg(long, value_name = "N")]
        pub min_words: Option<usize>,
        /// The most words on a board.
        #[arg(long, value_name = "N")]
        pub max_words: Option<usize>,
        /// Theme words that every board spells, which need not be in the list.
        #[arg(long, value_name = "WORD,...|@FILE")]
        #[json("forms::texts", "forms::Words")]
        pub contains: Vec<String>,
        /// Put every tile on the path of some word.
        #[arg(long)]
        pub use_all: bool,
        /// Let boards spell offensive words.
        #[arg(long)]
        pub unfiltered: bool,
        /// Dice that every board is a throw of. By default tiles are changed after the throw, to make the board wanted.
        #[arg(skip)]
        #[json("serde::Deserialize::deserialize", "forms::Words")]
        pub dice: Option<Dice>,
        /// How many boards: one by default.
        #[arg(long, value_name = "N")]
        pub puzzles: Option<usize>,
    }
}

impl Wanted {
    pub(crate) fn count(&self) -> usize {
        self.puzzles.unwrap_or(1)
    }

    pub(crate) fn fewest_words(&self) -> usize {
        self.min_words.unwrap_or(1)
    }

    /// The size of a board that is no word search.
    pub(crate) fn size(&self, given: Option<(usize, usize)>) -> Result<(usize, usize)> {
        self.dice.as_ref().map_or(Ok(given.unwrap_or(DEFAULT_SIZE)), |dice| dice.size(given))
    }
}

/// A board, and the path of each of its [theme words](theme::read).
pub(crate) struct Made {
    pub board: Board,
    pub paths: Vec<Vec<Cell>>,
}

/// All that decides which boards are made.
#[derive(Clone, Copy)]
pub(super) struct Order<'a> {
    pub index: &'a Index,
    pub rules: &'a Rules,
    pub shape: BoardOptions,
    /// Whether it was the setter who chose the size.
    pub has_size: bool,
    pub wanted: &'a Wanted,
    /// Whether the numbers of words that are wanted are so many for each tile, and would grow with the size.
    pub goes_by_tiles: bool,
    pub seed: u64,
}

impl Order<'_> {
    /// The size of a word search that is given none.
    pub fn snug_size(&self) -> Result<(usize, usize)> {
        let folding = self.index.folding();
        let words = theme::theme_words(&self.wanted.contains, self.rules, folding)?;
        let hider = Hider::new(self.index, &words, self.rules, self.wanted.unfiltered, &mut Board::empty((1, 1)))?;
        hider.snug_side().map(|side| (side, side))
    }
}
