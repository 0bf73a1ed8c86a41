//! The values that options take, and the library's names for them.

use std::time::{Duration, SystemTime};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use wordpath::Vocabulary;
use wordpath::grid::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Dot,
    Svg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Order {
    Word,
    Score,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Strength {
    /// Common words of up to four letters
    Easy,
    /// Common and standard words of up to six letters
    Medium,
    /// Every word, the best first
    Hard,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct Seed {
    /// Repeat an earlier run [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// A new seed is short enough to note down and for any JSON reader.
    pub fn get(self) -> u64 {
        let clock = || SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
        self.seed.unwrap_or_else(|| wordpath::internal::Random::new(clock()).below(1_000_000_000) as u64)
    }
}

/// A parser for the library's enums, which know nothing of clap.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    let value = |name: String| choices.iter().find(|choice| choice.0 == name).unwrap_or(&choices[0]).1;
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).map(value)
}

pub const VOCABULARIES: &[(&str, Vocabulary)] =
    &[("common", Vocabulary::Common), ("standard", Vocabulary::Standard), ("all", Vocabulary::All)];

pub fn positive(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().ok().filter(|&number| number > 0).ok_or("give a whole number from 1 up")
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    positive(rows).ok().zip(positive(columns).ok()).ok_or("give the rows and the columns, such as 4x4")
}

/// Users count from 1, and the library from 0.
pub fn cell(text: &str) -> Result<Cell, &'static str> {
    let cell =
        text.split_once(',').and_then(|(row, column)| Some((positive(row).ok()? - 1, positive(column).ok()? - 1)));
    cell.ok_or("give a row and a column, counted from 1, such as 2,3")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}
