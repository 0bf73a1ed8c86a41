//! Questions about one board.

mod check;
pub(super) mod generate;
pub(super) mod grade;
pub(super) mod listing;
pub(super) mod named_games;
mod one_board;
pub(super) mod prove;
mod theme;

use std::collections::BTreeMap;

use crate::compare::{self, Trial};
use crate::engine::Engine;
use crate::engine::grids::listing::Listing;
use crate::engine::ladders::TIME_TO_COMPARE;
use crate::engine::reply::{GridAnswer, GridHint, Reply, SolvedBoard};
use crate::engine::request::{CompareGridRequest, GridRequest};
use crate::grid::{Board, BoardOptions, Found, Refusal, RefusalKind, Rules, Solution, Solver, Tally};
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting, limits};

/// The rules, bound by the call's budget as well as their own. It fails if either is already spent.
pub(crate) fn within(rules: &Rules, budget: &Budget) -> Result<Rules> {
    let budget = rules.budget.and(budget);
    budget.check().map(|()| Rules { budget, ..rules.clone() })
}

/// Whether the user should hear of longer words: only a limit that was not chosen can surprise.
pub(crate) fn has_default_limit(rules: &Rules) -> bool {
    !rules.max_is_chosen && rules.max_letters == Rules::default().max_letters
}

pub(crate) fn hidden_words(board: &str, rules: &Rules) -> Notice {
    Notice::new(format_args!("{board} also has words of more than {} letters", rules.max_letters))
        .remedy(Remedy::Set(Setting::Max, limits::WORD_LETTERS.to_string()))
}

impl<'a> SolvedBoard<'a> {
    pub(crate) fn new(board: Board, solution: Solution<'a>, listing: Listing) -> Self {
        let Solution { mut words, score } = solution;
        let tally = Tally { words: words.len(), score };
        listing.arrange(&mut words);
        Self::listing(board, tally, words)
    }

    /// Puts each word's tier in the JSON, if it is wanted. It is left out otherwise, since long batches pay for each byte.
    pub(crate) fn with_tiers(mut self, are_wanted: bool) -> Self {
        self.words.iter_mut().for_each(|found| found.shown_tier = are_wanted.then_some(found.tier));
        self
    }

    /// A board whose listed `words` are already in order.
    pub(crate) fn listing(board: Board, Tally { words: count, score }: Tally, words: Vec<Found<'a>>) -> Self {
        Self {
            board,
            count,
            score,
            words,
            hidden: Vec::new(),
            show: None,
            not_shown: None,
            found_after: None,
            seed: None,
            has_paths_in_text: false,
        }
    }
}

impl Engine {
    /// Reads a board, and folds it as the index folds its words.
    #[doc(hidden)]
    pub fn board(&self, text: &str, shape: &BoardOptions) -> Result<Reply<Board>> {
        let (board, warning) = Board::parse_with_warning(text, &self.folded(shape))?;
        Ok(Reply::new(board, Vec::from_iter(warning)))
    }

    /// A board's words, or a hint of them.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["tea", "eat", "teal"])?);
    /// let mut request = GridRequest::default();
    /// request.board = "te/al".into();
    /// request.listing.sort = Order::Stem;
    /// let GridAnswer::Words(solved) = engine.grid(&request, &Budget::default())?.answer else { unreachable!() };
    /// assert_eq!((solved.count, solved.words[0].word), (3, "eat"));
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn grid(&self, request: &GridRequest, budget: &Budget) -> Result<Reply<GridAnswer<'_>>> {
        if request.hint && (request.show.is_some() || request.paths) {
            let error = ErrorKind::BadOptions.error("a hint spoils no word, so it shows no path");
            return Err(error.remedy(Remedy::Drop(Setting::Hint)));
        }
        let mut solver = Solver::new(self.index(), &within(&request.rules, budget)?)?;
        let Reply { answer: board, mut notices } = self.board(&request.board, &request.shape)?;
        notices.extend(self.warnings_about(request.rules.vocabulary, &request.rules.avoid)?);
        let answer = if request.hint {
            GridAnswer::Hint(hint(&mut solver, &board)?)
        } else {
            GridAnswer::Words(self.solve(&mut solver, &board, request)?)
        };
        if has_default_limit(&request.rules) && solver.hides_longer_words(&board)? {
            notices.push(hidden_words("the board", &request.rules));
        }
        Ok(Reply::new(answer, notices))
    }

    /// Hands `report` each method's run.
    pub fn compare_grid(
        &self,
        request: &CompareGridRequest,
        budget: &Budget,
        report: impl FnMut(Trial),
    ) -> Result<Reply<()>> {
        let Reply { answer: board, mut notices } = self.board(&request.board, &request.shape)?;
        let allowed = request.seconds.unwrap_or(TIME_TO_COMPARE);
        compare::grid::compare(self.index(), &within(&request.rules, budget)?, &board, allowed, report)?;
        notices.extend(self.warnings_about(request.rules.vocabulary, &request.rules.avoid)?);
        Ok(Reply::new((), notices))
    }

    /// The sentence that says why a word does not count.
    #[doc(hidden)]
    pub fn explain(&self, refusal: &Refusal) -> String {
        if refusal.kind == RefusalKind::UnknownWord { self.lacks(&refusal.word) } else { refusal.to_string() }
    }

    pub(crate) fn folded(&self, shape: &BoardOptions) -> BoardOptions {
        BoardOptions { folding: self.index().folding(), ..*shape }
    }

    fn solve<'a>(&self, solver: &mut Solver<'a>, board: &Board, request: &GridRequest) -> Result<SolvedBoard<'a>> {
        let solution = solver.solve(board)?;
        let wanted = request.show.as_deref().map(|word| self.index().folding().fold(word));
        let show = wanted.as_deref().and_then(|word| solution.find(word)).cloned();
        let refusal = wanted.filter(|_| show.is_none()).map(|word| solver.why_not(&word)).transpose()?;
        let not_shown = refusal.map(|refusal| self.explain(&refusal));
        Ok(SolvedBoard {
            show,
            not_shown,
            has_paths_in_text: request.paths,
            ..SolvedBoard::new(board.clone(), solution, request.listing).with_tiers(request.tiers)
        })
    }
}

fn hint(solver: &mut Solver<'_>, board: &Board) -> Result<GridHint> {
    let (solution, counts) = solver.count_by_tile(board)?;
    let mut lengths = BTreeMap::new();
    for found in &solution.words {
        *lengths.entry(found.letters).or_default() += 1;
    }
    let [starts, uses] =
        [counts.starts, counts.uses].map(|tiles| tiles.chunks(board.columns()).map(Vec::from).collect());
    Ok(GridHint { board: board.clone(), count: solution.words.len(), score: solution.score, lengths, starts, uses })
}
