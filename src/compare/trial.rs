//! One method's run, against the clock.

use std::time::Duration;

use serde::Serialize;
use web_time::Instant;

use crate::{Budget, ErrorKind, Result};

/// One method's run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trial {
    /// What the method is called.
    pub method: &'static str,
    /// How long it ran.
    pub seconds: f64,
    /// False if its time ran out first.
    pub finished: bool,
    /// The words found on the board, or the words in the longest ladder tried, which at the end is the answer.
    pub result: usize,
    /// Its work: strings looked up in a dictionary, neighbours read from the graph, or tiles tried against the trie.
    pub lookups: u64,
    /// The share of the whole job that was done, where that can be known.
    pub share: Option<f64>,
}

/// How far a method has got. It keeps this up to date as it goes, so there is something to report if it is stopped.
#[derive(Default)]
pub(super) struct Progress {
    pub result: usize,
    pub lookups: u64,
    pub share: Option<f64>,
}

/// Times `search`, and stops it after `allowed`.
pub(super) fn run(
    method: &'static str,
    budget: &Budget,
    allowed: Duration,
    search: impl FnOnce(&Budget, &mut Progress) -> Result<()>,
) -> Result<Trial> {
    let mut progress = Progress::default();
    let began = Instant::now();
    let outcome = search(&budget.capped(allowed), &mut progress);
    let seconds = began.elapsed().as_secs_f64();
    let finished = match outcome {
        Err(error) if error.kind() != ErrorKind::TimedOut => return Err(error),
        outcome => outcome.is_ok(),
    };
    // The caller's own deadline ends the whole comparison.
    budget.check()?;
    let Progress { result, lookups, share } = progress;
    Ok(Trial { method, seconds, finished, result, lookups, share: if finished { Some(1.0) } else { share } })
}
