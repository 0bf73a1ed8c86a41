//! How the options of a request are written. A flag and a JSON key fill the same field, and a text means the same in both.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64;

#[cfg(test)]
pub(crate) use crate::schema::{Board, Glossary, Pair, Seed, Words};

/// Declares options: structs that can grow, whose every field may be left out. A field's comment is its help.
///
/// | a field may have, in this order | which gives |
/// | --- | --- |
/// | `#[arg(…)]` | its flag, in clap's terms |
/// | `#[serde(…)]` | its key, in serde's terms |
/// | `#[json("READER", "TYPE")]` | a function that reads its JSON, and the type that the packages declare for it |
/// | `#[part(flatten)]` | a struct whose options are this one's too |
macro_rules! options {
    ($($(#[$about:meta])* pub struct $name:ident {$(
        $(#[doc = $help:literal])*
        $(#[arg($($flag:tt)*)])?
        $(#[serde($($key:tt)*)])?
        $(#[json($reader:literal, $schema:literal)])?
        $(#[part($flatten:ident)])?
        pub $field:ident: $kind:ty,
    )*})*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, Default, serde::Deserialize)]
        #[cfg_attr(feature = "cli", derive(clap::Args), group(skip))]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {$(
            $(#[doc = $help])*
            $(#[cfg_attr(feature = "cli", arg($($flag)*))])?
            $(#[serde($($key)*)])?
            $(#[serde(deserialize_with = $reader)] #[cfg_attr(test, schemars(with = $schema))])?
            $(#[serde($flatten)] #[cfg_attr(feature = "cli", command($flatten))])?
            pub $field: $kind,
        )*}
    )*};
}
pub(crate) use options;

/// The headings of the flags that many commands share.
pub(crate) const RULES: &str = "Rules";
pub(crate) const SCORES: &str = "Scores";

/// The seed that a text stands for. A number is itself, and any other text, such as a date, is a number below 2^53.
///
/// ```
/// use wordpath::engine::seed_of;
///
/// assert_eq!([seed_of("7"), seed_of(" monday ")], [7, seed_of("monday")]);
/// ```
pub fn seed_of(text: &str) -> u64 {
    let text: String = text.trim().nfc().collect();
    text.parse().unwrap_or_else(|_| xxh3_64(text.as_bytes()) >> 11)
}

pub(crate) fn seed(text: &str) -> Result<u64, &'static str> {
    if text.trim().is_empty() { Err("give a number, or a text such as a date") } else { Ok(seed_of(text)) }
}

pub(crate) fn size(text: &str) -> Result<(usize, usize), &'static str> {
    two(text, &['x', 'X', '×', ',']).ok_or("give the rows and the columns, such as 4x4")
}

pub(crate) fn steps(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    two(text, &['-', '–', ',']).map(|(fewest, most)| fewest..=most).ok_or("give a number, or a range such as 3-7")
}

/// Users count from 1, and the library from 0.
pub(crate) fn cell(text: &str) -> Result<(usize, usize), &'static str> {
    let given = two::<usize>(text, &[',']).filter(|_| text.contains(','));
    let cell = given.and_then(|(row, column)| row.checked_sub(1).zip(column.checked_sub(1)));
    cell.ok_or("give a row and a column, counted from 1, such as 2,3")
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}

/// Two numbers with one of the `marks` between them, or one number that stands for both.
fn two<T: FromStr>(text: &str, marks: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(marks).unwrap_or((text, text));
    first.trim().parse().ok().zip(second.trim().parse().ok())
}

/// Reads JSON as the text of a flag, in which a list has commas between its items.
fn as_flag<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    parse: fn(&str) -> Result<T, E>,
) -> Result<Option<T>, D::Error> {
    let text = match Value::deserialize(deserializer)? {
        Value::Null => return Ok(None),
        Value::Array(items) => Vec::from_iter(items.into_iter().map(text_of)).join(","),
        other => text_of(other),
    };
    parse(&text).map(Some).map_err(|why| D::Error::custom(format_args!("{text:?} will not do: {why}")))
}

fn text_of(value: Value) -> String {
    if let Value::String(text) = value { text } else { value.to_string() }
}

pub(crate) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(json: D) -> Result<Option<T>, D::Error> {
    as_flag(json, str::parse)
}

pub(crate) fn each_parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(json: D) -> Result<Vec<T>, D::Error> {
    texts(json)?.iter().map(|text| text.parse().map_err(D::Error::custom)).collect()
}

pub(crate) fn a_seed<'de, D: Deserializer<'de>>(json: D) -> Result<Option<u64>, D::Error> {
    as_flag(json, seed)
}

pub(crate) fn a_size<'de, D: Deserializer<'de>>(json: D) -> Result<Option<(usize, usize)>, D::Error> {
    as_flag(json, size)
}

pub(crate) fn some_steps<'de, D: Deserializer<'de>>(json: D) -> Result<Option<RangeInclusive<u32>>, D::Error> {
    as_flag(json, steps)
}

pub(crate) fn a_cell<'de, D: Deserializer<'de>>(json: D) -> Result<Option<(usize, usize)>, D::Error> {
    as_flag(json, cell)
}

pub(crate) fn a_time<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Duration>, D::Error> {
    as_flag(json, seconds)
}

/// A list of texts, or one text.
pub(crate) fn texts<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<String>, D::Error> {
    match Value::deserialize(json)? {
        Value::Null => Ok(Vec::new()),
        Value::String(text) => Ok(vec![text]),
        list => serde_json::from_value(list).map_err(|_| D::Error::custom("expected a text, or a list of texts")),
    }
}

/// A key that is there holds an answer, even if it is `null`.
pub(crate) fn answer<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Vec<String>>, D::Error> {
    texts(json).map(Some)
}

/// A board may be given as rows in JSON, which the board's own parser reads.
pub(crate) fn board<'de, D: Deserializer<'de>, T: From<String> + Default>(json: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(json)?.map_or_else(T::default, |board| text_of(board).into()))
}

pub(crate) fn boards<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<String>, D::Error> {
    Ok(Vec::deserialize(json)?.into_iter().map(text_of).collect())
}

pub(crate) fn players<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<(String, Vec<String>)>, D::Error> {
    let players = serde_json::Map::deserialize(json)?;
    players.into_iter().map(|(name, words)| Ok((name, texts(words).map_err(D::Error::custom)?))).collect()
}
