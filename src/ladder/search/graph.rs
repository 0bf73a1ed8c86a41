//! The neighbours of each word, whether they are listed beforehand or found on the way.

use crate::Result;
use crate::index::adjacency::Adjacency;
use crate::index::neighbors::MoveGraph;

#[derive(Clone, Copy)]
pub(crate) enum Graph<'a> {
    Listed(Adjacency<'a>),
    Found(MoveGraph<'a>),
}

impl<'a> Graph<'a> {
    /// In code point order.
    #[inline(always)]
    pub fn of(&self, word: u32) -> impl ExactSizeIterator<Item = u32> + Clone + use<'a> {
        let neighbors = match self {
            Self::Listed(lists) => lists.raw(word),
            Self::Found(graph) => graph.of(word),
        };
        neighbors.iter().map(|neighbor| neighbor.get())
    }

    /// Fails if some neighbours could not be found. A search asks before it gives its answer.
    #[inline]
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Listed(_) => Ok(()),
            Self::Found(graph) => graph.memo.check(),
        }
    }

    /// About how much it costs to go through all of its `words`, in arcs of a listed graph.
    pub fn weight(&self, words: usize) -> usize {
        const LOOKUP: usize = 20;
        match self {
            Self::Listed(lists) => lists.arcs(),
            Self::Found(_) => words.saturating_mul(LOOKUP),
        }
    }
}
