//! The two outlets of a batch of boards: a list in memory, and the lines of a stream.

use super::boards::{BOARDS_AT_ONCE, Detail, Listed, Outlet, Worker};
use super::pieces::{Piece, Place, read_all};
use super::sheets::{Printer, Sheet};
use crate::engine::Engine;
use crate::engine::reply::fast::{self, AsText};
use crate::engine::reply::{Form, Reply, SolvedBoard};
use crate::engine::request::{BatchGridRequest, GridSetup, Purpose};
use crate::grid::parse::boards_in_json;
use crate::grid::{Board, Solver, Tally};
use crate::{Budget, Error, Notice, Result, parallel};

impl Engine {
    /// The boards of a text that has one on each line, or is a JSON array of them.
    pub(crate) fn boards_in(&self, text: &str, request: &BatchGridRequest) -> Result<Vec<String>> {
        let mut setup = checked(self, request, &Budget::default())?;
        let mut boards = Vec::new();
        read_all(text, boards_in_json, |_, board| setup.board(board).map(|_| boards.push(board.to_owned())))?;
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
        Ok(self
            .gather(request, budget, Detail::Tally)?
            .map(|parts| parts.into_iter().flat_map(|part| part.tallies).collect()))
    }

    /// The words of each board.
    pub fn batch_grid(&self, request: &BatchGridRequest, budget: &Budget) -> Result<Reply<Vec<SolvedBoard<'_>>>> {
        Ok(self
            .gather(request, budget, Detail::Paths)?
            .map(|parts| parts.into_iter().flat_map(|part| part.solved).collect()))
    }

    fn gather(&self, request: &BatchGridRequest, budget: &Budget, detail: Detail) -> Result<Reply<Vec<Gathered<'_>>>> {
        let setup = checked(self, request, budget)?;
        let tasks: Vec<&[String]> = request.boards.chunks(BOARDS_AT_ONCE).collect();
        let new_worker = || Worker::new(self.index(), &setup, &request.listing, detail);
        let mut parts = parallel::map(&tasks, new_worker, |worker, task, texts| {
            let worker = worker.as_mut().map_err(|error| error.clone())?;
            let mut part = Gathered::default();
            for (line, text) in (task * BOARDS_AT_ONCE + 1..).zip(*texts) {
                worker.take(Place { line, item: None }, text, &mut part)?;
            }
            worker.answer_waiting(&mut part)?;
            Ok(Gathered { hidden_words: worker.hidden_words(&setup.rules), ..part })
        })?;
        let mut notices = setup.notices;
        notices.extend(parts.iter_mut().flat_map(|part| part.warnings.drain(..)));
        notices.extend(parts.iter_mut().find_map(|part| part.hidden_words.take()));
        Ok(Reply::new(parts, notices))
    }
}

/// Bad rules are an error even if no board comes.
fn checked(engine: &Engine, request: &BatchGridRequest, budget: &Budget) -> Result<GridSetup> {
    let setup = engine.grid_setup(&request.rules, Purpose::Solving, budget)?;
    Solver::new(engine.index(), &setup.rules).map(|_| setup)
}

/// The answers to some boards of a list: their tallies, or else the boards with their words.
#[derive(Default)]
struct Gathered<'a> {
    tallies: Vec<Tally>,
    solved: Vec<SolvedBoard<'a>>,
    warnings: Vec<Notice>,
    hidden_words: Option<Notice>,
}

impl<'a> Outlet<'a> for Gathered<'a> {
    #[inline]
    fn answer(&mut self, board: &Board, tally: Tally, listed: Listed<'_, 'a>) -> Result<()> {
        match listed {
            Listed::NotWanted => self.tallies.push(tally),
            Listed::ByKernel(lister) => self.solved.push(SolvedBoard::listing(board.clone(), tally, lister.found()?)),
            Listed::BySolver(words) => self.solved.push(SolvedBoard::listing(board.clone(), tally, words)),
        }
        Ok(())
    }

    fn reject(&mut self, place: Place, error: Error) -> Result<()> {
        Err(error.within(format_args!("board {}", place.line)))
    }

    fn warn(&mut self, place: Place, warning: Notice) {
        self.warnings.push(Notice { cause: format!("board {}: {}", place.line, warning.cause), ..warning });
    }
}

pub(super) struct Grids<'a> {
    engine: &'a Engine,
    request: &'a BatchGridRequest,
    setup: GridSetup,
    /// Each is made when there is first a piece for it.
    workers: Vec<Option<Worker<'a>>>,
    has_warned: bool,
}

impl<'a> Grids<'a> {
    pub fn new(engine: &'a Engine, request: &'a BatchGridRequest, budget: &Budget) -> Result<Reply<Self>> {
        let workers = (0..rayon::current_num_threads()).map(|_| None).collect();
        let setup = checked(engine, request, budget)?;
        let notices = setup.notices.clone();
        Ok(Reply::new(Self { engine, request, setup, workers, has_warned: false }, notices))
    }

    pub fn answer(&mut self, pieces: &[Piece<'_>], printer: &Printer<'_>) -> Result<()> {
        let BatchGridRequest { listing, list, .. } = self.request;
        let detail = match printer.form {
            Form::Json => Detail::Paths,
            Form::Text if *list => Detail::Words,
            Form::Text => Detail::Tally,
        };
        printer.print(pieces.len(), &mut self.workers, |worker, number, sheet| {
            let worker = match worker {
                Some(worker) => worker,
                None => worker.insert(Worker::new(self.engine.index(), &self.setup, listing, detail)?),
            };
            pieces[number].for_each(boards_in_json, |place, text| worker.take(place, &text, sheet))?;
            worker.answer_waiting(sheet)
        })?;
        let warning = self.workers.iter().flatten().find_map(|worker| worker.hidden_words(&self.setup.rules));
        match warning {
            Some(warning) if !std::mem::replace(&mut self.has_warned, true) => printer.warn(&warning),
            _ => Ok(()),
        }
    }
}

impl<'a> Outlet<'a> for Sheet<'_, '_> {
    #[inline]
    fn answer(&mut self, board: &Board, tally: Tally, listed: Listed<'_, 'a>) -> Result<()> {
        let form = self.form();
        let out = self.room()?;
        match (listed, form) {
            (Listed::NotWanted, _) => fast::tally::<&str>(out, tally, None, &AsText),
            (Listed::ByKernel(lister), Form::Text) => fast::tally(out, tally, Some(lister.ids()), &lister.words),
            (Listed::BySolver(words), Form::Text) => {
                fast::tally(out, tally, Some(&Vec::from_iter(words.iter().map(|found| found.word))), &AsText);
            }
            (Listed::ByKernel(lister), Form::Json) => {
                fast::begin_board(out, board, tally);
                lister.for_each_path(
                    #[inline(always)]
                    |word, score, path| fast::board_word(out, word, score, path.iter().copied()),
                )?;
                fast::end_board(out);
            }
            (Listed::BySolver(words), Form::Json) => {
                fast::begin_board(out, board, tally);
                for found in &words {
                    fast::board_word(out, found.word.as_bytes(), found.score, found.path.iter().copied());
                }
                fast::end_board(out);
            }
        }
        Ok(())
    }

    fn reject(&mut self, place: Place, error: Error) -> Result<()> {
        Sheet::reject(self, place, error)
    }

    fn warn(&mut self, place: Place, warning: Notice) {
        Sheet::warn(self, Notice { cause: format!("line {}: {}", place.line, warning.cause), ..warning });
    }
}
