//! Ctrl-C. It ends the program at once, unless something has asked to wind itself up first.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use wordpath::Budget;

use crate::failure::{Failure, Result, Status};

static CANCELLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static TERMINATED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static INTERRUPT_EXITS: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static TERMINATION_EXITS: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

pub fn install() -> Result<()> {
    flag::register_conditional_shutdown(SIGINT, Status::Interrupted as i32, INTERRUPT_EXITS.clone())
        .and_then(|_| flag::register(SIGINT, CANCELLED.clone()))
        .and_then(|_| flag::register_conditional_default(SIGTERM, TERMINATION_EXITS.clone()))
        .and_then(|_| flag::register(SIGTERM, TERMINATED.clone()))
        .and_then(|_| flag::register(SIGTERM, CANCELLED.clone()))
        .map(drop)
        .map_err(|cause| Failure::io("listen for Ctrl-C", cause))
}

/// A budget that Ctrl-C ends.
pub fn budget() -> Budget {
    Budget::default().with_cancel_flag(CANCELLED.clone())
}

/// Acts as Ctrl-C, for when the terminal is raw and sends no signal.
pub fn cancel() {
    CANCELLED.store(true, SeqCst);
}

/// Forgets any Ctrl-C so far, and returns whether there was one.
pub fn take_cancellation() -> bool {
    CANCELLED.swap(false, SeqCst)
}

/// While it lives, a signal only cancels the [`budget`].
pub struct Deferral {
    exits: &'static AtomicBool,
    before: bool,
}

impl Deferral {
    pub fn of_interrupts() -> Self {
        Self { before: INTERRUPT_EXITS.swap(false, SeqCst), exits: &INTERRUPT_EXITS }
    }

    /// A termination that comes meanwhile takes effect when this is dropped.
    pub fn of_termination() -> Self {
        Self { before: TERMINATION_EXITS.swap(false, SeqCst), exits: &TERMINATION_EXITS }
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        self.exits.store(self.before, SeqCst);
        if TERMINATED.load(SeqCst) && TERMINATION_EXITS.load(SeqCst) {
            let _ = signal_hook::low_level::emulate_default_handler(SIGTERM);
        }
    }
}
