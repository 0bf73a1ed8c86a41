//! Completion, hints and highlighting, in the shapes that rustyline asks for.

use std::borrow::Cow;
use std::sync::Arc;

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter, HistoryHinter};
use rustyline::validate::Validator;
use rustyline::{Context, Result};

use super::complete::{Offer, offer};
use super::highlight::highlight;
use super::tokens::{GRAMMAR, tokens};
use crate::cli::dictionary::Dictionary;
use crate::cli::render::look::{Look, style};

pub struct Helper {
    dictionary: Arc<Dictionary>,
    look: Look,
}

impl Helper {
    pub fn new(dictionary: Arc<Dictionary>, look: Look) -> Self {
        Self { dictionary, look }
    }
}

impl rustyline::Helper for Helper {}

impl Validator for Helper {}

impl Completer for Helper {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> Result<(usize, Vec<Pair>)> {
        match offer(&GRAMMAR, self.dictionary.engine.index(), &line[..cursor]) {
            Offer::Files => FilenameCompleter::new().complete_path(line, cursor),
            Offer::Words(start, words) => {
                let ending = if words.len() == 1 { " " } else { "" };
                Ok((
                    start,
                    words.into_iter().map(|word| Pair { replacement: word.clone() + ending, display: word }).collect(),
                ))
            }
        }
    }
}

/// Faint text after the cursor.
pub enum Suggestion {
    /// The right arrow accepts it.
    Rest(String),
    /// It names what comes next.
    Placeholder(String),
}

impl Hint for Suggestion {
    fn display(&self) -> &str {
        let (Self::Rest(text) | Self::Placeholder(text)) = self;
        text
    }

    fn completion(&self) -> Option<&str> {
        matches!(self, Self::Rest(_)).then(|| self.display())
    }
}

impl Hinter for Helper {
    type Hint = Suggestion;

    fn hint(&self, line: &str, cursor: usize, context: &Context<'_>) -> Option<Suggestion> {
        // With no colour, a hint would look like typing.
        if !self.look.color || line.trim().is_empty() || cursor < line.len() {
            return None;
        }
        let is_fit = |rest: &String| {
            let (index, whole) = (self.dictionary.engine.index(), line.to_owned() + rest);
            !rest.contains('\n')
                && !whole
                    .split(|c: char| !c.is_alphabetic())
                    .any(|word| index.is_offensive(&index.folding().fold(word)))
        };
        if let Some(rest) = HistoryHinter::new().hint(line, cursor, context).filter(is_fit) {
            return Some(Suggestion::Rest(rest));
        }
        let last = tokens(&GRAMMAR, line).pop()?;
        if last.span.is_empty() {
            return Some(last.role.value_name())
                .filter(|name| !name.is_empty())
                .map(|name| Suggestion::Placeholder(name.into()));
        }
        let Offer::Words(start, words) = offer(&GRAMMAR, self.dictionary.engine.index(), line) else { return None };
        let typed = &line[start..];
        let is_finished = words.iter().any(|word| word == typed);
        words.first().filter(|_| !is_finished)?.strip_prefix(typed).map(|rest| Suggestion::Rest(rest.into()))
    }
}

impl Highlighter for Helper {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if self.look.color { highlight(&GRAMMAR, self.dictionary.engine.index(), line).into() } else { line.into() }
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.look.paint(style::ACCENT, prompt).into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.look.paint(style::FAINT, hint).into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.look.color && kind != CmdKind::MoveCursor
    }
}
