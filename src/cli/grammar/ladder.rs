//! The options of the ladder commands.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use crate::Folding;
use crate::engine::{GenerateLadderRequest, LadderRequest, Question};
use crate::ladder::{Day, Difficulty};
use clap::{ArgGroup, Args};

use super::rules::LadderRules;
use super::values::{Clues, Page, Seed, day, one_of, positive, seconds, steps};
use crate::cli::failure::Result;

const DIFFICULTIES: &[(&str, Difficulty)] = &[
    ("easy", Difficulty::Easy),
    ("medium", Difficulty::Medium),
    ("hard", Difficulty::Hard),
    ("mixed", Difficulty::Mixed),
];

/// What is asked about a pair of words.
#[derive(Debug, Args)]
pub struct QuestionArgs {
    /// Every ladder of exactly N words
    #[arg(long, value_name = "N", value_parser = positive)]
    pub length: Option<usize>,
    /// Only how many ladders there are
    #[arg(long)]
    pub count: bool,
    /// Only the next word
    #[arg(long, conflicts_with_all = ["length", "count"])]
    pub hint: bool,
    /// A shortest ladder through this word
    #[arg(long, value_name = "WORD", conflicts_with_all = ["length", "count"])]
    pub via: Option<String>,
    /// Let the ends be words that the list lacks
    #[arg(long)]
    pub free_ends: bool,
}

impl QuestionArgs {
    pub fn question(&self) -> Question {
        let mut question = Question::default();
        question.length = self.length;
        question.count = self.count;
        question.hint = self.hint;
        question.via = self.via.clone();
        question.free_ends = self.free_ends;
        question
    }
}

#[derive(Debug, Args)]
pub struct LadderArgs {
    /// The word to start from
    pub from: String,
    /// The word to end at
    pub to: String,
    /// Every shortest ladder
    #[arg(long, conflicts_with_all = ["length", "hint", "via"])]
    pub all: bool,
    #[command(flatten)]
    pub question: QuestionArgs,
    /// Stop after N ladders
    #[arg(long, value_name = "N", value_parser = positive)]
    pub limit: Option<usize>,
    #[command(flatten)]
    pub rules: LadderRules,
    /// Animate the search
    #[arg(long, conflicts_with = "free_ends")]
    pub watch: bool,
}

impl LadderArgs {
    pub fn request(&self, folding: Folding) -> Result<LadderRequest> {
        let mut request = LadderRequest::default();
        request.from = self.from.clone();
        request.to = self.to.clone();
        request.question = self.question.question();
        request.question.all = self.all;
        request.question.limit = self.limit;
        request.options = self.rules.options(folding)?;
        Ok(request)
    }

    pub fn is_listing(&self) -> bool {
        (self.all || self.question.length.is_some()) && !self.question.count
    }
}

#[derive(Debug, Args)]
pub struct BatchLadderArgs {
    /// Two words a line [default: standard input]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub question: QuestionArgs,
    #[command(flatten)]
    pub rules: LadderRules,
    #[command(flatten)]
    pub page: Page,
    #[command(flatten)]
    pub clues: Clues,
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("start").args(["word", "letters"]).required(true))]
pub struct NeighborsArgs {
    /// The word to move from
    pub word: Option<String>,
    /// The whole graph instead: each word of N letters, with its neighbours
    #[arg(long, value_name = "N", value_parser = positive)]
    pub letters: Option<usize>,
    #[command(flatten)]
    pub rules: LadderRules,
}

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("ends").args(["letters", "from"]).required(true))]
pub struct LongestArgs {
    /// Between any two words of N letters
    #[arg(long, value_name = "N", value_parser = positive)]
    pub letters: Option<usize>,
    /// Starting from this word
    #[arg(long, value_name = "WORD")]
    pub from: Option<String>,
    #[command(flatten)]
    pub rules: LadderRules,
}

