//! Accounting for every line of a table: it is a row, it stands above or below the rows, or the table is refused.

use super::columns::{Place, Row, holds_numbers, is_missing};
use super::counts::Counts;
use super::list::{Entry, HEADING_LINES, List, Take, is_number, is_word, lines, starts_with_headword};
use crate::text::{content, quoted};
use crate::{Error, ErrorKind, Remedy, Result, Setting};

/// Hands on the words of a table, line by line.
pub(super) struct Rows<'a> {
    place: Place,
    pub counts: Option<Counts>,
    /// A column of numbers before the words. A line that lacks its number is no row.
    numbers: Option<usize>,
    notes: Vec<&'a str>,
    /// A last line with one cell, under a header that has more, is a note too.
    header_width: usize,
    last_line: &'a str,
    /// Whether the user left the layout and the column open.
    is_guess: bool,
    lines_seen: usize,
    has_words: bool,
    /// The first line that came after a word and was no row.
    stray: Option<String>,
}

impl<'a> Rows<'a> {
    pub fn new(list: &List<'_>, text: &'a str, sample: &[Row], place: Place) -> Self {
        let header = place.first_row.checked_sub(1).and_then(|header| sample.get(header));
        Self {
            place,
            counts: Counts::find(sample, header, place),
            numbers: (0..place.column).find(|&column| holds_numbers(sample, column)),
            notes: notes_below(text),
            header_width: header.map_or(0, |header| header.iter().filter(|name| !name.is_empty()).count()),
            last_line: text.lines().rev().find_map(content).unwrap_or_default(),
            is_guess: list.options.layout.is_none() && list.options.column.is_none(),
            lines_seen: 0,
            has_words: false,
            stray: None,
        }
    }

    /// Takes the next `line`, whose cells `cell` gives, and the `entry` that it has where a word should be.
    pub fn add<'c>(
        &mut self,
        line: &str,
        entry: Option<&str>,
        cell: impl Fn(usize) -> Option<&'c str>,
        take: Take<'_>,
    ) -> Result<()> {
        self.lines_seen += 1;
        let lacks_number = |column| !cell(column).is_some_and(|cell| is_number(cell) || is_missing(cell));
        if self.lines_seen <= self.place.first_row {
            take(Entry::Heading(line));
        } else if self.numbers.is_some_and(lacks_number) || (entry.is_none() && is_word(line)) {
            if self.is_guess && self.has_words && line.contains(char::is_alphabetic) {
                self.stray.get_or_insert_with(|| line.to_owned());
            }
            take(Entry::Heading(line));
        } else if let Some(entry) = entry {
            if let Some(stray) = self.stray.as_ref().filter(|_| is_word(entry)) {
                let column = Remedy::Set(Setting::Column, format!("{} to skip such lines", self.place.column + 1));
                return Err(unlike_the_rows(stray)
                    .remedy(column)
                    .remedy(Remedy::Set(Setting::Layout, "inline".into())));
            }
            let is_short = self.header_width > 1 && cell(1).is_none() && self.last_line == line;
            if self.is_guess && (is_short || self.notes.contains(&line)) && is_word(entry) {
                return Err(unlike_the_rows(line).remedy(Remedy::Set(Setting::Layout, "table to take its word".into())));
            }
            self.has_words = self.has_words || is_word(entry);
            take(Entry::Counted(entry, self.counts.and_then(|counts| counts.of(cell))));
        } else {
            take(Entry::Word(line));
        }
        Ok(())
    }
}

fn unlike_the_rows(line: &str) -> Error {
    let line = quoted(line);
    ErrorKind::AmbiguousList
        .error(format_args!("the line {line} is unlike the table's rows; start it with # if it is a note"))
}

/// The last lines, if an empty one sets them off and they lack something that all the rows before it have.
fn notes_below(text: &str) -> Vec<&str> {
    const SIGNS: [fn(&str) -> bool; 6] = [
        |line| line.starts_with(char::is_numeric),
        |line| line.ends_with(char::is_numeric),
        |line| line.contains(['\t', ';', '|']),
        |line| line.contains(','),
        |line| line.contains([':', '=', '–', '—']) || line.contains(" - "),
        starts_with_headword,
    ];
    let last: Vec<&str> = text.trim_end().rsplit('\n').take(3 * HEADING_LINES).collect();
    let gaps = (0..last.len().min(HEADING_LINES)).rev().filter(|&at| last[at].trim().is_empty());
    let mut notes = gaps.filter_map(|gap| {
        let below: Vec<&str> = last[..gap].iter().copied().filter_map(content).collect();
        let above: Vec<&str> = last[gap..].iter().flat_map(|line| lines(line)).take(below.len().max(2) + 1).collect();
        let tells_apart =
            |has: &fn(&str) -> bool| above.iter().all(|row| has(row)) && !below.iter().any(|row| has(row));
        (above.len() > below.len().max(2) && SIGNS.iter().any(tells_apart)).then_some(below)
    });
    // A word alone in small letters is a row that was added without its other cells.
    let is_note = |line: &&str| !line.chars().all(char::is_lowercase);
    notes.next().into_iter().flatten().filter(is_note).collect()
}
