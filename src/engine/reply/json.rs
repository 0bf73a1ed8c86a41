//! Every answer, as a serde type. A field's name is its key, and a released key is never taken away.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::compare::Trial;
use crate::engine::{BoardRead, GridGame, GridGrade, LadderGame, NamedGame};
use crate::grid::{self, Board, Found, Tally};
use crate::ladder::{self, Difficulty, NoLadder};
use crate::{Notice, Summary, Tier};

/// An answer, with whatever the user should be warned of.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reply<T> {
    /// What was asked for.
    pub answer: T,
    /// Warnings about the question.
    pub notices: Vec<Notice>,
    /// Why the job fell short, as when the puzzles are too few or there is no game to be had.
    pub shortfall: Option<Notice>,
}

impl<T> Reply<T> {
    pub(crate) fn new(answer: T, notices: Vec<Notice>) -> Self {
        Self { answer, notices, shortfall: None }
    }

    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Reply<U> {
        Reply { answer: change(self.answer), notices: self.notices, shortfall: self.shortfall }
    }

    pub(crate) fn short_because(self, shortfall: Option<Notice>) -> Self {
        Self { shortfall, ..self }
    }

    /// The warnings and then the shortfall, for a front end that shows both in one way.
    pub fn remarks(&self) -> Vec<Notice> {
        self.notices.iter().chain(&self.shortfall).cloned().collect()
    }
}

/// Declares answers, whose JSON is just that of their fields or of their one variant.
macro_rules! answers {
    ($($answer:item)*) => {$(
        #[derive(Clone, Debug, Serialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "docs/commands.md explains each key")]
        $answer
    )*};
}
pub(crate) use answers;

