//! The questions. Each starts from its default; in JSON, its fields and those of its parts are one flat object.

pub(super) mod lenient;

use std::time::Duration;

use serde::Deserialize;

use crate::engine::grids::listing::Listing;
use crate::engine::request::lenient::{answer, board, boards, players, seconds, texts};
use crate::engine::{GradeGridRequest, GridDifficulty, PlayGridRequest, PlayLadderRequest, ReadBoardRequest};
use crate::grid::{self, BoardOptions, Rules};
use crate::ladder::{self, Moves, Options};
use crate::{Glossary, Result, Vocabulary};

/// Any question. In JSON, `"command"` names its kind, as in `"check_ladder"`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "command", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is answered by the engine's method of that name")]
pub enum Request {
    Ladder(LadderRequest),
    Neighbors(NeighborsRequest),
    Graph(GraphRequest),
    Longest(LongestRequest),
    CheckLadder(CheckLadderRequest),
    GenerateLadder(GenerateLadderRequest),
    CompareLadder(CompareLadderRequest),
    WatchLadder(LadderRequest),
    TraceLadder(TraceLadderRequest),
    BatchLadder(BatchLadderRequest),
    Grid(GridRequest),
    CheckGrid(CheckGridRequest),
    GenerateGrid(GenerateGridRequest),
    Optimize(OptimizeRequest),
    Prove(crate::engine::ProveRequest),
    CompareGrid(CompareGridRequest),
    WatchGrid(GridRequest),
    BatchGrid(BatchGridRequest),
    ScoreBoards(BatchGridRequest),
    BatchCheck(BatchCheckRequest),
    Words(WordsRequest),
    Define(DefineRequest),
    Suggest(SuggestRequest),
    Info,
    PlayLadder(PlayLadderRequest),
    PlayGrid(PlayGridRequest),
    ReadBoard(ReadBoardRequest),
    GradeGrid(GradeGridRequest),
    NamedGames,
}

impl Request {
    /// Reads a request. A key that it does not have is an error.
    pub fn from_json(text: &str) -> Result<Self> {
        let mut request = crate::text::read_options(text)?;
        if let Self::BatchLadder(batch) = &mut request {
            #[derive(Deserialize)]
            struct Chosen {
                vocabulary: Option<Vocabulary>,
            }
            batch.vocabulary_is_chosen = serde_json::from_str(text).is_ok_and(|keys: Chosen| keys.vocabulary.is_some());
        }
        Ok(request)
    }
}

/// Declares a request: a struct that can grow, whose every field may be left out of its JSON.
macro_rules! requests {
    ($($request:item)*) => {$(
        #[derive(Clone, Debug, Default, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        $request
    )*};
}
pub(crate) use requests;

/// What is asked about a pair of words. The default is one shortest ladder.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Question {
    /// Every shortest ladder.
    pub all: bool,
    /// Every ladder of exactly this many words.
    pub length: Option<usize>,
    /// The most ladders to list.
    pub limit: Option<usize>,
    /// Only how many ladders there are.
    pub count: bool,
    /// Only the next word.
    pub hint: bool,
    /// A word to pass through.
    pub via: Option<String>,
    /// Whether the ends may be words that the index lacks.
    pub free_ends: bool,
}

impl Question {
    /// Whether it is answered by a list of ladders.
    pub fn is_listing(&self) -> bool {
        (self.all || self.length.is_some()) && !self.count
    }
}

