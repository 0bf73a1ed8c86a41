//! Ladder queries by name: from words to a puzzle, through a search, and back to words.

use super::choose::Chooser;
use super::network::{FAR, Networks, Puzzle, Word};
use super::two_way::{Event, TwoWay};
use super::{Answer, Count, Ladders, NoLadder, Options, Which, count, join, via};
use crate::budget::Observer;
use crate::index::WordId;
use crate::{Index, Result};

/// Answers ladder queries under one set of [`Options`]. Keep it between queries: it reuses its memory.
///
/// Words may be given in any case. They come back as the index spells them.
#[derive(Clone)]
pub struct Solver<'a> {
    pub(super) networks: Networks<'a>,
    pub(super) two_way: TwoWay,
    chooser: Chooser,
}

impl<'a> Solver<'a> {
    /// A solver over `index`.
    pub fn new(index: &'a Index, options: &Options) -> Result<Self> {
        Ok(Self { networks: Networks::new(index, options)?, two_way: TwoWay::default(), chooser: Chooser::default() })
    }

    /// One shortest ladder: of those, the one with the fewest rare words, then the fewest standard words, then the
    /// first in code point order.
    pub fn shortest(&mut self, from: &str, to: &str) -> Result<Answer<Vec<&'a str>>> {
        watch(self, from, to, &mut ())
    }

    /// One shortest ladder among those that pass through `via`.
    pub fn shortest_via(&mut self, from: &str, via: &str, to: &str) -> Result<Answer<Vec<&'a str>>> {
        let puzzle = match (self.pose(from, to)?, self.id(via)?) {
            (Err(unknown @ NoLadder::UnknownWord(_)), _) | (_, Err(unknown)) => Err(unknown),
            (puzzle, Ok(via)) => puzzle.map(|puzzle| (puzzle.network.number(via), puzzle)),
        };
        let (via, puzzle) = match puzzle {
            Ok((Some(via), puzzle)) if via == puzzle.from || via == puzzle.to => return self.shortest(from, to),
            Ok(posed) => posed,
            Err(reason) => return Ok(Err(reason)),
        };
        let ladder = via.map(|via| via::shortest(&puzzle, via, &self.networks.budget)).transpose()?.flatten();
        Ok(ladder.map(|ladder| puzzle.spell(&ladder)).ok_or_else(|| why_not(&puzzle)))
    }

    /// Ladders in code point order, found one at a time.
    pub fn list(&mut self, from: &str, to: &str, which: Which) -> Result<Answer<Ladders<'a>>> {
        self.answer(from, to, |solver, puzzle| Ladders::new(puzzle, which, &solver.networks.budget))
    }

    /// How many ladders there are. If there are none, the answer says why.
    pub fn count(&mut self, from: &str, to: &str, which: Which) -> Result<Answer<Count>> {
        self.answer(from, to, |Solver { networks, two_way, .. }, puzzle| {
            let Some(slope) = two_way.search(puzzle, &networks.budget, &mut ())? else { return Ok(None) };
            let count = match which {
                Which::Shortest => count::descents(puzzle, &slope, &networks.budget)?,
                Which::Length(length) => join::count(puzzle, length, slope.steps, &networks.budget)?,
            };
            Ok(count.if_any())
        })
    }

    /// The allowed words that are one move from `word`, in code point order.
    pub fn neighbors(&mut self, word: &str) -> Result<Answer<Vec<&'a str>>> {
        let id = match self.id(word)? {
            Ok(id) => id,
            Err(unknown) => return Ok(Err(unknown)),
        };
        let network = self.networks.of(self.networks.index.shelf_of(id))?;
        let open = network.forward.of(id - network.words.first).filter(|&other| network.is_open(other));
        Ok(Ok(open.map(|other| network.words.text(other)).collect()))
    }

    pub(super) fn id(&self, word: &str) -> Result<Answer<WordId>> {
        let folded = self.networks.index.folding().fold(word);
        Ok(self.networks.index.find(&folded)?.ok_or(NoLadder::UnknownWord(folded)))
    }

    /// Appends the default ladder, and returns whether there is one.
    pub(super) fn append_shortest(
        &mut self,
        puzzle: &Puzzle<'a>,
        ladder: &mut Vec<Word>,
        observer: &mut impl Observer<Event<'a>>,
    ) -> Result<bool> {
        let Some(slope) = self.two_way.search(puzzle, &self.networks.budget, observer)? else { return Ok(false) };
        let network = &puzzle.network;
        self.chooser.aim(puzzle.to, network.has_tiers.then_some(network.words.tiers));
        self.chooser.descend(puzzle.from, network.forward, network.words.tiers, &slope, ladder);
        Ok(true)
    }

    fn answer<T>(
        &mut self,
        from: &str,
        to: &str,
        search: impl FnOnce(&mut Self, &Puzzle<'a>) -> Result<Option<T>>,
    ) -> Result<Answer<T>> {
        Ok(match self.pose(from, to)? {
            Ok(puzzle) => search(self, &puzzle)?.ok_or_else(|| why_not(&puzzle)),
            Err(reason) => Err(reason),
        })
    }

    fn pose(&mut self, from: &str, to: &str) -> Result<Answer<Puzzle<'a>>> {
        match (self.id(from)?, self.id(to)?) {
            (Ok(from), Ok(to)) => self.pose_ids(from, to),
            (Err(unknown), _) | (_, Err(unknown)) => Ok(Err(unknown)),
        }
    }

    pub(super) fn pose_ids(&mut self, from: WordId, to: WordId) -> Result<Answer<Puzzle<'a>>> {
        let shelf = self.networks.index.shelf_of(from);
        if self.networks.moves.keep_length() && !shelf.ids.contains(&to) {
            return Ok(Err(NoLadder::DifferentLengths));
        }
        let network = self.networks.of(shelf)?;
        let puzzle = Puzzle { from: from - network.words.first, to: to - network.words.first, network };
        let is_apart = puzzle.network.component(puzzle.from) != puzzle.network.component(puzzle.to);
        if is_apart || self.networks.is_avoided(from) || self.networks.is_avoided(to) {
            return Ok(Err(why_not(&puzzle)));
        }
        Ok(Ok(puzzle))
    }
}

/// [`Solver::shortest`], showing the search to an observer.
pub fn watch<'a>(
    solver: &mut Solver<'a>,
    from: &str,
    to: &str,
    observer: &mut impl Observer<Event<'a>>,
) -> Result<Answer<Vec<&'a str>>> {
    solver.answer(from, to, |solver, puzzle| {
        let mut ladder = Vec::new();
        Ok(solver.append_shortest(puzzle, &mut ladder, observer)?.then(|| puzzle.spell(&ladder)))
    })
}

/// Whether the dictionary or the options are the reason that a search found nothing.
fn why_not(Puzzle { network, from, to }: &Puzzle<'_>) -> NoLadder {
    let is_connected = match network.components {
        [] => network.all_open().distances(network.forward, *from, Some(*to))[*to as usize] != FAR,
        _ => network.component(*from) == network.component(*to),
    };
    if is_connected { NoLadder::NoMatch } else { NoLadder::NotConnected }
}

impl std::fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("moves", &self.networks.moves).finish_non_exhaustive()
    }
}
