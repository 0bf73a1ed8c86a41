//! What reading a list found.

use std::fmt::{self, Display};

use super::Layout;
use crate::text::{counted, grouped, quoted};
use crate::{ErrorKind, Notice, Remedy, Result, Setting, limits};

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
    /// Warnings that the user should hear of.
    pub notices: Vec<Notice>,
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
    /// It is in another list of the same file.
    Elsewhere,
}

impl ListReport {
    /// A line on how the list was read, and one for each kind of entry that was skipped.
    pub fn lines(&self, name: &str) -> Vec<String> {
        let column = self.column.map(|column| format!(", column {column}")).unwrap_or_default();
        let read = format!("{name}: read as {}{column}: {} taken", self.layout, grouped(self.words));
        [read].into_iter().chain(self.skipped.iter().map(|skipped| format!("{name}: {skipped}"))).collect()
    }

    pub(super) fn new() -> Self {
        Self { layout: Layout::Lines, column: None, words: 0, skipped: Vec::new(), notices: Vec::new() }
    }

    pub(super) fn warn_of_variety(&mut self, name: &str, different: usize) {
        let cause =
            format!("{name} gave only {} in {} entries", counted(different, "different word"), grouped(self.words));
        self.notices.push(Notice::new(cause).remedy(Remedy::Give(Setting::Column)));
    }

    /// The last test of fit: a reading must give some word, and should give most of the list.
    pub(super) fn judged(mut self, name: &str) -> Result<Self> {
        if self.words == 0 {
            let why: String = self.skipped.iter().map(|skipped| format!("; {skipped}")).collect();
            return Err(ErrorKind::BadList.error(format_args!("{name} holds no usable word{why}")));
        }
        let is_meant = |skipped: &&Skipped| matches!(skipped.reason, SkipReason::Heading | SkipReason::Capitalized);
        let lost = || self.skipped.iter().filter(|skipped| !is_meant(skipped));
        let count: usize = lost().map(|skipped| skipped.count).sum();
        if let Some(most) = lost().max_by_key(|skipped| skipped.count).filter(|_| count > self.words) {
            let all = grouped(count + self.words);
            let example = &most.example;
            let cause =
                format!("{name}, read as {}, lost {} of {all} entries, such as {example}", self.layout, grouped(count));
            self.notices.push(Notice::new(cause).remedy(match most.reason {
                SkipReason::Elsewhere => Remedy::Set(Setting::Layout, "inline".into()),
                _ => Remedy::Give(Setting::Layout),
            }));
        }
        Ok(self)
    }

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
            SkipReason::Elsewhere => write!(f, "of the file's other lists"),
        }?;
        write!(f, ", such as {}", self.example)
    }
}
