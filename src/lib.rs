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
//! 5. [`Index::graph`] lends the graph to [`petgraph`]'s algorithms.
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
mod error;
pub mod grid;
mod index;
pub mod ladder;
mod lexicon;
mod limits;
mod parallel;
mod random;
#[cfg(test)]
mod testing;
mod text;
mod vector;

pub use petgraph;

pub use crate::budget::Budget;
pub use crate::error::{Error, ErrorKind, Result};
pub use crate::index::{Index, WordGraph};
pub use crate::lexicon::{
    Folding, Layout, Lexicon, ListOptions, ListReport, Locale, SkipReason, Skipped, Tier, Vocabulary,
};
pub use crate::text::Encoding;

/// What the `wordpath` program, its benchmarks and its fuzzers need beyond the API. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::budget::Observer;
    pub use crate::random::Random;
    pub use crate::vector::InstructionSet;

    pub mod limits {
        pub use crate::limits::*;
    }

    pub mod text {
        pub use crate::lexicon::fold::{count_letters, letters};
        pub use crate::text::{
            TextReader, content, is_blank, is_ruling, opens_as_json, parse_json, printable, quoted, read_text,
        };
    }

    pub mod index {
        pub use crate::index::cache::{Cache, Cached};
        pub use crate::index::format::{MAGIC, resealed};
        pub use crate::index::replace::Replacement;
        pub use crate::index::suggest::{completions, near_spellings};
        pub use crate::index::summary::{Summary, sources, summarize};
        pub use crate::index::words::{Words, all_words, has_tiers};
        pub use crate::index::{WordId, build_within, verify_checksums};
        pub use crate::lexicon::built_in::{NAME as BUILT_IN_NAME, is_offensive};
    }

    pub mod ladder {
        pub use crate::ladder::batch::{Answers, Finder, Pair, Strategy, solve as solve_batch};
        pub use crate::ladder::generate::{Request, Shortfall, generate};
        pub use crate::ladder::longest::{from_word as longest_from, of_length as longest_of_length};
        pub use crate::ladder::solver::watch;
        pub use crate::ladder::two_way::Event;
    }

    pub mod grid {
        pub use crate::grid::check::refusal;
        pub use crate::grid::parse::{boards_in_json, parse_arguments, parse_into};
        pub use crate::grid::scorer::{score_each, scorer_with};
        pub use crate::grid::search::Event;
        pub use crate::grid::setting::generate::{Generator, Request, Shortfall};
        pub use crate::grid::setting::optimize::{Best, Request as OptimizeRequest, optimize};
        pub use crate::grid::solver::{hides_longer_words, watch};
    }

    pub mod compare {
        pub use crate::compare::grid::compare as grid;
        pub use crate::compare::ladder::compare as ladder;
        pub use crate::compare::{Progress, Trial};
    }
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
