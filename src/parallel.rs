//! Uneven tasks on every core, where each worker has scratch memory that is too costly to make for each task.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::Result;

/// Applies `work` to each task and its number, and returns the results in order.
pub(crate) fn map<T: Sync, S, R: Send>(
    tasks: &[T],
    scratch: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize, &T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let worker = |_| {
        let mut scratch = scratch();
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&at| at < tasks.len());
        claims.map(|at| Ok((at, work(&mut scratch, at, &tasks[at])?))).collect::<Result<Vec<_>>>()
    };
    let workers = 0..rayon::current_num_threads().min(tasks.len());
    let mut results: Vec<_> =
        workers.into_par_iter().map(worker).collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
    results.sort_unstable_by_key(|&(at, _)| at);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
