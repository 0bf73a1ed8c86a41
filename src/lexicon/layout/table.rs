//! Lists with something beside each word: CSV and its kin, and rows whose cells only spaces separate.

use std::collections::HashSet;

use super::columns::{self, Place, Row, body, cell, word_columns};
use super::{Entry, ambiguous, is_number, is_word, lines, most, unquoted};
use crate::lexicon::ListOptions;
use crate::text::{content, is_blank, is_ruling};
use crate::{ErrorKind, Result};

const SAMPLE_ROWS: usize = 600;

/// Returns the words' column, counted from 0.
pub(super) fn read(
    text: &str,
    sample: &[&str],
    options: &ListOptions,
    mut take: impl FnMut(Entry<'_>),
) -> Result<usize> {
    let (text, total) = split_off_total(text);
    total.into_iter().for_each(|total| take(Entry::Heading(total)));
    match delimiter(text, sample) {
        Some((delimiter, rows)) => {
            let place = columns::choose(&rows, options.column)?;
            read_delimited(text, delimiter, place, take)?;
            Ok(place.column)
        }
        None => read_spaced(text, sample, options, take),
    }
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

/// `AA rough lava`: a word in capitals before its definition, as Scrabble lists have them.
pub(super) fn starts_with_headword(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(word, rest)| {
        word.len() > 1 && word.chars().all(char::is_uppercase) && rest.contains(char::is_lowercase)
    })
}

/// The delimiter that sets the words apart, with the first rows as it splits them.
fn delimiter(text: &str, sample: &[&str]) -> Option<(u8, Vec<Row>)> {
    let is_glossary = most(sample, |line| starts_with_headword(line));
    [b'\t', b';', b'|', b','].into_iter().filter(|&delimiter| delimiter == b'\t' || !is_glossary).find_map(
        |delimiter| {
            let holding = sample.iter().filter(|line| line.as_bytes().contains(&delimiter)).count();
            if holding * 5 < sample.len() {
                return None;
            }
            let records = records(text, delimiter).into_records().map_while(Result::ok).filter(has_content);
            let rows: Vec<Row> =
                records.take(SAMPLE_ROWS).map(|record| record.iter().map(tidy).map(String::from).collect()).collect();
            // In `cold chilly, icy` the comma belongs to a definition.
            let starts_with_prose = delimiter != b'\t' && most(&rows, |row| cell(row, 0).contains(' '));
            // A quote that is never closed swallows the rows after it. Reading the table will say where.
            let is_swallowed = rows.last().is_some_and(|row| row.iter().any(|cell| cell.contains('\n')));
            let sets_words_apart = (is_swallowed || !word_columns(&rows).is_empty()) && !starts_with_prose;
            (sets_words_apart || columns::named_place(&rows).is_some()).then_some((delimiter, rows))
        },
    )
}

/// Only commas and semicolons come with quoting; between tabs a stray quote would swallow the rows after it.
fn records(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).quoting(b",;".contains(&delimiter)).has_headers(false).flexible(true);
    builder.comment(Some(b'#')).from_reader(text.as_bytes())
}

fn has_content(record: &csv::StringRecord) -> bool {
    content(record.as_slice()).is_some_and(|joined| joined != "sep=" && !is_ruling(joined))
}

fn tidy(cell: &str) -> &str {
    unquoted(cell.trim_matches(is_blank))
}

fn read_delimited(text: &str, delimiter: u8, place: Place, mut take: impl FnMut(Entry<'_>)) -> Result<()> {
    let (mut reader, mut record, mut rows) = (records(text, delimiter), csv::StringRecord::new(), 0);
    while reader.read_record(&mut record).map_err(|error| ErrorKind::BadList.error(error))? {
        if !has_content(&record) {
            continue;
        }
        let start = record.position().map_or(0, csv::Position::byte) as usize;
        let source = text.get(start..reader.position().byte() as usize).unwrap_or_default();
        if record.as_slice().contains('\n') && source.matches('"').count() % 2 == 1 {
            let line = record.position().map_or(0, csv::Position::line);
            return Err(ErrorKind::BadList.error(format_args!("the quote on line {line} is never closed")));
        }
        rows += 1;
        take(match record.get(place.column).map(tidy) {
            _ if rows <= place.first_row => Entry::Heading(source.trim()),
            Some(word) if !word.is_empty() => Entry::Word(word),
            _ => Entry::Word(source.trim()),
        });
    }
    Ok(())
}

fn spaced_cells(line: &str) -> impl Iterator<Item = &str> {
    let cells = line.split(|c: char| c.is_whitespace() || matches!(c, ':' | '=')).filter(|cell| !cell.is_empty());
    cells.map(|cell| {
        let cell = cell.trim_end_matches([',', ';']);
        // `12.word` and `12)word`
        let numbered = cell.split_once(['.', ')']).filter(|(number, word)| is_number(number) && is_word(word));
        unquoted(numbered.map_or(cell, |(_, word)| word))
    })
}

fn read_spaced(text: &str, sample: &[&str], options: &ListOptions, mut take: impl FnMut(Entry<'_>)) -> Result<usize> {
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
        let first_row = columns::first_row(&rows, leading).max(lines_above_a_gap(text));
        Place { column: leading, first_row }
    } else {
        return Err(ambiguous("its lines hold several words", sample[sample.len() - 1]));
    };
    // Where no words follow the word as a rule, one that does makes a phrase, as in `ice cream 512`.
    let stands_alone = !is_glossary && !most(&rows, |row| is_word(cell(row, place.column + 1)));
    for (row, line) in lines(text).enumerate() {
        let mut cells = spaced_cells(line).skip(place.column);
        take(match (cells.next(), cells.next()) {
            _ if row < place.first_row => Entry::Heading(line),
            (Some(word), next) if !(stands_alone && next.is_some_and(is_word)) => Entry::Word(word),
            _ => Entry::Word(line),
        });
    }
    Ok(place.column)
}

/// Whether what follows the word in `column` explains it, rather than being more words or running prose.
fn has_definitions(sample: &[&str], rows: &[Row], column: usize) -> bool {
    let is_marked =
        |line: &&str| starts_with_headword(line) || line.contains([':', '=', '–', '—']) || line.contains(" - ");
    let rows = body(rows);
    let repeats = |cells: Vec<&String>| 10 * cells.iter().collect::<HashSet<_>>().len() < 9 * cells.len();
    let heads_repeat = repeats(rows.iter().filter_map(|row| row.get(column)).collect());
    let tails_repeat = repeats(rows.iter().flat_map(|row| row.iter().skip(column + 1)).collect());
    let is_set_off = |row: &Row| !is_word(cell(row, column + 1));
    most(sample, is_marked) || most(rows, is_set_off) || (tails_repeat && !heads_repeat)
}

/// A title that looks like the rows below it still shows in the one empty line that follows it.
fn lines_above_a_gap(text: &str) -> usize {
    const LONGEST_TITLE: usize = 3;
    let start: Vec<&str> = text.trim().lines().take(SAMPLE_ROWS).collect();
    let Some(last_gap) = start.iter().rposition(|line| line.trim_matches(is_blank).is_empty()) else { return 0 };
    let count = |lines: &[&str]| lines.iter().copied().filter_map(content).count();
    let above = count(&start[..last_gap]);
    if above <= LONGEST_TITLE && count(&start[last_gap..]) > 2 * above { above } else { 0 }
}
