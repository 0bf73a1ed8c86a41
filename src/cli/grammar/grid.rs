//! The options of the grid commands.

use std::path::PathBuf;
use std::time::Duration;

use crate::Folding;
use crate::engine::{GenerateGridRequest, GridDifficulty, GridRequest, Listing, Order};
use crate::grid::Strength;
use crate::ladder::Moves;
use clap::Args;

use super::rules::{GridRules, MOVES, RULES};
use super::values::{Clues, Page, Seed, one_of, player, positive, seconds};
use crate::cli::failure::Result;
use crate::cli::word_options;

const ORDERS: &[(&str, Order)] =
    &[("word", Order::Word), ("score", Order::Score), ("length", Order::Length), ("stem", Order::Stem)];
const DIFFICULTIES: &[(&str, GridDifficulty)] =
    &[("easy", GridDifficulty::Easy), ("medium", GridDifficulty::Medium), ("hard", GridDifficulty::Hard)];
const STRENGTHS: &[(&str, Strength)] =
    &[("easy", Strength::Easy), ("medium", Strength::Medium), ("hard", Strength::Hard)];

/// Which of a board's words are listed, and in what order.
#[derive(Debug, Args)]
pub struct ListingArgs {
    /// The order of the words; stem is the one to swipe in [default: word]
    #[arg(long, value_name = "BY", value_parser = one_of(ORDERS))]
    pub sort: Option<Order>,
    /// List only the first N words
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
}

impl ListingArgs {
    pub fn listing(&self, by_default: Order) -> Listing {
        let mut listing = Listing::default();
        listing.sort = self.sort.unwrap_or(by_default);
        listing.limit = self.limit;
        listing
    }
}

#[derive(Debug, Args)]
pub struct GridArgs {
    /// Rows such as tdg/aey/sil, or one run of tiles; ? is a blank, . a hole and [qu] one tile
    #[arg(value_name = "BOARD")]
    pub board: Vec<String>,
    /// Read the board from this file
    #[arg(long, conflicts_with = "board")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub rules: GridRules,
    #[command(flatten)]
    pub listing: ListingArgs,
    /// Draw this word's path
    #[arg(long, value_name = "WORD")]
    pub show: Option<String>,
    /// Draw every listed word's path
    #[arg(long)]
    pub paths: bool,
    /// Only count the words, by length and by tile
    #[arg(long, conflicts_with_all = ["show", "paths", "watch"])]
    pub hint: bool,
    /// Animate the search
    #[arg(long)]
    pub watch: bool,
}

impl GridArgs {
    /// All of the request but its board, which can come from several places.
    pub fn request(&self, folding: Folding, usual_order: Order) -> Result<GridRequest> {
        let mut request = GridRequest::default();
        request.rules = self.rules.rules(folding)?;
        request.listing = self.listing.listing(usual_order);
        request.show = self.show.clone();
        request.paths = self.paths;
        request.hint = self.hint;
        Ok(request)
    }
}

#[derive(Debug, Args)]
pub struct BatchGridArgs {
    /// One board a line [default: standard input]
    pub file: Option<PathBuf>,
    /// Also list each board's words
    #[arg(long = "list")]
    pub words: bool,
    #[command(flatten)]
    pub page: Page,
    #[command(flatten)]
    pub rules: GridRules,
    #[command(flatten)]
    pub listing: ListingArgs,
}

#[derive(Debug, Args)]
pub struct BatchCheckArgs {
    /// A JSON object a line, with a ladder, or with a board and words [default: standard input]
    pub file: Option<PathBuf>,
    /// The steps allowed in a ladder, separated by commas
    #[arg(long, help_heading = RULES, value_delimiter = ',', default_value = "change", value_parser = one_of(MOVES))]
    pub moves: Vec<Moves>,
    #[command(flatten)]
    pub rules: GridRules,
}

