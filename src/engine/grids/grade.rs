//! What a board is like, apart from its words: its tiles, and how hard it is.

use serde::{Deserialize, Serialize};

use crate::engine::reply::{Reply, answers, as_rows};
use crate::engine::request::lenient::board;
use crate::engine::request::{GenerateGridRequest, requests};
use crate::engine::{Engine, grids};
use crate::grid::{Board, BoardOptions, Rules, Solver, Values, Wanted};
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting, Vocabulary};

requests! {
    /// The tiles of a board, which is not solved.
    pub struct ReadBoardRequest {
        /// The board, in any form that [`Board::parse`] reads.
        #[serde(deserialize_with = "board")]
        #[cfg_attr(test, schemars(with = "crate::schema::Board"))]
        pub board: String,
        /// How to read it.
        #[serde(flatten)]
        pub shape: BoardOptions,
        /// What letters are worth, if the value of each tile is wanted.
        pub values: Option<Values>,
    }

    /// How hard a board is.
    pub struct GradeGridRequest {
        /// The board.
        #[serde(deserialize_with = "board")]
        #[cfg_attr(test, schemars(with = "crate::schema::Board"))]
        pub board: String,
        /// How to read it.
        #[serde(flatten)]
        pub shape: BoardOptions,
        /// The rules. Whatever their vocabulary, it is the common words that are counted.
        #[serde(flatten)]
        pub rules: Rules,
    }
}

answers! {
    /// A board as it was read.
    pub struct BoardRead {
        #[serde(rename = "rows", serialize_with = "as_rows")]
        #[cfg_attr(test, schemars(with = "Vec<Vec<String>>"))]
        pub board: Board,
        /// The value of each tile, row by row, if the request has `values`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub values: Option<Vec<Vec<u64>>>,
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
    pub fn read_board(&self, request: &ReadBoardRequest) -> Result<Reply<BoardRead>> {
        Ok(self.board(&request.board, &request.shape)?.map(|board| {
            let values = request.values.as_ref().map(|values| values.of_tiles(&board, self.index().folding()));
            BoardRead { values: values.map(|tiles| tiles.chunks(board.columns()).map(Vec::from).collect()), board }
        }))
    }

    /// How hard a board is.
    pub fn grade_grid(&self, request: &GradeGridRequest, budget: &Budget) -> Result<Reply<GridGrade>> {
        let rules = Rules { vocabulary: Vocabulary::Common, ..grids::within(&request.rules, budget)? };
        let Reply { answer: board, mut notices } = self.board(&request.board, &request.shape)?;
        notices.extend(self.warn_of_difficulty()?);
        notices.extend(self.warn_of_avoided(&rules.avoid));
        let common_words = Solver::new(self.index(), &rules)?.solve(&board)?.words.len();
        let tiles = board.cells().filter_map(|cell| board.tile(cell)).filter(|tile| tile != ".").count();
        let difficulty = GridDifficulty::of(common_words, tiles);
        Ok(Reply::new(GridGrade { board, difficulty, common_words, tiles }, notices))
    }

    pub(crate) fn warn_of_difficulty(&self) -> Result<Vec<Notice>> {
        self.if_tierless("the difficulty counts obscure words too")
    }
}

impl GenerateGridRequest {
    /// The boards that are wanted and the words to count on them, with a difficulty turned into numbers of words.
    pub(crate) fn in_numbers(&self) -> Result<(Wanted, Vocabulary)> {
        let Some(difficulty) = self.difficulty else { return Ok((self.wanted.clone(), self.rules.vocabulary)) };
        if self.wanted.min_words != Wanted::default().min_words || self.wanted.max_words.is_some() {
            let error = ErrorKind::BadOptions.error("a difficulty already decides how many words a board has");
            return Err(error.remedy(Remedy::Drop(Setting::Difficulty)));
        }
        if self.rules.is_straight() {
            let error = ErrorKind::BadOptions.error("a difficulty asks for more words than straight lines can hold");
            return Err(error.remedy(Remedy::Drop(Setting::Difficulty)));
        }
        let (rows, columns) = self.wanted.size(self.shape.size)?;
        let (min_words, max_words) = difficulty.common_words(rows.saturating_mul(columns));
        Ok((Wanted { min_words, max_words, ..self.wanted.clone() }, Vocabulary::Common))
    }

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
