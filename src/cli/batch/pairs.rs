//! A pair of words, as people write one on a line.

use serde_json::Value;
use wordpath::ErrorKind;
use wordpath::internal::text::{is_blank, opens_as_json, parse_json, quoted};

use super::check_length;
use crate::failure::{Failure, Result};

const END_NAMES: [[&str; 2]; 7] = [
    ["from", "to"],
    ["start", "end"],
    ["start", "goal"],
    ["start", "target"],
    ["source", "target"],
    ["begin", "end"],
    ["word1", "word2"],
];

pub fn parse(line: &str) -> Result<[&str; 2]> {
    check_length(line)?;
    let bad = |why: &str| Err(Failure::new("bad_pair", format_args!("{} {why}", quoted(line))));
    if opens_as_json(line) {
        let values = parse_json(line, ErrorKind::BadText).map_err(|error| Failure::new("bad_pair", error))?;
        if !values.iter().all(|value| value.as_array().is_some_and(|words| words.iter().all(Value::is_string))) {
            return bad(r#"is not a pair; write ["cold", "warm"] or {"from": "cold", "to": "warm"}"#);
        }
    }
    let parts = line.split(|c| is_blank(c) && c != '\u{AD}' || matches!(c, ',' | ';' | '|' | '"' | '[' | ']'));
    let mut words = parts.filter(|part| !["", "->", "→"].contains(part));
    match (words.next(), words.next(), words.count()) {
        _ if line.contains(|c: char| c.is_control() && !c.is_whitespace() || c == char::REPLACEMENT_CHARACTER) => {
            bad("is not text; check the file and --encoding")
        }
        (Some(from), Some(to), 0) => Ok([from, to]),
        (_, None, _) => bad("is not two words; write a pair such as: cold warm"),
        _ => bad("is more than two words; write a pair such as: cold warm"),
    }
}

/// Whether a pair is more likely the names of two columns.
pub fn is_header([from, to]: [&str; 2]) -> bool {
    END_NAMES.iter().any(|names| names[0].eq_ignore_ascii_case(from) && names[1].eq_ignore_ascii_case(to))
}

/// The pairs of a JSON value as lines. What is no pair stays JSON, for [`parse`] to complain of.
pub fn in_json(value: &Value) -> Vec<String> {
    let ends = END_NAMES.iter().find_map(|[from, to]| Some([value.get(from)?, value.get(to)?]));
    let is_one_word = |item: &Value| item.as_str().is_some_and(|text| parse(text).is_err());
    match (value, ends) {
        (_, Some(ends)) => vec![Value::from_iter(ends.map(Value::clone)).to_string()],
        (Value::String(line), _) => vec![line.replace(['\n', '\r'], " ")],
        (Value::Array(items), _) if !items.iter().any(is_one_word) => items.iter().flat_map(in_json).collect(),
        (Value::Object(object), _) if object.len() == 1 && object.values().all(Value::is_array) => {
            object.values().flat_map(in_json).collect()
        }
        _ => vec![value.to_string()],
    }
}