#[derive(Debug, Args)]
pub struct CheckGridArgs {
    /// The board, such as tdg/aey/sil [default in the REPL: the last one]
    #[arg(long)]
    pub board: Option<String>,
    /// The player's words [default: standard input]
    #[arg(value_name = "WORD")]
    pub words: Vec<String>,
    /// Read the words from this file
    #[arg(long, conflicts_with = "words")]
    pub file: Option<PathBuf>,
    /// One of several players; a word that two have found scores for neither
    #[arg(long, value_name = "NAME=FILE", num_args = 1.., value_parser = player, conflicts_with_all = ["words", "file"])]
    pub player: Vec<(String, PathBuf)>,
    #[command(flatten)]
    pub rules: GridRules,
}

#[derive(Debug, Args)]
pub struct GenerateGridArgs {
    /// The fewest words on a board
    #[arg(long, value_name = "N", default_value = "1")]
    pub min_words: usize,
    /// The most words on a board
    #[arg(long, value_name = "N")]
    pub max_words: Option<usize>,
    /// Many, some or few common words for each tile
    #[arg(long, value_parser = one_of(DIFFICULTIES), conflicts_with_all = ["min_words", "max_words"])]
    pub difficulty: Option<GridDifficulty>,
    /// Theme words that every board spells, which need not be in the list; --straight hides them in a word search
    #[arg(long, value_name = "WORD,...|@FILE")]
    pub contains: Vec<String>,
    /// Put every tile on the path of some word
    #[arg(long)]
    pub use_all: bool,
    /// Let boards spell offensive words
    #[arg(long)]
    pub unfiltered: bool,
    /// Make each board a throw of these dice; a file has a die on each line
    #[arg(long, value_name = "standard|classic|big|FILE")]
    pub dice: Option<PathBuf>,
    #[command(flatten)]
    pub clues: Clues,
    #[command(flatten)]
    pub page: Page,
    /// How many boards
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    pub puzzles: usize,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub rules: GridRules,
}

impl GenerateGridArgs {
    pub fn request(&self, folding: Folding) -> Result<GenerateGridRequest> {
        let mut request = GenerateGridRequest::default();
        request.wanted.min_words = self.min_words;
        request.wanted.max_words = self.max_words;
        request.difficulty = self.difficulty;
        request.wanted.contains = if self.rules.straight || self.rules.forward {
            word_options::theme_as_typed(&self.contains)?
        } else {
            word_options::theme(&self.contains, folding)?
        };
        request.wanted.use_all = self.use_all;
        request.wanted.unfiltered = self.unfiltered;
        request.wanted.puzzles = self.puzzles;
        request.clues = self.clues.clues;
        request.shape = self.rules.shape();
        request.rules = self.rules.rules(folding)?;
        Ok(request)
    }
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
pub struct ProveArgs {
    /// List every board with this score or more [default: only the best]
    #[arg(long, value_name = "N")]
    pub min_score: Option<u64>,
    /// Do only this part of the work, from 1/N to N/N
    #[arg(long, value_name = "I/N")]
    pub part: Option<crate::grid::Part>,
    #[command(flatten)]
    pub rules: GridRules,
}

#[derive(Debug, Args)]
pub struct CompareGridArgs {
    /// The board, such as tdg/aey/sil
    #[arg(value_name = "BOARD")]
    pub board: Vec<String>,
    /// Read the board from this file
    #[arg(long, conflicts_with = "board")]
    pub file: Option<PathBuf>,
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
    /// The dice to throw; a file has a die on each line
    #[arg(long, value_name = "standard|classic|big|FILE", conflicts_with = "board")]
    pub dice: Option<PathBuf>,
    /// Play one round alone, against the clock
    #[arg(long, conflicts_with = "strength")]
    pub solo: bool,
    /// The computer knows short common words, most words of up to six letters, or every word
    #[arg(long, default_value = "medium", value_parser = one_of(STRENGTHS))]
    pub strength: Strength,
    /// End the game after this long [default with --solo: 180]
    #[arg(long, value_name = "N", value_parser = seconds)]
    pub seconds: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub rules: GridRules,
}
