//! Pairs of words, as people write them.

use serde_json::Value;

use crate::text::typed::{is_number, parts};
use crate::text::{TextReader, is_ruling, opens_as_json, parse_json, quoted};
use crate::{ErrorKind, Remedy, Result, Setting};

/// What the two ends are called, in lower case and without "word".
const START_NAMES: [&str; 10] = ["from", "start", "source", "begin", "first", "origin", "src", "initial", "s", "1"];
const GOAL_NAMES: [&str; 12] =
    ["to", "end", "goal", "target", "last", "finish", "destination", "dest", "final", "e", "t", "2"];

/// Where the two ends are in the rows of a table, as its header says.
#[derive(Clone)]
pub(crate) struct Header {
    line: String,
    delimiter: char,
    columns: usize,
    ends: [usize; 2],
}

impl Header {
    /// Reads a line such as `id,from,to,level`. With two columns, or a number, it could be a puzzle, and is not one.
    pub fn read(line: &str) -> Option<Self> {
        let split_by = |delimiter: char| {
            let names: Vec<&str> = cells(line, delimiter).collect();
            let named = |known: &[&str]| names.iter().position(|name| is_among(known, name));
            let ends = [named(&START_NAMES)?, named(&GOAL_NAMES)?];
            let is_table = names.iter().filter(|name| !name.is_empty()).count() > 2;
            (is_table && !names.iter().any(|name| is_number(name))).then(|| Self {
                line: line.into(),
                delimiter,
                columns: names.len(),
                ends,
            })
        };
        ['\t', ',', ';', '|', ' '].into_iter().filter(|_| !opens_as_json(line)).find_map(split_by)
    }

    fn pair<'l>(&self, row: &'l str) -> Result<[&'l str; 2]> {
        let cells: Vec<&str> = cells(row, self.delimiter).collect();
        // Spreadsheets and editors drop the empty cells at the end of a row.
        let is_aligned = cells.len() == self.columns || (cells.len() < self.columns && self.delimiter != ' ');
        let word_in = |column: usize| {
            let mut words = parts(cells.get(column)?);
            words.next().filter(|word| is_aligned && !is_number(word) && words.next().is_none())
        };
        let [Some(from), Some(to)] = self.ends.map(word_in) else {
            let [from, to] = self.ends.map(|column| column + 1);
            let why = format!("does not have one word in column {from} and one in column {to} of {}", self.columns);
            return Err(ErrorKind::BadPair.error(format_args!("{} {why}, as the header does", quoted(row))));
        };
        Ok([from, to])
    }
}

/// The cells of a row, without their quotes. A delimiter between quotes parts nothing.
fn cells(row: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts_cells = move |c: char| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    };
    let cells = row.trim_matches('|').split(parts_cells).filter(move |cell| delimiter != ' ' || !cell.is_empty());
    cells.map(|cell| cell.trim().trim_matches(['"', '*']))
}

/// The pair on a line of a file, or nothing if the line is only the file's `header` or a ruling.
pub(crate) fn in_line<'l>(line: &'l str, header: Option<&Header>) -> Option<Result<[&'l str; 2]>> {
    match header {
        _ if is_ruling(line) => None,
        Some(header) if header.line == line => None,
        Some(header) if line.contains(header.delimiter) => Some(header.pair(line)),
        _ => Some(parse(line)),
    }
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
    if line.contains(|c: char| c.is_control() && !c.is_whitespace() || c == char::REPLACEMENT_CHARACTER) {
        return Err(bad("is not text").remedy(Remedy::Change(Setting::Encoding)));
    }
    let mut parts = parts(line).skip_while(|part| is_number(part));
    match (parts.next(), parts.next()) {
        (Some(from), Some(to)) if !is_number(to) && parts.all(is_number) => Ok([from, to]),
        (Some(_), Some(to)) if !is_number(to) => Err(bad("is more than two words; write a pair such as: cold warm")),
        _ => Err(bad("is not two words; write a pair such as: cold warm")),
    }
}

fn is_among(names: &[&str], name: &str) -> bool {
    names.contains(&name.to_lowercase().replace("word", "").trim_matches(['_', '-', ' ']))
}

/// Whether the first line of a file is more likely a header or a title than a puzzle.
pub(crate) fn may_be_heading(line: &str) -> bool {
    let mut parts = parts(line);
    let (Some(from), Some(to)) = (parts.next(), parts.next()) else { return false };
    let is_capitalized = from.starts_with(char::is_uppercase) && from.contains(char::is_lowercase);
    let is_lopsided = from.chars().count() != to.chars().count() || !to.starts_with(char::is_uppercase);
    !opens_as_json(line)
        && !line.starts_with(|c: char| c.is_ascii_digit())
        && ((is_among(&START_NAMES, from) && is_among(&GOAL_NAMES, to)) || (is_capitalized && is_lopsided))
}

/// The pairs of a JSON value as lines. What is no pair stays JSON, for [`parse`] to complain of.
pub(crate) fn in_json(value: &Value) -> Vec<String> {
    let is_one_word = |item: &Value| item.as_str().is_some_and(|text| parse(text).is_err());
    let lines = match value {
        Value::String(line) => Some(vec![line.replace(['\n', '\r'], " ")]),
        Value::Array(items) if !items.iter().any(is_one_word) => Some(items.iter().flat_map(in_json).collect()),
        Value::Object(members) => {
            let texts: Vec<(&String, &Value)> = members.iter().filter(|(_, member)| member.is_string()).collect();
            let named = |names: &[&str]| texts.iter().position(|(name, _)| is_among(names, name));
            let arrays: Vec<&Value> = members.values().filter(|member| member.is_array()).collect();
            let pair =
                |from: usize, to: usize| vec![Value::from_iter([from, to].map(|at| texts[at].1.clone())).to_string()];
            match (named(&START_NAMES), named(&GOAL_NAMES), members.get("puzzles")) {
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
