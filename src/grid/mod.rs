//! Letter grids: the words spelled by paths of adjacent tiles that use no tile twice.
//!
//! A [`Solver`] gives one board's words with their paths. A [`Scorer`] counts and scores many boards, several times
//! faster. Rows and columns are counted from 0.
//!
//! ```
//! use wordpath::Index;
//! use wordpath::grid::{Board, Rules, Solver, Ways};
//!
//! let index = Index::from_words(["easily", "eat", "tail", "tea"])?;
//! let board: Board = "tdg/aey/sil".parse()?;
//! let mut rules = Rules::default();
//! rules.ways = Ways::Four;
//!
//! let solution = Solver::new(&index, &rules)?.solve(&board)?;
//! assert_eq!(solution.words.iter().map(|found| found.word).collect::<Vec<_>>(), ["easily", "eat"]);
//! assert_eq!(solution.words[1].path, [(1, 1), (1, 0), (0, 0)]);
//! assert_eq!(solution.score, 4);
//! # Ok::<(), wordpath::Error>(())
//! ```

pub(crate) mod board;
pub(crate) mod bulk;
mod check;
mod dfs;
pub(crate) mod find;
pub(crate) mod generate;
pub(crate) mod parse;
mod points;
pub(crate) mod prove;
pub(crate) mod puzzle;
mod rules;
pub(crate) mod search;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
mod watch;

pub use self::board::{Board, Cell};
pub use self::bulk::scorer::{Scorer, Tally};
pub use self::check::{Refusal, RefusalKind, Verdict};
pub use self::generate::dice::Dice;
pub use self::generate::order::Wanted;
pub use self::parse::BoardOptions;
pub use self::points::{Bonus, Points, Values};
pub use self::prove::Part;
pub use self::rules::{Rules, Ways};
pub use self::solver::{Found, Solution, Solver};
pub use self::watch::Event;
