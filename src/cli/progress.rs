//! A sign of life on a terminal, for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_millis(250);
const TICK: Duration = Duration::from_millis(80);

/// A spinner on standard error, which is wiped when this is dropped.
pub struct Spinner {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Spinner {
    pub fn start(message: impl Into<String>) -> Self {
        Self::with_template(message.into(), "{spinner} {elapsed} {wide_msg}", None)
    }

    /// One that shows nothing unless it is `wanted`.
    pub fn start_if(wanted: bool, message: impl Into<String>) -> Self {
        if wanted { Self::start(message) } else { Self { bar: ProgressBar::hidden(), ticker: None } }
    }

    pub fn for_download(message: String, bytes: Option<u64>) -> Self {
        let template =
            if bytes.is_some() { "{bar:24} {bytes}/{total_bytes} {wide_msg}" } else { "{spinner} {bytes} {wide_msg}" };
        Self::with_template(message, template, bytes)
    }

    pub fn with_bar(message: String) -> Self {
        Self::with_template(message, "{bar:24} {percent}% {wide_msg}", Some(1))
    }

    /// For work that may take days. Its time left comes from all the time so far, since its steps are few and uneven.
    pub fn with_time_left(message: &str) -> Self {
        Self::with_template(message.into(), "{bar:24} {percent}% {elapsed} {wide_msg}", Some(1))
    }

    /// `share` is how much of the work is done, from 0 to 1.
    pub fn set_share(&self, share: f64) {
        const STEPS: usize = 10_000;
        self.set_progress((share * STEPS as f64) as usize, STEPS);
        if let Ok(left) = Duration::try_from_secs_f64(self.bar.elapsed().as_secs_f64() * (1.0 - share) / share) {
            self.set_message(format!("about {} left", HumanDuration(left.max(Duration::from_secs(1)))));
        }
    }

    pub fn set_progress(&self, done: usize, all: usize) {
        self.bar.set_length(all as u64);
        self.bar.set_position(done as u64);
    }

    pub fn set_message(&self, message: String) {
        self.bar.set_message(message);
    }

    /// Keeps out of the way while `print` writes to the terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    pub fn advance(&self, bytes: usize) {
        self.bar.inc(bytes as u64);
    }

    fn with_template(message: String, template: &str, length: Option<u64>) -> Self {
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        let ticker = io::stderr().is_terminal().then(|| {
            bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner()));
            bar.set_message(message);
            let (bar, (stop, stopped)) = (bar.clone(), mpsc::channel());
            let tick = move || {
                let mut wait = PATIENCE;
                while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    if std::mem::replace(&mut wait, TICK) == PATIENCE {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.tick();
                }
                bar.finish_and_clear();
            };
            (stop, thread::spawn(tick))
        });
        Self { bar, ticker }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.ticker.take() {
            drop(stop);
            let _ = ticker.join();
        }
    }
}

/// Does `work` under a spinner.
pub fn spinning<T>(message: &str, work: impl FnOnce() -> T) -> T {
    let _spinner = Spinner::start(message);
    work()
}
