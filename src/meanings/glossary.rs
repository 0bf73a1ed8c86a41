//! The user's own meanings, and the forms in which people write them down.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;

use super::is_gap;
use crate::text::{content, is_blank, is_invisible, is_ruling, quoted};
use crate::{Error, ErrorKind, Result};

/// What may part a word from its meaning.
const SEPARATORS: [&str; 8] = ["\t", ":", ",", ";", "|", " - ", " – ", " — "];
/// What a table's header may call the two columns.
const WORD_TITLES: [&str; 6] = ["word", "term", "answer", "entry", "vocabulary", "spelling"];
const MEANING_TITLES: [&str; 9] = [
    "meaning",
    "definition",
    "what it mean",
    "what does it mean",
    "explanation",
    "clue",
    "hint",
    "description",
    "text",
];
/// What a table may have between a word and its meaning.
const PARTS_OF_SPEECH: [&str; 8] = ["noun", "verb", "adjective", "adverb", "n", "v", "adj", "adv"];

/// Your own meanings of words, which come before the built-in ones. A word may have several.
///
/// Collect one from pairs, or parse the text of a file. In JSON it is such a text, or an object.
///
/// ```
/// use wordpath::Glossary;
///
/// let typed: Glossary = "cat: our Tom\nDOG our Rex".parse()?;
/// assert_eq!(typed, Glossary::from_iter([("cat", "our Tom"), ("DOG", "our Rex")]));
/// # Ok::<(), wordpath::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Glossary(Vec<(String, String)>);

impl Glossary {
    /// Whether it has no meanings.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(word, text)| (word.as_str(), text.as_str()))
    }
}

impl<Word: AsRef<str>, Text: AsRef<str>> FromIterator<(Word, Text)> for Glossary {
    /// A word whose meaning is blank is left out.
    fn from_iter<Pairs: IntoIterator<Item = (Word, Text)>>(pairs: Pairs) -> Self {
        let tidy = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").trim_matches(is_blank).to_owned();
        let pairs = pairs.into_iter().map(|(word, text)| (tidy(word.as_ref()), tidy(text.as_ref())));
        Self(pairs.filter(|(_, text)| !text.is_empty()).collect())
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "meanings are the text of a file, or an object that has a text for each word")]
enum Written {
    File(String),
    ByWord(BTreeMap<String, String>),
}

impl TryFrom<Written> for Glossary {
    type Error = Error;

    fn try_from(written: Written) -> Result<Self> {
        match written {
            Written::File(text) => text.parse(),
            Written::ByWord(texts) => Ok(texts.into_iter().collect()),
        }
    }
}

impl FromStr for Glossary {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const LONGEST_TITLE: usize = 5;
        let rows = rows(text);
        let header = rows.iter().take(LONGEST_TITLE).enumerate().find_map(|(at, row)| Some((at, Header::of(&row.1)?)));
        let table = Table::of(&rows).filter(|_| header.is_none());
        let mut pairs = Vec::new();
        for (at, (number, row)) in rows.iter().enumerate() {
            let pair = match (&header, &table) {
                (Some((place, _)), _) if at == *place => continue,
                (Some((place, header)), _) if at > *place => header.read(row),
                (_, Some(table)) if at == 0 && table.has_titles => continue,
                (_, Some(table)) => Some(table.read(row)),
                _ => read_line(row),
            };
            let is_title = header.as_ref().is_some_and(|(place, _)| at < *place);
            match pair.and_then(|(head, text)| Some((word_in(&head)?, text))) {
                Some(pair) => pairs.push(pair),
                None if is_title => {}
                None => return Err(unreadable(*number, row)),
            }
        }
        Ok(pairs.into_iter().collect())
    }
}

fn unreadable(number: usize, row: &str) -> Error {
    ErrorKind::BadList.error(format_args!(
        "line {number}, {}, is not a word and its meaning; write it like \"cat: a pet\", or start it with # to skip it",
        quoted(row)
    ))
}

