//! Ladder queries by name: from words to a puzzle, through a search, and back to words.

use super::bfs::Bfs;
use super::enumerate::count::{self, Count};
use super::enumerate::join;
use super::enumerate::list::Ladders;
use super::options::{Answer, NoLadder, Options, Which};
use super::search::choose::Chooser;
use super::search::network::{Networks, Puzzle, Word};
use super::search::via::Middle;
use super::watch::Step;
use crate::budget::Watcher;
use crate::index::WordId;
use crate::{Budget, Index, Result};

/// Answers ladder queries under one set of [`Options`]. Keep it between queries: it reuses its memory.
///
/// Words may be given in any case. They come back as the index spells them.
#[derive(Clone)]
pub struct Solver<'a> {
    pub(super) networks: Networks<'a>,
    pub(crate) bfs: Bfs,
    chooser: Chooser,
    /// The word that ladders last had to pass through, if that took a flow.
    middle: Option<Middle>,
}

impl<'a> Solver<'a> {
    /// A solver over `index`.
    pub fn new(index: &'a Index, options: &Options) -> Result<Self> {
        Ok(Self {
            networks: Networks::new(index, options)?,
            bfs: Bfs::default(),
            chooser: Chooser::default(),
            middle: None,
        })
    }

    /// One shortest ladder: of those, the one with the fewest rare words, then the fewest standard words, then the
    /// first in code point order.
    pub fn shortest(&mut self, from: &str, to: &str) -> Result<Answer<Vec<&'a str>>> {
        self.answer(from, to, |solver, puzzle| {
            let mut ladder = Vec::new();
            Ok(solver.append_shortest(puzzle, &mut ladder)?.then(|| puzzle.spell(&ladder)))
        })
    }

    /// Shows `see` all that a search does, for teaching. It searches even where the index knows that no ladder exists.
    ///
    /// ```
    /// use wordpath::Index;
    /// use wordpath::ladder::{Options, Side, Solver, Step};
    ///
    /// let index = Index::from_words(["cat", "cot", "dig"])?;
    /// let mut steps = Vec::new();
    /// Solver::new(&index, &Options::default())?.trace("cat", "dig", |step| steps.push(step))??;
    /// let turn = Step::Turn { side: Side::Start };
    /// assert_eq!(steps[5..], [turn, Step::Visit { word: "cot" }, Step::Known { word: "cat" }, turn]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trace(&mut self, from: &str, to: &str, see: impl FnMut(Step<'a>)) -> Result<Answer<()>> {
        let puzzle = match (self.id(from)?, self.id(to)?) {
            (Ok(from), Ok(to)) => self.puzzle_of(from, to)?,
            (Err(unknown), _) | (_, Err(unknown)) => Err(unknown),
        };
        match puzzle {
            Ok(puzzle) => self.bfs.search(&puzzle, &self.networks.budget, &mut Watcher(see)).map(|_| Ok(())),
            Err(reason) => Ok(Err(reason)),
        }
    }

    /// Sets when the queries to come should give up. A timeout runs from when its budget was made, so a solver that is
    /// kept needs a new one for each query.
    pub fn set_budget(&mut self, budget: &Budget) {
        self.networks.budget = budget.clone();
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
        match via.map(|via| self.ladder_via(&puzzle, via)).transpose()?.flatten() {
            Some(ladder) => Ok(Ok(puzzle.spell(&ladder))),
            None => self.why_not(&puzzle).map(Err),
        }
    }

    fn ladder_via(&mut self, puzzle: &Puzzle<'a>, via: Word) -> Result<Option<Vec<Word>>> {
        let mut first = Vec::new();
        let mut second = Vec::new();
        let has_halves = puzzle.from != puzzle.to
            && puzzle.network.is_open(via)
            && puzzle.network.component(via) == puzzle.network.component(puzzle.to)
            && self.append_shortest(&Puzzle { to: via, ..puzzle.clone() }, &mut first)?
            && self.append_shortest(&Puzzle { from: via, ..puzzle.clone() }, &mut second)?;
        if !has_halves {
            return Ok(None);
        }
        if !second[1..].iter().any(|word| first.contains(word)) {
            return Ok(Some([&first, &second[1..]].concat()));
        }
        let known = self.middle.take().filter(|middle| middle.is(&puzzle.network, via));
        let measured = || Middle::new(&puzzle.network, via, &self.networks.budget);
        let middle = self.middle.insert(known.map_or_else(measured, Ok)?);
        middle.untangle(puzzle, &first, &second, &self.networks.budget)
    }

    /// Ladders in code point order, found one at a time.
    pub fn list(&mut self, from: &str, to: &str, which: Which) -> Result<Answer<Ladders<'a>>> {
        self.answer(from, to, |Solver { networks, bfs, .. }, puzzle| {
            let Some(shortest) = bfs.search(puzzle, &networks.budget, &mut ())? else { return Ok(None) };
            Ladders::new(puzzle, &shortest, which, &networks.budget)
        })
    }

    /// How many ladders there are. If there are none, the answer says why.
    pub fn count(&mut self, from: &str, to: &str, which: Which) -> Result<Answer<Count>> {
        self.answer(from, to, |Solver { networks, bfs, .. }, puzzle| {
            let Some(slope) = bfs.search(puzzle, &networks.budget, &mut ())? else { return Ok(None) };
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
        let neighbors = network.open_neighbors(id - network.words.first);
        network.check().map(|()| Ok(neighbors))
    }

    /// Each allowed word of that many letters, with its neighbours.
    pub(crate) fn graph(&mut self, letters: usize) -> Result<Vec<(&'a str, Vec<&'a str>)>> {
        let Some(shelf) = self.networks.index.shelf(letters) else { return Ok(Vec::new()) };
        let network = self.networks.of(shelf)?;
        let mut graph = Vec::new();
        for word in shelf.ids.clone().map(|id| id - network.words.first).filter(|&word| network.is_open(word)) {
            self.networks.budget.check()?;
            graph.push((network.words.text(word), network.open_neighbors(word)));
        }
        network.check().map(|()| graph)
    }

    pub(super) fn id(&self, word: &str) -> Result<Answer<WordId>> {
        let folded = self.networks.index.folding().fold(word);
        Ok(self.networks.index.find(&folded)?.ok_or(NoLadder::UnknownWord(folded)))
    }

    /// Appends the default ladder, and returns whether there is one.
    pub(super) fn append_shortest(&mut self, puzzle: &Puzzle<'a>, ladder: &mut Vec<Word>) -> Result<bool> {
        let Some(slope) = self.bfs.search(puzzle, &self.networks.budget, &mut ())? else { return Ok(false) };
        let network = &puzzle.network;
        self.chooser.aim(puzzle.to, network.has_tiers.then_some(network.words.tiers));
        self.chooser.descend(puzzle.from, network.forward, network.words.tiers, &slope, ladder);
        network.check().map(|()| true)
    }

    fn answer<T>(
        &mut self,
        from: &str,
        to: &str,
        search: impl FnOnce(&mut Self, &Puzzle<'a>) -> Result<Option<T>>,
    ) -> Result<Answer<T>> {
        let puzzle = match self.pose(from, to)? {
            Ok(puzzle) => puzzle,
            Err(reason) => return Ok(Err(reason)),
        };
        let found = search(self, &puzzle)?;
        puzzle.network.check()?;
        match found {
            Some(found) => Ok(Ok(found)),
            None => self.why_not(&puzzle).map(Err),
        }
    }

    /// Whether the dictionary or the options are the reason that a search found nothing.
    fn why_not(&mut self, puzzle: &Puzzle<'a>) -> Result<NoLadder> {
        let Puzzle { network, from, to } = puzzle;
        let is_connected = if network.components.is_empty() {
            let unrestricted = Puzzle { network: network.all_open(), from: *from, to: *to };
            self.bfs.search(&unrestricted, &self.networks.budget, &mut ())?.is_some()
        } else {
            network.component(*from) == network.component(*to)
        };
        Ok(if is_connected { NoLadder::NoMatch } else { NoLadder::NotConnected })
    }

    fn pose(&mut self, from: &str, to: &str) -> Result<Answer<Puzzle<'a>>> {
        match (self.id(from)?, self.id(to)?) {
            (Ok(from), Ok(to)) => self.pose_ids(from, to),
            (Err(unknown), _) | (_, Err(unknown)) => Ok(Err(unknown)),
        }
    }

    #[inline]
    fn puzzle_of(&mut self, from: WordId, to: WordId) -> Result<Answer<Puzzle<'a>>> {
        let shelf = self.networks.index.shelf_of(from);
        if self.networks.moves.keep_length() && !shelf.ids.contains(&to) {
            return Ok(Err(NoLadder::DifferentLengths));
        }
        let network = self.networks.of(shelf)?;
        Ok(Ok(Puzzle { from: from - network.words.first, to: to - network.words.first, network }))
    }

    /// The puzzle, unless it is plain without a search that it has no ladder.
    pub(super) fn pose_ids(&mut self, from: WordId, to: WordId) -> Result<Answer<Puzzle<'a>>> {
        let puzzle = match self.puzzle_of(from, to)? {
            Ok(puzzle) => puzzle,
            Err(reason) => return Ok(Err(reason)),
        };
        let is_apart = puzzle.network.component(puzzle.from) != puzzle.network.component(puzzle.to);
        if is_apart || self.networks.is_avoided(from) || self.networks.is_avoided(to) {
            return self.why_not(&puzzle).map(Err);
        }
        Ok(Ok(puzzle))
    }
}

impl std::fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("moves", &self.networks.moves).finish_non_exhaustive()
    }
}
