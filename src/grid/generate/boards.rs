//! What a setter may want of the boards to play, and which ways of [making](super::make) them are tried.

use std::collections::HashSet;
use std::ops::ControlFlow;

use serde::Deserialize;

use super::dice::Dice;
use super::make::{Flaws, Laying, Obstacle, make_boards};
use super::theme;
use super::word_search::Hider;
use crate::grid::board::Cell;
use crate::grid::{Board, BoardOptions, Rules};
use crate::{ErrorKind, Index, Notice, Remedy, Result, Setting};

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

/// Hands each of the wanted boards to `take`, and says why there are no more if they are too few.
pub(crate) fn generate(
    index: &Index,
    rules: &Rules,
    shape: &BoardOptions,
    wanted: &Wanted,
    seed: u64,
    mut take: impl FnMut(Made) -> Result<ControlFlow<()>>,
) -> Result<Option<Notice>> {
    if let Some(most) = wanted.max_words.filter(|&most| most < wanted.min_words) {
        let why = format!("no board has at least {} words and at most {most}", wanted.min_words);
        let error = ErrorKind::BadOptions.error(why).remedy(Remedy::Set(Setting::MinWords, most.to_string()));
        return Err(error.remedy(Remedy::Raise(Setting::MaxWords)));
    }
    if rules.is_straight() && shape.qu {
        let error = ErrorKind::BadOptions.error("a word search has one letter to a tile");
        return Err(error.remedy(Remedy::Drop(Setting::Qu)));
    }
    let mut order = Order { index, rules, shape: *shape, has_size: shape.size.is_some(), wanted, seed };
    if let Some(dice) = &wanted.dice {
        if rules.is_straight() || !wanted.contains.is_empty() {
            let error = ErrorKind::BadOptions.error("dice fall as they will, so they make no theme and no word search");
            return Err(error.remedy(Remedy::Drop(Setting::Dice)));
        }
        (order.shape.size, order.has_size) = (Some(dice.size(shape.size)?), false);
    } else if rules.is_straight() && shape.size.is_none() {
        order.shape.size = Some(order.snug_size()?);
    }
    let obstacle = if wanted.contains.is_empty() || rules.is_straight() {
        make_boards(&order, Laying::Freely, &mut take)?
    } else {
        make_themed_boards(&order, take)?
    };
    obstacle.map(|obstacle| order.explain(obstacle)).transpose()
}

/// The boards that laying freely leaves to be made are laid warily. That starts from the seed again, so whether it
/// will do can be known without laying freely first.
fn make_themed_boards(
    order: &Order<'_>,
    mut take: impl FnMut(Made) -> Result<ControlFlow<()>>,
) -> Result<Option<Obstacle>> {
    let mut taken = HashSet::new();
    let mut take_if_new = |made: Made| {
        let is_refused = taken.insert(made.board.tiles.clone()) && take(made)?.is_break();
        Ok(if is_refused || taken.len() == order.wanted.puzzles {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    };
    let Some(first) = make_boards(order, Laying::Freely, &mut take_if_new)? else { return Ok(None) };
    let second = make_boards(order, Laying::Warily, &mut take_if_new)?;
    let was_laid_cleanly = matches!(first, Obstacle::Flawed(Flaws { banned_words: 0, .. }));
    Ok(second.map(|second| if was_laid_cleanly { first } else { second }))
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
