//! What can be seen of the breadth-first search.

use std::ops::{Index, IndexMut};

use serde::Serialize;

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

/// A milestone of the search, which is one of its [`Step`]s.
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

/// Everything that the search does, as [`Solver::trace`](super::Solver::trace) reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(rename = "LadderStep"))]
#[serde(tag = "step", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of `Event`")]
pub enum Step<'a> {
    /// The side with the smaller frontier takes its turn. If that frontier is empty, there is no ladder.
    Turn { side: Side },
    /// A word of that frontier leaves the queue, and its neighbours are looked at.
    Visit { word: &'a str },
    /// A word joins a frontier. It is an end, or a neighbour of the word that is being visited.
    Reached { side: Side, depth: u32, word: &'a str },
    /// A neighbour is passed over, since it has been reached before.
    Known { word: &'a str },
    /// A neighbour is on the other side's frontier.
    Met { near: &'a str, far: &'a str },
}

impl<'a> Step<'a> {
    /// `side` has stepped from `word` onto the other's frontier.
    pub(super) fn met(side: Side, word: &'a str, neighbor: &'a str) -> Self {
        if side == Side::Start {
            Self::Met { near: word, far: neighbor }
        } else {
            Self::Met { near: neighbor, far: word }
        }
    }

    /// Its event, if it is one.
    pub(crate) fn event(self) -> Option<Event<'a>> {
        match self {
            Self::Reached { side, depth, word } => Some(Event::Reached { side, depth, word }),
            Self::Met { near, far } => Some(Event::Met { near, far }),
            Self::Turn { .. } | Self::Visit { .. } | Self::Known { .. } => None,
        }
    }
}
