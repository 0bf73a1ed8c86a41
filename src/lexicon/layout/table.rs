//! Lists with something beside each word: CSV and its kin, and rows whose cells only spaces separate.

use std::collections::HashSet;

use super::columns::{self, Place, Row, body, cell};
use super::delimiter;
use super::list::{
    Entry, List, Take, ambiguous, bare, is_number, is_separator, is_word, lines, most, starts_with_headword,
    without_comment,
};
use super::rows::Rows;
use crate::Result;
use crate::text::{content, table};

/// Fits if a delimiter sets the words apart, or if most lines have something beside the word.
pub(super) fn fits(list: &List<'_>) -> bool {
    let sample = &list.sample;
    let percent = |test: fn(&str) -> bool| sample.iter().skip(1).filter(|line| test(line)).count() * 100 / sample.len();
    let has_columns = |line: &str| without_comment(line).contains(|c| is_separator(c) || c == ':');
    let is_glossed = |line: &str| without_comment(line).contains(['\t', ',']) || starts_with_headword(line);
    // The lines of a quoted cell say nothing of the rows.
    let has_long_cells = || {
        let table = delimiter::choose(list, list.text);
        matches!(table, Ok(Some((_, rows))) if rows.iter().flatten().any(|cell| cell.contains('\n')))
    };
    !sample.is_empty()
        && (percent(has_columns) >= 50
            || percent(is_glossed) >= 20
            || sample.iter().all(|line| has_columns(line))
            || has_long_cells())
}

/// Returns the words' column, counted from 0.
pub(super) fn read(list: &List<'_>, take: Take<'_>) -> Result<usize> {
    let (text, total) = split_off_total(list.text);
    if let Some(total) = total {
        take(Entry::Heading(total));
    }
    let Some((delimiter, sample)) = delimiter::choose(list, text)? else { return read_spaced(list, text, take) };
    let mut found = table::rows(text, &[&delimiter]).collect::<Result<Vec<_>>>()?.into_iter();
    let place = columns::choose(&sample, list.options.column)?;
    let mut rows = Rows::new(list, text, &sample, place);
    found.try_for_each(|(_, row)| {
        let cells = table::cells(row, &delimiter);
        let cell = |column: usize| cells.get(column).map(|cell| bare(&cell.text));
        rows.add(row.trim(), cell(place.column).filter(|entry| !entry.is_empty()), cell, take)
    })?;
    Ok(place.column)
}

/// A spreadsheet may end in a row of totals. "total" is a word too, so it takes a capital that the row above lacks.
fn split_off_total(text: &str) -> (&str, Option<&str>) {
    fn first_word(line: &str) -> &str {
        line.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or_default()
    }
    let mut from_the_end = text.rsplit('\n').filter(|line| content(line).is_some());
    let (Some(last), Some(above)) = (from_the_end.next(), from_the_end.next()) else { return (text, None) };
    let is_total = ["Total", "Totals", "TOTAL", "Sum"].contains(&first_word(last))
        && first_word(above).starts_with(char::is_lowercase)
        && last.contains(|c: char| c.is_ascii_digit());
    text.rfind(last).filter(|_| is_total).map_or((text, None), |start| (&text[..start], Some(last)))
}

fn spaced_cells(line: &str) -> impl Iterator<Item = &str> {
    let cells = line.split(|c: char| c.is_whitespace() || matches!(c, ':' | '=')).filter(|cell| !cell.is_empty());
    cells.map(|cell| {
        let cell = cell.trim_end_matches([',', ';']);
        // `12.word` and `12)word`
        let numbered = cell.split_once(['.', ')']).filter(|(number, word)| is_number(number) && is_word(word));
        bare(numbered.map_or(cell, |(_, word)| word))
    })
}

fn read_spaced(list: &List<'_>, text: &str, take: Take<'_>) -> Result<usize> {
    let List { sample, options, .. } = list;
    let rows: Vec<Row> = sample.iter().map(|line| spaced_cells(line).take(100).map(String::from).collect()).collect();
    let leading = (0..100).find(|&column| most(&rows, |row| is_word(cell(row, column)))).unwrap_or(0);
    let runs_on =
        |row: &Row| row.iter().skip(leading + 1).any(|cell| cell.contains(char::is_alphabetic) && !is_number(cell));
    let is_glossary = most(&rows, runs_on) || sample.iter().any(|line| starts_with_headword(line));
    let place = if options.column.is_some() || !is_glossary {
        columns::choose(&rows, options.column)?
    } else if let Some(named) = columns::named_place(&rows) {
        named
    } else if options.layout.is_some() || has_definitions(sample, &rows, leading) {
        Place { column: leading, first_row: columns::first_row(&rows, leading) }
    } else {
        return Err(ambiguous("its lines hold several words", sample[sample.len() - 1]));
    };
    // Where no words follow the word as a rule, one that does makes a phrase, as in `ice cream 512`.
    let stands_alone = !is_glossary && !most(&rows, |row| is_word(cell(row, place.column + 1)));
    let mut rows = Rows::new(list, text, &rows, place);
    rows.counts.take_if(|_| is_glossary);
    for line in lines(text) {
        let mut cells = spaced_cells(line).skip(place.column);
        let entry = cells.next().filter(|_| !(stands_alone && cells.next().is_some_and(is_word)));
        rows.add(line, entry, |column| spaced_cells(line).nth(column), take)?;
    }
    Ok(place.column)
}

/// Whether what follows the word in `column` explains it, rather than being more words or running prose.
fn has_definitions(sample: &[&str], rows: &[Row], column: usize) -> bool {
    let is_marked =
        |line: &&str| starts_with_headword(line) || line.contains([':', '=', '–', '—']) || line.contains(" - ");
    // `cold: 1, cord: 2` is more words, each with its number.
    let is_pair = |pair: &[String]| matches!(pair, [word, number] if is_word(word) && is_number(number));
    let has_pairs = |row: &Row| row.len() > 2 && row.chunks(2).all(is_pair);
    if rows.first().is_some_and(has_pairs) && sample[0].matches([':', '=']).count() > 1 {
        return false;
    }
    let rows = body(rows);
    let repeats = |cells: Vec<&String>| 10 * cells.iter().collect::<HashSet<_>>().len() < 9 * cells.len();
    let heads_repeat = repeats(rows.iter().filter_map(|row| row.get(column)).collect());
    let tails_repeat = repeats(rows.iter().flat_map(|row| row.iter().skip(column + 1)).collect());
    let is_set_off = |row: &Row| !is_word(cell(row, column + 1));
    most(sample, is_marked) || most(rows, is_set_off) || (tails_repeat && !heads_repeat)
}
