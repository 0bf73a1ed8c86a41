//! From the options of a command to those of the library.

use std::path::Path;

use wordpath::engine::{Listing, Order, Question};
use wordpath::grid::{Board, BoardOptions, Rules};
use wordpath::ladder::{Moves, Options};

use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::grammar::{GridRules, LadderRules, ListingArgs, QuestionArgs};
use crate::{input, signals, word_options};

pub fn moves(moves: &[Moves]) -> Moves {
    moves.iter().copied().reduce(|all, more| all | more).unwrap_or_default()
}

impl Context<'_, '_> {
    pub fn ladder_options(&self, args: &LadderRules) -> Result<Options> {
        let mut options = Options::default();
        options.vocabulary = args.vocabulary;
        options.moves = moves(&args.moves);
        options.avoid = word_options::avoided(&args.avoid, self.engine.index().folding())?;
        options.budget = signals::budget();
        Ok(options)
    }

    pub fn grid_rules(&self, args: &GridRules) -> Result<Rules> {
        let mut rules = Rules::default();
        rules.ways = args.ways;
        rules.min_letters = args.min.unwrap_or(rules.min_letters);
        rules.max_letters = args.max.unwrap_or(rules.max_letters);
        rules.vocabulary = args.vocabulary;
        rules.through = args.through;
        rules.pattern = args.pattern.clone();
        rules.avoid = word_options::avoided(&args.avoid, self.engine.index().folding())?;
        rules.points = args.scoring.clone();
        rules.values = args.values.clone();
        rules.bonuses = args.bonus.clone();
        rules.budget = signals::budget();
        Ok(rules)
    }

    /// The text of a board and how to read it: from the arguments, else a file, else the last board, else a pipe.
    pub fn board_text(
        &self,
        typed: &[String],
        file: Option<&Path>,
        pipe: Option<&Path>,
        args: &GridRules,
    ) -> Result<(String, BoardOptions)> {
        let mut shape = args.shape();
        let file = match (file, &self.last_board, pipe) {
            _ if !typed.is_empty() => return Ok((Board::join_arguments(typed), shape)),
            (Some(file), ..) | (None, None, Some(file)) => file,
            (None, Some(last), _) => {
                shape.size = None;
                return Ok((last.to_string(), shape));
            }
            (None, None, None) => {
                return Err(Failure::new("bad_board", "there is no board; give one, such as tdg/aey/sil, or a --file"));
            }
        };
        let text = self.read(file)?;
        self.engine.board(&text, &shape).map_err(|error| Failure::from(error).within(&input::name_of(file)))?;
        Ok((text, shape))
    }
}

impl GridRules {
    pub fn shape(&self) -> BoardOptions {
        let mut shape = BoardOptions::default();
        shape.qu = self.qu;
        shape.size = self.size;
        shape
    }
}

impl ListingArgs {
    pub fn listing(&self, by_default: Order) -> Listing {
        let mut listing = Listing::default();
        listing.sort = self.sort.unwrap_or(by_default);
        listing.limit = self.limit;
        listing
    }
}

impl QuestionArgs {
    pub fn question(&self) -> Question {
        let mut question = Question::default();
        question.length = self.length;
        question.count = self.count;
        question.hint = self.hint;
        question.via = self.via.clone();
        question.free_ends = self.free_ends;
        question
    }
}
