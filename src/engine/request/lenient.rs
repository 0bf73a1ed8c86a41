//! Readers for the fields of a request that JSON may give in more than one form.

use std::time::Duration;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

pub(crate) use crate::text::keywords::texts;

/// A key that is there holds an answer, even if it is `null`.
pub(crate) fn answer<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec<String>>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Null => Ok(Some(Vec::new())),
        words => texts(words).map(Some).map_err(D::Error::custom),
    }
}

pub(crate) fn board<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Value::deserialize(deserializer).map(text_of_board)
}

pub(crate) fn optional_board<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Option::deserialize(deserializer)?.map(text_of_board))
}

pub(crate) fn boards<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(Vec::deserialize(deserializer)?.into_iter().map(text_of_board).collect())
}

/// A board may be given as rows in JSON, which the board's own parser reads.
fn text_of_board(value: Value) -> String {
    if let Value::String(text) = value { text } else { value.to_string() }
}

pub(crate) fn players<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, Vec<String>)>, D::Error> {
    let players = serde_json::Map::deserialize(deserializer)?;
    players.into_iter().map(|(name, words)| Ok((name, texts(words).map_err(D::Error::custom)?))).collect()
}

pub(crate) fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Duration>, D::Error> {
    Option::deserialize(deserializer)?.map(Duration::try_from_secs_f64).transpose().map_err(D::Error::custom)
}

pub(crate) fn seed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(crate::engine::seed_of(&text))),
        other => other.as_u64().map(Some).ok_or_else(|| D::Error::custom("a seed is a whole number or a text")),
    }
}
