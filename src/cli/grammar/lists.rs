//! The options of a word list, which `index`, `--dict` and `use` share.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Arg, Args, Command};

use crate::{Encoding, Language, Layout, Locale};

pub const OF_A_LIST: &str = "Options of a word list, for index, --dict and use";

#[derive(Clone, Debug, Default, PartialEq, Eq, Args)]
#[command(next_help_heading = OF_A_LIST)]
pub struct ListArgs {
    /// Use this language's letters and tiers
    #[arg(long, global = true, value_name = "CODE", value_parser = LanguageParser)]
    pub language: Option<Language>,
    /// Leave out the words of this list
    #[arg(long, global = true, value_name = "LIST")]
    pub exclude: Vec<PathBuf>,
    /// Make these words common, and the rest rare
    #[arg(long, global = true, value_name = "LIST")]
    pub common: Vec<PathBuf>,
    /// Make the N most frequent words common
    #[arg(long, global = true, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..), conflicts_with = "common")]
    pub top: Option<usize>,
    /// Drop marks from Latin letters
    #[arg(long, global = true)]
    pub fold_accents: bool,
    /// Rewrite letters, as in ß=ss,ä=ae
    #[arg(long, global = true, value_name = "FROM=TO,...", allow_hyphen_values = true)]
    pub respell: Vec<String>,
    /// Pair capitals as in Turkish
    #[arg(long, global = true, value_parser = PossibleValuesParser::new(["tr"]).map(|_| Locale::Turkish))]
    pub locale: Option<Locale>,
    /// Skip entries with a capital, such as names
    #[arg(long, global = true)]
    pub skip_capitalized: bool,
    /// Take only a Hunspell dictionary's stems
    #[arg(long, global = true)]
    pub stems: bool,
    /// How the words are arranged
    #[arg(long, global = true)]
    pub layout: Option<Layout>,
    /// The words' column, counted from 1
    #[arg(long, global = true, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub column: Option<usize>,
    /// What parts the cells of a table
    #[arg(long, global = true, value_name = "C", value_parser = delimiter)]
    pub delimiter: Option<char>,
    /// That of every file, if not UTF-8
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

/// Offers the codes to help and completion, and leaves the error to the library, which says what each stands for.
#[derive(Clone)]
struct LanguageParser;

impl TypedValueParser for LanguageParser {
    type Value = Language;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<Language, clap::Error> {
        str::parse::<Language>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Language::all().map(|language| language.code().into())))
    }
}

fn delimiter(text: &str) -> Result<char, &'static str> {
    if ["tab", "\\t"].contains(&text) { Ok('\t') } else { text.parse().map_err(|_| "give one character, or tab") }
}
