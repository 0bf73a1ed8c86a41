//! Workers each fill a sheet with the answers to one piece, and the sheets are printed in the order of the pieces.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use serde_json::json;
use wordpath::ErrorKind;

use crate::failure::{Failure, Result, complain};
use crate::grammar::Format;
use crate::output::Output;
use crate::progress::Spinner;
use crate::signals;

/// A sheet that outgrows this is printed in parts.
const SHEET_BYTES: usize = 1 << 20;
/// Finished sheets that may wait for their turn before their workers do.
const BACKLOG: usize = 32;

#[derive(Default)]
struct Contents {
    answers: Vec<u8>,
    complaints: Vec<String>,
}

pub struct Printer<'p, 's> {
    state: Mutex<State<'p, 's>>,
    turn_changed: Condvar,
    source: String,
    format: Format,
    spinner: &'p Spinner,
}

struct State<'p, 's> {
    out: &'p mut Output<'s>,
    /// The number of the sheet to print next.
    turn: usize,
    waiting: BTreeMap<usize, Contents>,
    /// Printed sheets, whose memory is warm.
    spare: Vec<Contents>,
    had_errors: bool,
    failure: Option<Failure>,
}

pub struct Sheet<'w, 'p, 's> {
    printer: &'w Printer<'p, 's>,
    number: usize,
    contents: Contents,
}

impl<'p, 's> Printer<'p, 's> {
    /// `source` is what messages call the input.
    pub fn new(out: &'p mut Output<'s>, source: String, spinner: &'p Spinner) -> Self {
        let format = out.format;
        let state =
            State { out, turn: 0, waiting: BTreeMap::new(), spare: Vec::new(), had_errors: false, failure: None };
        Self { state: Mutex::new(state), turn_changed: Condvar::new(), source, format, spinner }
    }

    pub fn had_errors(&self) -> bool {
        self.lock().had_errors
    }

    pub fn flush(&self) -> Result<()> {
        self.lock().out.flush()
    }

    /// Has the `workers` fill and print `sheets` sheets.
    ///
    /// They run on threads of their own: one of rayon's could steal a later sheet while it holds an earlier one, and
    /// then wait for ever for its own turn.
    pub fn print<W: Send>(
        &self,
        sheets: usize,
        workers: &mut [W],
        fill: impl Fn(&mut W, usize, &mut Sheet<'_, 'p, 's>) -> Result<()> + Sync,
    ) -> Result<()> {
        self.lock().turn = 0;
        let next = AtomicUsize::new(0);
        let fill_all = |worker: &mut W| -> Result<()> {
            let mut contents = Contents::default();
            for number in
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&number| number < sheets)
            {
                signals::budget().check()?;
                let mut sheet = Sheet { printer: self, number, contents };
                fill(worker, number, &mut sheet)?;
                contents = self.hand_in(number, sheet.contents)?;
            }
            Ok(())
        };
        let work = |worker: &mut W| {
            if let Err(failure) = fill_all(worker) {
                self.lock().failure.get_or_insert(failure);
                self.turn_changed.notify_all();
            }
        };
        std::thread::scope(|scope| {
            let mut workers = workers.iter_mut().take(sheets);
            let own = workers.next();
            workers.for_each(|worker| drop(scope.spawn(|| work(worker))));
            own.into_iter().for_each(work);
        });
        self.lock().failure.take().map_or(Ok(()), Err)
    }

    /// Prints a finished sheet or leaves it waiting, and returns an empty one.
    fn hand_in(&self, number: usize, contents: Contents) -> Result<Contents> {
        let mut state = self.wait_until(|turn| number < turn + BACKLOG)?;
        state.waiting.insert(number, contents);
        while let Some(mut contents) = {
            let turn = state.turn;
            state.waiting.remove(&turn)
        } {
            self.write(&mut state, &mut contents)?;
            state.spare.push(contents);
            state.turn += 1;
            self.turn_changed.notify_all();
        }
        Ok(state.spare.pop().unwrap_or_default())
    }

    fn write(&self, state: &mut State<'_, '_>, contents: &mut Contents) -> Result<()> {
        state.out.send(&contents.answers)?;
        contents.answers.clear();
        if !contents.complaints.is_empty() {
            state.had_errors = true;
            self.spinner.suspend(|| contents.complaints.drain(..).for_each(complain));
        }
        Ok(())
    }

    fn wait_until(&self, is_time: impl Fn(usize) -> bool) -> Result<MutexGuard<'_, State<'p, 's>>> {
        let waited = self.turn_changed.wait_while(self.lock(), |state| !is_time(state.turn) && state.failure.is_none());
        let state = waited.unwrap_or_else(PoisonError::into_inner);
        state.failure.clone().map_or(Ok(state), Err)
    }

    fn lock(&self) -> MutexGuard<'_, State<'p, 's>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sheet<'_, '_, '_> {
    /// Where the next answer goes. Since one answer can be huge, a full sheet is first printed when its turn comes.
    #[inline]
    pub fn room(&mut self) -> Result<&mut Vec<u8>> {
        if self.contents.answers.len() > SHEET_BYTES {
            self.printer.write(&mut *self.printer.wait_until(|turn| turn == self.number)?, &mut self.contents)?;
        }
        Ok(&mut self.contents.answers)
    }

    /// Answers a bad line. A failure that is not the line's fault is passed on, and ends the batch.
    #[cold]
    pub fn reject(&mut self, line: usize, item: Option<usize>, failure: Failure) -> Result<()> {
        if failure.is(ErrorKind::Cancelled) || failure.is(ErrorKind::DamagedIndex) {
            return Err(failure);
        }
        let answer = match self.printer.format {
            Format::Json => json!({"line": line, "error": failure.to_string(), "code": failure.code}).to_string(),
            _ => format!("error: {failure}"),
        };
        self.room()?.extend(answer.bytes().chain([b'\n']));
        let item = item.map(|item| format!(", item {item}")).unwrap_or_default();
        self.contents
            .complaints
            .push(failure.within(&format!("{}, line {line}{item}", self.printer.source)).to_string());
        Ok(())
    }
}
