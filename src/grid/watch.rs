//! What can be seen of the depth-first search.

use serde::Serialize;

use super::board::{Cell, counted_from_one};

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
