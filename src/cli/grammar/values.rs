//! The values that options take, and the library's names for them.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::engine::seed_of;
use crate::grid::Cell;
use crate::ladder::Day;
use crate::{Language, Vocabulary};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command, ValueEnum};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Dot,
    Svg,
    Html,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct Seed {
    /// A number or any text, such as a date, that makes a run repeatable [default: a new seed]
    #[arg(long, value_name = "N|TEXT", value_parser = seed)]
    pub seed: Option<u64>,
}

#[derive(Debug, Args)]
pub struct Page {
    /// The heading of the page that --format html writes
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
}

#[derive(Debug, Args)]
pub struct Clues {
    /// Give a clue for each word to be found
    #[arg(long)]
    pub clues: bool,
    /// Your own clues, which come first: lines such as "cat: our pet"
    #[arg(long, value_name = "FILE", requires = "clues")]
    pub meanings: Option<PathBuf>,
}

impl Clues {
    /// The file to read. `set meanings` names one even for a command that wants no clues.
    pub fn file(&self) -> Option<&Path> {
        self.meanings.as_deref().filter(|_| self.clues)
    }
}

/// A parser for the library's enums, which know nothing of clap.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [(&'static str, T)],
) -> impl TypedValueParser<Value = T> {
    let value = |name: String| choices.iter().find(|choice| choice.0 == name).unwrap_or(&choices[0]).1;
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).map(value)
}

/// Offers the codes to help and completion, and leaves the error to the library, which says what each stands for.
#[derive(Clone)]
pub struct LanguageParser;

impl TypedValueParser for LanguageParser {
    type Value = Language;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<Language, clap::Error> {
        str::parse::<Language>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Language::all().map(|language| language.code().into())))
    }
}

pub const VOCABULARIES: &[(&str, Vocabulary)] = &[
    ("basic", Vocabulary::Basic),
    ("common", Vocabulary::Common),
    ("standard", Vocabulary::Standard),
    ("all", Vocabulary::All),
];

pub fn positive(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().ok().filter(|&number| number > 0).ok_or("give a whole number from 1 up")
}

fn seed(text: &str) -> Result<u64, &'static str> {
    if text.trim().is_empty() { Err("give a number, or a text such as a date") } else { Ok(seed_of(text)) }
}

pub fn day(text: &str) -> Result<Day, &'static str> {
    let date = if text == "today" { chrono::Local::now().date_naive().to_string() } else { text.into() };
    date.parse().map_err(|_| "give a date that exists, as in 2027-01-31, or today")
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

pub fn steps(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (fewest, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let range = fewest.trim().parse().ok().zip(most.trim().parse().ok()).map(|(fewest, most)| fewest..=most);
    range
        .filter(|range| *range.start() > 0 && !range.is_empty())
        .ok_or("give a number from 1 up, or a rising range such as 3-7")
}

pub fn delimiter(text: &str) -> Result<char, &'static str> {
    if ["tab", "\\t"].contains(&text) { Ok('\t') } else { text.parse().map_err(|_| "give one character, or tab") }
}

pub fn player(text: &str) -> Result<(String, PathBuf), &'static str> {
    let named = text.split_once('=').filter(|(name, file)| !name.is_empty() && !file.is_empty());
    named.map(|(name, file)| (name.into(), file.into())).ok_or("give a name and a file of words, such as ann=ann.txt")
}

/// An arrow between the words of a ladder would otherwise be taken for an option.
pub fn without_hyphen_arrow(argument: std::ffi::OsString) -> std::ffi::OsString {
    if argument == "->" || argument == "-->" { "→".into() } else { argument }
}
