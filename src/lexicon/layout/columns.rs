//! Which column of a table holds the words, and at which row they start.

use std::collections::HashSet;

use super::list::{HEADING_LINES, ambiguous, is_number, is_word, most};
use crate::text::table::Column;
use crate::{ErrorKind, Remedy, Result, Setting};

pub(super) type Row = Vec<String>;

/// Where the words of a table are, counted from 0.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub column: usize,
    pub first_row: usize,
}

/// Whether a header's cell says that words are below it.
pub(super) fn names_words(cell: &str) -> bool {
    Column::named(cell) == Some(Column::Word)
}

fn names_something_else(cell: &str) -> bool {
    matches!(Column::named(cell), Some(Column::Meaning | Column::Other))
}

/// Whether a cell stands for a number that is missing or spoiled.
pub(super) fn is_missing(cell: &str) -> bool {
    const MISSING: [&str; 9] = ["", "nan", "n/a", "na", "null", "none", "inf", "-inf", "infinity"];
    cell.starts_with('#') || MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
}

/// Whether a cell above numbers names them.
fn is_label(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !is_missing(cell) && !cell.split(' ').any(is_number)
}

pub(super) fn cell(row: &Row, column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// The rows that are surely not a title or a header, if there are enough to spare the first few.
pub(super) fn body(rows: &[Row]) -> &[Row] {
    &rows[(rows.len() / 2).min(HEADING_LINES)..]
}

/// The columns that hold mostly words, and mostly different ones: a column of `noun` and `verb` is not the list.
pub(super) fn word_columns(rows: &[Row]) -> Vec<usize> {
    let holds_words = |&column: &usize| most(rows, |row| is_word(cell(row, column)));
    let varies =
        |&column: &usize| 2 * rows.iter().map(|row| cell(row, column)).collect::<HashSet<_>>().len() > rows.len();
    let columns: Vec<usize> = (0..width(rows)).filter(holds_words).collect();
    if columns.len() > 1 { columns.into_iter().filter(varies).collect() } else { columns }
}

fn width(rows: &[Row]) -> usize {
    const WIDEST: usize = 200;
    rows.iter().map(Vec::len).max().unwrap_or(0).min(WIDEST)
}

/// The place that a header such as `rank,word,count` gives.
pub(super) fn named_place(rows: &[Row]) -> Option<Place> {
    let numeric = numeric_columns(rows);
    let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
    for (at, row) in rows.iter().enumerate().take(HEADING_LINES) {
        if row.iter().any(|cell| is_number(cell)) {
            continue;
        }
        let is_first_of_its_width = rows[..at].iter().all(|title| filled(title) < filled(row));
        let stands_over_numbers = numeric.iter().any(|&column| !cell(row, column).is_empty());
        let is_header =
            stands_over_numbers || is_first_of_its_width || row.iter().any(|cell| names_something_else(cell));
        let is_entry = |cell: &str| is_word(&cell.replace([' ', '-'], ""));
        let holds_words = |column| rows.len() == 1 || most(&rows[at + 1..], |row| is_entry(cell(row, column)));
        let fits = row.len() <= width(body(rows)) + 1;
        let named = (0..row.len()).find(|&column| names_words(&row[column]) && holds_words(column));
        if let Some(column) = named.filter(|&at| is_header && fits && !row[at + 1..].contains(&row[at])) {
            return Some(Place { column, first_row: at + 1 });
        }
    }
    None
}

/// The place of the words: in the `given` column, else the named one, else the only one that can hold them.
pub(super) fn choose(rows: &[Row], given: Option<usize>) -> Result<Place> {
    let named = named_place(rows);
    let column = match (given, named, &word_columns(rows)[..]) {
        (Some(given), ..) if given == 0 || given > width(rows) => {
            let width = width(rows);
            let why = format!("there is no column {given}, as the columns are 1 to {width}");
            return Err(ErrorKind::BadOptions.error(why).remedy(Remedy::Change(Setting::Column)));
        }
        (Some(given), ..) => given - 1,
        (None, Some(named), _) => return Ok(named),
        (None, None, []) => (0..width(rows)).find(|&column| !holds_numbers(rows, column)).unwrap_or(0),
        (None, None, &[only]) => only,
        (None, None, &[first, second, ..]) => {
            let example = rows.last().map(|row| row.join(" ")).unwrap_or_default();
            return Err(ambiguous(format_args!("columns {} and {} both hold words", first + 1, second + 1), &example));
        }
    };
    Ok(Place { column, first_row: named.map_or_else(|| first_row(rows, column), |named| named.first_row) })
}

/// A long title may hide this from all the rows of a short table, and a note below from its body.
pub(super) fn holds_numbers(rows: &[Row], column: usize) -> bool {
    [rows, body(rows)].into_iter().any(|rows| most(rows, |row| is_number(cell(row, column))))
}

pub(super) fn numeric_columns(rows: &[Row]) -> Vec<usize> {
    let body = body(rows);
    (0..width(body)).filter(|&column| most(body, |row| is_number(cell(row, column)))).collect()
}

/// Skips the rows at the top that lack what the body's rows share: their numbers, their capitals or their columns.
pub(super) fn first_row(rows: &[Row], column: usize) -> usize {
    let body = body(rows);
    let numeric = numeric_columns(rows);
    let is_upper = |row: &Row| !cell(row, column).contains(char::is_lowercase);
    let all_upper = body.iter().all(is_upper);
    let all_wide = body.iter().all(|row| row.iter().filter(|cell| !cell.is_empty()).count() > 1);
    let is_heading = |row: &Row| {
        numeric.iter().any(|&column| is_label(cell(row, column)))
            || (all_upper && !is_upper(row))
            || (all_wide && row.iter().filter(|cell| !cell.is_empty()).count() == 1 && !is_word(cell(row, column)))
            || (row.len() > 1 && !is_word(cell(row, column)) && cell(row, column).ends_with(':'))
    };
    let names_columns = |row: &Row| {
        row.iter().enumerate().any(|(at, cell)| at != column && names_something_else(cell)) && row.len() <= width(body)
    };
    let titles = rows.iter().take(HEADING_LINES.min(rows.len() - body.len())).take_while(|row| is_heading(row)).count();
    let under_title =
        rows.iter().take(2).rposition(|row| !numeric.is_empty() && is_heading(row)).map_or(0, |at| at + 1);
    let start = titles.max(under_title.min(rows.len() - body.len()));
    start + usize::from(start + 1 < rows.len() && names_columns(&rows[start]))
}
