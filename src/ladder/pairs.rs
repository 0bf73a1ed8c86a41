//! Pairs of words, as people write them.

use serde_json::Value;

use crate::text::typed::{is_number, parts};
use crate::text::{TextReader, opens_as_json, parse_json, quoted};
use crate::{ErrorKind, Remedy, Result, Setting};

/// What the two ends are called, in lower case and without "word".
const START_NAMES: [&str; 10] = ["from", "start", "source", "begin", "first", "origin", "src", "initial", "s", "1"];
const GOAL_NAMES: [&str; 12] =
    ["to", "end", "goal", "target", "last", "finish", "destination", "dest", "final", "e", "t", "2"];

/// The two words of a line. Numbers after them, such as a par, are left out.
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
    let mut parts = parts(line);
    match (parts.next(), parts.next()) {
        (Some(from), Some(to)) if !is_number(from) && !is_number(to) && parts.all(is_number) => Ok([from, to]),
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
