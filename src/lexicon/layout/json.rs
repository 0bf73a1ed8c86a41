//! Lists in JSON: arrays of words or of records, and objects that have words as keys or wrap such a list.

use serde_json::{Map, Value};

use super::columns::{self, Row, cell};
use super::{Entry, is_word, most};
use crate::text::{is_blank, parse_json, quoted};
use crate::{ErrorKind, Result};

type Take<'a> = &'a mut dyn FnMut(Entry<'_>);

fn without_preamble(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_blank);
        match text.strip_prefix('#') {
            Some(comment) => text = comment.split_once('\n').map_or("", |(_, rest)| rest),
            None => return text,
        }
    }
}

/// Whether `text` opens as JSON does, and not as a title in brackets.
pub(super) fn starts(text: &str) -> bool {
    let mut marks = without_preamble(text).chars().filter(|&c| !is_blank(c));
    matches!((marks.next(), marks.next()), (Some('[' | '{'), Some('"' | '\'' | '[' | '{' | ']' | '}') | None))
}

pub(super) fn read(text: &str, column: Option<usize>, take: Take<'_>) -> Result<()> {
    match &parse_json(without_preamble(text), ErrorKind::BadList)?[..] {
        [document] => read_value(document, column, take),
        lines => read_array(lines, column, take),
    }
}

fn read_value(value: &Value, column: Option<usize>, take: Take<'_>) -> Result<()> {
    match value {
        Value::Array(items) => return read_array(items, column, take),
        Value::Object(object) => return read_object(object, column, take),
        Value::String(word) => take(Entry::Word(word.trim_matches(is_blank))),
        // Quotes keep `true` and `null` from passing as words.
        other => take(Entry::Word(&format!("`{other}`"))),
    }
    Ok(())
}

fn read_array(items: &[Value], column: Option<usize>, take: Take<'_>) -> Result<()> {
    const SAMPLE_ITEMS: usize = 600;
    if !most(items, |item| item.is_array() || item.is_object()) {
        return items.iter().try_for_each(|item| read_value(item, None, take));
    }
    let keys: Row = items.iter().find_map(Value::as_object).into_iter().flat_map(Map::keys).cloned().collect();
    let text = |value: Option<&Value>| value.and_then(Value::as_str).unwrap_or("0").trim_matches(is_blank).to_owned();
    let row = |item: &Value| -> Row {
        match item {
            Value::Array(cells) => cells.iter().map(|cell| text(Some(cell))).collect(),
            _ => keys.iter().map(|key| text(item.get(key))).collect(),
        }
    };
    let named = keys.iter().position(|key| columns::names_words(key)).map(|at| at + 1);
    let sample: Vec<Row> = items.iter().take(SAMPLE_ITEMS).map(row).collect();
    let place = columns::choose(&sample, column.or(named))?;
    for (at, item) in items.iter().enumerate() {
        let row = row(item);
        let word = cell(&row, place.column);
        match keys.get(place.column).and_then(|key| item.get(key)) {
            Some(list @ Value::Array(_)) => read_value(list, None, take)?,
            _ if keys.is_empty() && at < place.first_row => take(Entry::Heading(&item.to_string())),
            _ if is_word(word) => take(Entry::Word(word)),
            _ => take(Entry::Word(&item.to_string())),
        }
    }
    Ok(())
}

/// To `--column`, an object's keys are column 1 and its values column 2.
fn read_object(object: &Map<String, Value>, column: Option<usize>, take: Take<'_>) -> Result<()> {
    const MOST_KEYS_OF_A_WRAPPER: usize = 12;
    let entries: Vec<(&String, &Value)> = object.iter().collect();
    let is_list = |value: &Value| value.is_array() || value.is_object();
    let lists: Vec<_> = entries.iter().filter(|(_, value)| is_list(value)).collect();
    let wraps = |key: &str| {
        let key = key.to_lowercase().replace(['_', '-'], "");
        ["words", "wordlist", "list", "data", "items", "entries", "dictionary", "results"].contains(&key.as_str())
    };
    let wrapped = match lists[..] {
        _ if entries.len() > MOST_KEYS_OF_A_WRAPPER => None,
        [only] if only.1.is_array() => Some(only),
        _ => lists.iter().copied().find(|(key, _)| wraps(key)),
    };
    if let Some((_, list)) = wrapped {
        return read_value(list, column, take);
    }
    let holds_words = |value: &Value| match value {
        Value::Array(items) => most(items, |item| item.as_str().is_some_and(is_word)),
        other => other.as_str().is_some_and(is_word),
    };
    // Lists are often grouped under their first letter.
    let keys_are_words = most(&entries, |(key, value)| is_word(key) && (key.chars().count() > 1 || !is_list(value)));
    let use_keys = match column {
        Some(1) => true,
        Some(2) => false,
        Some(_) => return Err(ErrorKind::BadOptions.error("--column must be 1 (keys) or 2 (values) for this list")),
        None if keys_are_words && most(&entries, |(_, value)| holds_words(value)) => {
            return Err(ErrorKind::AmbiguousList.error(format_args!(
                "both the keys, such as {}, and the values hold words; give --layout json with --column 1 for the \
                 keys or --column 2 for the values",
                quoted(entries[0].0)
            )));
        }
        None => keys_are_words,
    };
    if use_keys {
        object.keys().for_each(|key| take(Entry::Word(key.trim_matches(is_blank))));
        return Ok(());
    }
    object.values().try_for_each(|value| read_value(value, None, take))
}
