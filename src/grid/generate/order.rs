//! What a setter asks for, and what comes back.

use serde::Deserialize;

use super::dice::Dice;
use super::theme;
use super::word_search::Hider;
use crate::grid::{Board, BoardOptions, Cell, Rules};
use crate::{Index, Result};

pub(crate) const DEFAULT_SIZE: (usize, usize) = (4, 4);

/// The boards to set. The default is one that has a word, and no offensive one.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Wanted {
    /// The fewest words on a board.
    pub min_words: usize,
    /// The most.
    pub max_words: Option<usize>,
    /// Theme words, which every board spells. They need not be in the index. In a word search they may be phrases.
    #[serde(deserialize_with = "crate::text::keywords::list")]
    #[cfg_attr(test, schemars(with = "crate::schema::Words"))]
    pub contains: Vec<String>,
    /// Whether every tile must be on the path of some word.
    pub use_all: bool,
    /// Whether a board may spell an offensive word.
    pub unfiltered: bool,
    /// Dice that every board is a throw of. By default tiles are changed after the throw, to make the board wanted.
    #[cfg_attr(test, schemars(with = "crate::schema::Words"))]
    pub dice: Option<Dice>,
    /// How many.
    pub puzzles: usize,
}

impl Default for Wanted {
    fn default() -> Self {
        Self {
            min_words: 1,
            max_words: None,
            contains: Vec::new(),
            use_all: false,
            unfiltered: false,
            dice: None,
            puzzles: 1,
        }
    }
}

impl Wanted {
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
