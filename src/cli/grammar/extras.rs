//! The arguments that a request has no field for: files to read, and how to show the answer.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::forms;

/// The arguments of two structs.
#[derive(Clone, Debug, Args)]
#[group(skip)]
pub struct With<Main: Args, More: Args> {
    #[command(flatten)]
    pub main: Main,
    #[command(flatten)]
    pub more: More,
}

#[derive(Clone, Debug, Args)]
pub struct BoardInput {
    /// Rows such as tdg/aey/sil, or one run of tiles; ? is a blank, . a hole and [qu] one tile
    #[arg(value_name = "BOARD")]
    pub board: Vec<String>,
    /// Read the board from this file
    #[arg(long, conflicts_with = "board")]
    pub file: Option<PathBuf>,
}

#[derive(Clone, Debug, Args)]
pub struct BatchInput {
    /// One puzzle or answer a line [default: standard input]
    pub file: Option<PathBuf>,
}

#[derive(Clone, Debug, Args)]
pub struct WordsInput {
    /// Read the words from this file
    #[arg(long)]
    pub file: Option<PathBuf>,
}

#[derive(Clone, Debug, Args)]
pub struct Table {
    /// The board, such as tdg/aey/sil [default in the REPL: the last one]
    #[arg(long)]
    pub board: Option<String>,
    /// One of several players; a word that two have found scores for neither
    #[arg(long, value_name = "NAME=FILE", num_args = 1.., value_parser = player, conflicts_with = "file")]
    pub player: Vec<(String, PathBuf)>,
}

#[derive(Clone, Debug, Args)]
pub struct MeaningsFile {
    /// Your own meanings, which come first: lines such as "cat: our pet"
    #[arg(long, value_name = "FILE")]
    pub meanings: Option<PathBuf>,
}

#[derive(Clone, Debug, Args)]
pub struct DiceFile {
    /// The dice to throw; a file has a die on each line
    #[arg(long, value_name = "standard|classic|big|FILE")]
    pub dice: Option<PathBuf>,
}

#[derive(Clone, Debug, Args)]
pub struct WholeGraph {
    /// The whole graph instead: each word of N letters, with its neighbours
    #[arg(long, value_name = "N", conflicts_with = "word", required_unless_present = "word")]
    pub letters: Option<usize>,
}

#[derive(Clone, Debug, Args)]
pub struct Watch {
    /// Animate the search
    #[arg(long)]
    pub watch: bool,
}

#[derive(Clone, Debug, Default, Args)]
pub struct Page {
    /// The heading of the page that --format html writes
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
}

#[derive(Clone, Debug, Args)]
pub struct Clock {
    /// End the game after this long
    #[arg(long, value_name = "N", value_parser = forms::seconds)]
    pub seconds: Option<Duration>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Dot,
    Svg,
    Html,
}

fn player(text: &str) -> Result<(String, PathBuf), &'static str> {
    let named = text.split_once('=').filter(|(name, file)| !name.is_empty() && !file.is_empty());
    named.map(|(name, file)| (name.into(), file.into())).ok_or("give a name and a file of words, such as ann=ann.txt")
}

/// An arrow between the words of a ladder would otherwise be taken for an option.
pub fn without_hyphen_arrow(argument: std::ffi::OsString) -> std::ffi::OsString {
    if argument == "->" || argument == "-->" { "→".into() } else { argument }
}