/// The lines that hold something, with their numbers. A spreadsheet's quoted cell may take up several.
fn rows(text: &str) -> Vec<(usize, String)> {
    let lines: Vec<&str> = text.lines().collect();
    let has_odd_quotes = |line: &&str| line.matches('"').count() % 2 == 1;
    let opens_a_cell = |line: &str| ["\t\"", ",\"", ";\""].iter().any(|start| line.contains(start));
    let closes_a_cell = |line: &str| line.ends_with('"') || ["\"\t", "\",", "\";"].iter().any(|end| line.contains(end));
    let mut rows = Vec::new();
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        let mut count = 1;
        if content(line).is_some_and(|line| !is_ruling(line)) {
            if has_odd_quotes(line) && opens_a_cell(line) {
                let next = lines[at + 1..].iter().position(has_odd_quotes);
                count += next.filter(|next| closes_a_cell(lines[at + 1 + next])).map_or(0, |next| next + 1);
            }
            let row = lines[at..at + count].join(" ");
            rows.push((at + 1, row.trim_matches(|c| c != '\t' && (c == '|' || is_blank(c))).to_owned()));
        }
        at += count;
    }
    rows
}

/// A row that names the columns of a table.
struct Header {
    separator: &'static str,
    word: usize,
    meaning: usize,
    columns: usize,
}

impl Header {
    fn of(row: &str) -> Option<Self> {
        SEPARATORS.into_iter().find_map(|separator| {
            let titles: Vec<String> = cells(row, separator).iter().map(Cell::as_title).collect();
            let column = |names: &[&str]| names.iter().find_map(|name| titles.iter().position(|title| title == name));
            let (word, meaning) = (column(&WORD_TITLES)?, column(&MEANING_TITLES)?);
            Some(Self { separator, word, meaning, columns: titles.len() })
        })
    }

    fn read(&self, row: &str) -> Option<(String, String)> {
        let cells = cells(row, self.separator);
        // The last column takes the rest of its row, since people type commas without quoting them.
        let is_last = self.meaning + 1 == self.columns;
        let (word, meaning) = (cells.get(self.word)?, cells.get(self.meaning)?);
        if is_last {
            return Some((word.text.clone(), joined(&cells[self.meaning..], self.separator)));
        }
        // In another column, such commas show as cells too many that start with a space.
        let surplus = cells[self.meaning + 1..].iter().take(cells.len().saturating_sub(self.columns));
        let rest = surplus.take_while(|cell| cell.is_spaced()).map(|cell| format!("{}{}", self.separator, cell.text));
        Some((word.text.clone(), meaning.text.clone() + &rest.collect::<String>()))
    }
}

/// A spreadsheet of three or more columns, which has no [`Header`] that we know.
struct Table {
    separator: &'static str,
    has_titles: bool,
}

impl Table {
    /// Its rows are all as long, and unlike a sentence it has no space after a comma.
    fn of(rows: &[(usize, String)]) -> Option<Self> {
        ["\t", ",", ";"].into_iter().find_map(|separator| {
            let table: Vec<_> = rows.iter().map(|(_, row)| cells(row, separator)).collect();
            let (first, body) = table.split_first().filter(|(first, body)| first.len() > 2 && !body.is_empty())?;
            let fits = |row: &Vec<Cell<'_>>| {
                let starts_with_its_word = read_line(row[0].onwards).is_some_and(|(word, _)| word == row[0].text);
                row.len() == first.len() && starts_with_its_word && !row.iter().any(Cell::is_spaced)
            };
            // Above a column of numbers, such as weeks, only a title is no number.
            let numbers = (1..first.len()).find(|&at| body.iter().all(|row| row.get(at).is_some_and(Cell::is_number)));
            let has_titles = match numbers {
                Some(at) => !first[at].is_number() && first.iter().all(|cell| !cell.text.is_empty()),
                None => WORD_TITLES.contains(&&*first[0].as_title()),
            };
            table.iter().all(fits).then_some(Self { separator, has_titles })
        })
    }

    fn read(&self, row: &str) -> (String, String) {
        let cells = cells(row, self.separator);
        (cells[0].text.clone(), meaning_among(&cells[1..]))
    }
}

