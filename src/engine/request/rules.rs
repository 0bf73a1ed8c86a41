//! The rules that requests share, and the one place where they become the rules of a solver.

#[cfg(feature = "cli")]
use clap::builder::{ArgAction, BoolValueParser, TypedValueParser};

use crate::engine::{Engine, GameId};
use crate::forms::{self, RULES, SCORES, options};
use crate::grid::{Board, BoardOptions, Bonus, Cell, Points, Rules, Values, Ways, puzzle};
use crate::ladder::{Moves, Options};
use crate::lexicon::entries;
use crate::text::typed_words;
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting, Vocabulary, limits};

/// A flag that JSON can also turn off.
type Switch = Option<bool>;

options! {
    /// The rules of a ladder.
    pub struct LadderRules {
        /// The words allowed between the ends: all by default.
        #[arg(long, help_heading = RULES, value_name = "TIER")]
        pub vocabulary: Option<Vocabulary>,
        /// Leave out offensive words, but for the ends.
        #[arg(long, help_heading = RULES)]
        pub clean: bool,
        /// Words that no ladder may hold, not even as an end.
        #[arg(long, help_heading = RULES, value_name = "WORD,...|@FILE")]
        #[json("forms::texts", "forms::Words")]
        pub avoid: Vec<String>,
        /// The steps allowed: some of change, add, remove and anagram. The default is change.
        #[arg(long, help_heading = RULES)]
        #[json("forms::each_parsed", "forms::Words")]
        pub moves: Vec<Moves>,
    }

    /// The rules of a board, and how to read it.
    pub struct GridRules {
        /// Take the rules of boggle, big-boggle, word-hunt, squaredle or ruzzle.
        #[arg(long)]
        #[json("forms::parsed", "String")]
        pub game: Option<GameId>,
        /// Whether diagonal tiles are adjacent (8, the default) or not (4).
        #[arg(long, help_heading = RULES)]
        pub ways: Option<Ways>,
        /// Words lie on straight lines, as in a word search.
        #[arg(long, help_heading = RULES)]
        pub straight: bool,
        /// Words lie on straight lines that go right, down, or diagonally to the right.
        #[arg(long, help_heading = RULES)]
        pub forward: bool,
        /// The fewest letters in a word: 3 by default.
        #[arg(long, help_heading = RULES, value_name = "N")]
        pub min: Option<usize>,
        /// The most letters in a word: 15 by default, unless lines are straight.
        #[arg(long, help_heading = RULES, value_name = "N")]
        pub max: Option<usize>,
        /// Read each tile that is just q as qu.
        #[arg(long, help_heading = RULES, required = false, action = ArgAction::SetTrue,
            value_parser = BoolValueParser::new().map(|is_given| is_given.then_some(true)))]
        pub qu: Switch,
        /// The board's rows and columns.
        #[arg(long, help_heading = RULES, value_name = "ROWSxCOLS", value_parser = forms::size)]
        #[json("forms::a_size", "forms::Pair")]
        pub size: Option<(usize, usize)>,
        /// The words that count: all by default.
        #[arg(long, help_heading = RULES, value_name = "TIER")]
        pub vocabulary: Option<Vocabulary>,
        /// Leave out offensive words.
        #[arg(long, help_heading = RULES)]
        pub clean: bool,
        /// Only words with a path through this tile, counted from 1.
        #[arg(long, help_heading = RULES, value_name = "ROW,COL", value_parser = forms::cell)]
        #[json("forms::a_cell", "Option<Cell>")]
        pub through: Option<Cell>,
        /// Only words like this, where ? is one letter and * any number.
        #[arg(long = "match", help_heading = RULES, value_name = "PATTERN")]
        #[serde(rename = "match")]
        pub pattern: Option<String>,
        /// Words that do not count.
        #[arg(long, help_heading = RULES, value_name = "WORD,...|@FILE")]
        #[json("forms::texts", "forms::Words")]
        pub avoid: Vec<String>,
        /// Points by length: boggle (the default), wordhunt, letters, or as in 0,0,1,1,2,+3.
        #[arg(long, help_heading = SCORES, value_name = "POINTS")]
        #[json("forms::parsed", "String")]
        pub scoring: Option<Points>,
        /// What letters are worth: scrabble, or as in a=1,b=3.
        #[arg(long, help_heading = SCORES)]
        #[json("forms::parsed", "String")]
        pub values: Option<Values>,
        /// A tile that doubles or triples its letter (dl, tl) or the word (dw, tw), as in 2,3=dl.
        #[arg(long, help_heading = SCORES, value_name = "ROW,COL=KIND")]
        #[json("forms::each_parsed", "Vec<String>")]
        pub bonus: Vec<Bonus>,
    }
}

