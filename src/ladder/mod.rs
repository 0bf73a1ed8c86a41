//! Word ladders: from one word to another, a letter at a time.
//!
//! A ladder repeats no word. Its *length* counts words, both ends included, and its *steps* are one fewer.
//!
//! ```
//! use wordpath::Index;
//! use wordpath::ladder::{NoLadder, Options, Solver, Which};
//!
//! let index = Index::from_words(["cat", "cot", "cog", "dog", "dot", "emu"])?;
//! let mut solver = Solver::new(&index, &Options::default())?;
//!
//! assert_eq!(solver.shortest("cat", "dog")?, Ok(vec!["cat", "cot", "cog", "dog"]));
//! assert_eq!(solver.shortest("cat", "emu")?, Err(NoLadder::NotConnected));
//! assert_eq!(solver.count("cat", "dog", Which::Shortest)?.unwrap().to_string(), "2");
//! # Ok::<(), wordpath::Error>(())
//! ```

pub(crate) mod batch;
mod check;
mod choose;
mod count;
mod flood;
pub(crate) mod generate;
mod join;
mod list;
pub(crate) mod longest;
mod network;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
pub(crate) mod two_way;
mod via;
mod walk;

use std::fmt::{self, Display};

pub use self::check::{Fault, FaultKind, Verdict};
pub use self::count::Count;
pub use self::list::Ladders;
pub use self::solver::Solver;
pub use crate::index::moves::Moves;
use crate::text::quoted;
use crate::{Budget, Vocabulary};

/// The rules that a [`Solver`]'s ladders follow.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The tiers allowed between the ends. The ends themselves may be any words.
    pub vocabulary: Vocabulary,
    /// Words that no ladder may hold, not even as an end.
    pub avoid: Vec<String>,
    /// The steps allowed.
    pub moves: Moves,
    /// When to give up. Listing and counting long ladders have no other limit.
    pub budget: Budget,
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
#[derive(Clone, Debug, PartialEq, Eq)]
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
        match self {
            Self::UnknownWord(_) => "unknown_word",
            Self::DifferentLengths => "different_lengths",
            Self::NotConnected => "not_connected",
            Self::NoMatch => "no_match",
        }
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
