//! What JSON holds where a field's Rust type does not tell. A field names one of these in `schemars(with = "…")`.

#![allow(dead_code, reason = "these types are described, and never made")]

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use strum::VariantNames;

use crate::{grid, ladder};

/// A list, or one text that holds several.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum Words {
    Text(String),
    List(Vec<String>),
}

/// A board as one text, as a list of rows, or as rows of tiles.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum Board {
    Text(String),
    Rows(Vec<String>),
    Tiles(Vec<Vec<String>>),
}

/// The text of a file of meanings, or a meaning for each word.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum Glossary {
    File(String),
    ByWord(std::collections::BTreeMap<String, String>),
}

/// Two numbers, one that stands for both, or a text such as `4x5`.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum Pair {
    One(usize),
    Two(usize, usize),
    Text(String),
}

/// A whole number, or any text, such as a date.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum Seed {
    Number(u64),
    Text(String),
}

/// What can be wrong with a word, of a ladder or of a board.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum WordFaultCode {
    Ladder(Code<ladder::FaultKind>),
    Grid(Code<grid::RefusalKind>),
}

/// What can be wrong with a move.
#[derive(JsonSchema)]
#[serde(untagged)]
pub(crate) enum MoveFault {
    Word(WordFaultCode),
    Turn(TurnFault),
}

/// Why a game takes no such move now.
#[derive(JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TurnFault {
    NothingToUndo,
    GameOver,
}

/// The name of any variant of an enum. The type for `ErrorKind` is called `ErrorCode`.
pub(crate) struct Code<Kind>(PhantomData<Kind>);

impl<Kind: VariantNames> JsonSchema for Code<Kind> {
    fn schema_name() -> Cow<'static, str> {
        let name = std::any::type_name::<Kind>().rsplit("::").next().unwrap_or_default();
        format!("{}Code", name.trim_end_matches("Kind")).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "enum": Kind::VARIANTS })
    }
}
