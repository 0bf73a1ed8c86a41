//! Which paths and words count, and what they score.

use super::{Board, Cell};
use crate::index::trie::Ending;
use crate::{Budget, ErrorKind, Result, Vocabulary};

/// The rules of a grid game. The default is Boggle: 8 ways, and 3 to 15 letters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rules {
    /// Which tiles are adjacent.
    pub ways: Ways,
    /// The fewest letters in a word.
    pub min_letters: usize,
    /// The most letters in a word.
    pub max_letters: usize,
    /// What a word scores.
    pub scoring: Scoring,
    /// The tiers of words that count.
    pub vocabulary: Vocabulary,
    /// A tile that every word's path must use.
    pub through: Option<Cell>,
    /// When to give up. A search also has a limit on work of its own.
    pub budget: Budget,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            ways: Ways::Eight,
            min_letters: 3,
            max_letters: 15,
            scoring: Scoring::Boggle,
            vocabulary: Vocabulary::All,
            through: None,
            budget: Budget::default(),
        }
    }
}

impl Rules {
    pub(crate) fn validate(&self) -> Result<()> {
        let Self { min_letters: min, max_letters: max, .. } = self;
        if min > max {
            return Err(
                ErrorKind::BadOptions.error(format_args!("--min {min} is more than --max {max}; change one of them"))
            );
        }
        Ok(())
    }

    pub(crate) fn validate_for(&self, board: &Board) -> Result<()> {
        match (self.through, board.rows(), board.columns()) {
            (Some((row, column)), rows, columns) if row >= rows || column >= columns => Err(ErrorKind::BadOptions
                .error(format_args!("the tile of --through is outside the {rows}x{columns} board"))),
            _ => Ok(()),
        }
    }

    /// Whether a word ends here that counts.
    #[inline]
    pub(crate) fn wants(&self, ending: Ending, letters: usize) -> bool {
        ending.tier().is_some_and(|tier| self.allows_length(letters) && self.vocabulary.includes(tier))
    }

    pub(crate) fn allows_length(&self, letters: usize) -> bool {
        (self.min_letters..=self.max_letters).contains(&letters)
    }
}

/// Which tiles are adjacent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ways {
    /// Those that share a side.
    Four,
    /// Those that share a side or a corner.
    #[default]
    Eight,
}

impl Ways {
    /// The steps down and across, in the order that searches try them.
    pub(crate) fn steps(self) -> &'static [(isize, isize)] {
        const STEPS: [(isize, isize); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        &STEPS[..if self == Self::Four { 4 } else { 8 }]
    }

    /// The cells next to `cell` on a board of `size`.
    pub(crate) fn around(self, cell: Cell, size: (usize, usize)) -> impl Iterator<Item = Cell> {
        let step = move |&(down, across): &(isize, isize)| {
            Some((cell.0.checked_add_signed(down)?, cell.1.checked_add_signed(across)?))
        };
        self.steps().iter().filter_map(step).filter(move |&(row, column)| row < size.0 && column < size.1)
    }
}

/// What a word scores, by its letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// 1 for three or four letters, then 2, 3, 5, and 11 for eight or more.
    #[default]
    Boggle,
    /// 100 for three letters, then 400, 800, 1400, and 400 more for each further letter.
    WordHunt,
    /// One for each letter.
    Letters,
}

impl Scoring {
    /// The points for a word of this many letters.
    pub fn points(self, letters: usize) -> u64 {
        match (self, letters) {
            (Self::Boggle, _) => [0, 0, 0, 1, 1, 2, 3, 5, 11][letters.min(8)],
            (Self::WordHunt, ..6) => [0, 0, 0, 100, 400, 800][letters],
            (Self::WordHunt, _) => (letters as u64 - 6).saturating_mul(400).saturating_add(1400),
            (Self::Letters, _) => letters as u64,
        }
    }
}
