//! What reading a list found.

use std::fmt::{self, Display};

use super::Layout;
use crate::limits;
use crate::text::quoted;

/// How a list was read, and what was left out of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListReport {
    /// The layout that was detected or given.
    pub layout: Layout,
    /// The column that held the words, counted from 1, if the list had columns.
    pub column: Option<usize>,
    /// Entries that were taken as words, repeats included.
    pub words: usize,
    /// Entries that were left out, by reason.
    pub skipped: Vec<Skipped>,
    /// Doubts that the user should hear of.
    pub warnings: Vec<String>,
}

/// The entries of a list that were left out for one reason.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Skipped {
    /// Why.
    pub reason: SkipReason,
    /// How many.
    pub count: usize,
    /// The first of them, quoted for a message.
    pub example: String,
}

/// Why an entry of a list is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SkipReason {
    /// It is a title, or a table's header or totals.
    Heading,
    /// It holds something other than letters.
    NotLetters,
    /// It has more than 255 letters.
    TooLong,
    /// It has a capital, and the options skip those.
    Capitalized,
}

impl ListReport {
    pub(super) fn skip(&mut self, reason: SkipReason, entry: &str) {
        match self.skipped.iter_mut().find(|skipped| skipped.reason == reason) {
            Some(skipped) => skipped.count += 1,
            None => self.skipped.push(Skipped { reason, count: 1, example: quoted(entry) }),
        }
    }
}

impl Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "skipped {} {} ", self.count, if self.count == 1 { "entry" } else { "entries" })?;
        match self.reason {
            SkipReason::Heading => write!(f, "of title, header or totals"),
            SkipReason::NotLetters => write!(f, "with more than letters"),
            SkipReason::TooLong => write!(f, "past the limit of {} letters", limits::WORD_LETTERS),
            SkipReason::Capitalized => write!(f, "with capitals"),
        }?;
        write!(f, ", such as {}", self.example)
    }
}
