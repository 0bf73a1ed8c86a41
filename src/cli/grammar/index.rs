//! The options of `index`.

use std::path::{Path, PathBuf};

use clap::Args;
use wordpath::{Encoding, Layout, Locale};

use super::{one_of, positive};

pub const LAYOUTS: &[(&str, Layout)] = &[
    ("lines", Layout::Lines),
    ("table", Layout::Table),
    ("inline", Layout::Inline),
    ("json", Layout::Json),
    ("hunspell", Layout::Hunspell),
];

#[derive(Clone, Debug, Args)]
pub struct IndexArgs {
    /// Files, - or http(s) addresses, which are merged [default: the built-in list]
    #[arg(value_name = "LIST")]
    pub lists: Vec<PathBuf>,
    /// Leave out the words of this list
    #[arg(long, value_name = "LIST")]
    pub exclude: Vec<PathBuf>,
    /// Make the words of this list common, and the rest rare
    #[arg(long, value_name = "LIST")]
    pub common: Vec<PathBuf>,
    /// Drop marks from Latin letters, in words and in queries
    #[arg(long)]
    pub fold_accents: bool,
    /// Skip entries with any capital, which are mostly names
    #[arg(long)]
    pub skip_capitalized: bool,
    /// The lists' encoding, such as windows-1251 [default: detected]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    /// Pair capitals and small letters as this language does
    #[arg(long, value_parser = one_of(&[("tr", Locale::Turkish)]))]
    pub locale: Option<Locale>,
    /// How the words are arranged [default: detected]
    #[arg(long, value_parser = one_of(LAYOUTS))]
    pub layout: Option<Layout>,
    /// The column that holds the words, counted from 1
    #[arg(long, value_name = "N", value_parser = positive)]
    pub column: Option<usize>,
}

impl IndexArgs {
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.lists.iter().chain(&self.exclude).chain(&self.common).map(PathBuf::as_path)
    }

    pub fn with_default_list(&self, list: Option<&Path>) -> Self {
        let lists =
            if self.lists.is_empty() { list.map(PathBuf::from).into_iter().collect() } else { self.lists.clone() };
        Self { lists, ..self.clone() }
    }
}
