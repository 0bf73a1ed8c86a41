//! What parts the cells of a table.

use std::cmp::Reverse;

use super::columns::{Row, body, cell, named_place, word_columns};
use super::list::{List, SAMPLE_LINES, bare, most, starts_with_headword};
use crate::text::quoted;
use crate::text::table::{cells, rows};
use crate::{ErrorKind, Remedy, Result, Setting};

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

/// The delimiter that sets the words apart, with the first rows as it splits them.
pub(super) fn choose(list: &List<'_>, text: &str) -> Result<Option<(String, Vec<Row>)>> {
    if let Some(given) = list.options.delimiter {
        if given.is_alphabetic() || matches!(given, '"' | '\n' | '\r') {
            let why = format!("{} cannot part cells, as only a mark can", quoted(&given.to_string()));
            return Err(ErrorKind::BadOptions.error(why).remedy(Remedy::Change(Setting::Delimiter)));
        }
        return Ok(Some((given.into(), first_rows(text, &given.to_string()))));
    }
    let is_glossary = most(&list.sample, |line| starts_with_headword(line));
    let mut candidates = Vec::new();
    for &delimiter in if is_glossary { &["\t"][..] } else { &["\t", ";", "|", ",", "  "] } {
        if list.sample.iter().any(|line| line.contains(delimiter)) && (delimiter != "  " || list.takes_phrases) {
            let rows = first_rows(text, delimiter);
            candidates.extend(fit(delimiter, &rows).map(|fit| (Reverse(fit), delimiter, rows)));
        }
    }
    candidates.sort_by(|a, b| a.0.cmp(&b.0));
    if let [(best, first, _), (next, second, _), ..] = &candidates[..]
        && best == next
        && *first != "\t"
    {
        let why = format!("both {} and {} split its rows into cells", quoted(first), quoted(second));
        return Err(ErrorKind::AmbiguousList.error(why).remedy(Remedy::Give(Setting::Delimiter)));
    }
    Ok(candidates.into_iter().next().map(|(_, delimiter, rows)| (delimiter.into(), rows)))
}

/// They stop at a stray quote. Reading the table will say where it is.
fn first_rows(text: &str, delimiter: &str) -> Vec<Row> {
    let split = |(_, row)| cells(row, delimiter).iter().map(|cell| bare(&cell.text).to_owned()).collect();
    rows(text, &[delimiter]).map_while(Result::ok).take(SAMPLE_LINES).map(split).collect()
}

fn fit(delimiter: &str, rows: &[Row]) -> Option<Fit> {
    let rows_split = rows.iter().filter(|row| row.len() > 1).count();
    let columns = word_columns(rows);
    let header = named_place(rows).map(|place| &rows[place.first_row - 1]);
    // In `cold chilly, icy` the comma belongs to a definition.
    let starts_with_prose = !delimiter.starts_with(['\t', ' ']) && most(rows, |row| cell(row, 0).contains(' '));
    let sets_words_apart = header.is_some() || rows.is_empty() || (!columns.is_empty() && !starts_with_prose);
    let usual_width = body(rows).last().map_or(0, Vec::len);
    (sets_words_apart && 5 * rows_split >= rows.len()).then(|| Fit {
        splits_header: header.is_some_and(|header| header.len() > 1),
        starts_rows_with_words: columns.first() == Some(&0),
        rows_split,
        rows_alike: rows.iter().filter(|row| row.len() == usual_width).count(),
    })
}
