//! The options of the grid commands.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use wordpath::grid::{Cell, Scoring, Ways};
use wordpath::{Encoding, Vocabulary};

use super::{Order, Seed, Strength, VOCABULARIES, cell, one_of, positive, seconds, size};

const SCORINGS: &[(&str, Scoring)] =
    &[("boggle", Scoring::Boggle), ("wordhunt", Scoring::WordHunt), ("letters", Scoring::Letters)];

#[derive(Debug, Args)]
pub struct GridRules {
    /// Whether diagonal tiles are adjacent (8) or not (4)
    #[arg(long, default_value = "8", value_parser = one_of(&[("4", Ways::Four), ("8", Ways::Eight)]))]
    pub ways: Ways,
    /// The fewest letters in a word [default: 3]
    #[arg(long, value_name = "N")]
    pub min: Option<usize>,
    /// The most letters in a word [default: 15]
    #[arg(long, value_name = "N", value_parser = positive)]
    pub max: Option<usize>,
    /// Read each tile that is just q as qu
    #[arg(long)]
    pub qu: bool,
    /// The board's shape
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    pub size: Option<(usize, usize)>,
    /// What words score
    #[arg(long, default_value = "boggle", value_parser = one_of(SCORINGS))]
    pub scoring: Scoring,
    /// The words that count
    #[arg(long, value_name = "TIER", default_value = "all", value_parser = one_of(VOCABULARIES))]
    pub vocabulary: Vocabulary,
    /// Only words with a path through this tile, counted from 1
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    pub through: Option<Cell>,
}

/// Which of a board's words are listed, and in what order.
#[derive(Clone, Copy, Debug, Default, Args)]
pub struct Listing {
    /// The order of the words; scores and lengths go from the highest [default: word]
    #[arg(long, value_name = "BY")]
    pub sort: Option<Order>,
    /// List only the first N words
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
}

#[derive(Debug, Args)]
pub struct GridArgs {
    /// Rows such as tdg/aey/sil, or one run of tiles; ? is a blank, . a hole and [qu] one tile
    #[arg(value_name = "BOARD")]
    pub board: Vec<String>,
    /// Read the board from this file
    #[arg(long, conflicts_with = "board")]
    pub file: Option<PathBuf>,
    /// The file's encoding [default: detected]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
    #[command(flatten)]
    pub rules: GridRules,
    #[command(flatten)]
    pub listing: Listing,
    /// Draw this word's path
    #[arg(long, value_name = "WORD")]
    pub show: Option<String>,
    /// Animate the search
    #[arg(long)]
    pub watch: bool,
}

#[derive(Debug, Args)]
pub struct BatchGridArgs {
    /// One board a line [default: standard input]
    pub file: Option<PathBuf>,
    /// Also list each board's words
    #[arg(long)]
    pub list: bool,
    #[command(flatten)]
    pub rules: GridRules,
    #[command(flatten)]
    pub listing: Listing,
    /// The file's encoding [default: detected]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

#[derive(Debug, Args)]
pub struct CheckGridArgs {
    /// The board, such as tdg/aey/sil
    #[arg(long)]
    pub board: String,
    /// The player's words
    #[arg(value_name = "WORD")]
    pub words: Vec<String>,
    #[command(flatten)]
    pub rules: GridRules,
}

#[derive(Debug, Args)]
pub struct GenerateGridArgs {
    /// The fewest words on a board
    #[arg(long, value_name = "N", default_value = "1")]
    pub min_words: usize,
    /// A word that every board has
    #[arg(long, value_name = "WORD")]
    pub contains: Option<String>,
    /// How many boards
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    pub puzzles: usize,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub rules: GridRules,
}

#[derive(Debug, Args)]
pub struct OptimizeArgs {
    /// How long to search
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds)]
    pub seconds: Duration,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub rules: GridRules,
}

#[derive(Debug, Args)]
pub struct CompareGridArgs {
    /// The board, such as tdg/aey/sil
    #[arg(value_name = "BOARD", required = true)]
    pub board: Vec<String>,
    /// The time allowed for each method
    #[arg(long, value_name = "N", default_value = "5", value_parser = seconds)]
    pub seconds: Duration,
    #[command(flatten)]
    pub rules: GridRules,
}

#[derive(Debug, Args)]
pub struct PlayGridArgs {
    /// The board [default: the dice are thrown]
    #[arg(value_name = "BOARD")]
    pub board: Vec<String>,
    /// The words that the computer knows
    #[arg(long, default_value = "medium")]
    pub strength: Strength,
    /// End the game after this long
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub rules: GridRules,
}
