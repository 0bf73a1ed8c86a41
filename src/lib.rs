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
//! # Making a game
//!
//! Make one [`Engine`](engine::Engine) and keep it. Each of its methods takes a request, whose fields all have defaults,
//! and gives a reply that serializes to the JSON of the command line.
//!
//! | to | ask for |
//! | --- | --- |
//! | set a puzzle | [`generate_ladder`](engine::Engine::generate_ladder), [`generate_grid`](engine::Engine::generate_grid) |
//! | solve one, or give a hint | [`ladder`](engine::Engine::ladder), [`grid`](engine::Engine::grid) |
//! | judge a player's answer | [`check_ladder`](engine::Engine::check_ladder), [`check_grid`](engine::Engine::check_grid) |
//! | run a whole game | [`play_ladder`](engine::Engine::play_ladder), [`play_grid`](engine::Engine::play_grid) |
//! | know whether a word exists | [`Index::contains`] |
//! | say what a word means | [`define`](engine::Engine::define) |
//! | draw a picture or a worksheet | [`picture::draw`] |
//!
//! For words of your own, use [`Index::from_words`], or read lists into a [`Lexicon`] and give it to [`Index::build`].
//! [`Index::save`] writes the result as one file, which [`Index::open`] searches in place, with nothing to load.
//!
//! # Under the engine
//!
//! A [`ladder::Solver`] and a [`grid::Solver`] keep their memory from one puzzle to the next, and a [`grid::Scorer`]
//! scores boards in bulk. [`Index::graph`] lends the graph of words to [`petgraph`]'s algorithms.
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

#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "some helpers serve only the program"))]

mod budget;
#[cfg(feature = "cli")]
mod cli;
mod compare;
mod data;
pub mod engine;
mod error;
mod forms;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
pub mod grid;
mod index;
pub mod ladder;
mod lexicon;
mod limits;
mod meanings;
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
mod text;
mod vector;

pub use petgraph;

pub use crate::budget::Budget;
#[cfg(feature = "cli")]
pub use crate::cli::run_program;
#[cfg(all(feature = "external-data", target_family = "wasm"))]
pub use crate::data::external::fetch_data_with;
pub use crate::error::{Error, ErrorKind, Result};
pub use crate::index::summary::{LengthSummary, Summary, TierCounts};
pub use crate::index::{Index, WordGraph};
pub use crate::lexicon::Setup;
pub use crate::lexicon::{
    Folding, Hunspell, Language, Layout, Lexicon, ListOptions, ListReport, Locale, SkipReason, Skipped, Tier,
    Vocabulary,
};
pub(crate) use crate::lexicon::{SystemWords, language_named_by};
pub use crate::meanings::Glossary;
pub use crate::notice::{Notice, Remedy, Setting, Wording};
pub(crate) use crate::replace::Replacement;
pub use crate::text::decode::Encoding;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