#[derive(Debug, Args)]
pub struct CheckLadderArgs {
    /// The ladder [default: standard input]
    #[arg(value_name = "WORD")]
    pub words: Vec<String>,
    /// Read the ladder from this file
    #[arg(long, conflicts_with = "words")]
    pub file: Option<PathBuf>,
    /// The word that it must start from
    #[arg(long, value_name = "WORD")]
    pub from: Option<String>,
    /// The word that it must end at
    #[arg(long, value_name = "WORD")]
    pub to: Option<String>,
    #[command(flatten)]
    pub rules: LadderRules,
}

#[derive(Debug, Args)]
pub struct GenerateLadderArgs {
    /// The letters of each end [default: those of --to]
    #[arg(long, value_name = "N", value_parser = positive, required_unless_present_any = ["from", "to", "daily"])]
    pub letters: Option<usize>,
    /// The steps of the shortest ladder, or a range of them [default: 3-10]
    #[arg(long, value_name = "N|N-M", value_parser = steps)]
    pub steps: Option<RangeInclusive<u32>>,
    /// How far the ladders stray from the direct way
    #[arg(long, value_parser = one_of(DIFFICULTIES))]
    pub difficulty: Option<Difficulty>,
    /// Start one puzzle from each of these words, in order
    #[arg(long, value_name = "WORD,...|@FILE", conflicts_with_all = ["letters", "to", "puzzles"])]
    pub from: Vec<String>,
    /// End every puzzle at this word
    #[arg(long, value_name = "WORD")]
    pub to: Option<String>,
    /// The daily puzzle of this date; further --puzzles are those of the days after it
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day, conflicts_with_all = ["difficulty", "seed"])]
    pub daily: Option<Day>,
    /// Allow only one shortest ladder
    #[arg(long)]
    pub unique: bool,
    /// Let a word be an end of several puzzles
    #[arg(long)]
    pub reuse_ends: bool,
    #[command(flatten)]
    pub clues: Clues,
    #[command(flatten)]
    pub page: Page,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    pub puzzles: usize,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub rules: LadderRules,
}

impl GenerateLadderArgs {
    pub fn request(&self, folding: Folding) -> Result<GenerateLadderRequest> {
        let mut request = GenerateLadderRequest::default();
        request.wanted.letters = self.letters;
        request.wanted.steps = self.steps.clone();
        request.wanted.daily = self.daily;
        // `set difficulty` does not speak of a daily puzzle.
        request.wanted.difficulty = self.difficulty.filter(|_| self.daily.is_none());
        request.wanted.to = self.to.clone();
        request.wanted.unique = self.unique;
        request.wanted.reuse_ends = self.reuse_ends;
        // `set puzzles` does not speak of puzzles from given words.
        request.wanted.puzzles = if self.from.is_empty() { self.puzzles } else { 1 };
        request.clues = self.clues.clues;
        request.options = self.rules.options(folding)?;
        Ok(request)
    }
}

#[derive(Debug, Args)]
pub struct CompareLadderArgs {
    /// The word to start from
    #[arg(required_unless_present = "file", requires = "to")]
    pub from: Option<String>,
    /// The word to end at
    pub to: Option<String>,
    /// Read pairs from this file
    #[arg(long, conflicts_with = "from")]
    pub file: Option<PathBuf>,
    /// The time allowed for each method
    #[arg(long, value_name = "N", default_value = "5", value_parser = seconds)]
    pub seconds: Duration,
    #[command(flatten)]
    pub rules: LadderRules,
}

#[derive(Debug, Args)]
pub struct PlayLadderArgs {
    /// The word to start from [default: a fair puzzle is set]
    #[arg(requires = "to")]
    pub from: Option<String>,
    /// The word to end at
    pub to: Option<String>,
    /// Play the daily puzzle of this date [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day, num_args = 0..=1, default_missing_value = "today")]
    #[arg(conflicts_with_all = ["from", "steps", "seed"])]
    pub daily: Option<Day>,
    /// The letters of a puzzle that is set
    #[arg(long, value_name = "N", value_parser = positive, conflicts_with = "from")]
    pub letters: Option<usize>,
    /// The par of a puzzle that is set
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), conflicts_with = "from")]
    pub steps: Option<u32>,
    /// Let a first :hint give a clue, and a second the word
    #[arg(long)]
    pub clues: bool,
    /// End the game after this long
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub rules: LadderRules,
}
