//! Many boards.

use super::pieces::{Piece, Place, read_all};
use super::sheets::{Printer, Sheet};
use crate::engine::Engine;
use crate::engine::grids::{has_default_limit, hidden_words, within};
use crate::engine::listing::{Listing, Order};
use crate::engine::reply::fast::{self, AsText};
use crate::engine::reply::{Form, Reply, SolvedBoard};
use crate::engine::request::BatchGridRequest;
use crate::grid::bulk::lister::{Lister, Rank};
use crate::grid::bulk::scorer::Scored;
use crate::grid::parse::{boards_in_json, parse_into};
use crate::grid::{Board, BoardOptions, Rules, Scorer, Solver, Tally};
use crate::text::TextReader;
use crate::{Budget, Error, Notice, Result, parallel};

/// Boards that are parsed before they are scored.
const BOARDS_AT_ONCE: usize = 64;

impl Engine {
    /// The boards of a text that has one on each line, or is a JSON array of them.
    pub fn boards_in(&self, text: &str, shape: &BoardOptions) -> Result<Vec<String>> {
        let mut boards = Vec::new();
        read_all(text, boards_in_json, |board| self.board(board, shape).map(|_| boards.push(board.to_owned())))?;
        Ok(boards)
    }

    /// The count and the score of each board, by the kernel.
    ///
    /// ```
    /// # use wordpath::{Budget, Index, engine::*};
    /// let engine = Engine::new(Index::from_words(["tea", "eat"])?);
    /// let mut request = BatchGridRequest::default();
    /// request.boards = vec!["te/ax".into(), "teat".into(), "xxxx".into()];
    /// let tallies = engine.score_boards(&request, &Budget::default())?.answer;
    /// assert_eq!(tallies.iter().map(|tally| tally.words).collect::<Vec<_>>(), [2, 2, 0]);
    /// # Ok::<(), wordpath::Error>(())
    /// ```
    pub fn score_boards(&self, request: &BatchGridRequest, budget: &Budget) -> Result<Reply<Vec<Tally>>> {
        let rules = within(&request.rules, budget)?;
        let shape = self.folded(&request.shape);
        let tasks: Vec<&[String]> = request.boards.chunks(BOARDS_AT_ONCE).collect();
        let scratch = || (Scorer::new(self.index(), &rules), vec![Board::empty((0, 1)); BOARDS_AT_ONCE]);
        let tallies = parallel::map(&tasks, scratch, |(scorer, boards), task, texts| {
            for (at, (board, text)) in boards.iter_mut().zip(*texts).enumerate() {
                parse_into(board, text, &shape).map_err(|error| in_board(task * BOARDS_AT_ONCE + at, error))?;
            }
            scorer.as_mut().map_err(|error| error.clone())?.score(&boards[..texts.len()])
        })?;
        Ok(Reply::new(tallies.concat(), self.doubts_about(rules.vocabulary, &rules.avoid)?))
    }

    /// The words of each board.
    pub fn batch_grid(&self, request: &BatchGridRequest, budget: &Budget) -> Result<Reply<Vec<SolvedBoard<'_>>>> {
        let rules = within(&request.rules, budget)?;
        let solver = Solver::new(self.index(), &rules)?;
        let shape = self.folded(&request.shape);
        let solved = parallel::map(
            &request.boards,
            || solver.clone(),
            |solver, at, text| {
                rules.budget.check()?;
                let board = Board::parse(text, &shape).map_err(|error| in_board(at, error))?;
                let solution = solver.solve(&board)?;
                Ok(SolvedBoard::new(board, solution, request.listing))
            },
        )?;
        Ok(Reply::new(solved, self.doubts_about(request.rules.vocabulary, &request.rules.avoid)?))
    }
}

fn in_board(at: usize, error: Error) -> Error {
    error.within(format_args!("board {}", at + 1))
}

pub(super) struct Grids<'a> {
    engine: &'a Engine,
    request: &'a BatchGridRequest,
    rules: Rules,
    /// Each is made when there is first a piece for it.
    workers: Vec<Option<Worker<'a>>>,
    has_warned: bool,
}

struct Worker<'a> {
    scorer: Scorer<'a>,
    writer: Writer<'a>,
    /// The first `places.len()` are waiting for their answers. The rest are kept for their memory.
    boards: Vec<Board>,
    places: Vec<Place>,
}

impl<'a> Grids<'a> {
    pub fn new(engine: &'a Engine, request: &'a BatchGridRequest, budget: &Budget) -> Result<Self> {
        let rules = within(&request.rules, budget)?;
        // Bad rules are an error even if no board comes.
        Solver::new(engine.index(), &rules)?;
        let workers = (0..rayon::current_num_threads()).map(|_| None).collect();
        Ok(Self { engine, request, rules, workers, has_warned: false })
    }

