//! The options of the ladder commands.

use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Args};
use wordpath::ladder::{Moves, Which};
use wordpath::{Encoding, Vocabulary};

use super::{Seed, VOCABULARIES, one_of, positive, seconds};

const MOVES: &[(&str, Moves)] =
    &[("change", Moves::CHANGE), ("add", Moves::ADD), ("remove", Moves::REMOVE), ("anagram", Moves::ANAGRAM)];

#[derive(Debug, Args)]
pub struct LadderRules {
    /// The words allowed between the ends
    #[arg(long, value_name = "TIER", default_value = "all", value_parser = one_of(VOCABULARIES))]
    pub vocabulary: Vocabulary,
    /// Ban these words, or those of a list
    #[arg(long, value_name = "WORD,...|@FILE")]
    pub avoid: Vec<String>,
    /// The steps allowed, separated by commas
    #[arg(long, value_delimiter = ',', default_value = "change", value_parser = one_of(MOVES))]
    pub moves: Vec<Moves>,
}

impl LadderRules {
    pub fn avoid_files(&self) -> impl Iterator<Item = PathBuf> {
        self.avoid.iter().filter_map(|value| value.strip_prefix('@')).map(PathBuf::from)
    }

    pub fn avoid_words(&self) -> impl Iterator<Item = &str> {
        self.avoid.iter().filter(|value| !value.starts_with('@')).flat_map(|words| words.split([',', ' ']))
    }
}

/// What is asked about a pair of words.
#[derive(Debug, Args)]
pub struct Question {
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
}

impl Question {
    pub fn which(&self) -> Which {
        self.length.map_or(Which::Shortest, Which::Length)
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
    pub question: Question,
    /// Stop after N ladders
    #[arg(long, value_name = "N", value_parser = positive)]
    pub limit: Option<usize>,
    #[command(flatten)]
    pub rules: LadderRules,
    /// Animate the search
    #[arg(long)]
    pub watch: bool,
}

impl LadderArgs {
    pub fn is_listing(&self) -> bool {
        (self.all || self.question.length.is_some()) && !self.question.count
    }
}

#[derive(Debug, Args)]
pub struct BatchLadderArgs {
    /// Two words a line [default: standard input]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub question: Question,
    #[command(flatten)]
    pub rules: LadderRules,
    /// The file's encoding [default: detected]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

#[derive(Debug, Args)]
pub struct NeighborsArgs {
    /// The word to move from
    pub word: String,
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
    /// The ladder
    #[arg(value_name = "WORD", required = true)]
    pub words: Vec<String>,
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
    #[arg(long, value_name = "N", value_parser = positive, required_unless_present = "to")]
    pub letters: Option<usize>,
    /// The steps of the shortest ladder
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub steps: u32,
    /// End every puzzle at this word
    #[arg(long, value_name = "WORD")]
    pub to: Option<String>,
    /// Allow only one shortest ladder
    #[arg(long)]
    pub unique: bool,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    pub puzzles: usize,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub rules: LadderRules,
}

#[derive(Debug, Args)]
pub struct CompareLadderArgs {
    /// The word to start from
    pub from: String,
    /// The word to end at
    pub to: String,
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
    /// The letters of a puzzle that is set
    #[arg(long, value_name = "N", value_parser = positive, conflicts_with = "from")]
    pub letters: Option<usize>,
    /// The par of a puzzle that is set
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), conflicts_with = "from")]
    pub steps: Option<u32>,
    /// End the game after this long
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub rules: LadderRules,
}
