//! What every search takes besides its puzzle: a budget that can stop it, and an observer that can watch it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

// The clock of the standard library traps in WebAssembly.
use web_time::Instant;

use crate::{ErrorKind, Result};

/// When long work should give up. The default never does.
///
/// ```
/// use std::time::Duration;
/// use wordpath::{Budget, ErrorKind};
///
/// let budget = Budget::default().with_timeout(Duration::ZERO);
/// assert_eq!(budget.check().unwrap_err().kind(), ErrorKind::TimedOut);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Budget {
    cancel_flag: Option<Arc<AtomicBool>>,
    deadline: Option<Instant>,
}

impl Budget {
    /// Gives up soon after another thread or a signal handler raises `flag`.
    #[must_use]
    pub fn with_cancel_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel_flag: Some(flag), ..self }
    }

    /// Gives up once `timeout` has passed, counted from now.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(timeout), ..self }
    }

    /// Gives up once `timeout` has passed, or sooner if it would have anyway.
    pub(crate) fn capped(&self, timeout: Duration) -> Self {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(timeout)).min();
        Self { deadline, ..self.clone() }
    }

    /// Fails with [`ErrorKind::Cancelled`] or [`ErrorKind::TimedOut`] if it is time to give up.
    pub fn check(&self) -> Result<()> {
        if self.cancel_flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(ErrorKind::Cancelled.error("interrupted"));
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(ErrorKind::TimedOut.error("the time ran out"));
        }
        Ok(())
    }
}

/// Counts the steps of a hot loop, and consults the budget only now and then.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    budget: Budget,
    steps: u64,
}

impl Meter {
    const STEPS_BETWEEN_CHECKS: u64 = if cfg!(test) { 64 } else { 4096 };

    pub fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), steps: 0 }
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Returns whether this step was one that consulted the budget.
    #[inline]
    pub fn step(&mut self) -> Result<bool> {
        self.steps += 1;
        if !self.steps.is_multiple_of(Self::STEPS_BETWEEN_CHECKS) {
            return Ok(false);
        }
        self.budget.check().map(|()| true)
    }
}

/// Sees each event of a search as it happens. `()` is the observer that compiles to nothing.
pub(crate) trait Observer<Event> {
    const WATCHING: bool;

    fn see(&mut self, event: impl FnOnce() -> Event);
}

impl<Event> Observer<Event> for () {
    const WATCHING: bool = false;

    #[inline(always)]
    fn see(&mut self, _: impl FnOnce() -> Event) {}
}

/// The observer that hands each event to a function.
pub(crate) struct Watcher<F>(pub F);

impl<Event, F: FnMut(Event)> Observer<Event> for Watcher<F> {
    const WATCHING: bool = true;

    fn see(&mut self, event: impl FnOnce() -> Event) {
        self.0(event());
    }
}
