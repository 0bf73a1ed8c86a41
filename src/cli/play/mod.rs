//! The games, and the table that both are played at.

pub mod grid;
pub mod ladder;

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use wordpath::ErrorKind;
use wordpath::internal::index::verify_checksums;
use wordpath::internal::text::{content, quoted};

use crate::commands::Context;
use crate::failure::Result;
use crate::input::Input;
use crate::render::{Look, style};
use crate::signals;

/// What a player does.
enum Move {
    /// Folded.
    Word(String),
    Hint,
    Undo,
    Pass,
    /// `:quit`, or the end of the input.
    Quit,
    TimeIsUp,
}

struct Table<'t, 'c, 's> {
    context: &'t mut Context<'c, 's>,
    look: Look,
    /// None in a script, whose own next lines are the moves.
    input: Option<Input>,
    deadline: Option<Instant>,
}

impl<'t, 'c, 's> Table<'t, 'c, 's> {
    fn open(context: &'t mut Context<'c, 's>, time: Option<Duration>) -> Result<Self> {
        verify_checksums(&context.dictionary.index)?;
        let input = context.script.is_none().then(Input::standard).transpose()?;
        Ok(Self {
            look: context.out.look,
            context,
            input,
            deadline: time.and_then(|time| Instant::now().checked_add(time)),
        })
    }

    fn say(&mut self, line: impl Display) {
        self.context.out.line(line);
    }

    fn refuse(&mut self, why: impl Display) {
        self.say(format_args!("{} {why}", self.look.paint(style::BAD, "no:")));
    }

    /// Waits for the player, under `prompt` if that is a person.
    fn next_move(&mut self, prompt: &str) -> Result<Move> {
        loop {
            let left = self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            let is_prompted = self.look.is_terminal && io::stdin().is_terminal();
            if is_prompted {
                let clock = left.map(|left| format!("{}s ", left.as_secs_f64().ceil())).unwrap_or_default();
                self.context
                    .out
                    .buffer
                    .extend(self.look.paint(style::ACCENT, format_args!("{clock}{prompt}> ")).bytes());
            }
            self.context.out.flush()?;
            let Some(input) = self.input.as_mut().or(self.context.script.as_deref_mut()) else { return Ok(Move::Quit) };
            input.wait_within(left.into_iter().fold(signals::budget(), wordpath::Budget::with_timeout));
            let line = input.next_line();
            input.wait_within(signals::budget());
            if is_prompted && !matches!(line, Ok(Some(_))) {
                self.say("");
            }
            let line = match line {
                Err(failure) if failure.is(ErrorKind::TimedOut) => return Ok(Move::TimeIsUp),
                _ if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) => return Ok(Move::TimeIsUp),
                line => line?.unwrap_or_else(|| ":quit".into()),
            };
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
                Some(word) => Move::Word(self.context.dictionary.index.folding().fold(word)),
            });
        }
    }
}
