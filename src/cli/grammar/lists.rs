//! The options of a word list, which `index`, `--dict` and `use` share.

use std::path::{Path, PathBuf};

use crate::{Encoding, Language, Layout, Locale, Vocabulary};
use clap::Args;

use super::values::{LanguageParser, VOCABULARIES, delimiter, one_of, positive};

const LAYOUTS: &[(&str, Layout)] = &[
    ("lines", Layout::Lines),
    ("marked", Layout::Marked),
    ("table", Layout::Table),
    ("inline", Layout::Inline),
    ("json", Layout::Json),
    ("code", Layout::Code),
    ("hunspell", Layout::Hunspell),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Args)]
#[command(next_help_heading = "Options of a word list, for index, --dict and use")]
pub struct ListArgs {
    /// Use the letters of this language, and its tiers and offensive words if it has them
    #[arg(long, global = true, value_name = "CODE", value_parser = LanguageParser)]
    pub language: Option<Language>,
    /// Leave out the words of this list
    #[arg(long, global = true, value_name = "LIST")]
    pub exclude: Vec<PathBuf>,
    /// Make the words of this list common and the rest rare; english gives the built-in tiers
    #[arg(long, global = true, value_name = "LIST")]
    pub common: Vec<PathBuf>,
    /// Make the N most frequent words common, and the rest rare
    #[arg(long, global = true, value_name = "N", value_parser = positive, conflicts_with = "common")]
    pub top: Option<usize>,
    /// Drop marks from Latin letters, in words and in queries
    #[arg(long, global = true)]
    pub fold_accents: bool,
    /// Rewrite pieces of words and queries, as in ß=ss,ä=ae
    #[arg(long, global = true, value_name = "FROM=TO,...", allow_hyphen_values = true)]
    pub respell: Vec<String>,
    /// Pair capitals and small letters as this language does
    #[arg(long, global = true, value_parser = one_of(&[("tr", Locale::Turkish)]))]
    pub locale: Option<Locale>,
    /// Skip entries with any capital, which are mostly names
    #[arg(long, global = true)]
    pub skip_capitalized: bool,
    /// Take only the stems of a Hunspell dictionary
    #[arg(long, global = true)]
    pub stems: bool,
    /// How the words are arranged [default: detected]
    #[arg(long, global = true, value_parser = one_of(LAYOUTS))]
    pub layout: Option<Layout>,
    /// The column that holds the words, counted from 1
    #[arg(long, global = true, value_name = "N", value_parser = positive)]
    pub column: Option<usize>,
    /// What parts the cells of a table
    #[arg(long, global = true, value_name = "C", value_parser = delimiter)]
    pub delimiter: Option<char>,
    /// Such as windows-1251; for grid and batch, that of the puzzles [default: detected]
    #[arg(long, global = true, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

impl ListArgs {
    /// Whether any is given that can only be meant for a list.
    pub fn has_any(&self) -> bool {
        *self != Self { encoding: self.encoding, ..Self::default() }
    }

    pub fn side_lists(&self) -> impl Iterator<Item = &Path> {
        self.exclude.iter().chain(&self.common).map(PathBuf::as_path)
    }
}

#[derive(Debug, Args)]
pub struct WordsArgs {
    /// Only words like this, where ? is one letter and * any number
    #[arg(long = "match", value_name = "PATTERN")]
    pub pattern: Option<String>,
    /// The tiers to list
    #[arg(long, value_name = "TIER", default_value = "all", value_parser = one_of(VOCABULARIES))]
    pub vocabulary: Vocabulary,
    /// Leave out offensive words
    #[arg(long)]
    pub clean: bool,
}
