//! What the index buys: the methods of a first course in data structures, really run and timed beside the indexed ones.
//!
//! The classroom methods are written as a good student would write them, and are neither tuned nor hobbled. Each is
//! handed its dictionary ready-made, as the indexed search is handed its index, so only the search is timed. Every
//! method answers the same question, and those that finish must agree.

pub(crate) mod grid;
pub(crate) mod ladder;

use std::time::{Duration, Instant};

use crate::{Budget, ErrorKind, Result};

/// One method's run.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Trial {
    pub method: &'static str,
    pub time: Duration,
    /// False if its time ran out first.
    pub finished: bool,
    pub progress: Progress,
}

/// How far a method has got. It keeps this up to date as it goes, so there is something to report if it is stopped.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The words found on the board, or the words in the longest ladder tried, which at the end is the answer.
    pub result: usize,
    /// Lookups in the dictionary. The indexed methods make none.
    pub lookups: u64,
    /// The share of the whole job that is done, where that can be known.
    pub share: Option<f64>,
}

/// Times `search`, and stops it after `allowed`.
fn run(
    method: &'static str,
    budget: &Budget,
    allowed: Duration,
    search: impl FnOnce(&Budget, &mut Progress) -> Result<()>,
) -> Result<Trial> {
    let mut progress = Progress::default();
    let began = Instant::now();
    let outcome = search(&budget.clone().with_timeout(allowed), &mut progress);
    let time = began.elapsed();
    match outcome {
        Err(error) if error.kind() != ErrorKind::TimedOut => Err(error),
        _ => Ok(Trial { method, time, finished: outcome.is_ok(), progress }),
    }
}
