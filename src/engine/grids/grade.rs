//! What a board is like, apart from its words: its tiles, and how hard it is.

use serde::{Deserialize, Serialize};

use crate::engine::reply::{Reply, answers, as_rows};
use crate::engine::request::{GridSetup, Purpose};
use crate::engine::{BoardRequest, Engine, GenerateGridRequest};
use crate::grid::{Board, Solver, Wanted};
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting, Vocabulary};

answers! {
    /// A board as it was read.
    pub struct BoardRead {
        #[serde(rename = "rows", serialize_with = "as_rows")]
        #[cfg_attr(test, schemars(with = "Vec<Vec<String>>"))]
        pub board: Board,
        /// The value of each tile, row by row, if the request has `values`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub values: Option<Vec<Vec<u64>>>,
        /// The list that a word search came with.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub find: Vec<String>,
    }

    /// A board's difficulty, with the numbers that it comes from.
    pub struct GridGrade {
        #[serde(rename = "rows", serialize_with = "as_rows")]
        #[cfg_attr(test, schemars(with = "Vec<Vec<String>>"))]
        pub board: Board,
        pub difficulty: GridDifficulty,
        pub common_words: usize,
        /// A hole is no tile.
        pub tiles: usize,
    }
}

/// How hard it is to find words on a board, by the common words that it has for each tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum GridDifficulty {
    /// Six or more.
    Easy,
    /// From three to six.
    Medium,
    /// Up to three.
    Hard,
}

impl GridDifficulty {
    /// The fewest and the most common words on a board that is set with this many tiles.
    fn common_words(self, tiles: usize) -> (usize, Option<usize>) {
        let (fewest, most) = match self {
            Self::Easy => (6, None),
            Self::Medium => (3, Some(6)),
            Self::Hard => (1, Some(3)),
        };
        (tiles.saturating_mul(fewest), most.map(|most| tiles.saturating_mul(most)))
    }

    /// The bands share their borders, and a board on a border is not medium.
    fn of(common_words: usize, tiles: usize) -> Self {
        match Self::Medium.common_words(tiles) {
            (fewest, _) if common_words <= fewest => Self::Hard,
            (_, Some(most)) if common_words >= most => Self::Easy,
            _ => Self::Medium,
        }
    }
}

impl Engine {
    /// The tiles of a board, and a warning if it may have been meant otherwise.
    pub fn read_board(&self, request: &BoardRequest) -> Result<Reply<BoardRead>> {
        let mut setup = self.grid_setup(&request.rules, Purpose::Solving, &Budget::default())?;
        let (board, find) = setup.puzzle(&request.board)?;
        let values = setup.rules.values.map(|values| values.of_tiles(&board, self.index().folding()));
        let values = values.map(|tiles| tiles.chunks(board.columns()).map(Vec::from).collect());
        Ok(Reply::new(BoardRead { board, values, find }, setup.notices))
    }

    /// How hard a board is. Whatever the vocabulary, it is the common words that are counted.
    pub fn grade_grid(&self, request: &BoardRequest, budget: &Budget) -> Result<Reply<GridGrade>> {
        let mut setup = self.grid_setup(&request.rules, Purpose::Solving, budget)?;
        let board = setup.board(&request.board)?;
        self.count_common_words(&mut setup)?;
        let common_words = Solver::new(self.index(), &setup.rules)?.solve(&board)?.words.len();
        let tiles = board.cells().filter_map(|cell| board.tile(cell)).filter(|tile| tile != ".").count();
        let difficulty = GridDifficulty::of(common_words, tiles);
        Ok(Reply::new(GridGrade { board, difficulty, common_words, tiles }, setup.notices))
    }

    fn count_common_words(&self, setup: &mut GridSetup) -> Result<()> {
        setup.rules.vocabulary = Vocabulary::Common;
        self.warn_if_tierless("the difficulty counts obscure words too", &mut setup.notices)
    }

    /// The boards that are wanted, with a difficulty turned into numbers of common words.
    pub(crate) fn in_numbers(&self, request: &GenerateGridRequest, setup: &mut GridSetup) -> Result<Wanted> {
        let Some(difficulty) = request.difficulty else { return Ok(request.wanted.clone()) };
        if request.wanted.min_words.or(request.wanted.max_words).is_some() {
            let error = ErrorKind::BadOptions.error("a difficulty already decides how many words a board has");
            return Err(error.remedy(Remedy::Drop(Setting::Difficulty)));
        }
        if setup.rules.is_straight() {
            let error = ErrorKind::BadOptions.error("a difficulty asks for more words than straight lines can hold");
            return Err(error.remedy(Remedy::Drop(Setting::Difficulty)));
        }
        let (rows, columns) = request.wanted.size(setup.shape.size)?;
        let (min_words, max_words) = difficulty.common_words(rows.saturating_mul(columns));
        self.count_common_words(setup)?;
        Ok(Wanted { min_words: Some(min_words), max_words, ..request.wanted.clone() })
    }
}

impl GenerateGridRequest {
    /// Someone who gave a difficulty gave no numbers of words, so it is the difficulty that they can do without.
    pub(crate) fn in_own_terms(&self, mut shortfall: Notice) -> Notice {
        if self.difficulty.is_some() {
            for remedy in &mut shortfall.remedies {
                if matches!(remedy.setting(), Some(Setting::MinWords | Setting::MaxWords)) {
                    *remedy = Remedy::Drop(Setting::Difficulty);
                }
            }
        }
        shortfall
    }
}
