//! Damage in a cached index shows only when a query reads the damaged block. The index is then built again, and the
//! command starts over. It cannot start over once it has emptied a pipe or written part of a long answer, so just before
//! such a step, and only then, the whole index is checked.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::cli::failure::Result;

type Check = Box<dyn Fn() -> Result<()> + Send>;

/// That of the command under way, for as long as it could start over.
fn pending_check() -> MutexGuard<'static, Option<Check>> {
    static CHECK: Mutex<Option<Check>> = Mutex::new(None);
    CHECK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `command`, whose first step that cannot be taken back must pass `check`. Also says whether it may run again.
pub fn run<T>(check: impl Fn() -> Result<()> + Send + 'static, command: impl FnOnce() -> T) -> (T, bool) {
    *pending_check() = Some(Box::new(check));
    let outcome = command();
    (outcome, pending_check().take().is_some())
}

/// To be called before a step that cannot be taken back.
pub fn commit() -> Result<()> {
    let mut pending = pending_check();
    pending.as_ref().map_or(Ok(()), |check| check())?;
    *pending = None;
    Ok(())
}

/// For a short answer. It is nearly always complete when it is written, and a check would take longer than the query.
pub fn commit_unchecked() {
    *pending_check() = None;
}