answers! {
    /// The answer to any [`Request`](crate::engine::Request).
    #[serde(untagged)]
    pub enum AnyAnswer<'a> {
        Ladder(LadderAnswer<'a>),
        Ladders(Vec<LadderAnswer<'a>>),
        Neighbors(Neighbors<'a>),
        Verdict(Verdict<'a>),
        Verdicts(Vec<Verdict<'a>>),
        LadderPuzzles(Vec<LadderPuzzle<'a>>),
        Grid(GridAnswer<'a>),
        Boards(Vec<SolvedBoard<'a>>),
        #[cfg_attr(test, schemars(with = "Vec<(usize, u64)>"))]
        Tallies(#[serde(serialize_with = "as_pairs")] Vec<Tally>),
        ProvenBoards(Vec<crate::engine::ProvenBoard>),
        Graph(Vec<Neighbors<'a>>),
        Trials(Vec<Trial>),
        LadderEvents(Vec<ladder::Event<'a>>),
        LadderSteps(Vec<ladder::Step<'a>>),
        GridEvents(Vec<grid::Event<'a>>),
        Words(Vec<WordEntry<'a>>),
        Themes(Vec<ThemeEntry>),
        Definitions(Vec<Definition>),
        Suggestions(Vec<&'a str>),
        Summary(Summary),
        LadderGame(Option<LadderGame<'a>>),
        GridGame(Option<GridGame<'a>>),
        BoardRead(BoardRead),
        GridGrade(GridGrade),
        NamedGames(&'static [NamedGame]),
    }

    /// What there is to say about a pair of words.
    #[serde(untagged)]
    pub enum LadderAnswer<'a> {
        Ladder(Ladder<'a>),
        Hint(LadderHint),
        Count(LadderCount),
        None(Box<MissingLadder>),
    }

    /// A ladder, and if it was asked for, its rival in `common` words.
    pub struct Ladder<'a> {
        pub from: Cow<'a, str>,
        pub to: Cow<'a, str>,
        pub ladder: Vec<Cow<'a, str>>,
        pub steps: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub common: Option<Vec<String>>,
        /// A clue for each word after the first, if they were asked for.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub clues: Option<Vec<String>>,
    }

    /// The word after `from`, and the steps of the whole ladder.
    pub struct LadderHint {
        pub from: String,
        pub to: String,
        pub next: String,
        pub steps: usize,
    }

    /// How many ladders there are, in decimal since it can be of any size.
    pub struct LadderCount {
        pub from: String,
        pub to: String,
        pub ladders: String,
    }

    /// That there is no ladder. It has the keys of the answer that was wanted, with nothing in them.
    pub struct MissingLadder {
        pub from: Option<String>,
        pub to: Option<String>,
        #[serde(flatten)]
        pub(crate) nothing: Nothing,
        #[serde(flatten)]
        pub why: Why,
        /// The word that is unknown.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub word: Option<String>,
    }

    #[serde(untagged)]
    pub(crate) enum Nothing {
        Ladder { ladder: () },
        Hint { ladder: (), next: () },
        Count { ladders: &'static str },
    }

    /// Why there is no ladder: a sentence for people, and a stable code.
    pub struct Why {
        pub reason: String,
        #[cfg_attr(test, schemars(with = "crate::schema::Code<NoLadder>"))]
        pub code: &'static str,
        #[serde(skip)]
        pub kind: NoLadder,
    }

    /// The words one move away, or why a word has none.
    pub struct Neighbors<'a> {
        pub word: String,
        pub neighbors: Vec<&'a str>,
        #[serde(flatten)]
        pub why: Option<Why>,
    }

    /// A fair puzzle and its solution.
    pub struct LadderPuzzle<'a> {
        #[serde(flatten)]
        pub solution: Ladder<'a>,
        pub seed: u64,
        /// The day that it is the puzzle of, if it is a daily one.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub daily: Option<ladder::Day>,
        /// The named theme that has both its ends.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub theme: Option<&'static str>,
        pub detour: u32,
        pub difficulty: Difficulty,
        /// The number of shortest ladders in common words.
        pub solutions: String,
    }

    /// What there is to say about a board.
    #[serde(untagged)]
    pub enum GridAnswer<'a> {
        Words(SolvedBoard<'a>),
        Hint(GridHint),
        Search(SolvedSearch),
    }

    /// A board, and where the entries of a list are on it.
    pub struct SolvedSearch {
        #[serde(rename = "rows", serialize_with = "as_rows")]
        #[cfg_attr(test, schemars(with = "Vec<Vec<String>>"))]
        pub board: Board,
        pub found: Vec<Sought>,
    }

    /// An entry of a list: its letters, how it was typed, and its paths. An absent one has none.
    pub struct Sought {
        pub word: String,
        pub shown: String,
        #[serde(serialize_with = "grid::board::counted_from_one::serialize_paths")]
        pub places: Vec<Vec<grid::Cell>>,
    }

    /// A board and the words of it that are listed.
    pub struct SolvedBoard<'a> {
        #[serde(rename = "rows", serialize_with = "as_rows")]
        #[cfg_attr(test, schemars(with = "Vec<Vec<String>>"))]
        pub board: Board,
        pub count: usize,
        pub score: u64,
        pub words: Vec<Found<'a>>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        pub hidden: Vec<Hidden>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub theme: Option<&'static str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub show: Option<Found<'a>>,
        /// Why the word that was to be shown is not.
        #[serde(skip)]
        pub not_shown: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub found_after: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub seed: Option<u64>,
        #[serde(skip)]
        pub(crate) has_paths_in_text: bool,
    }

    /// A theme word: its letters, how it was typed, where it lies, and its clue if clues were asked for.
    pub struct Hidden {
        pub word: String,
        pub shown: String,
        #[serde(serialize_with = "grid::board::counted_from_one::serialize_path")]
        pub path: Vec<grid::Cell>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub clue: Option<String>,
    }

    /// How many words there are: of each length, starting on each tile, and using each tile.
    pub struct GridHint {
        #[serde(rename = "rows", serialize_with = "as_rows")]
        #[cfg_attr(test, schemars(with = "Vec<Vec<String>>"))]
        pub board: Board,
        pub count: usize,
        pub score: u64,
        pub lengths: BTreeMap<usize, usize>,
        pub starts: Vec<Vec<usize>>,
        pub uses: Vec<Vec<usize>>,
    }

    /// What a judge makes of an answer.
    #[serde(untagged)]
    pub enum Verdict<'a> {
        Ladder(LadderVerdict),
        Grid(GridVerdict<'a>),
        Table(TableVerdict<'a>),
    }

    /// The verdict on a ladder.
    pub struct LadderVerdict {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, schemars(with = "Option<crate::schema::Seed>"))]
        pub id: Option<serde_json::Value>,
        pub valid: bool,
        pub length: usize,
        pub shortest: Option<usize>,
        #[serde(flatten)]
        pub fault: Option<WordFault>,
    }

    /// The verdict on a board's words.
    pub struct GridVerdict<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, schemars(with = "Option<crate::schema::Seed>"))]
        pub id: Option<serde_json::Value>,
        pub valid: bool,
        pub score: u64,
        pub missing: Vec<&'a str>,
        pub extra: Vec<String>,
        pub faults: Vec<WordFault>,
    }

    /// What is wrong with a word, and in a ladder its position, counted from 1.
    pub struct WordFault {
        pub word: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub position: Option<usize>,
        pub reason: String,
        #[cfg_attr(test, schemars(with = "crate::schema::WordFaultCode"))]
        pub code: &'static str,
    }

    /// The scores of several players, and the words that none of them found.
    pub struct TableVerdict<'a> {
        pub players: Vec<PlayerVerdict<'a>>,
        pub missing: Vec<&'a str>,
    }

    /// A player's `words` that scored, those `shared` with another, and the `extra` ones that do not count.
    pub struct PlayerVerdict<'a> {
        pub name: String,
        pub score: u64,
        pub words: Vec<&'a str>,
        pub shared: Vec<&'a str>,
        pub extra: Vec<String>,
    }

    /// A word of the index.
    pub struct WordEntry<'a> {
        pub word: &'a str,
        pub tier: Tier,
    }

    /// What a word means, the best known meaning first. A word that is no inflection is its own `base`.
    pub struct Definition {
        pub word: String,
        pub base: String,
        pub meanings: Vec<String>,
        /// Where to look up a word that has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub link: Option<String>,
    }

    /// A theme, and how many words it has.
    pub struct ThemeEntry {
        pub theme: &'static str,
        pub words: usize,
    }

    /// An error, and in a batch the line that it answers.
    pub(crate) struct ErrorAnswer {
        #[serde(skip_serializing_if = "Option::is_none")]
        pub line: Option<usize>,
        pub error: String,
        #[cfg_attr(test, schemars(with = "crate::schema::Code<crate::ErrorKind>"))]
        pub code: &'static str,
    }
}

impl<'a> Ladder<'a> {
    /// `words` must not be empty.
    pub(crate) fn of(words: &[&'a str]) -> Self {
        let steps = words.len() - 1;
        let ladder = words.iter().copied().map(Cow::from).collect();
        Self { from: words[0].into(), to: words[steps].into(), ladder, steps, common: None, clues: None }
    }

    /// Its words.
    pub fn words(&self) -> Vec<&str> {
        self.ladder.iter().map(|word| &**word).collect()
    }
}

impl LadderAnswer<'_> {
    pub(crate) fn into_owned(self) -> LadderAnswer<'static> {
        let owned = |word: Cow<'_, str>| Cow::Owned(word.into_owned());
        match self {
            Self::Ladder(Ladder { from, to, ladder, steps, common, clues }) => {
                let ladder = ladder.into_iter().map(owned).collect();
                LadderAnswer::Ladder(Ladder { from: owned(from), to: owned(to), ladder, steps, common, clues })
            }
            Self::Hint(hint) => LadderAnswer::Hint(hint),
            Self::Count(count) => LadderAnswer::Count(count),
            Self::None(missing) => LadderAnswer::None(missing),
        }
    }
}

impl SolvedSearch {
    /// The entries that are not on the board, as they were typed.
    pub fn missing(&self) -> Vec<&str> {
        self.found.iter().filter(|entry| entry.places.is_empty()).map(|entry| &entry.shown[..]).collect()
    }
}

impl Verdict<'_> {
    /// Whether nothing was wrong. A table of players always is valid.
    pub fn is_valid(&self) -> bool {
        match self {
            Self::Ladder(verdict) => verdict.valid,
            Self::Grid(verdict) => verdict.valid,
            Self::Table(_) => true,
        }
    }
}

pub(crate) fn as_rows<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    let row = |row| (0..board.columns()).filter_map(|column| board.tile((row, column))).collect::<Vec<_>>();
    serializer.collect_seq((0..board.rows()).map(row))
}

fn as_pairs<S: Serializer>(tallies: &[Tally], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(tallies.iter().map(|tally| (tally.words, tally.score)))
}
