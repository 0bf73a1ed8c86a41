//! Pairs of words, as people write them.

use std::borrow::Cow;

use serde_json::Value;

use crate::text::outline::{is_label, is_number, is_numbered_heading};
use crate::text::table::{Column, Header, cells};
use crate::text::typed::parts;
use crate::text::{TextReader, is_ruling, opens_as_json, parse_json, quoted};
use crate::{ErrorKind, Result};

/// What stands above the pairs of a file: a header such as `id,from,to,level`, and perhaps a title above that.
#[derive(Clone, Default)]
pub(crate) struct Top {
    /// With the number of its line, and its text.
    header: Option<(Header, usize, String)>,
    lines_seen: usize,
    /// A first line that looks like a title, but has no header under it so far.
    pub title_line: Option<usize>,
}

impl Top {
    const MOST_LINES: usize = 4;

    pub fn is_known(&self) -> bool {
        self.lines_seen == Self::MOST_LINES
    }

    /// Takes each of a file's first lines, until it [is known](Self::is_known).
    pub fn see(&mut self, number: usize, line: &str) {
        if self.is_known() || is_ruling(line) {
            return;
        }
        self.lines_seen += 1;
        let header = Header::read(line, [Column::From, Column::To], &["\t", ",", ";", "|", " "]);
        // Two words of one length with only a space between them are a puzzle, even `from goal`.
        let is_a_puzzle =
            |header: &Header| header.delimiter == " " && parse(line).is_ok_and(|[from, to]| from.len() == to.len());
        if let Some(header) = header.filter(|header| !opens_as_json(line) && !is_a_puzzle(header)) {
            *self =
                Self { header: Some((header, number, line.into())), lines_seen: Self::MOST_LINES, title_line: None };
        } else if may_be_title(line) {
            self.title_line = self.title_line.or((self.lines_seen == 1 && parse(line).is_ok()).then_some(number));
        } else if parse(line).is_ok() {
            self.lines_seen = Self::MOST_LINES;
        }
    }

    /// Whether a line that is just two words is that pair.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.header.is_none()
    }

    /// The pair on a line, or nothing if the line is a title, the header or a ruling.
    pub fn pair<'l>(&self, number: usize, line: &'l str) -> Option<Result<[&'l str; 2]>> {
        match &self.header {
            _ if is_ruling(line) => None,
            Some((_, place, text)) if number <= *place || text == line => None,
            Some((header, ..)) if line.contains(header.delimiter) => Some(under(header, line)),
            Some((header, ..)) if header.places[0] > header.places[1] => Some(parse(line).map(|[to, from]| [from, to])),
            _ => Some(parse(line)),
        }
    }
}

fn under<'l>(&Header { delimiter, width, places }: &Header, row: &'l str) -> Result<[&'l str; 2]> {
    let cells = cells(row, delimiter);
    // Spreadsheets and editors drop the empty cells at the end of a row.
    let is_aligned = cells.len() == width || (cells.len() < width && delimiter != " ");
    let word_in = |column: usize| {
        let Cow::Borrowed(cell) = cells.get(column)?.text else { return None };
        let mut words = parts(cell);
        words.next().filter(|word| is_aligned && !is_number(word) && words.next().is_none())
    };
    TextReader::check_line(row)?;
    let [Some(from), Some(to)] = places.map(word_in) else {
        let [from, to] = places.map(|column| column + 1);
        let why = format!("does not have one word in column {from} and one in column {to} of {width}");
        return Err(ErrorKind::BadPair.error(format_args!("{} {why}, as the header does", quoted(row))));
    };
    Ok([from, to])
}

/// The two words of a line. Numbers around them, such as the puzzle's own and its par, are left out.
pub(crate) fn parse(line: &str) -> Result<[&str; 2]> {
    TextReader::check_line(line)?;
    let bad = |why: &str| ErrorKind::BadPair.error(format_args!("{} {why}", quoted(line)));
    if opens_as_json(line) {
        let is_flat = |items: &Vec<Value>| items.iter().all(|item| item.is_string() || item.is_number());
        if !parse_json(line, ErrorKind::BadPair)?.iter().all(|value| value.as_array().is_some_and(is_flat)) {
            return Err(bad(r#"is not a pair; write ["cold", "warm"] or {"from": "cold", "to": "warm"}"#));
        }
    }
    if line.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(bad("is not text"));
    }
    let mut parts = parts(line).skip_while(|part| is_number(part));
    match (parts.next(), parts.next()) {
        (Some(from), Some(to)) if !is_number(to) && parts.all(is_number) => Ok([from, to]),
        (Some(_), Some(to)) if !is_number(to) => Err(bad("is more than two words; write a pair such as: cold warm")),
        _ => Err(bad("is not two words; write a pair such as: cold warm")),
    }
}

/// `Weekly puzzles` is two words, but more likely a title than a puzzle.
fn may_be_title(line: &str) -> bool {
    let is_lopsided = |[from, to]: [&str; 2]| {
        let is_capitalized = from.starts_with(char::is_uppercase) && from.contains(char::is_lowercase);
        is_capitalized && (from.chars().count() != to.chars().count() || !to.starts_with(char::is_uppercase))
    };
    is_label(line)
        || is_numbered_heading(line)
        || (line.starts_with(char::is_uppercase) && parse(line).is_ok_and(is_lopsided))
}

/// The pairs of a JSON value as lines. What is no pair stays JSON, for [`parse`] to complain of.
pub(crate) fn in_json(value: &Value) -> Vec<String> {
    let is_one_word = |item: &Value| item.as_str().is_some_and(|text| parse(text).is_err());
    let lines = match value {
        Value::String(line) => Some(vec![line.replace(['\n', '\r'], " ")]),
        Value::Array(items) if !items.iter().any(is_one_word) => Some(items.iter().flat_map(in_json).collect()),
        Value::Object(members) => {
            let texts: Vec<(&String, &Value)> = members.iter().filter(|(_, member)| member.is_string()).collect();
            let named = |column| texts.iter().position(|(name, _)| Column::named(name) == Some(column));
            let arrays: Vec<&Value> = members.values().filter(|member| member.is_array()).collect();
            let pair =
                |from: usize, to: usize| vec![Value::from_iter([from, to].map(|at| texts[at].1.clone())).to_string()];
            match (named(Column::From), named(Column::To), members.get("puzzles")) {
                (Some(from), Some(to), _) => Some(pair(from, to)),
                (_, _, Some(puzzles @ Value::Array(_))) => Some(in_json(puzzles)),
                (Some(1), None, _) | (None, Some(0), _) if texts.len() == 2 => Some(pair(1, 0)),
                _ if texts.len() == 2 => Some(pair(0, 1)),
                _ => (arrays.len() == 1).then(|| in_json(arrays[0])),
            }
        }
        _ => None,
    };
    lines.unwrap_or_else(|| vec![value.to_string()])
}