/// A line on its own: a word, a tab or else the first separator, and the rest, or else a word in capitals and the rest.
fn read_line(line: &str) -> Option<(String, String)> {
    // A tab at the end counts only if it is all that parts a word from its blank meaning.
    let line = line.trim_start_matches(is_blank);
    let line = Some(line.trim_end()).filter(|line| line.contains(is_gap)).unwrap_or(line);
    let places = SEPARATORS.into_iter().filter_map(|separator| Some((line.find(separator)?, separator)));
    let first = places.min_by_key(|&(place, separator)| (separator != "\t", place));
    let parted = first.map(|(_, separator)| (cells(line, separator), separator));
    let parted = parted.filter(|(cells, _)| cells.len() > 1);

    let is_capitals = |text: &str| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
    let scrabble = line.split_once(char::is_whitespace).filter(|(word, _)| is_capitals(word) && !word.contains(is_gap));
    // A meaning has commas and colons of its own, so a long run of words before one is no headword.
    let is_headword = |head: &str, separator: &str| {
        let words = head.split('(').next().unwrap_or(head).split_whitespace().count();
        match separator {
            // Many words and then just one are a meaning and its word, the wrong way round.
            "\t" => words <= 2 || line.split('\t').skip(1).flat_map(str::split_whitespace).count() != 1,
            _ if scrabble.is_some() => (is_capitals(head) || separator == ":") && words <= 2 && !head.contains('('),
            "," | ";" => words <= 3,
            _ => true,
        }
    };
    match parted {
        Some((cells, separator)) if is_headword(&cells[0].text, separator) => {
            Some((cells[0].text.clone(), joined(&cells[1..], separator)))
        }
        _ => scrabble.map(|(word, text)| (word.into(), text.into())),
    }
}

struct Cell<'r> {
    text: String,
    /// The row from this cell on, as it was written.
    onwards: &'r str,
}

impl Cell<'_> {
    /// In lower case and in the singular.
    fn as_title(&self) -> String {
        self.text.to_lowercase().trim_matches(is_gap).trim_end_matches('s').to_owned()
    }

    fn is_number(&self) -> bool {
        self.text.contains(char::is_numeric) && !self.text.contains(char::is_alphabetic)
    }

    fn is_spaced(&self) -> bool {
        self.onwards.starts_with(' ')
    }
}

/// The cells of a row. Quotes are taken off one only if they enclose all of it, so a meaning may start with a quotation.
fn cells<'r>(row: &'r str, separator: &str) -> Vec<Cell<'r>> {
    let mut cells = Vec::new();
    let mut rest = row;
    loop {
        let enclosed = in_quotes(rest).filter(|(_, after)| after.is_empty() || after.starts_with(separator));
        let (cell, after) = enclosed.unwrap_or_else(|| {
            let (cell, after) = rest.split_at(rest.find(separator).unwrap_or(rest.len()));
            (cell.into(), after)
        });
        cells.push(Cell { text: cell, onwards: rest });
        let Some(next) = after.strip_prefix(separator) else { return cells };
        rest = next;
    }
}

/// What is in the quotes that `text` starts with, and what follows them. A doubled quote stands for one.
fn in_quotes(text: &str) -> Option<(String, &str)> {
    let inside = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inside.find('"')?;
    while inside[end..].starts_with("\"\"") {
        end += 2 + inside[end + 2..].find('"')?;
    }
    Some((inside[..end].replace("\"\"", "\""), inside[end + 1..].trim_start_matches(' ')))
}

/// The meaning in the last cells of a row. Unless they are a spreadsheet's, their separators are its punctuation.
fn joined(cells: &[Cell<'_>], separator: &str) -> String {
    let Cell { text, onwards } = &cells[0];
    if separator != "\t" && onwards.starts_with(text) {
        return onwards.trim_end_matches(separator).into();
    }
    meaning_among(cells)
}

/// The first of a spreadsheet's cells that says more than a number or a part of speech, if any does.
fn meaning_among(cells: &[Cell<'_>]) -> String {
    let mut filled = cells.iter().filter(|cell| !cell.text.trim().is_empty());
    let telling = filled.find(|cell| !cell.is_number() && !PARTS_OF_SPEECH.contains(&&*cell.as_title()));
    // A week's number is no meaning for a word whose own cell is blank.
    let second = cells.first().filter(|cell| !cell.text.trim().is_empty());
    telling.or(second).map(|cell| cell.text.clone()).unwrap_or_default()
}

/// A word or a phrase, without the marking of a list (`1. **cat**`) or a remark (`cat (noun)`).
fn word_in(head: &str) -> Option<String> {
    let head = head.replace(is_invisible, "");
    let unnumbered = head.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let unmarked = unnumbered.strip_prefix(['.', ')']).unwrap_or(&head);
    let word = unmarked.split('(').next()?.trim_matches(|c: char| "*-•\"".contains(c) || is_blank(c));
    let belongs = |c: char| !is_gap(c) || is_blank(c) || "-'’·.".contains(c);
    (word.contains(char::is_alphabetic) && word.chars().all(belongs)).then(|| word.into())
}
