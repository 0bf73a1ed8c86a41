//! What can be seen of the breadth-first search.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::Folding;
use crate::lexicon::filter::masked;

/// One of the two searches that grow towards each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Side {
    /// It grows from the first word.
    Start,
    /// It grows from the last.
    Goal,
}

impl Side {
    pub(super) fn other(self) -> Self {
        if self == Self::Start { Self::Goal } else { Self::Start }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// A step of the search, as [`Solver::watch`](super::Solver::watch) reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "LadderEvent"))]
#[serde(tag = "event", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event<'a> {
    /// A word joins a frontier.
    Reached {
        /// Whose frontier.
        side: Side,
        /// The steps from that side's end.
        depth: u32,
        /// The word.
        word: &'a str,
    },
    /// The two sides prove to be one step apart.
    Met {
        /// A word of the start's side.
        near: &'a str,
        /// Its neighbour on the goal's.
        far: &'a str,
    },
}

impl<'a> Event<'a> {
    pub(super) fn masked(self, folding: Folding) -> Self {
        match self {
            Self::Reached { side, depth, word } => Self::Reached { side, depth, word: masked(word, folding) },
            Self::Met { near, far } => Self::Met { near: masked(near, folding), far: masked(far, folding) },
        }
    }

    /// `side` has stepped from `word` onto the other's frontier.
    pub(super) fn met(side: Side, word: &'a str, neighbor: &'a str) -> Self {
        if side == Side::Start {
            Self::Met { near: word, far: neighbor }
        } else {
            Self::Met { near: neighbor, far: word }
        }
    }
}
