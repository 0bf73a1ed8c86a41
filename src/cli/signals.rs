//! Ctrl-C ends the program at once, unless something has asked to wind itself up first. Termination and a hang-up
//! always end it, once temporary files are gone and the terminal is as it was.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Budget;
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::cli::failure::{Failure, Result, Status};

static CANCELLED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static INTERRUPT_EXITS: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

pub fn install() -> Result<()> {
    flag::register_conditional_shutdown(SIGINT, Status::Interrupted as i32, INTERRUPT_EXITS.clone())
        .and_then(|_| flag::register(SIGINT, CANCELLED.clone()))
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

/// While it lives, Ctrl-C only cancels the [`budget`].
pub struct Deferral {
    before: bool,
}

impl Deferral {
    pub fn of_interrupts() -> Self {
        Self { before: INTERRUPT_EXITS.swap(false, SeqCst) }
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        INTERRUPT_EXITS.store(self.before, SeqCst);
    }
}

/// Makes a call that may wait for ever, so that Ctrl-C ends the wait even during a [`Deferral`].
pub fn wait_for<T: Send + 'static>(call: impl FnOnce() -> io::Result<T> + Send + 'static) -> io::Result<T> {
    if INTERRUPT_EXITS.load(SeqCst) {
        return call();
    }
    // The system resumes a call that a signal interrupts, so it gets a thread that can be left behind.
    let (sender, outcome) = mpsc::channel();
    std::thread::Builder::new().spawn(move || drop(sender.send(call())))?;
    loop {
        match outcome.recv_timeout(Duration::from_millis(50)) {
            Err(RecvTimeoutError::Timeout) => budget().check().map_err(io::Error::other)?,
            received => return received.map_err(io::Error::other)?,
        }
    }
}

type Chore = Box<dyn FnOnce() + Send>;

fn chores() -> MutexGuard<'static, BTreeMap<usize, Chore>> {
    static CHORES: Mutex<BTreeMap<usize, Chore>> = Mutex::new(BTreeMap::new());
    CHORES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts off any termination until some brief `work` is done.
pub fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
    let _held = chores();
    work()
}

/// Something to undo if the program is terminated while this lives.
pub struct Cleanup(usize);

impl Cleanup {
    /// `make` makes a thing and says how to undo it. No termination can come between the two.
    pub fn of<T, F: FnOnce() + Send + 'static>(make: impl FnOnce() -> Result<(T, F)>) -> Result<(T, Self)> {
        static NUMBERS: AtomicUsize = AtomicUsize::new(0);
        let number = NUMBERS.fetch_add(1, SeqCst);
        let mut chores = chores();
        #[cfg(unix)]
        if number == 0 {
            await_termination().map_err(|cause| Failure::io("listen for signals", cause))?;
        }
        let (made, undo) = make()?;
        chores.insert(number, Box::new(undo));
        Ok((made, Self(number)))
    }

    /// Puts the terminal's modes back as they are now, and writes `reset` to it.
    pub fn of_terminal(reset: &'static str) -> Result<Self> {
        #[cfg(unix)]
        let modes = rustix::termios::tcgetattr(std::io::stdin());
        let restore = move || {
            #[cfg(unix)]
            if let Ok(modes) = modes {
                let _ = rustix::termios::tcsetattr(std::io::stdin(), rustix::termios::OptionalActions::Now, &modes);
            }
            let _ = std::fs::write("/dev/tty", reset);
        };
        Ok(Self::of(|| Ok(((), restore)))?.1)
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        chores().remove(&self.0);
    }
}

#[cfg(unix)]
fn await_termination() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    let after_warnings = [SIGHUP, SIGQUIT].into_iter().filter(|&signal| is_ignored(signal) == Some(false));
    let mut signals = signal_hook::iterator::Signals::new(after_warnings.chain([SIGTERM]))?;
    let tidy_and_end = move || {
        if let Some(signal) = signals.forever().next() {
            let mut chores = chores();
            std::mem::take(&mut *chores).into_values().rev().for_each(|undo| undo());
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(tidy_and_end).map(drop)
}

/// Listening for a signal that `nohup` has set to be ignored would make it fatal again. Only Linux says which are.
#[cfg(unix)]
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    Some(u128::from_str_radix(mask.trim(), 16).ok()? & (1 << (signal - 1)) != 0)
}
