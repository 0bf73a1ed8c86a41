//! The table that both games are played at: it takes the player's moves, and keeps the time.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::engine::Move;
use crate::text::{content, quoted};
use crate::{Budget, ErrorKind};

use crate::cli::context::{Context, Editor};
use crate::cli::failure::{Failure, Result};
use crate::cli::grammar::Format;
use crate::cli::input::Input;
use crate::cli::render::look::{Look, style};
use crate::cli::signals;

pub struct Table<'t, 'c, 's> {
    pub context: &'t mut Context<'c, 's>,
    pub look: Look,
    /// None where the moves come from a script or the REPL's editor.
    input: Option<Input>,
    deadline: Option<Instant>,
}

impl<'t, 'c, 's> Table<'t, 'c, 's> {
    pub fn open(context: &'t mut Context<'c, 's>, time: Option<Duration>) -> Result<Self> {
        if context.out.format == Format::Json {
            return Err(Failure::options("games are played in text; give --format text"));
        }
        context.may_read("-".as_ref())?;
        context.engine.index().verify_checksums()?;
        let input = (context.script.is_none() && context.editor.is_none()).then(Input::standard).transpose()?;
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Ok(Self { look: context.out.look, context, input, deadline })
    }

    pub fn say(&mut self, line: impl Display) {
        self.context.out.line(line);
    }

    pub fn refuse(&mut self, why: impl Display) {
        self.say(format_args!("{} {why}", self.look.paint(style::BAD, "no:")));
    }

    /// Waits for the player, under `prompt` if that is a person. The end of the input or of the time is quitting.
    pub fn next_move(&mut self, prompt: &str) -> Result<Move> {
        loop {
            let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            let clock = left.map(|left| format!("{}s ", left.as_secs_f64().ceil())).unwrap_or_default();
            let line = self.read(&format!("{clock}{prompt}> "), left);
            let has_timed_out = line.as_ref().is_err_and(|failure| failure.is(ErrorKind::TimedOut));
            if has_timed_out || self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                self.say("Time is up.");
                return Ok(Move::Quit);
            }
            let Some(line) = line? else { return Ok(Move::Quit) };
            return Ok(match content(&line) {
                None => continue,
                Some(":hint") => Move::Hint,
                Some(":undo") => Move::Undo,
                Some(":pass") => Move::Pass,
                Some(":quit" | ":q") => Move::Quit,
                Some(other) if other.starts_with(':') => {
                    self.refuse(format_args!("{} is not :hint, :undo, :pass or :quit", quoted(other)));
                    continue;
                }
                Some(word) => Move::Word(word.into()),
            });
        }
    }

    fn read(&mut self, prompt: &str, time_left: Option<Duration>) -> Result<Option<String>> {
        let Context { out, script, editor, .. } = self.context;
        if let Some(editor) = editor {
            out.flush()?;
            return read_within(*editor, prompt, time_left);
        }
        let is_prompted = self.look.is_terminal && io::stdin().is_terminal();
        if is_prompted {
            out.buffer.extend(self.look.paint(style::ACCENT, prompt).bytes());
        }
        out.flush()?;
        let Some(input) = self.input.as_mut().or(script.as_deref_mut()) else { return Ok(None) };
        input.wait_within(time_left.into_iter().fold(signals::budget(), Budget::with_timeout));
        let line = input.next_line();
        input.wait_within(signals::budget());
        if is_prompted && !matches!(line, Ok(Some(_))) {
            out.line("");
        }
        line
    }
}

/// The editor has no timeout, but it does stop for an interrupt. So the program sends itself one when the time is up.
fn read_within(editor: &mut dyn Editor, prompt: &str, time: Option<Duration>) -> Result<Option<String>> {
    let (is_reading, reading) = mpsc::channel::<()>();
    let line = std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut wait = time.unwrap_or(Duration::MAX);
            while reading.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                #[cfg(unix)]
                let _ = rustix::process::kill_process(rustix::process::getpid(), rustix::process::Signal::INT);
                wait = Duration::from_millis(100);
            }
        });
        let line = editor.read(prompt);
        drop(is_reading);
        line
    });
    signals::take_cancellation();
    line
}