requests! {
    /// Ladders from one word to another.
    pub struct LadderRequest {
        /// The word to start from.
        pub from: String,
        /// The word to end at.
        pub to: String,
        /// What is asked.
        #[serde(flatten)]
        pub question: Question,
        /// Whether to add the shortest ladder in common words, where the shortest of all has others.
        pub rival: bool,
        /// The rules.
        #[serde(flatten)]
        pub options: Options,
    }

    /// The words that are one move from a word.
    pub struct NeighborsRequest {
        /// The word to move from.
        pub word: String,
        /// The rules.
        #[serde(flatten)]
        pub options: Options,
    }

    /// The neighbours of every word of one length.
    pub struct GraphRequest {
        /// That length.
        pub letters: usize,
        /// The rules. A word that they do not allow is left out.
        #[serde(flatten)]
        pub options: Options,
    }

    /// The longest of all shortest ladders.
    pub struct LongestRequest {
        /// Between any two words of this many letters.
        pub letters: Option<usize>,
        /// Or else starting from this word.
        pub from: Option<String>,
        /// The rules.
        #[serde(flatten)]
        pub options: Options,
    }

    /// Whether some words form a ladder.
    pub struct CheckLadderRequest {
        /// Its words, or texts that hold several.
        #[serde(deserialize_with = "texts")]
        #[cfg_attr(test, schemars(with = "crate::schema::Words"))]
        pub ladder: Vec<String>,
        /// The word that it must start from.
        pub from: Option<String>,
        /// The word that it must end at.
        pub to: Option<String>,
        /// The rules.
        #[serde(flatten)]
        pub options: Options,
    }

    /// Fair ladder puzzles.
    pub struct GenerateLadderRequest {
        /// What they should be like.
        #[serde(flatten)]
        pub wanted: ladder::Wanted,
        /// Whether to give a clue for each word after the first. Only words that have one are used.
        pub clues: bool,
        /// Your own meanings, which are the first choice for clues.
        #[cfg_attr(test, schemars(with = "crate::schema::Glossary"))]
        pub meanings: Glossary,
        /// The same seed, index and version give the same puzzles. By default a new one is drawn.
        #[serde(deserialize_with = "crate::engine::request::lenient::seed")]
        #[cfg_attr(test, schemars(with = "crate::schema::Seed"))]
        pub seed: Option<u64>,
        /// The rules.
        #[serde(flatten)]
        pub options: Options,
    }

    /// The classroom's ladder method, timed beside the indexed one.
    pub struct CompareLadderRequest {
        /// The word to start from.
        pub from: String,
        /// The word to end at.
        pub to: String,
        /// The time allowed for each method, 5 seconds by default.
        #[serde(deserialize_with = "seconds")]
        #[cfg_attr(test, schemars(with = "f64"))]
        pub seconds: Option<Duration>,
        /// The rules.
        #[serde(flatten)]
        pub options: Options,
    }

    /// All that the search for a ladder does. It keeps off offensive words, other than its ends.
    pub struct TraceLadderRequest {
        /// The word to start from.
        pub from: String,
        /// The word to end at.
        pub to: String,
        /// The rules.
        #[serde(flatten)]
        pub options: Options,
    }

    /// One question about many pairs.
    pub struct BatchLadderRequest {
        /// The pairs. A [`Batch`](crate::engine::Batch) reads its own.
        pub pairs: Vec<[String; 2]>,
        /// What is asked, which cannot be a listing.
        #[serde(flatten)]
        pub question: Question,
        /// Whether to give a clue for each word after the first. Only words that have one are used.
        pub clues: bool,
        /// Your own meanings, which are the first choice for clues.
        #[cfg_attr(test, schemars(with = "crate::schema::Glossary"))]
        pub meanings: Glossary,
        /// Whether [`Vocabulary::All`] was chosen, and is not just the default. If not, a worksheet prefers common words.
        #[serde(skip)]
        pub vocabulary_is_chosen: bool,
        /// The rules.
        #[serde(flatten)]
        pub options: Options,
    }

    /// The words of a board.
    pub struct GridRequest {
        /// The board, in any form that [`Board::parse`](grid::Board::parse) reads.
        #[serde(deserialize_with = "board")]
        #[cfg_attr(test, schemars(with = "crate::schema::Board"))]
        pub board: String,
        /// How to read it.
        #[serde(flatten)]
        pub shape: BoardOptions,
        /// The rules.
        #[serde(flatten)]
        pub rules: Rules,
        /// Which words to list.
        #[serde(flatten)]
        pub listing: Listing,
        /// A word to single out.
        pub show: Option<String>,
        /// Whether the text of the answer has each word's path, as its JSON always has.
        pub paths: bool,
        /// Whether the JSON of each word has its tier.
        pub tiers: bool,
        /// Whether to give only counts, which spoil no word.
        pub hint: bool,
    }

    /// Which of a player's words are on a board.
    pub struct CheckGridRequest {
        /// The board.
        #[serde(deserialize_with = "board")]
        #[cfg_attr(test, schemars(with = "crate::schema::Board"))]
        pub board: String,
        /// The words, or texts that hold several.
        #[serde(deserialize_with = "texts")]
        #[cfg_attr(test, schemars(with = "crate::schema::Words"))]
        pub words: Vec<String>,
        /// Or else several players, each with a name and words. In JSON it is an object.
        #[serde(deserialize_with = "players")]
        #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, crate::schema::Words>"))]
        pub players: Vec<(String, Vec<String>)>,
        /// How to read the board.
        #[serde(flatten)]
        pub shape: BoardOptions,
        /// The rules.
        #[serde(flatten)]
        pub rules: Rules,
    }

    /// Distinct boards. None spells a word that the rules avoid.
    pub struct GenerateGridRequest {
        /// What they should be like.
        #[serde(flatten)]
        pub wanted: grid::Wanted,
        /// How hard they should be, in place of the fewest and the most words.
        pub difficulty: Option<GridDifficulty>,
        /// Whether to give a clue for each theme word. Each must have one.
        pub clues: bool,
        /// Your own meanings, which are the first choice for clues.
        #[cfg_attr(test, schemars(with = "crate::schema::Glossary"))]
        pub meanings: Glossary,
        /// Whether the JSON of each word has its tier.
        pub tiers: bool,
        /// The same seed, index and version give the same boards. By default a new one is drawn.
        #[serde(deserialize_with = "crate::engine::request::lenient::seed")]
        #[cfg_attr(test, schemars(with = "crate::schema::Seed"))]
        pub seed: Option<u64>,
        /// Their size: by default 4x4, or for a word search one that suits its words.
        #[serde(flatten)]
        pub shape: BoardOptions,
        /// The rules.
        #[serde(flatten)]
        pub rules: Rules,
    }

    /// The highest-scoring board that can be found in a given time.
    pub struct OptimizeRequest {
        /// How long to search, 10 seconds by default.
        #[serde(deserialize_with = "seconds")]
        #[cfg_attr(test, schemars(with = "f64"))]
        pub seconds: Option<Duration>,
        /// Where the search starts. By default a new seed is drawn.
        #[serde(deserialize_with = "crate::engine::request::lenient::seed")]
        #[cfg_attr(test, schemars(with = "crate::schema::Seed"))]
        pub seed: Option<u64>,
        /// Its size, 4x4 by default.
        #[serde(flatten)]
        pub shape: BoardOptions,
        /// The rules.
        #[serde(flatten)]
        pub rules: Rules,
    }

    /// The classroom's grid methods, timed beside the indexed one.
    pub struct CompareGridRequest {
        /// The board.
        #[serde(deserialize_with = "board")]
        #[cfg_attr(test, schemars(with = "crate::schema::Board"))]
        pub board: String,
        /// The time allowed for each method, 5 seconds by default.
        #[serde(deserialize_with = "seconds")]
        #[cfg_attr(test, schemars(with = "f64"))]
        pub seconds: Option<Duration>,
        /// How to read the board.
        #[serde(flatten)]
        pub shape: BoardOptions,
        /// The rules.
        #[serde(flatten)]
        pub rules: Rules,
    }

    /// The words of many boards.
    pub struct BatchGridRequest {
        /// The boards. A [`Batch`](crate::engine::Batch) reads its own.
        #[serde(deserialize_with = "boards")]
        #[cfg_attr(test, schemars(with = "Vec<crate::schema::Board>"))]
        pub boards: Vec<String>,
        /// Whether the text of an answer has the words, as its JSON always has.
        pub list: bool,
        /// How to read the boards.
        #[serde(flatten)]
        pub shape: BoardOptions,
        /// The rules.
        #[serde(flatten)]
        pub rules: Rules,
        /// Which words to list.
        #[serde(flatten)]
        pub listing: Listing,
    }

    /// Verdicts on many answers, to ladders and boards alike.
    pub struct BatchCheckRequest {
        /// The answers. A [`Batch`](crate::engine::Batch) reads its own.
        pub answers: Vec<Attempt>,
        /// The steps that ladders may take.
        pub moves: Moves,
        /// How to read the boards.
        #[serde(flatten)]
        pub shape: BoardOptions,
        /// The rules of the boards. Their vocabulary and avoided words hold for the ladders too.
        #[serde(flatten)]
        pub rules: Rules,
    }

    /// The words of the index.
    pub struct WordsRequest {
        /// A pattern, in which `?` is any one letter and `*` any number.
        #[serde(rename = "match")]
        pub pattern: Option<String>,
        /// The words to list.
        pub vocabulary: Vocabulary,
        /// Whether to leave out offensive words.
        pub clean: bool,
    }

    /// What some words mean.
    pub struct DefineRequest {
        /// The words, or texts that hold several.
        #[serde(deserialize_with = "texts")]
        #[cfg_attr(test, schemars(with = "crate::schema::Words"))]
        pub words: Vec<String>,
        /// Your own meanings, which come first.
        #[cfg_attr(test, schemars(with = "crate::schema::Glossary"))]
        pub meanings: Glossary,
    }

    /// What a misspelled word may have been meant to be.
    pub struct SuggestRequest {
        /// The word as it was typed.
        pub word: String,
    }
}

/// A player's answer: a `ladder`, or a `board` and `words`. Other keys are let be.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Attempt {
    /// Anything that names it, which its verdict repeats.
    #[cfg_attr(test, schemars(with = "Option<crate::schema::Seed>"))]
    pub id: Option<serde_json::Value>,
    /// The word that a ladder must start from.
    pub from: Option<String>,
    /// The word that it must end at.
    pub to: Option<String>,
    /// Its words, or texts that hold several.
    #[serde(deserialize_with = "answer")]
    #[cfg_attr(test, schemars(with = "Option<crate::schema::Words>"))]
    pub ladder: Option<Vec<String>>,
    /// A board, or nothing for a ladder.
    #[serde(deserialize_with = "board")]
    #[cfg_attr(test, schemars(with = "crate::schema::Board"))]
    pub board: String,
    /// The words found on it.
    #[serde(deserialize_with = "answer")]
    #[cfg_attr(test, schemars(with = "Option<crate::schema::Words>"))]
    pub words: Option<Vec<String>>,
}
