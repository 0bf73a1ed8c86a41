//! The threads that calls run on. A forked child has none of its parent's threads, and would wait for ever on rayon's
//! global pool, so pools are kept by process id. Each call has one to itself, so that a long call holds up no other.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// That of a main thread. The search of a board recurses once for each letter.
const STACK_BYTES: usize = 8 << 20;
const MOST_IDLE: usize = 4;

struct Idle {
    process: u32,
    pools: Vec<ThreadPool>,
}

/// Python forks with the GIL held. This lock is taken only with the GIL, so no child finds it locked.
fn idle(_gil: Python<'_>) -> MutexGuard<'static, Idle> {
    static IDLE: Mutex<Idle> = Mutex::new(Idle { process: 0, pools: Vec::new() });
    let mut idle = IDLE.lock().unwrap_or_else(PoisonError::into_inner);
    if idle.process != std::process::id() {
        idle.process = std::process::id();
        // Dropping the parent's pools would try to wake threads that are not here.
        std::mem::forget(std::mem::take(&mut idle.pools));
    }
    idle
}

/// Lends `work` a pool, and releases the GIL meanwhile.
pub fn lend<T: Send>(py: Python<'_>, work: impl FnOnce(&ThreadPool) -> PyResult<T> + Send) -> PyResult<T> {
    let spare = idle(py).pools.pop();
    let pool = spare.map_or_else(|| ThreadPoolBuilder::new().stack_size(STACK_BYTES).build(), Ok);
    let pool = pool.map_err(|cause| PyOSError::new_err(format!("cannot start threads: {cause}")))?;
    let outcome = py.detach(|| work(&pool));
    let mut idle = idle(py);
    if idle.pools.len() < MOST_IDLE {
        idle.pools.push(pool);
    }
    outcome
}
