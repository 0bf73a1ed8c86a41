//! Setting puzzles.

use std::collections::HashMap;
use std::iter;
use std::ops::ControlFlow;
use std::time::Duration;

use unicode_normalization::UnicodeNormalization;
use web_time::SystemTime;
use xxhash_rust::xxh3::xxh3_64;

use crate::engine::Engine;
use crate::engine::grids::listing::Listing;
use crate::engine::reply::{Hidden, Ladder, LadderPuzzle, Reply, SolvedBoard};
use crate::engine::request::{GenerateGridRequest, GenerateLadderRequest, OptimizeRequest};
use crate::engine::words::clues::{ClueKind, Clues};
use crate::engine::{grids, ladders};
use crate::grid::generate::boards;
use crate::grid::generate::optimize;
use crate::grid::generate::order::{DEFAULT_SIZE, Made};
use crate::grid::{self, Board, BoardOptions, Dice, Rules};
use crate::ladder::generate::{Generated, Rungs};
use crate::ladder::{self, Answer, Day, Difficulty};
use crate::random::Random;
use crate::text::counted;
use crate::{Budget, Error, ErrorKind, Notice, Remedy, Result, Setting, Vocabulary};

/// A seed from the clock, short enough to note down and for any JSON reader.
pub fn new_seed() -> u64 {
    let clock = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
    Random::new(clock).below(1_000_000_000) as u64
}

/// The seed that a text stands for. A number is itself, and any other text, such as a date, is a number below 2^53.
///
/// ```
/// use wordpath::engine::seed_of;
///
/// assert_eq!([seed_of("7"), seed_of(" monday ")], [7, seed_of("monday")]);
/// ```
pub fn seed_of(text: &str) -> u64 {
    let text: String = text.trim().nfc().collect();
    text.parse().unwrap_or_else(|_| xxh3_64(text.as_bytes()) >> 11)
}

fn too_few(found: usize, wanted: usize, mut shortfall: Notice) -> Notice {
    shortfall.cause = format!("found {found} of {}: {}", counted(wanted, "puzzle"), shortfall.cause);
    shortfall
}

fn generate_with_clues<'a>(
    solver: &mut ladder::Solver<'a>,
    clues: &Clues<'_>,
    request: &GenerateLadderRequest,
    seed: u64,
) -> Result<Answer<Generated<'a>>> {
    let GenerateLadderRequest { wanted, options, .. } = request;
    let kinds = ClueKind::suiting(options.vocabulary).iter();
    let tests: Vec<_> = kinds.map(|&kind| move |word: &str| clues.has(word, kind)).collect();
    let choices: Vec<Rungs<'_>> = tests.iter().map(|test| test as Rungs<'_>).collect();
    let mut generated = solver.generate_among(&choices, wanted, seed)?;
    // The clues are blamed only if there are enough puzzles without them.
    if let Ok(Generated { shortfall: Some(shortfall), .. }) = &mut generated
        && solver.generate(wanted, seed)?.is_ok_and(|without_clues| without_clues.shortfall.is_none())
    {
        shortfall.cause = match &wanted.to {
            _ if !wanted.from.is_empty() => format!("too few words have a clue, so {}", shortfall.cause),
            Some(goal) if !clues.has(goal, ClueKind::Any) => "the goal has no clue".into(),
            _ => "too few of the words have a clue".into(),
        };
        // A change of the letters or the ends is a guess, made for want of a better remedy.
        shortfall.remedies.retain(|remedy| !matches!(remedy, Remedy::Change(_)));
        shortfall.remedies.extend(clues.remedies());
    }
    Ok(generated)
}

/// Words that rhyme, such as `light` and `night`, may have only one fair ladder between them.
fn warn_of_shared_goal(generated: &Generated<'_>, wanted: &ladder::Wanted) -> Option<Notice> {
    if wanted.from.is_empty() || wanted.reuse_ends {
        return None;
    }
    let mut starts = HashMap::new();
    generated.puzzles.iter().find_map(|set| {
        let (start, goal) = (set.ladder.first()?, set.ladder.last()?);
        let other = starts.insert(goal, start)?;
        let cause = format!("the ladders from {other} and {start} both end at {goal}, for want of another goal");
        Some(Notice::new(cause).remedy(Remedy::Change(Setting::From)))
    })
}