/// A game offers only words that it will surely accept, but refuses a player none that it might.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Solving,
    Judging,
}

/// What a request's rules come to, with the warnings about it so far.
#[derive(Clone)]
pub struct GridSetup {
    pub rules: Rules,
    pub shape: BoardOptions,
    /// Only a limit on letters that nobody chose can surprise by hiding a word.
    pub has_default_max: bool,
    pub notices: Vec<Notice>,
}

pub struct LadderSetup {
    pub options: Options,
    pub notices: Vec<Notice>,
}

impl Engine {
    /// Each rule is the one that is given, or else the game's, or else the usual one.
    pub(crate) fn grid_setup(&self, given: &GridRules, purpose: Purpose, budget: &Budget) -> Result<GridSetup> {
        budget.check()?;
        refuse_zeros(&[(given.max, Setting::Max), (given.size.map(|size| size.0.min(size.1)), Setting::Size)])?;
        let game = given.game.map(|game| game.rules(purpose)).transpose()?.unwrap_or_default();
        let usual = Rules::default();
        // A straight line is as long as its board lets it be.
        let max = given.max.or(game.max).or((given.straight || given.forward).then_some(limits::WORD_LETTERS));
        let rules = Rules {
            ways: given.ways.unwrap_or(usual.ways),
            straight: given.straight,
            forward: given.forward,
            min_letters: given.min.or(game.min).unwrap_or(usual.min_letters),
            max_letters: max.unwrap_or(usual.max_letters),
            points: given.scoring.clone().or(game.scoring),
            values: given.values.clone().or(game.values),
            bonuses: given.bonus.clone(),
            pattern: given.pattern.clone(),
            avoid: avoided(&given.avoid)?,
            vocabulary: given.vocabulary.or(game.vocabulary).unwrap_or(usual.vocabulary),
            clean: given.clean,
            through: given.through,
            budget: budget.clone(),
        };
        let qu = given.qu.or(game.qu).unwrap_or_default();
        Ok(GridSetup {
            shape: BoardOptions { folding: self.index().folding(), qu, size: given.size },
            has_default_max: max.is_none(),
            notices: self.warnings_about(given.vocabulary, &rules.avoid)?,
            rules,
        })
    }

    pub(crate) fn ladder_setup(&self, given: &LadderRules, budget: &Budget) -> Result<LadderSetup> {
        budget.check()?;
        let options = Options {
            vocabulary: given.vocabulary.unwrap_or_default(),
            avoid: avoided(&given.avoid)?,
            clean: given.clean,
            moves: Moves::all_of(&given.moves),
            budget: budget.clone(),
            ..Options::default()
        };
        Ok(LadderSetup { notices: self.warnings_about(given.vocabulary, &options.avoid)?, options })
    }
}

impl GridSetup {
    /// Reads a board, and notes if it may have been meant otherwise.
    pub fn board(&mut self, text: &str) -> Result<Board> {
        Ok(self.puzzle(text)?.0)
    }

    /// The same, with the list that a word search may come with.
    pub fn puzzle(&mut self, text: &str) -> Result<(Board, Vec<String>)> {
        if self.rules.is_straight()
            && let Some(puzzle) = puzzle::split(text, &self.shape, &self.rules)?
        {
            return Ok(puzzle);
        }
        let (board, warning) = Board::parse_with_warning(text, &self.shape)?;
        self.notices.extend(warning);
        Ok((board, Vec::new()))
    }
}

/// Nothing has a phrase in it, so each word of one is avoided.
fn avoided(texts: &[String]) -> Result<Vec<String>> {
    let (files, typed): (Vec<_>, Vec<_>) = texts.iter().cloned().partition(|text| text.contains('\n'));
    Ok(entries(&files)?.iter().chain(&typed).flat_map(|entry| typed_words(entry)).collect())
}

/// Refuses a number that must be at least 1.
pub fn refuse_zeros(numbers: &[(Option<usize>, Setting)]) -> Result<()> {
    let Some(&(_, setting)) = numbers.iter().find(|(number, _)| *number == Some(0)) else { return Ok(()) };
    Err(ErrorKind::BadOptions.error("0 is too few; it takes a whole number from 1 up").remedy(Remedy::Raise(setting)))
}
