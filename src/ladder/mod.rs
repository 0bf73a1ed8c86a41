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
mod bfs;
mod check;
pub(crate) mod enumerate;
mod flood;
pub(crate) mod generate;
mod longest;
mod options;
pub(crate) mod pairs;
pub(crate) mod search;
mod solver;
#[cfg(test)]
mod tests;
mod watch;

pub use self::check::{Fault, FaultKind, Verdict};
pub use self::enumerate::count::Count;
pub use self::enumerate::list::Ladders;
pub use self::generate::{Day, Difficulty, Wanted};
pub use self::options::{Answer, NoLadder, Options, Which};
pub use self::solver::Solver;
pub use self::watch::{Event, Side, Step};
pub use crate::index::moves::Moves;
