//! What ladders are asked for, and why there may be none.

use std::fmt::{self, Display};

use crate::index::moves::Moves;
use crate::text::quoted;
use crate::{Budget, Vocabulary};

/// The rules that a [`Solver`](super::Solver)'s ladders follow.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The tiers allowed between the ends. The ends themselves may be any words.
    pub vocabulary: Vocabulary,
    /// Words that no ladder may hold, not even as an end.
    pub avoid: Vec<String>,
    /// Whether to keep offensive words from between the ends.
    pub clean: bool,
    /// The steps allowed.
    pub moves: Moves,
    /// When to give up. Listing and counting long ladders have no other limit.
    pub budget: Budget,
    /// Words that may be the ends of a ladder, but never stand between them.
    pub(crate) only_as_ends: Vec<String>,
    /// Whether a clean ladder keeps off sensitive words too, as the key of a puzzle must.
    pub(crate) is_for_print: bool,
}

/// Which ladders to list or count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Which {
    /// All the shortest ones.
    Shortest,
    /// All that have exactly this many words.
    Length(usize),
}

/// What was asked for, or why there is none. Having no ladder is an answer, not an [`Error`](crate::Error).
pub type Answer<T> = Result<T, NoLadder>;

/// Why there is no ladder: the first of these that applies.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum NoLadder {
    /// This word, as folded, is not in the index.
    UnknownWord(String),
    /// The words differ in length, and no move changes that.
    DifferentLengths,
    /// No moves lead from one word to the other, over the whole dictionary.
    NotConnected,
    /// There are ladders, but the options leave none.
    NoMatch,
}

impl NoLadder {
    /// The reason's stable name, as in the command line's JSON.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

impl Display for NoLadder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownWord(word) => write!(f, "{} is not in the word list", quoted(word)),
            Self::DifferentLengths => f.write_str("the words have different lengths"),
            Self::NotConnected => f.write_str("no chain of words connects them"),
            Self::NoMatch => f.write_str("the options leave no ladder"),
        }
    }
}

impl std::error::Error for NoLadder {}
