//! The rules that the commands share. Each flag stands beside the line that hands it to the library.

use crate::grid::{BoardOptions, Bonus, Cell, Points, Rules, Values, Ways};
use crate::ladder::{Moves, Options};
use crate::{Folding, Vocabulary};
use clap::Args;

use super::values::{VOCABULARIES, cell, one_of, positive, size};
use crate::cli::failure::Result;
use crate::cli::{signals, word_options};

pub(super) const MOVES: &[(&str, Moves)] =
    &[("change", Moves::CHANGE), ("add", Moves::ADD), ("remove", Moves::REMOVE), ("anagram", Moves::ANAGRAM)];

/// The headings of these flags in the help. `set` can keep any flag under them.
pub const RULES: &str = "Rules";
pub const SCORES: &str = "Scores";

#[derive(Debug, Args)]
pub struct GridRules {
    /// Whether diagonal tiles are adjacent (8) or not (4)
    #[arg(long, help_heading = RULES, default_value = "8", value_parser = one_of(&[("4", Ways::Four), ("8", Ways::Eight)]))]
    pub ways: Ways,
    /// Words lie on straight lines, as in a word search
    #[arg(long, help_heading = RULES)]
    pub straight: bool,
    /// Words lie on straight lines that go right, down, or diagonally to the right
    #[arg(long, help_heading = RULES)]
    pub forward: bool,
    /// The fewest letters in a word [default: 3]
    #[arg(long, help_heading = RULES, value_name = "N")]
    pub min: Option<usize>,
    /// The most letters in a word [default: 15]
    #[arg(long, help_heading = RULES, value_name = "N", value_parser = positive)]
    pub max: Option<usize>,
    /// Read each tile that is just q as qu
    #[arg(long, help_heading = RULES)]
    pub qu: bool,
    /// The board's shape
    #[arg(long, help_heading = RULES, value_name = "ROWSxCOLS", value_parser = size)]
    pub size: Option<(usize, usize)>,
    /// The words that count
    #[arg(long, help_heading = RULES, value_name = "TIER", default_value = "all", value_parser = one_of(VOCABULARIES))]
    pub vocabulary: Vocabulary,
    /// Leave out offensive words
    #[arg(long, help_heading = RULES)]
    pub clean: bool,
    /// Only words with a path through this tile, counted from 1
    #[arg(long, help_heading = RULES, value_name = "ROW,COL", value_parser = cell)]
    pub through: Option<Cell>,
    /// Only words like this, where ? is one letter and * any number
    #[arg(long = "match", help_heading = RULES, value_name = "PATTERN")]
    pub pattern: Option<String>,
    /// Leave out these words, or those of a list
    #[arg(long, help_heading = RULES, value_name = "WORD,...|@FILE")]
    pub avoid: Vec<String>,
    /// Points by length: boggle, wordhunt, letters, or as in 0,0,1,1,2,+3 [default: boggle]
    #[arg(long, help_heading = SCORES, value_name = "POINTS")]
    pub scoring: Option<Points>,
    /// What letters are worth: scrabble, or as in a=1,b=3
    #[arg(long, help_heading = SCORES, value_name = "VALUES")]
    pub values: Option<Values>,
    /// A tile that doubles or triples its letter (dl, tl) or the word (dw, tw)
    #[arg(long, help_heading = SCORES, value_name = "ROW,COL=KIND")]
    pub bonus: Vec<Bonus>,
}

impl GridRules {
    pub fn rules(&self, folding: Folding) -> Result<Rules> {
        let mut rules = Rules::default();
        rules.ways = self.ways;
        rules.straight = self.straight;
        rules.forward = self.forward;
        rules.min_letters = self.min.unwrap_or(rules.min_letters);
        rules.max_letters = self.max.unwrap_or(rules.max_letters);
        rules.max_is_chosen = self.max.is_some();
        rules.vocabulary = self.vocabulary;
        rules.clean = self.clean;
        rules.through = self.through;
        rules.pattern = self.pattern.clone();
        rules.avoid = word_options::avoided(&self.avoid, folding)?;
        rules.points = self.scoring.clone();
        rules.values = self.values.clone();
        rules.bonuses = self.bonus.clone();
        rules.budget = signals::budget();
        Ok(rules)
    }

    pub fn shape(&self) -> BoardOptions {
        let mut shape = BoardOptions::default();
        shape.qu = self.qu;
        shape.size = self.size;
        shape
    }
}

#[derive(Debug, Args)]
pub struct LadderRules {
    /// The words allowed between the ends [default: all]
    #[arg(long, help_heading = RULES, value_name = "TIER", value_parser = one_of(VOCABULARIES))]
    pub vocabulary: Option<Vocabulary>,
    /// Leave out offensive words, but for the ends
    #[arg(long, help_heading = RULES)]
    pub clean: bool,
    /// Ban these words, or those of a list
    #[arg(long, help_heading = RULES, value_name = "WORD,...|@FILE")]
    pub avoid: Vec<String>,
    /// The steps allowed, separated by commas
    #[arg(long, help_heading = RULES, value_delimiter = ',', default_value = "change", value_parser = one_of(MOVES))]
    pub moves: Vec<Moves>,
}

impl LadderRules {
    pub fn options(&self, folding: Folding) -> Result<Options> {
        let mut options = Options::default();
        options.vocabulary = self.vocabulary.unwrap_or_default();
        options.clean = self.clean;
        options.moves = all_of(&self.moves);
        options.avoid = word_options::avoided(&self.avoid, folding)?;
        options.budget = signals::budget();
        Ok(options)
    }
}

pub fn all_of(moves: &[Moves]) -> Moves {
    moves.iter().copied().reduce(|all, more| all | more).unwrap_or_default()
}
