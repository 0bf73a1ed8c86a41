//! The questions. A flag, a line at the prompt and a key of JSON all fill these structs, whose parts are one flat set of
//! options. An option that is not given is `None`, `false` or empty, and the engine then supplies its default.

mod grid;
mod ladder;
mod rules;

use serde::Deserialize;

pub use self::grid::*;
pub use self::ladder::*;
pub use self::rules::{GridRules, LadderRules};
pub(crate) use self::rules::{GridSetup, LadderSetup, Purpose, refuse_zeros};
use crate::forms::{self, options};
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
    TraceLadder(LadderRequest),
    BatchLadder(BatchLadderRequest),
    Grid(GridRequest),
    CheckGrid(CheckGridRequest),
    GenerateGrid(GenerateGridRequest),
    Optimize(OptimizeRequest),
    Prove(ProveRequest),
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
    ReadBoard(BoardRequest),
    GradeGrid(BoardRequest),
    NamedGames,
    Themes,
}

impl Request {
    /// Reads a request. A key that it does not have is an error.
    pub fn from_json(text: &str) -> Result<Self> {
        crate::text::read_options(text)
    }

    /// How its picture is printed.
    pub(crate) fn printing(&self) -> Printing {
        match self {
            Self::GenerateLadder(GenerateLadderRequest { printing, .. })
            | Self::BatchLadder(BatchLadderRequest { printing, .. })
            | Self::Grid(GridRequest { printing, .. })
            | Self::GenerateGrid(GenerateGridRequest { printing, .. })
            | Self::BatchGrid(BatchGridRequest { printing, .. }) => *printing,
            _ => Printing::default(),
        }
    }

    /// The words that its rules avoid, if it has rules.
    pub(crate) fn avoided(&mut self) -> Option<&mut Vec<String>> {
        match self {
            Self::Ladder(asked) | Self::WatchLadder(asked) | Self::TraceLadder(asked) => Some(&mut asked.options.avoid),
            Self::Neighbors(NeighborsRequest { options, .. })
            | Self::Graph(GraphRequest { options, .. })
            | Self::Longest(LongestRequest { options, .. })
            | Self::CheckLadder(CheckLadderRequest { options, .. })
            | Self::GenerateLadder(GenerateLadderRequest { options, .. })
            | Self::CompareLadder(CompareLadderRequest { options, .. })
            | Self::BatchLadder(BatchLadderRequest { options, .. })
            | Self::PlayLadder(PlayLadderRequest { options, .. }) => Some(&mut options.avoid),
            Self::Grid(asked) | Self::WatchGrid(asked) => Some(&mut asked.rules.avoid),
            Self::BatchGrid(asked) | Self::ScoreBoards(asked) => Some(&mut asked.rules.avoid),
            Self::ReadBoard(asked) | Self::GradeGrid(asked) => Some(&mut asked.rules.avoid),
            Self::CheckGrid(CheckGridRequest { rules, .. })
            | Self::GenerateGrid(GenerateGridRequest { rules, .. })
            | Self::Optimize(OptimizeRequest { rules, .. })
            | Self::Prove(ProveRequest { rules, .. })
            | Self::CompareGrid(CompareGridRequest { rules, .. })
            | Self::BatchCheck(BatchCheckRequest { rules, .. })
            | Self::PlayGrid(PlayGridRequest { rules, .. }) => Some(&mut rules.avoid),
            Self::Words(_) | Self::Define(_) | Self::Suggest(_) | Self::Info | Self::NamedGames | Self::Themes => None,
        }
    }
}

options! {
    /// The words of the index.
    pub struct WordsRequest {
        /// Only words like this, where ? is one letter and * any number.
        #[arg(long = "match", value_name = "PATTERN")]
        #[serde(rename = "match")]
        pub pattern: Option<String>,
        /// Only the words of this theme.
        #[arg(long, value_name = "NAME|WORD,...|@FILE")]
        #[json("forms::texts", "forms::Words")]
        pub theme: Vec<String>,
        /// The words to list: all by default.
        #[arg(long, value_name = "TIER")]
        pub vocabulary: Option<Vocabulary>,
        /// Leave out offensive words.
        #[arg(long)]
        pub clean: bool,
    }

    /// What some words mean.
    pub struct DefineRequest {
        /// The words.
        #[arg(value_name = "WORD")]
        #[json("forms::texts", "forms::Words")]
        pub words: Vec<String>,
        /// Your own meanings, which come first.
        #[arg(skip)]
        #[json("Glossary::deserialize", "forms::Glossary")]
        pub meanings: Glossary,
    }

    /// What a misspelled word may have been meant to be.
    pub struct SuggestRequest {
        /// The word as it was typed.
        pub word: String,
        /// The other end of its ladder. Words as long as that come first.
        pub other_end: Option<String>,
    }

    /// How a picture or a worksheet is printed.
    #[derive(Copy, PartialEq, Eq)]
    pub struct Printing {
        /// Print small letters, for young children.
        #[arg(long, hide_short_help = true)]
        pub lowercase: bool,
        /// Print no name, date, instructions or marked box, for a book.
        #[arg(long, hide_short_help = true)]
        pub bare: bool,
    }

    /// The clues of a puzzle.
    pub struct Cluing {
        /// Give a clue for each word to be found.
        #[arg(long)]
        pub clues: bool,
        /// Your own meanings, which are the first choice for clues.
        #[arg(skip)]
        #[json("Glossary::deserialize", "forms::Glossary")]
        pub meanings: Glossary,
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
    #[serde(deserialize_with = "forms::answer")]
    #[cfg_attr(test, schemars(with = "Option<crate::schema::Words>"))]
    pub ladder: Option<Vec<String>>,
    /// A board, or nothing for a ladder.
    #[serde(deserialize_with = "forms::board")]
    #[cfg_attr(test, schemars(with = "crate::schema::Board"))]
    pub board: String,
    /// The words found on it.
    #[serde(deserialize_with = "forms::answer")]
    #[cfg_attr(test, schemars(with = "Option<crate::schema::Words>"))]
    pub words: Option<Vec<String>>,
}
