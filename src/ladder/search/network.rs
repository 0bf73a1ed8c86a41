//! The graph that a search runs on: the stored one for a word length, or one for other moves, less the closed words.

use std::sync::Arc;

use zerocopy::little_endian::U32;

use super::graph::Graph;
use crate::budget::Meter;
use crate::index::moves::Moves;
use crate::index::neighbors::MoveGraph;
use crate::index::words::Words;
use crate::index::{Shelf, WordId};
use crate::ladder::options::Options;
use crate::lexicon::Blocklist;
use crate::lexicon::filter::{WordFilter, basic_words};
use crate::text::count_letters;
use crate::{Budget, Index, Result, Tier, Vocabulary};

/// A word's number within a [`Network`].
pub(crate) type Word = u32;

/// The distance of a word that cannot be reached.
pub(crate) const FAR: u32 = u32::MAX;

#[derive(Clone)]
pub(crate) struct Network<'a> {
    pub words: Words<'a>,
    pub forward: Graph<'a>,
    pub backward: Graph<'a>,
    /// Whether every move can be taken back, so that the two graphs are the same.
    pub is_reversible: bool,
    /// Empty under moves other than the stored ones.
    pub components: &'a [U32],
    /// Whether ladders of one length can differ in how well known their words are.
    pub has_tiers: bool,
    /// The words that may not stand between a ladder's ends, if there are any.
    closed: Option<Arc<[bool]>>,
}

impl<'a> Network<'a> {
    #[inline]
    pub fn is_open(&self, word: Word) -> bool {
        self.closed.as_ref().is_none_or(|closed| !closed[word as usize])
    }

    /// The open words that are one move from `word`, in code point order.
    pub fn open_neighbors(&self, word: Word) -> Vec<&'a str> {
        self.forward.of(word).filter(|&other| self.is_open(other)).map(|other| self.words.text(other)).collect()
    }

    pub fn check(&self) -> Result<()> {
        self.forward.check()?;
        self.backward.check()
    }

    pub fn all_open(&self) -> Self {
        Self { closed: None, ..self.clone() }
    }

    pub fn with_open(&self, open: &[bool]) -> Self {
        Self { closed: Some(open.iter().map(|is_open| !is_open).collect()), ..self.clone() }
    }

    /// The network's number for a word of the index.
    pub fn number(&self, id: WordId) -> Option<Word> {
        Some(id.wrapping_sub(self.words.first)).filter(|word| self.words.numbers().contains(word))
    }

    /// Words with different labels are not connected.
    pub fn component(&self, word: Word) -> u32 {
        self.components.get(word as usize).map_or(0, |label| label.get())
    }

    /// The steps from `start` to each word along `graph`, through open words. `end` is reached but never passed.
    pub fn distances(&self, graph: Graph<'_>, start: Word, end: Option<Word>, budget: &Budget) -> Result<Vec<u32>> {
        let mut meter = Meter::new(budget);
        let mut distances = vec![FAR; self.words.len()];
        distances[start as usize] = 0;
        let mut queue = vec![start];
        let mut next = 0;
        while let Some(&word) = queue.get(next) {
            meter.step()?;
            next += 1;
            for other in graph.of(word) {
                if distances[other as usize] == FAR && (self.is_open(other) || Some(other) == end) {
                    distances[other as usize] = distances[word as usize] + 1;
                    queue.extend((Some(other) != end).then_some(other));
                }
            }
        }
        Ok(distances)
    }
}

/// Two words of one network.
#[derive(Clone)]
pub(crate) struct Puzzle<'a> {
    pub network: Network<'a>,
    pub from: Word,
    pub to: Word,
}

impl<'a> Puzzle<'a> {
    pub fn distances_from_start(&self, budget: &Budget) -> Result<Vec<u32>> {
        self.network.distances(self.network.forward, self.from, Some(self.to), budget)
    }

    pub fn distances_to_goal(&self, budget: &Budget) -> Result<Vec<u32>> {
        self.network.distances(self.network.backward, self.to, Some(self.from), budget)
    }

    pub fn spell(&self, ladder: &[Word]) -> Vec<&'a str> {
        ladder.iter().map(|&word| self.network.words.text(word)).collect()
    }
}

