//! What parts the cells of a table, and how its quotes are meant.

use std::cmp::Reverse;

use super::columns::{Row, body, cell, named_place, word_columns};
use super::list::{List, SAMPLE_LINES, bare, most, starts_with_headword};
use crate::text::{content, is_blank, is_ruling, quoted};
use crate::{ErrorKind, Remedy, Result, Setting};

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    delimiter: u8,
    has_quoting: bool,
}

/// How well a delimiter explains a table. Earlier fields weigh more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// It splits a header that names the words' column.
    splits_header: bool,
    /// Then every other delimiter is inside a later cell.
    starts_rows_with_words: bool,
    rows_split: usize,
    rows_alike: usize,
}

/// The dialect that sets the words apart, with the first rows as it splits them.
pub(super) fn choose(list: &List<'_>, text: &str) -> Result<Option<(Dialect, Vec<Row>)>> {
    if let Some(given) = list.options.delimiter {
        let dialect = Dialect::of(text, given_byte(given)?);
        return Ok(Some((dialect, dialect.first_rows(text))));
    }
    let is_glossary = most(&list.sample, |line| starts_with_headword(line));
    let mut candidates = Vec::new();
    for delimiter in if is_glossary { &b"\t"[..] } else { b"\t;|," } {
        if list.sample.iter().any(|line| line.as_bytes().contains(delimiter)) {
            let dialect = Dialect::of(text, *delimiter);
            let rows = dialect.first_rows(text);
            candidates.extend(fit(*delimiter, &rows).map(|fit| (Reverse(fit), dialect, rows)));
        }
    }
    candidates.sort_by(|a, b| a.0.cmp(&b.0));
    if let [(best, first, _), (next, second, _), ..] = &candidates[..]
        && best == next
        && first.delimiter != b'\t'
    {
        let [first, second] = [first, second].map(|dialect| quoted(&char::from(dialect.delimiter).to_string()));
        let why = format!("both {first} and {second} split its rows into cells");
        return Err(ErrorKind::AmbiguousList.error(why).remedy(Remedy::Give(Setting::Delimiter)));
    }
    Ok(candidates.into_iter().next().map(|(_, dialect, rows)| (dialect, rows)))
}

fn given_byte(delimiter: char) -> Result<u8> {
    if delimiter.is_ascii() && !delimiter.is_ascii_alphabetic() && !matches!(delimiter, '"' | '\n' | '\r') {
        return Ok(delimiter as u8);
    }
    let why = format!("{} cannot part cells, as only an ASCII mark can", quoted(&delimiter.to_string()));
    Err(ErrorKind::BadOptions.error(why).remedy(Remedy::Change(Setting::Delimiter)))
}

fn fit(delimiter: u8, rows: &[Row]) -> Option<Fit> {
    let rows_split = rows.iter().filter(|row| row.len() > 1).count();
    let columns = word_columns(rows);
    let header = named_place(rows).map(|place| &rows[place.first_row - 1]);
    // In `cold chilly, icy` the comma belongs to a definition.
    let starts_with_prose = delimiter != b'\t' && most(rows, |row| cell(row, 0).contains(' '));
    // A quote that is never closed swallows the rows after it. Reading the table will say where.
    let is_swallowed = rows.last().is_some_and(|row| row.iter().any(|cell| cell.contains('\n')));
    let sets_words_apart = header.is_some() || ((is_swallowed || !columns.is_empty()) && !starts_with_prose);
    let usual_width = body(rows).last().map_or(0, Vec::len);
    (sets_words_apart && 5 * rows_split >= rows.len()).then(|| Fit {
        splits_header: header.is_some_and(|header| header.len() > 1),
        starts_rows_with_words: columns.first() == Some(&0),
        rows_split,
        rows_alike: rows.iter().filter(|row| row.len() == usual_width).count(),
    })
}

impl Dialect {
    /// Many programs write tabs and bars with no quoting, and there a stray quote would swallow the rows after it.
    fn of(text: &str, delimiter: u8) -> Self {
        let quoting = Self { delimiter, has_quoting: true };
        let must_quote = b",;".contains(&delimiter) || !text.contains('"');
        if must_quote || !quoting.swallows_rows(text) { quoting } else { Self { delimiter, has_quoting: false } }
    }

    /// Whether every line is already a whole row, or a cell of several lines holds what parts cells.
    fn swallows_rows(self, text: &str) -> bool {
        let delimiter = char::from(self.delimiter);
        let mut widths =
            text.lines().filter(|line| content(line).is_some()).map(|line| line.matches(delimiter).count());
        let first_width = widths.next();
        let is_even = first_width > Some(0) && widths.all(|width| Some(width) == first_width);
        let joins_rows = |cell: &str| cell.contains('\n') && (is_even || cell.contains(delimiter));
        self.records(text).into_records().map_while(Result::ok).any(|record| record.iter().any(joins_rows))
    }

    pub fn records(self, text: &str) -> csv::Reader<&[u8]> {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(self.delimiter).quoting(self.has_quoting).has_headers(false).flexible(true);
        builder.comment(Some(b'#')).from_reader(text.as_bytes())
    }

    fn first_rows(self, text: &str) -> Vec<Row> {
        let records = self.records(text).into_records().map_while(Result::ok).filter(has_content);
        records.take(SAMPLE_LINES).map(|record| record.iter().map(tidy).map(String::from).collect()).collect()
    }
}

pub(super) fn has_content(record: &csv::StringRecord) -> bool {
    content(record.as_slice()).is_some_and(|joined| joined != "sep=" && !is_ruling(joined))
}

pub(super) fn tidy(cell: &str) -> &str {
    bare(cell.trim_matches(is_blank))
}
