//! A fast word-puzzle engine: word ladders and letter grids over a memory-mapped index.
//!
//! ```
//! use wordpath::{Index, grid, ladder};
//!
//! let index = Index::built_in()?;
//!
//! let mut ladders = ladder::Solver::new(&index, &ladder::Options::default())?;
//! assert_eq!(ladders.shortest("cold", "warm")??, ["cold", "cord", "card", "ward", "warm"]);
//!
//! let mut grids = grid::Solver::new(&index, &grid::Rules::default())?;
//! let solution = grids.solve(&"tdg/aey/sil".parse()?)?;
//! assert_eq!(solution.find("easily").map(|found| found.score), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A tour
//!
//! 1. A [`Lexicon`] gathers words, one by one or from lists in any common encoding and [`Layout`]. It makes them alike
//!    by a [`Folding`], and gives each a [`Tier`].
//! 2. [`Index::build`] turns it into a neighbour graph and a prefix trie. [`Index::save`] writes them as one
//!    checksummed file, and [`Index::open`] maps that file and searches it in place.
//! 3. A [`ladder::Solver`] finds, lists, counts and judges ladders.
//! 4. A [`grid::Solver`] finds and judges the words of a board, and a [`grid::Scorer`] scores boards in bulk.
//! 5. An [`engine::Engine`] answers every question of the command line, from generating puzzles to batches, as typed
//!    replies that serialize to its JSON. [`picture`] draws them, and [`ladder::Game`] and [`grid::Game`] play.
//! 6. [`Index::graph`] lends the graph to [`petgraph`]'s algorithms.
//!
//! The searches are Moore's breadth-first search ("The Shortest Path Through a Maze", 1959), run from both ends as in
//! Pohl's "Bi-directional Search" (1971), and backtracking over Fredkin's "Trie Memory" (1960). Knuth's *Stanford
//! GraphBase* (1993) studies the graph of five-letter words.
//!
//! Nothing here prints or panics on bad input: each failure is an [`Error`] that names its cause. Long work takes a
//! [`Budget`], by which a deadline or another thread can stop it.
//!
//! # Features
//!
//! `cli`, on by default, builds the `wordpath` program. A game can leave out its dependencies with
//! `default-features = false`.

mod budget;
mod compare;
pub mod engine;
mod error;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod grid;
mod index;
pub mod ladder;
mod lexicon;
pub mod limits;
mod notice;
mod parallel;
mod phrases;
pub mod picture;
mod random;
mod replace;
#[cfg(test)]
mod schema;
#[cfg(test)]
mod testing;
pub mod text;
mod vector;

pub use petgraph;

pub use crate::budget::Budget;
pub use crate::error::{Error, ErrorKind, Result};
pub use crate::index::summary::{LengthSummary, Summary, TierCounts};
pub use crate::index::{Index, WordGraph};
pub use crate::lexicon::{
    Folding, Hunspell, Layout, Lexicon, ListOptions, ListReport, Locale, SkipReason, Skipped, Tier, Vocabulary,
};
pub use crate::notice::{Notice, Remedy, Setting, Wording};
pub use crate::replace::Replacement;
pub use crate::text::decode::Encoding;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
