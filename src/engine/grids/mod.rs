//! Questions about one board.

mod check;
mod generate;
pub(super) mod grade;
pub(super) mod listing;
pub(super) mod named_games;
mod one_board;
pub(super) mod prove;
mod theme;

use std::collections::BTreeMap;

use crate::compare::{self, Trial};
use crate::engine::ladders::TIME_TO_COMPARE;
use crate::engine::request::Purpose;
use crate::engine::{
    CompareGridRequest, Engine, GridAnswer, GridHint, GridRequest, Listing, Reply, SolvedBoard, SolvedSearch, Sought,
};
use crate::grid::generate::theme::{ThemeWord, read};
use crate::grid::{Board, Event, Found, Refusal, RefusalKind, Rules, Solution, Solver, Tally, find};
use crate::{Budget, ErrorKind, Notice, Remedy, Result, Setting, limits};

pub(crate) fn hidden_words(board: &str, rules: &Rules) -> Notice {
    Notice::new(format_args!("{board} also has words of more than {} letters", rules.max_letters))
        .remedy(Remedy::Set(Setting::Max, limits::WORD_LETTERS.to_string()))
}

impl<'a> SolvedBoard<'a> {
    pub(crate) fn new(board: Board, solution: Solution<'a>, listing: &Listing) -> Self {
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
            theme: None,
            show: None,
            not_shown: None,
            found_after: None,
            seed: None,
            has_paths_in_text: false,
        }
    }
}

impl Engine {
    /// A board's words, or a hint of them. With `find`, or a word search that has its list, it is where those entries are.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["tea", "eat", "teal"])?);
    /// let mut request = GridRequest::default();
    /// request.board = "te/al".into();
    /// request.listing.sort = Some(Order::Stem);
    /// let GridAnswer::Words(solved) = engine.grid(&request, &Budget::default())?.answer else { unreachable!() };
    /// assert_eq!((solved.count, solved.words[0].word), (3, "eat"));
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn grid(&self, request: &GridRequest, budget: &Budget) -> Result<Reply<GridAnswer<'_>>> {
        if request.hint && (request.show.is_some() || request.paths) {
            let error = ErrorKind::BadOptions.error("a hint spoils no word, so it shows no path");
            return Err(error.remedy(Remedy::Drop(Setting::Hint)));
        }
        let mut setup = self.grid_setup(&request.rules, Purpose::Solving, budget)?;
        let (board, list) = setup.puzzle(&request.board)?;
        if !request.find.is_empty() || !list.is_empty() {
            return Ok(Reply::new(GridAnswer::Search(self.find(board, &list, request, &setup.rules)?), setup.notices));
        }
        let mut solver = Solver::new(self.index(), &setup.rules)?;
        let answer = if request.hint {
            GridAnswer::Hint(hint(&mut solver, &board)?)
        } else {
            GridAnswer::Words(self.solve(&mut solver, &board, request)?)
        };
        if setup.has_default_max && solver.hides_longer_words(&board)? {
            setup.notices.push(hidden_words("the board", &setup.rules));
        }
        Ok(Reply::new(answer, setup.notices))
    }

    /// The steps of the search of a board, to be shown at leisure.
    pub fn watch_grid(&self, request: &GridRequest, budget: &Budget) -> Result<Reply<Vec<Event<'_>>>> {
        let mut setup = self.grid_setup(&request.rules, Purpose::Solving, budget)?;
        let board = setup.board(&request.board)?;
        let mut recording = Reply::new(Vec::new(), setup.notices);
        Solver::new(self.index(), &setup.rules)?.watch(&board, |event| recording.record(event))?;
        Ok(recording)
    }

    /// Hands `report` each method's run.
    pub fn compare_grid(
        &self,
        request: &CompareGridRequest,
        budget: &Budget,
        report: impl FnMut(Trial),
    ) -> Result<Reply<()>> {
        let mut setup = self.grid_setup(&request.rules, Purpose::Solving, budget)?;
        let board = setup.board(&request.board)?;
        compare::grid::compare(self.index(), &setup.rules, &board, request.seconds.unwrap_or(TIME_TO_COMPARE), report)?;
        Ok(Reply::new((), setup.notices))
    }

    /// The sentence that says why a word does not count.
    pub(crate) fn explain(&self, refusal: &Refusal) -> String {
        if refusal.kind == RefusalKind::UnknownWord { self.lacks(&refusal.word) } else { refusal.to_string() }
    }

    fn find(&self, board: Board, list: &[String], request: &GridRequest, rules: &Rules) -> Result<SolvedSearch> {
        if request.hint || request.show.is_some() {
            let error = ErrorKind::BadOptions.error("a list is answered with the place of every entry");
            return Err(error.remedy(Remedy::Drop(if request.hint { Setting::Hint } else { Setting::Show })));
        }
        // A comma keeps a long phrase of the puzzle's own list in one piece.
        let typed = if request.find.is_empty() { &[list.join(",") + ","][..] } else { &request.find };
        let entries = read(typed, Setting::Find, &[], self.index().folding())?;
        let places = find::places(&board, &Vec::from_iter(entries.iter().map(|entry| &entry.word[..])), rules)?;
        let found =
            entries.into_iter().zip(places).map(|(ThemeWord { word, shown }, places)| Sought { word, shown, places });
        Ok(SolvedSearch { board, found: found.collect() })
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
            ..SolvedBoard::new(board.clone(), solution, &request.listing).with_tiers(request.tiers)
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