    pub fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        let shape = self.engine.folded(&self.request.shape);
        printer.print(pieces.len(), &mut self.workers, |worker, number, sheet| {
            let worker = match worker {
                Some(worker) => worker,
                None => worker.insert(Worker::new(self.engine, self.request, &self.rules, printer.form)?),
            };
            pieces[number].for_each(boards_in_json, |place, text| worker.take(place, &text, &shape, sheet))?;
            worker.answer_waiting(sheet)
        })?;
        if !self.has_warned && self.workers.iter().flatten().any(|worker| worker.scorer.has_hidden_words == Some(true))
        {
            self.has_warned = true;
            printer.warn(&hidden_words("some board", &self.rules))?;
        }
        Ok(())
    }
}

impl<'a> Worker<'a> {
    fn new(engine: &'a Engine, request: &BatchGridRequest, rules: &Rules, form: Form) -> Result<Self> {
        let mut scorer = Scorer::new(engine.index(), rules)?;
        scorer.has_hidden_words = has_default_limit(rules).then_some(false);
        let lister = (request.list || form == Form::Json).then(|| Lister::new(engine.index(), rules)).transpose()?;
        let writer = Writer { form, listing: request.listing, lister, solver: Solver::new(engine.index(), rules)? };
        Ok(Self { scorer, writer, boards: vec![Board::empty((0, 1)); BOARDS_AT_ONCE], places: Vec::new() })
    }

    #[inline]
    fn take(&mut self, place: Place, text: &str, shape: &BoardOptions, sheet: &mut Sheet<'_, '_>) -> Result<()> {
        match parse_into(&mut self.boards[self.places.len()], text, shape) {
            Ok(None) => self.places.push(place),
            Ok(Some(doubt)) => {
                self.places.push(place);
                sheet.warn(Notice { cause: format!("line {}: {}", place.line, doubt.cause), ..doubt });
            }
            Err(error) => {
                self.answer_waiting(sheet)?;
                sheet.reject(place, TextReader::check_line(text).err().unwrap_or(error))?;
            }
        }
        if self.places.len() == BOARDS_AT_ONCE { self.answer_waiting(sheet) } else { Ok(()) }
    }

    fn answer_waiting(&mut self, sheet: &mut Sheet<'_, '_>) -> Result<()> {
        let boards = &self.boards[..self.places.len()];
        let mut places = self.places.drain(..);
        self.scorer.each(boards, self.writer.lister.is_some(), |board, scored| match (scored, places.next()) {
            (Ok(scored), _) => self.writer.write(sheet.room()?, board, scored),
            (Err(error), Some(place)) => sheet.reject(place, error),
            (Err(error), None) => Err(error),
        })
    }
}

struct Writer<'a> {
    form: Form,
    listing: Listing,
    /// Present if the boards' words are wanted.
    lister: Option<Lister<'a>>,
    /// For the paths of a board that is too large for the lister.
    solver: Solver<'a>,
}

impl<'a> Writer<'a> {
    #[inline]
    fn write(&mut self, out: &mut Vec<u8>, board: &Board, scored: Scored<'_, 'a>) -> Result<()> {
        let tally = scored.tally();
        let Some(lister) = &mut self.lister else {
            fast::tally::<&str>(out, tally, None, &AsText);
            return Ok(());
        };
        let hits = match scored {
            Scored::Quickly(_, hits) if self.form == Form::Text || lister.load(board) => hits,
            Scored::Quickly(..) => {
                return self.solver.solve(board).map(|solution| self.write_solution(out, board, solution));
            }
            Scored::Fully(solution) => {
                self.write_solution(out, board, solution);
                return Ok(());
            }
        };
        let rank = match self.listing.sort {
            Order::Word => Rank::None,
            Order::Score => Rank::Score,
            Order::Length => Rank::Length,
            Order::Stem => Rank::Stem,
        };
        lister.arrange(hits, rank, self.listing.limit.unwrap_or(usize::MAX))?;
        if self.form == Form::Text {
            fast::tally(out, tally, Some(lister.ids()), &lister.words);
            return Ok(());
        }
        fast::begin_board(out, board, tally);
        lister.for_each_path(|word, score, path| fast::board_word(out, word, score, path.iter().copied()))?;
        fast::end_board(out);
        Ok(())
    }

    fn write_solution(&self, out: &mut Vec<u8>, board: &Board, mut solution: crate::grid::Solution<'_>) {
        let tally = Tally { words: solution.words.len(), score: solution.score };
        self.listing.arrange(&mut solution.words);
        if self.form == Form::Text {
            let words: Vec<&str> = solution.words.iter().map(|found| found.word).collect();
            return fast::tally(out, tally, Some(&words), &AsText);
        }
        fast::begin_board(out, board, tally);
        for found in &solution.words {
            fast::board_word(out, found.word.as_bytes(), found.score, found.path.iter().copied());
        }
        fast::end_board(out);
    }
}
