//! Graphs for moves other than changing a letter. They span the whole dictionary, so they are not stored: each is
//! built when it is first asked for, and lasts as long as the index.

use std::ops::BitOr;
use std::sync::OnceLock;

use foldhash::HashMap;
use rayon::prelude::*;

use super::alphabet::Code;
use super::build::past_limit;
use super::graph::AdjacencyLists;
use super::words::Words;
use super::{Index, Shelf, WordId};
use crate::{Budget, Result, limits};

/// The steps that a ladder may take. Combine them with `|`.
///
/// ```
/// use wordpath::ladder::Moves;
///
/// assert!((Moves::CHANGE | Moves::ADD).contains(Moves::ADD));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves(u8);

impl Moves {
    /// Change one letter. This alone is the default.
    pub const CHANGE: Self = Self(1);
    /// Add one letter anywhere.
    pub const ADD: Self = Self(2);
    /// Remove one letter.
    pub const REMOVE: Self = Self(4);
    /// Rearrange all the letters.
    pub const ANAGRAM: Self = Self(8);

    /// Whether all of `moves` are allowed.
    pub fn contains(self, moves: Self) -> bool {
        self.0 & moves.0 == moves.0
    }

    pub(crate) fn keep_length(self) -> bool {
        !self.contains(Self::ADD) && !self.contains(Self::REMOVE)
    }

    /// The moves that undo these.
    pub(crate) fn reversed(self) -> Self {
        let resizing = Self::ADD | Self::REMOVE;
        if self.keep_length() || self.contains(resizing) { self } else { Self(self.0 ^ resizing.0) }
    }
}

impl Default for Moves {
    fn default() -> Self {
        Self::CHANGE
    }
}

impl BitOr for Moves {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Default)]
pub(super) struct MoveGraphs([OnceLock<AdjacencyLists>; 16]);

type Step = (WordId, WordId);

impl Index {
    /// Where `moves` lead from each word of the index, in code point order.
    pub(crate) fn move_graph(&self, moves: Moves, budget: &Budget) -> Result<&AdjacencyLists> {
        let slot = &self.move_graphs.0[usize::from(moves.0)];
        if let Some(graph) = slot.get() {
            return Ok(graph);
        }
        let words = self.all_words()?;
        let shelf_steps = |shelf| self.steps_within_and_below(shelf, &words, moves, budget);
        let mut steps = self.shelves.par_iter().with_max_len(1).map(shelf_steps).collect::<Result<Vec<_>>>()?.concat();
        steps.par_sort_unstable();
        steps.dedup();
        budget.check()?;
        let mut steps = steps.into_iter().peekable();
        let graph = AdjacencyLists::build(words.len(), |word, list| {
            list.extend(std::iter::from_fn(|| steps.next_if(|step| step.0 == word)).map(|step| step.1));
            list.sort_by_key(|&other| words.bytes(other));
        });
        Ok(slot.get_or_init(|| graph))
    }

    fn steps_within_and_below(
        &self,
        shelf: &Shelf,
        words: &Words<'_>,
        moves: Moves,
        budget: &Budget,
    ) -> Result<Vec<Step>> {
        let alphabet = self.alphabet()?;
        let spell = |shelf: &Shelf| {
            let mut codes = Vec::with_capacity(shelf.letters * shelf.ids.len());
            shelf.ids.clone().for_each(|id| alphabet.encode(words.text(id), &mut codes));
            codes
        };
        budget.check()?;
        let (mut codes, first, mut steps) = (spell(shelf), shelf.ids.start, Vec::new());
        if moves.contains(Moves::CHANGE) {
            let graph = self.shelf_graph(shelf)?.adjacency;
            steps.extend(shelf.ids.clone().flat_map(|id| graph.of(id - first).map(move |other| (id, first + other))));
        }
        if let Some(below) = self.shelf(shelf.letters - 1).filter(|_| !moves.keep_length()) {
            let shorter_codes = spell(below);
            let shorter: HashMap<&[Code], WordId> =
                shorter_codes.chunks(below.letters).zip(below.ids.clone()).collect();
            let mut rest = Vec::new();
            for (word, long) in codes.chunks_exact(shelf.letters).zip(shelf.ids.clone()) {
                budget.check()?;
                rest.clear();
                rest.extend_from_slice(&word[1..]);
                for (gap, &removed) in word.iter().enumerate() {
                    if let Some(&short) = shorter.get(&rest[..]) {
                        steps.extend(moves.contains(Moves::ADD).then_some((short, long)));
                        steps.extend(moves.contains(Moves::REMOVE).then_some((long, short)));
                    }
                    rest.get_mut(gap).into_iter().for_each(|letter| *letter = removed);
                }
            }
        }
        if moves.contains(Moves::ANAGRAM) {
            codes.chunks_mut(shelf.letters).for_each(<[Code]>::sort_unstable);
            let mut sorted: Vec<(&[Code], WordId)> = codes.chunks(shelf.letters).zip(shelf.ids.clone()).collect();
            sorted.sort_unstable();
            for group in sorted.chunk_by(|a, b| a.0 == b.0) {
                if steps.len() + group.len() * group.len() > 2 * limits::GRAPH_EDGES {
                    return Err(past_limit("pairs of neighbouring words", limits::GRAPH_EDGES));
                }
                let pairs = group.iter().flat_map(|a| group.iter().map(move |b| (a.1, b.1)));
                steps.extend(pairs.filter(|(a, b)| a != b));
            }
        }
        Ok(steps)
    }
}
