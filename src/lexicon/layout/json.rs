//! Lists in JSON: arrays of words or of records, and objects that have words as keys or wrap such a list.

use serde_json::{Map, Value};

use super::columns::{self, Row, cell};
use super::counts::Counts;
use super::list::{Entry, List, SAMPLE_LINES, Take, is_word, most};
use crate::text::{is_blank, quoted};
use crate::{ErrorKind, Remedy, Result, Setting};

/// An object with more members than this is itself a list.
const MOST_KEYS_OF_A_WRAPPER: usize = 12;

pub(super) fn without_preamble(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_blank);
        match text.strip_prefix('#') {
            Some(comment) => text = comment.split_once('\n').map_or("", |(_, rest)| rest),
            None => return text,
        }
    }
}

/// Fits if the text opens as JSON does, and not with a title in brackets.
pub(super) fn fits(list: &List<'_>) -> bool {
    let mut marks = without_preamble(list.text).chars().filter(|&c| !is_blank(c));
    matches!((marks.next(), marks.next()), (Some('[' | '{'), Some('"' | '\'' | '[' | '{' | ']' | '}') | None))
}

/// Reads one value, or several in a row as in JSON Lines.
pub(super) fn read(values: &[Value], column: Option<usize>, take: Take<'_>) -> Result<()> {
    match values {
        [document] => read_value(document, column, take),
        lines => read_array(lines, column, take),
    }
}

/// Finds the lists in a program's literal, which may group them under names.
pub(super) fn collect_lists<'v>(value: &'v Value, lists: &mut Vec<&'v Value>) {
    let mut has_strings = false;
    for_each_string(value, &mut |_| has_strings = true);
    match value {
        Value::Object(object) if object.len() > MOST_KEYS_OF_A_WRAPPER => lists.push(value),
        Value::Object(object) => object.values().for_each(|member| collect_lists(member, lists)),
        Value::Array(_) if has_strings => lists.push(value),
        _ => {}
    }
}

pub(super) fn for_each_string(value: &Value, visit: &mut dyn FnMut(&str)) {
    match value {
        Value::String(text) => visit(text.trim_matches(is_blank)),
        Value::Array(items) => items.iter().for_each(|item| for_each_string(item, visit)),
        Value::Object(object) => object.values().for_each(|member| for_each_string(member, visit)),
        _ => {}
    }
}

pub(super) fn read_value(value: &Value, column: Option<usize>, take: Take<'_>) -> Result<()> {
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
    if !most(items, |item| item.is_array() || item.is_object()) {
        return items.iter().try_for_each(|item| read_value(item, None, take));
    }
    let keys: Row = items.iter().find_map(Value::as_object).into_iter().flat_map(Map::keys).cloned().collect();
    let text = |value: Option<&Value>| match value {
        Some(Value::String(text)) => text.trim_matches(is_blank).to_owned(),
        Some(Value::Number(number)) => number.to_string(),
        _ => "0".into(),
    };
    let row = |item: &Value| -> Row {
        match item {
            Value::Array(cells) => cells.iter().map(|cell| text(Some(cell))).collect(),
            _ => keys.iter().map(|key| text(item.get(key))).collect(),
        }
    };
    let named = keys.iter().position(|key| columns::names_words(key)).map(|at| at + 1);
    let sample: Vec<Row> = items.iter().take(SAMPLE_LINES).map(row).collect();
    let place = columns::choose(&sample, column.or(named))?;
    let counts = Counts::find(&sample, Some(&keys), place);
    for (at, item) in items.iter().enumerate() {
        let row = row(item);
        let word = cell(&row, place.column);
        match keys.get(place.column).and_then(|key| item.get(key)) {
            Some(list @ Value::Array(_)) => read_value(list, None, take)?,
            _ if keys.is_empty() && at < place.first_row => take(Entry::Heading(&item.to_string())),
            _ if is_word(word) => {
                take(Entry::Counted(word, counts.and_then(|counts| counts.of(|column| Some(cell(&row, column))))));
            }
            _ => take(Entry::Word(&item.to_string())),
        }
    }
    Ok(())
}

/// As columns, an object's keys are column 1 and its values column 2.
fn read_object(object: &Map<String, Value>, column: Option<usize>, take: Take<'_>) -> Result<()> {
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
    if let Some((wrapper, list)) = wrapped {
        for (_, other) in lists.iter().filter(|(key, other)| key != wrapper && other.is_array()) {
            for_each_string(other, &mut |word| take(Entry::Unread(word)));
        }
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
        Some(_) => {
            let why = "this list has only column 1, its keys, and column 2, their values";
            return Err(ErrorKind::BadOptions.error(why).remedy(Remedy::Change(Setting::Column)));
        }
        None if keys_are_words && most(&entries, |(_, value)| holds_words(value)) => {
            let why = format!("both the keys, such as {}, and the values hold words", quoted(entries[0].0));
            let [keys, values] =
                ["1 for the keys", "2 for the values"].map(|column| Remedy::Set(Setting::Column, column.into()));
            return Err(ErrorKind::AmbiguousList.error(why).remedy(keys).remedy(values));
        }
        None => keys_are_words,
    };
    if use_keys {
        for (key, value) in object {
            take(Entry::Counted(key.trim_matches(is_blank), value.as_f64()));
        }
        return Ok(());
    }
    object.values().try_for_each(|value| read_value(value, None, take))
}
