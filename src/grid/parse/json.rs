//! Boards in JSON: an array of rows, each a string or an array of tiles, bare or as a member of an object.

use serde_json::{Map, Value};

use super::BoardOptions;
use super::row::{Row, bad_board, is_one_tile};
use super::shape::Rows;
use crate::grid::Board;
use crate::text::{is_blank, opens_as_json, parse_json, quoted};
use crate::{ErrorKind, Result};

fn unwrapped(value: &Value) -> &Value {
    let inside = ["rows", "board", "grid", "boards"].into_iter().filter_map(|key| value.get(key));
    inside.into_iter().find(|inside| inside.is_array() || inside.is_string()).unwrap_or(value)
}

/// The member of an object that is a board, whatever it is called, if just one is.
fn only_board(members: &Map<String, Value>, options: &BoardOptions) -> Result<String> {
    // Any word of four letters would be a 2x2 board, and any list of one word a row.
    const FEWEST_TILES_IN_A_RUN: usize = 9;
    let as_board = |member: &Value| {
        let text = match member {
            Value::String(text) if opens_as_json(text) => return None,
            Value::String(text) if text.contains('/') || text.chars().count() >= FEWEST_TILES_IN_A_RUN => text.clone(),
            Value::Array(_) => member.to_string(),
            _ => return None,
        };
        Board::parse(&text, options).is_ok_and(|board| board.rows() > 1 && board.columns() > 1).then_some(text)
    };
    let mut boards = members.iter().filter_map(|(name, member)| Some((quoted(name), as_board(member)?)));
    match (boards.next(), boards.next()) {
        (Some((_, text)), None) => Ok(text),
        (Some((first, _)), Some((second, _))) => {
            Err(bad_board(format_args!("both {first} and {second} could be the board; rename the board \"rows\"")))
        }
        _ => Err(bad_board("a board in JSON is an array of rows, or an object with one as \"rows\"")),
    }
}

pub(super) fn rows(text: &str, options: &BoardOptions, board: &mut Board) -> Result<Rows> {
    let folding = options.folding;
    let values = parse_json(text.trim_matches(is_blank), ErrorKind::BadBoard)?;
    let items = match &values[..] {
        [document] => match unwrapped(document) {
            Value::Array(items) => items.clone(),
            Value::String(line) if line.contains('/') => line.split_terminator('/').map(Value::from).collect(),
            Value::String(run) => return Ok(Rows::Run(Row::read(1, run, folding, board)?)),
            other => match only_board(other.as_object().unwrap_or(&Map::new()), options)? {
                array if opens_as_json(&array) => return rows(&array, options, board),
                text => Board::parse(&text, options)?.to_string().split('/').map(Value::from).collect(),
            },
        },
        _ => values,
    };
    let mut row_of = |number: usize, item: &Value| {
        let mut row = Row::new(number, &item.to_string());
        match item {
            Value::String(text) => return Row::read(number, text, folding, board),
            Value::Array(tiles) if !tiles.is_empty() => {
                for tile in tiles {
                    let text = tile
                        .as_str()
                        .ok_or_else(|| row.fault("has a tile that is not a string; write \".\" for a hole"))?;
                    row.push_tile(text.trim_matches(is_blank), folding, board)?;
                }
            }
            _ => return Err(row.fault("is neither a string nor an array of tiles")),
        }
        Ok(row)
    };
    if !items.is_empty() && items.iter().all(is_tile) {
        return Ok(Rows::Run(row_of(1, &Value::Array(items))?));
    }
    Ok(Rows::Separate((1..).zip(&items).map(|(number, item)| row_of(number, item)).collect::<Result<_>>()?))
}

fn is_tile(value: &Value) -> bool {
    value.as_str().is_some_and(is_one_tile)
}

/// The boards of a JSON value, which may be one board or an array of them, as a line of text each.
pub(crate) fn boards_in_json(value: &Value) -> Vec<String> {
    let line = |value: &Value| value.as_str().map_or_else(|| value.to_string(), |text| text.replace(['\n', '\r'], "/"));
    let Value::Array(items) = unwrapped(value) else { return vec![line(unwrapped(value))] };
    let is_board = |item: &Value| match item {
        Value::Array(rows) => !rows.iter().any(is_tile),
        Value::String(text) => {
            let tiles = text.chars().count();
            text.contains(['/', '\n']) || (tiles >= 9 && tiles != items.len() && tiles.isqrt().pow(2) == tiles)
        }
        _ => item.is_object(),
    };
    // One tile anywhere shows that the inner arrays are rows, even those whose own tiles are all long.
    let has_tile = items.iter().filter_map(Value::as_array).flatten().any(is_tile);
    let is_one = has_tile || value.get("rows").is_some();
    if value.get("boards").is_some() || (!is_one && items.iter().any(is_board)) {
        items.iter().map(line).collect()
    } else {
        vec![line(unwrapped(value))]
    }
}
