//! Setting boards, and searching for the best.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use super::theme::choose;
use crate::engine::request::{GridSetup, Purpose, refuse_zeros};
use crate::engine::words::clues::Clues;
use crate::engine::{
    Engine, GenerateGridRequest, GridRules, Hidden, Listing, OptimizeRequest, Reply, SolvedBoard, new_seed,
};
use crate::grid::generate::order::{DEFAULT_SIZE, Made};
use crate::grid::generate::{boards, optimize};
use crate::grid::{self, Board, Dice, Rules, Wanted};
use crate::lexicon::theme::Theme;
use crate::random::Random;
use crate::{Budget, ErrorKind, Remedy, Result, Setting};

impl Engine {
    /// Distinct boards, with their words. If they are too few, the shortfall says why.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["tea", "eat", "toe"])?);
    /// let mut request = GenerateGridRequest::default();
    /// request.wanted.contains = vec!["tea".into(), "toe".into()];
    /// request.rules.size = Some((2, 2));
    /// assert_eq!(engine.generate_grid(&request, &Budget::default())?.answer[0].count, 3);
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn generate_grid(&self, request: &GenerateGridRequest, budget: &Budget) -> Result<Reply<Vec<SolvedBoard<'_>>>> {
        let mut boards = Vec::new();
        let reply = self.each_board(request, budget, true, |board| {
            boards.push(board);
            ControlFlow::Continue(())
        })?;
        Ok(reply.map(|()| boards))
    }

    /// Hands `take` each board as it is made. That is several times faster if their words are not to be found too.
    pub(crate) fn each_board<'a>(
        &'a self,
        request: &GenerateGridRequest,
        budget: &Budget,
        with_words: bool,
        mut take: impl FnMut(SolvedBoard<'a>) -> ControlFlow<()>,
    ) -> Result<Reply<()>> {
        refuse_zeros(&[(request.wanted.puzzles, Setting::Puzzles)])?;
        let mut setup = self.grid_setup(&request.rules, Purpose::Solving, budget)?;
        setup.size_for_a_new_board(&request.rules, request.wanted.dice.as_ref());
        let mut solver = grid::Solver::new(self.index(), &setup.rules)?;
        let wanted = self.in_numbers(request, &mut setup)?;
        let clues = self.clues(&request.cluing, setup.rules.vocabulary)?;
        setup.notices.extend(request.cluing.meanings.warning());
        let theme = Theme::read(&request.theme, self.index().folding())?;
        let seed = request.seed.unwrap_or_else(new_seed);
        let (made, is_stopped) = (Cell::new(0), Cell::new(false));
        let mut make = |wanted: &Wanted, setup: &mut GridSetup, own_seed| {
            let hidden = self.hidden(wanted, clues.as_ref(), setup)?;
            boards::generate(
                self.index(),
                &setup.rules,
                &setup.shape,
                (wanted, request.difficulty.is_some()),
                own_seed,
                |Made { board, paths }| {
                    let solution =
                        if with_words { solver.solve(&board)? } else { grid::Solution { words: Vec::new(), score: 0 } };
                    let hidden = hidden.iter().zip(paths).map(|(word, path)| Hidden { path, ..word.clone() }).collect();
                    let solved = SolvedBoard::new(board, solution, &Listing::default()).with_tiers(request.tiers);
                    let theme = theme.as_ref().and_then(|theme| theme.name);
                    let flow = take(SolvedBoard { seed: Some(seed), hidden, theme, ..solved });
                    made.set(made.get() + 1);
                    is_stopped.set(flow.is_break());
                    Ok(flow)
                },
            )
        };
        let mut shortfall = None;
        if let Some(theme) = &theme {
            const MOST_FAILURES: usize = 3;
            let mut words = self.choosable(theme, clues.as_ref(), &setup)?;
            let (longest, letters) = setup.room_for_a_theme();
            let (mut random, mut failures) = (Random::new(seed), 0);
            while made.get() < wanted.count() && failures < MOST_FAILURES && !is_stopped.get() {
                let chosen = choose(&mut words, longest, letters, &mut random);
                if chosen.is_empty() {
                    let error = ErrorKind::BadOptions.error("no word of the theme suits such a board");
                    return Err(error.remedy(Remedy::Raise(Setting::Size)).remedy(Remedy::Change(Setting::Theme)));
                }
                let one =
                    Wanted { contains: [&wanted.contains[..], &chosen].concat(), puzzles: None, ..wanted.clone() };
                shortfall = make(&one, &mut setup, random.bits())?;
                failures = if shortfall.is_some() { failures + 1 } else { 0 };
            }
        } else {
            shortfall = make(&wanted, &mut setup, seed)?;
        }
        setup.notices.extend(clues.iter().flat_map(Clues::warnings));
        let shortfall = shortfall.map(|why| request.in_own_terms(why).after_finding(made.get(), wanted.count()));
        Ok(Reply::new((), setup.notices).short_because(shortfall))
    }

    /// A clean board for a game, with plenty to find if the list allows.
    pub(crate) fn throw_to_play(&self, setup: &GridSetup, dice: Option<Dice>, seed: u64) -> Result<Option<Board>> {
        let GridSetup { rules, shape, .. } = setup;
        let mut wanted = Wanted { dice, ..Wanted::default() };
        let (rows, columns) = wanted.size(shape.size)?;
        let mut made = None;
        for min_words in [rows.saturating_mul(columns).saturating_mul(4).min(100), 1] {
            wanted.min_words = Some(min_words);
            if made.is_none() {
                boards::generate(self.index(), rules, shape, (&wanted, false), seed, |Made { board, .. }| {
                    made = Some(board);
                    Ok(ControlFlow::Continue(()))
                })?;
            }
        }
        Ok(made)
    }

    /// The highest-scoring board found before the time or the budget ends. `report` hears of each new best, its score
    /// and when it was found.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["tea", "eat"])?);
    /// let mut request = OptimizeRequest::default();
    /// request.seconds = Some(Duration::from_millis(50));
    /// let best = engine.optimize(&request, &Budget::default(), |_, _, _| {})?.answer;
    /// assert_eq!(best.board.rows(), 4);
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn optimize(
        &self,
        request: &OptimizeRequest,
        budget: &Budget,
        report: impl Fn(&Board, u64, Duration) + Sync,
    ) -> Result<Reply<SolvedBoard<'_>>> {
        let mut setup = self.grid_setup(&request.rules, Purpose::Solving, budget)?;
        setup.size_for_a_new_board(&request.rules, None);
        let GridSetup { rules, shape, notices, .. } = setup;
        let search = optimize::Request {
            size: shape.size.unwrap_or(DEFAULT_SIZE),
            qu: shape.qu,
            time: request.seconds.unwrap_or(Duration::from_secs(10)),
            seed: request.seed.unwrap_or_else(new_seed),
        };
        let best = optimize::optimize(self.index(), &rules, &search, |best| {
            report(&best.board, best.score, best.found_after)
        })?;
        // The best board so far is wanted even when the budget ended the search.
        let solution = grid::Solver::new(self.index(), &Rules { budget: Budget::default(), ..rules.clone() })?
            .solve(&best.board)?;
        let solved = SolvedBoard {
            found_after: Some(best.found_after.as_secs_f64()),
            seed: Some(search.seed),
            ..SolvedBoard::new(best.board, solution, &Listing::default())
        };
        Ok(Reply::new(solved, notices))
    }
}

impl GridSetup {
    /// The letters of the longest theme word that fits a board with ease, and those of all its theme words.
    fn room_for_a_theme(&self) -> (usize, usize) {
        match (self.shape.size, self.rules.is_straight()) {
            (None, true) => (usize::MAX, usize::MAX),
            (Some((rows, columns)), true) => (rows.max(columns), rows.saturating_mul(columns) / 5 * 3),
            (size, false) => {
                let (rows, columns) = size.unwrap_or(DEFAULT_SIZE);
                (usize::MAX, rows.saturating_mul(columns).saturating_mul(7) / 8)
            }
        }
    }

    /// A game's usual size holds for a board that is made, unless something else decides that.
    pub fn size_for_a_new_board(&mut self, given: &GridRules, dice: Option<&Dice>) {
        let game = given.game.filter(|_| dice.is_none() && !self.rules.is_straight());
        self.shape.size = self.shape.size.or(game.map(|game| game.described().size));
    }
}
