//! What can be seen of the depth-first search.

use serde::Serialize;

use super::board::{Cell, counted_from_one};
use crate::Folding;
use crate::lexicon::filter::masked;

/// A step of the search, as [`Solver::watch`](super::Solver::watch) reports it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "BoardEvent"))]
#[serde(tag = "event", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event<'a> {
    /// The path grows onto a tile.
    Enter {
        /// The tile.
        #[serde(serialize_with = "counted_from_one::serialize")]
        cell: Cell,
        /// What it adds to the prefix.
        letters: String,
    },
    /// The path spells a new word.
    Found {
        /// The word.
        word: &'a str,
    },
    /// No word that is still to be found goes on with a tile.
    Prune {
        /// The tile.
        #[serde(serialize_with = "counted_from_one::serialize")]
        cell: Cell,
    },
    /// The path backs up by one tile.
    Leave,
}

/// Keeps a watcher from reading an offensive word, whether it is found or only on the way to another.
pub(super) struct Mask {
    folding: Folding,
    /// What each tile of the path spells.
    path: Vec<String>,
}

impl Mask {
    pub fn new(folding: Folding) -> Self {
        Self { folding, path: Vec::new() }
    }

    pub fn over<'a>(&mut self, event: Event<'a>) -> Event<'a> {
        match event {
            Event::Enter { cell, letters } => {
                self.path.push(letters.clone());
                let is_offensive = self.folding.is_offensive(&self.path.concat());
                Event::Enter { cell, letters: if is_offensive { "*".into() } else { letters } }
            }
            Event::Found { word } => Event::Found { word: masked(word, self.folding) },
            Event::Leave => {
                self.path.pop();
                event
            }
            Event::Prune { .. } => event,
        }
    }
}