/// Each first word gets its puzzle, even one that starts ladders of only one difficulty.
fn warn_if_uneven(generated: &Generated<'_>, wanted: &ladder::Wanted) -> Option<Notice> {
    let count = |grade| generated.puzzles.iter().filter(|set| Difficulty::of(set.detour) == grade).count();
    let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(count);
    let is_uneven = easy.max(medium).max(hard) > easy.min(medium).min(hard) + 1;
    let cause = format!("these first words give no even mix: {easy} easy, {medium} medium and {hard} hard");
    (is_uneven && wanted.difficulty == Some(Difficulty::Mixed))
        .then(|| Notice::new(cause).remedy(Remedy::Change(Setting::From)))
}

impl Engine {
    /// Fair ladder puzzles, the easiest first. If they are too few, the last notice says why.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["cat", "cot", "cog", "dog"])?);
    /// let mut request = GenerateLadderRequest::default();
    /// request.wanted.to = Some("dog".into());
    /// let puzzles = engine.generate_ladder(&request, &Budget::default())?.answer;
    /// assert_eq!((puzzles[0].to_string().as_str(), puzzles[0].detour), ("cat dog", 0));
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn generate_ladder(
        &self,
        request: &GenerateLadderRequest,
        budget: &Budget,
    ) -> Result<Reply<Vec<LadderPuzzle<'_>>>> {
        if request.wanted.daily.is_some() && request.seed.is_some() {
            let error = ErrorKind::BadOptions.error("the date alone decides a daily puzzle");
            return Err(error.remedy(Remedy::Drop(Setting::Seed)));
        }
        let seed = request.seed.unwrap_or_else(new_seed);
        let mut notices = match request.options.vocabulary {
            Vocabulary::Basic => Vec::new(),
            _ => self.if_tierless("its puzzles may need obscure words")?,
        };
        notices.extend(self.warn_of_avoided(&request.options.avoid));
        let mut solver = ladder::Solver::new(self.index(), &ladders::within(&request.options, budget)?)?;
        let clues = self.clues(request.clues, &request.meanings)?;
        let generated = match &clues {
            Some(clues) => generate_with_clues(&mut solver, clues, request, seed)?,
            None => solver.generate(&request.wanted, seed)?,
        };
        let generated = match generated {
            Ok(generated) => generated,
            Err(reason) => return Ok(Reply::new(Vec::new(), vec![Notice::new(self.advise(&reason)?)])),
        };
        notices.extend(warn_of_shared_goal(&generated, &request.wanted));
        notices.extend(warn_if_uneven(&generated, &request.wanted));
        let days = request.wanted.daily.into_iter().flat_map(Day::onwards).map(Some).chain(iter::repeat(None));
        let puzzles = generated.puzzles.into_iter().zip(days).map(|(set, daily)| LadderPuzzle {
            solution: Ladder::of(&set.ladder),
            seed: daily.map_or(seed, Day::number),
            daily,
            detour: set.detour,
            difficulty: Difficulty::of(set.detour),
            solutions: set.solutions.to_string(),
        });
        let mut puzzles: Vec<_> = puzzles.collect();
        if let Some(clues) = clues {
            puzzles.iter_mut().for_each(|puzzle| clues.add_to(&mut puzzle.solution, &mut notices));
        }
        notices.extend(generated.shortfall.map(|shortfall| too_few(puzzles.len(), request.wanted.count(), shortfall)));
        Ok(Reply::new(puzzles, notices))
    }

    /// Distinct boards, with their words. If they are too few, the last notice says why.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["tea", "eat", "toe"])?);
    /// let mut request = GenerateGridRequest::default();
    /// request.wanted.contains = vec!["tea".into(), "toe".into()];
    /// request.shape.size = Some((2, 2));
    /// assert_eq!(engine.generate_grid(&request, &Budget::default())?.answer[0].count, 3);
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn generate_grid(&self, request: &GenerateGridRequest, budget: &Budget) -> Result<Reply<Vec<SolvedBoard<'_>>>> {
        let mut solved = Vec::new();
        let reply = self.each_solved_board(request, budget, |board| {
            solved.push(board);
            ControlFlow::Continue(())
        })?;
        Ok(reply.map(|_| solved))
    }

    /// [`generate_grid`](Self::generate_grid), handing each board to `take` as it is made. The answer is their number.
    #[doc(hidden)]
    pub fn each_solved_board<'a>(
        &'a self,
        request: &GenerateGridRequest,
        budget: &Budget,
        mut take: impl FnMut(SolvedBoard<'a>) -> ControlFlow<()>,
    ) -> Result<Reply<usize>> {
        let seed = request.seed.unwrap_or_else(new_seed);
        let mut solver = grid::Solver::new(self.index(), &grids::within(&request.rules, budget)?)?;
        self.make_boards(request, seed, budget, |board, hidden| {
            let solution = solver.solve(&board)?;
            Ok(take(SolvedBoard {
                seed: Some(seed),
                hidden,
                ..SolvedBoard::new(board, solution, Listing::default()).with_tiers(request.tiers)
            }))
        })
    }

    /// The same without their words, which is several times faster.
    #[doc(hidden)]
    pub fn each_board(
        &self,
        request: &GenerateGridRequest,
        budget: &Budget,
        mut take: impl FnMut(Board) -> ControlFlow<()>,
    ) -> Result<Reply<usize>> {
        self.make_boards(request, request.seed.unwrap_or_else(new_seed), budget, |board, _| Ok(take(board)))
    }

    /// A clean board for a game, with plenty to find if the list allows.
    #[doc(hidden)]
    pub fn board_to_play(&self, rules: &Rules, shape: &BoardOptions, seed: u64) -> Result<Option<Board>> {
        self.throw_to_play(rules, shape, None, seed)
    }

    pub(crate) fn throw_to_play(
        &self,
        rules: &Rules,
        shape: &BoardOptions,
        dice: Option<Dice>,
        seed: u64,
    ) -> Result<Option<Board>> {
        let mut wanted = grid::Wanted { dice, ..grid::Wanted::default() };
        let (rows, columns) = wanted.size(shape.size)?;
        let mut made = None;
        for min_words in [rows.saturating_mul(columns).saturating_mul(4).min(100), 1] {
            wanted.min_words = min_words;
            if made.is_none() {
                boards::generate(self.index(), rules, shape, &wanted, seed, |Made { board, .. }| {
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
        let search = optimize::Request {
            size: request.shape.size.unwrap_or(DEFAULT_SIZE),
            qu: request.shape.qu,
            time: request.seconds.unwrap_or(Duration::from_secs(10)),
            seed: request.seed.unwrap_or_else(new_seed),
        };
        let rules = grids::within(&request.rules, budget)?;
        let best = optimize::optimize(self.index(), &rules, &search, |best| {
            report(&best.board, best.score, best.found_after)
        })?;
        // The best board so far is wanted even when the budget ended the search.
        let solution = grid::Solver::new(self.index(), &Rules { budget: Budget::default(), ..rules.clone() })?
            .solve(&best.board)?;
        let solved = SolvedBoard {
            found_after: Some(best.found_after.as_secs_f64()),
            seed: Some(search.seed),
            ..SolvedBoard::new(best.board, solution, Listing::default())
        };
        Ok(Reply::new(solved, self.warnings_about(rules.vocabulary, &rules.avoid)?))
    }

    fn make_boards(
        &self,
        request: &GenerateGridRequest,
        seed: u64,
        budget: &Budget,
        mut take: impl FnMut(Board, Vec<Hidden>) -> Result<ControlFlow<()>, Error>,
    ) -> Result<Reply<usize>> {
        let (wanted, vocabulary) = request.in_numbers()?;
        let rules = Rules { vocabulary, ..grids::within(&request.rules, budget)? };
        let Reply { answer: hidden, notices: about_clues } = self.theme(request)?;
        let mut made = 0;
        let shortfall =
            boards::generate(self.index(), &rules, &request.shape, &wanted, seed, |Made { board, paths }| {
                made += 1;
                take(board, hidden.iter().zip(paths).map(|(word, path)| Hidden { path, ..word.clone() }).collect())
            })?;
        let mut notices =
            if request.difficulty.is_some() { self.warn_of_difficulty()? } else { self.warnings_of(rules.vocabulary)? };
        notices.extend(self.warn_of_avoided(&rules.avoid));
        notices.extend(about_clues);
        notices.extend(shortfall.map(|shortfall| too_few(made, wanted.puzzles, request.in_own_terms(shortfall))));
        Ok(Reply::new(made, notices))
    }
}
