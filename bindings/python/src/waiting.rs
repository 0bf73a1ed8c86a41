//! Long work that leaves Python free to run other threads, and to notice Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use wordpath::Budget;

use crate::pools;

pyo3::import_exception!(wordpath._errors, Error);

const BETWEEN_LOOKS: Duration = Duration::from_millis(30);

pub fn raised(error: wordpath::Error) -> PyErr {
    Error::new_err((crate::wording::sentence(error.notice()), error.kind().code()))
}

/// A daemon thread can outlast the interpreter, and must then give up, not panic.
pub fn attached(work: impl FnOnce(Python<'_>) -> PyResult<()>) -> PyResult<()> {
    Python::try_attach(work).unwrap_or_else(|| Err(PyRuntimeError::new_err("Python is shutting down")))
}

/// Only Python's own thread can run its signal handlers, so `work` gets another.
pub fn interruptibly<T: Send>(py: Python<'_>, work: impl FnOnce(&Budget) -> wordpath::Result<T> + Send) -> PyResult<T> {
    let cancelled = Arc::new(AtomicBool::new(false));
    let budget = Budget::default().with_cancel_flag(cancelled.clone());
    let outcome = pools::lend(py, |pool| {
        pool.in_place_scope(|scope| {
            let (sender, outcome) = mpsc::channel();
            scope.spawn(move |_| drop(sender.send(work(&budget))));
            loop {
                match outcome.recv_timeout(BETWEEN_LOOKS) {
                    Err(RecvTimeoutError::Timeout) => {
                        attached(|py| py.check_signals()).inspect_err(|_| cancelled.store(true, Ordering::Relaxed))?
                    }
                    received => return Ok(received),
                }
            }
        })
    })?;
    outcome.expect("work that sends nothing has panicked, and the scope passes that on").map_err(raised)
}
