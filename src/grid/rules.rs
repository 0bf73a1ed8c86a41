//! Which paths and words count, and what they score.

use super::board::{Board, Cell};
use super::points::{Bonus, Points, Values};
use crate::index::trie::Ending;
use crate::{Budget, ErrorKind, Remedy, Result, Setting, Vocabulary};

/// The rules of a grid game. The default is Boggle: 8 ways, and 3 to 15 letters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rules {
    /// Which tiles are adjacent.
    pub ways: Ways,
    /// Whether a word must lie on one straight line, as in a word search.
    pub straight: bool,
    /// Whether a word must lie on a straight line that goes right, down, or diagonally to the right.
    pub forward: bool,
    /// The fewest letters in a word.
    pub min_letters: usize,
    /// The most letters in a word.
    pub max_letters: usize,
    /// Points by length. With neither these nor `values`, they are Boggle's.
    pub points: Option<Points>,
    /// What letters are worth. A word then scores their sum on its best path, plus `points` if there are any.
    pub values: Option<Values>,
    /// Tiles that multiply values.
    pub bonuses: Vec<Bonus>,
    /// A pattern that words must match, in which `?` is any one letter and `*` any number.
    pub pattern: Option<String>,
    /// Words that do not count.
    pub avoid: Vec<String>,
    /// The words that count.
    pub vocabulary: Vocabulary,
    /// Whether to leave out offensive words.
    pub clean: bool,
    /// A tile that every word's path must use.
    pub through: Option<Cell>,
    /// When to give up. A search also has a limit on work of its own.
    pub budget: Budget,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            ways: Ways::Eight,
            straight: false,
            forward: false,
            min_letters: 3,
            max_letters: 15,
            points: None,
            values: None,
            bonuses: Vec::new(),
            pattern: None,
            avoid: Vec::new(),
            vocabulary: Vocabulary::All,
            clean: false,
            through: None,
            budget: Budget::default(),
        }
    }
}

impl Rules {
    pub(crate) fn validate(&self) -> Result<()> {
        let Self { min_letters: min, max_letters: max, .. } = self;
        if min > max {
            let error =
                ErrorKind::BadOptions.error(format_args!("no word has at least {min} letters and at most {max}"));
            let error = error.remedy(Remedy::Set(Setting::Min, max.to_string()));
            return Err(error.remedy(Remedy::Set(Setting::Max, min.to_string())));
        }
        if self.values.is_none() && !self.bonuses.is_empty() {
            let error = ErrorKind::BadOptions.error("a bonus multiplies the values of letters, and they have none");
            return Err(error.remedy(Remedy::Give(Setting::Values)));
        }
        for (at, Bonus { cell, .. }) in self.bonuses.iter().enumerate() {
            if self.bonuses[..at].iter().any(|earlier| earlier.cell == *cell) {
                let why = format!("the tile {},{} has two bonuses", cell.0 + 1, cell.1 + 1);
                return Err(ErrorKind::BadOptions.error(why).remedy(Remedy::Change(Setting::Bonus)));
            }
        }
        Ok(())
    }

    /// The remedy for a search that is too much work.
    pub(super) fn shorter_words(&self) -> Remedy {
        match self.max_letters / 2 {
            half if half >= self.min_letters => Remedy::Set(Setting::Max, half.to_string()),
            _ => Remedy::Lower(Setting::Max),
        }
    }

    pub(crate) fn validate_for(&self, board: &Board) -> Result<()> {
        let (rows, columns) = board.size();
        let bonuses = self.bonuses.iter().map(|bonus| (bonus.cell, Setting::Bonus));
        for ((row, column), setting) in bonuses.chain(self.through.map(|cell| (cell, Setting::Through))) {
            if row >= rows || column >= columns {
                let why = format!("the tile {},{} is outside the {rows}x{columns} board", row + 1, column + 1);
                return Err(ErrorKind::BadOptions.error(why).remedy(Remedy::Change(setting)));
            }
        }
        Ok(())
    }

    /// Whether the kernel can follow these rules. Of a word it knows the length, the tier and the set of cells.
    pub(crate) fn suit_the_kernel(&self) -> bool {
        // Every field is named, so that a new rule does not compile until it has been put on one side or the other.
        let Self {
            // The kernel, its counter and its valuer obey these.
            ways: _,
            min_letters: _,
            max_letters: _,
            points: _,
            budget: _,
            vocabulary: _,
            clean: _,
            pattern: _,
            avoid: _,
            values: _,
            bonuses: _,
            through: _,
            // These take the order of a path's cells.
            straight,
            forward,
        } = self;
        !straight && !forward
    }

    /// Whether words lie on straight lines, which `forward` implies.
    pub fn is_straight(&self) -> bool {
        self.straight || self.forward
    }

    /// The steps that a word may start with, in the order of [`Ways::steps`].
    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> + use<> {
        let forward = self.forward;
        self.ways
            .steps()
            .iter()
            .copied()
            .filter(move |&(down, across)| !forward || across > 0 || (down, across) == (1, 0))
    }

    /// Whether `path` may go on to a neighbour of its last cell, as far as its shape goes.
    pub(crate) fn allows_step(&self, path: &[Cell], next: Cell) -> bool {
        let step = |from: Cell, to: Cell| (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize);
        match *path {
            [.., before, last] if self.is_straight() => step(before, last) == step(last, next),
            [first] if self.forward => self.directions().any(|direction| direction == step(first, next)),
            _ => true,
        }
    }

    /// What a word scores by its length.
    pub(crate) fn points(&self, letters: usize) -> u64 {
        match (&self.points, &self.values) {
            (Some(points), _) => points.of(letters),
            (None, Some(_)) => 0,
            (None, None) => Points::BOGGLE.of(letters),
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

/// A step down and across, each of -1, 0 or 1.
pub(crate) type Direction = (isize, isize);

/// The cells from `cell` to the edge of a board of `size`, in one direction.
pub(crate) fn ray(cell: Cell, (down, across): Direction, size: (usize, usize)) -> impl Iterator<Item = Cell> + Clone {
    let next = move |cell: &Cell| Some((cell.0.checked_add_signed(down)?, cell.1.checked_add_signed(across)?));
    std::iter::successors(Some(cell), next).take_while(move |&(row, column)| row < size.0 && column < size.1)
}

/// Which tiles are adjacent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(extend("enum" = [4, 8])))]
#[serde(try_from = "u8")]
#[non_exhaustive]
pub enum Ways {
    /// Those that share a side.
    #[cfg_attr(feature = "cli", value(name = "4"))]
    Four,
    /// Those that share a side or a corner.
    #[default]
    #[cfg_attr(feature = "cli", value(name = "8"))]
    Eight,
}

impl TryFrom<u8> for Ways {
    type Error = crate::Error;

    fn try_from(ways: u8) -> Result<Self> {
        match ways {
            4 => Ok(Self::Four),
            8 => Ok(Self::Eight),
            _ => Err(ErrorKind::BadOptions.error(format_args!("tiles are adjacent in 4 ways or in 8, not {ways}"))),
        }
    }
}

impl Ways {
    /// The steps down and across, in the order that searches try them.
    pub(crate) fn steps(self) -> &'static [Direction] {
        const STEPS: [Direction; 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        &STEPS[..if self == Self::Four { 4 } else { 8 }]
    }

    /// The cells next to `cell` on a board of `size`.
    pub(crate) fn around(self, cell: Cell, size: (usize, usize)) -> impl Iterator<Item = Cell> {
        self.steps().iter().filter_map(move |&direction| ray(cell, direction, size).nth(1))
    }
}
