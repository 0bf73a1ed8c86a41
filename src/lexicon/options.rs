//! How a word list is to be read.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::text::Encoding;

/// How to read a word list. The default detects everything.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ListOptions {
    /// The text's encoding. A byte-order mark overrules it.
    #[serde(deserialize_with = "by_name")]
    #[cfg_attr(test, schemars(with = "String"))]
    pub encoding: Option<Encoding>,
    /// How the words are arranged.
    pub layout: Option<Layout>,
    /// The column that holds the words, counted from 1.
    pub column: Option<usize>,
    /// What parts the cells of a table.
    pub delimiter: Option<char>,
    /// Skip entries with any capital, which are mostly names.
    pub skip_capitalized: bool,
    /// Take only the stems of a Hunspell dictionary, which needs no `.aff` file.
    pub stems: bool,
}

impl ListOptions {
    /// Reads options, as in `{"column": 2, "encoding": "windows-1251"}`.
    pub fn from_json(text: &str) -> Result<Self> {
        crate::text::read_options(text)
    }
}

fn by_name<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Encoding>, D::Error> {
    String::deserialize(deserializer)?.parse().map(Some).map_err(serde::de::Error::custom)
}

/// How the words of a list are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Layout {
    /// One word a line.
    #[strum(to_string = "one word a line")]
    Lines,
    /// One word a row, with counts, ranks or definitions beside it.
    #[strum(to_string = "a table")]
    Table,
    /// Words separated by spaces or punctuation.
    #[strum(to_string = "words side by side")]
    Inline,
    /// A JSON array or object.
    #[strum(to_string = "JSON")]
    Json,
    /// A Hunspell dictionary.
    #[strum(to_string = "a Hunspell dictionary")]
    Hunspell,
    /// The lists of a program in JavaScript, TypeScript, Python, Java, Kotlin, Go or PHP.
    #[strum(to_string = "source code")]
    Code,
    /// One word a line, with marks of usage after it.
    #[strum(to_string = "words with usage marks")]
    Marked,
}
