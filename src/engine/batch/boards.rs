//! The one way that many boards are answered, whether they come as a list or as a stream.

use super::pieces::Place;
use crate::engine::grids::hidden_words;
use crate::engine::request::GridSetup;
use crate::engine::{Listing, Order};
use crate::grid::bulk::lister::{Lister, Rank};
use crate::grid::bulk::scorer::Scored;
use crate::grid::parse::parse_into;
use crate::grid::{Board, BoardOptions, Found, Rules, Scorer, Solver, Tally};
use crate::text::TextReader;
use crate::{Error, Index, Notice, Result};

/// Boards that are parsed before they are scored.
pub(super) const BOARDS_AT_ONCE: usize = 64;

/// How much is wanted of each board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    Tally,
    Words,
    Paths,
}

/// The listed words of a board, in the form that its search left them in.
pub(super) enum Listed<'w, 'a> {
    NotWanted,
    ByKernel(&'w mut Lister<'a>),
    BySolver(Vec<Found<'a>>),
}

/// Where a worker's results go, in the order of the boards.
pub(super) trait Outlet<'a> {
    fn answer(&mut self, board: &Board, tally: Tally, listed: Listed<'_, 'a>) -> Result<()>;
    fn reject(&mut self, place: Place, error: Error) -> Result<()>;
    fn warn(&mut self, place: Place, warning: Notice);
}

/// One thread's share of a batch.
pub(super) struct Worker<'a> {
    scorer: Scorer<'a>,
    shape: BoardOptions,
    /// Present if the boards' words are wanted.
    arranger: Option<Arranger<'a>>,
    /// The first `places.len()` are waiting for their answers. The rest are kept for their memory.
    boards: Vec<Board>,
    places: Vec<Place>,
}

impl<'a> Worker<'a> {
    pub fn new(index: &'a Index, setup: &GridSetup, listing: &Listing, detail: Detail) -> Result<Self> {
        let (rules, listing) = (&setup.rules, listing.clone());
        let mut scorer = Scorer::new(index, rules)?;
        scorer.has_hidden_words = setup.has_default_max.then_some(false);
        let arranger = match detail {
            Detail::Tally => None,
            _ => Some(Arranger {
                listing,
                detail,
                lister: Lister::new(index, rules)?,
                solver: Solver::new(index, rules)?,
            }),
        };
        let boards = vec![Board::empty((0, 1)); BOARDS_AT_ONCE];
        Ok(Self { scorer, shape: setup.shape, arranger, boards, places: Vec::new() })
    }

    /// Reads a board. Its answer may wait for more to come, or for [`answer_waiting`](Self::answer_waiting).
    #[inline]
    pub fn take(&mut self, place: Place, text: &str, outlet: &mut impl Outlet<'a>) -> Result<()> {
        match parse_into(&mut self.boards[self.places.len()], text, &self.shape) {
            Ok(warning) => {
                self.places.push(place);
                warning.into_iter().for_each(|warning| outlet.warn(place, warning));
            }
            Err(error) => {
                self.answer_waiting(outlet)?;
                outlet.reject(place, TextReader::check_line(text).err().unwrap_or(error))?;
            }
        }
        if self.places.len() == BOARDS_AT_ONCE { self.answer_waiting(outlet) } else { Ok(()) }
    }

    pub fn answer_waiting(&mut self, outlet: &mut impl Outlet<'a>) -> Result<()> {
        let boards = &self.boards[..self.places.len()];
        let mut places = self.places.drain(..);
        self.scorer.each(boards, self.arranger.is_some(), |board, scored| match (scored, places.next()) {
            (Ok(scored), _) => match &mut self.arranger {
                Some(arranger) => outlet.answer(board, scored.tally(), arranger.arrange(board, scored)?),
                None => outlet.answer(board, scored.tally(), Listed::NotWanted),
            },
            (Err(error), Some(place)) => outlet.reject(place, error),
            (Err(error), None) => Err(error),
        })
    }

    /// The warning that the default limit on letters has hidden a word of some board so far.
    pub fn hidden_words(&self, rules: &Rules) -> Option<Notice> {
        (self.scorer.has_hidden_words == Some(true)).then(|| hidden_words("some board", rules))
    }
}

struct Arranger<'a> {
    listing: Listing,
    detail: Detail,
    lister: Lister<'a>,
    /// For the paths that the lister cannot trace.
    solver: Solver<'a>,
}

impl<'a> Arranger<'a> {
    #[inline]
    fn arrange(&mut self, board: &Board, scored: Scored<'_, 'a>) -> Result<Listed<'_, 'a>> {
        let mut words = match scored {
            Scored::Quickly(_, hits)
                if self.detail == Detail::Words || (hits.takes_any_path && self.lister.load(board)) =>
            {
                let rank = match self.listing.sort.unwrap_or_default() {
                    Order::Word => Rank::None,
                    Order::Score => Rank::Score,
                    Order::Length => Rank::Length,
                    Order::Stem => Rank::Stem,
                };
                self.lister.arrange(hits, rank, self.listing.limit.unwrap_or(usize::MAX))?;
                return Ok(Listed::ByKernel(&mut self.lister));
            }
            Scored::Quickly(..) => self.solver.solve(board)?.words,
            Scored::Fully(solution) => solution.words,
        };
        self.listing.arrange(&mut words);
        Ok(Listed::BySolver(words))
    }
}