/// The networks of an index under one set of options, each made when it is first needed.
#[derive(Clone)]
pub(crate) struct Networks<'a> {
    pub index: &'a Index,
    pub moves: Moves,
    pub budget: Budget,
    pub filter: WordFilter,
    is_for_print: bool,
    avoided: Arc<[WordId]>,
    only_as_ends: Arc<[WordId]>,
    made: Vec<(usize, Network<'a>)>,
}

impl<'a> Networks<'a> {
    pub fn new(index: &'a Index, options: &Options) -> Result<Self> {
        let ids_of = |words: &[String]| -> Result<Arc<[WordId]>> {
            let mut ids = Vec::new();
            for word in words {
                options.budget.check()?;
                ids.extend(index.find(&index.folding().fold(word))?);
            }
            ids.sort_unstable();
            Ok(ids.into())
        };
        Ok(Self {
            index,
            moves: options.moves,
            budget: options.budget.clone(),
            filter: WordFilter::new(index, options.vocabulary, options.clean)?,
            is_for_print: options.is_for_print,
            avoided: ids_of(&options.avoid)?,
            only_as_ends: ids_of(&options.only_as_ends)?,
            made: Vec::new(),
        })
    }

    pub fn is_avoided(&self, id: WordId) -> bool {
        self.avoided.binary_search(&id).is_ok()
    }

    /// The network that holds the words of `shelf`.
    pub fn of(&mut self, shelf: &Shelf) -> Result<Network<'a>> {
        let key = if self.moves == Moves::CHANGE { shelf.letters } else { 0 };
        if let Some((_, network)) = self.made.iter().find(|(made, _)| *made == key) {
            return Ok(network.clone());
        }
        let network = self.make(shelf)?;
        self.made.push((key, network.clone()));
        Ok(network)
    }

    fn make(&self, shelf: &Shelf) -> Result<Network<'a>> {
        let (words, forward, backward, components) = if self.moves == Moves::CHANGE {
            let graph = self.index.shelf_graph(shelf)?;
            (graph.words, Graph::Listed(graph.adjacency), Graph::Listed(graph.adjacency), graph.components)
        } else {
            let along = |moves| Graph::Found(MoveGraph::new(self.index, moves));
            (self.index.words_to_be_checked()?, along(self.moves), along(self.moves.reversed()), &[][..])
        };
        // Looking at every tier, with no early exit, is what makes it vector code.
        let has_tiers = words.tiers.iter().fold(0, |differences, tier| differences | (tier ^ words.tiers[0])) != 0;
        let is_reversible = self.moves == self.moves.reversed();
        let network = Network { words, forward, backward, is_reversible, components, has_tiers, closed: None };
        let is_all_open = self.filter.vocabulary == Vocabulary::All
            && !self.filter.is_clean()
            && self.avoided.is_empty()
            && self.only_as_ends.is_empty();
        let closed = if is_all_open { None } else { Some(self.closed_words(&network, shelf)?.into()) };
        Ok(Network { closed, ..network })
    }

    /// The basic words are few, so they are looked up. A blocked word may be spelled in many ways, and cannot be.
    fn closed_words(&self, network: &Network<'_>, shelf: &Shelf) -> Result<Vec<bool>> {
        let number_of = |word: &str| -> Result<Option<Word>> {
            let may_be_here = self.moves != Moves::CHANGE || count_letters(word) == shelf.letters;
            Ok(if may_be_here { self.index.find(word)?.and_then(|id| network.number(id)) } else { None })
        };
        let vocabulary = self.filter.vocabulary;
        let is_basic = vocabulary == Vocabulary::Basic;
        let is_closed = |&tier| is_basic || !vocabulary.includes(Tier::from_stored(tier));
        let mut closed: Vec<bool> = network.words.tiers.iter().map(is_closed).collect();
        if is_basic {
            for word in basic_words() {
                number_of(word)?.inspect(|&word| closed[word as usize] = false);
            }
        }
        if self.filter.is_clean() {
            let words = if self.moves == Moves::CHANGE { network.words } else { self.index.all_words()? };
            let blocklist = self.index.blocklist();
            let is_blocked = if self.is_for_print { Blocklist::is_unfit } else { Blocklist::is_offensive };
            for (word, is_closed) in words.numbers().zip(&mut closed) {
                *is_closed = *is_closed || is_blocked(blocklist, words.text(word));
            }
        }
        for word in self.avoided.iter().chain(&*self.only_as_ends).filter_map(|&id| network.number(id)) {
            closed[word as usize] = true;
        }
        Ok(closed)
    }
}
