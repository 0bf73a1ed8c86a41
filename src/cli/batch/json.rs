//! Puzzles in JSON: a value on each line, or one document that holds them all.

use serde_json::Value;
use wordpath::ErrorKind;
use wordpath::internal::limits;
use wordpath::internal::text::{content, opens_as_json, parse_json};

use super::Piece;
use crate::failure::{Failure, Result};
use crate::input::Input;

/// A piece for each puzzle of `chunk`. If its first value goes on past its line, and `rest` is the input that follows,
/// the whole input is taken to be one document.
pub(super) fn pieces(
    chunk: &mut String,
    first_line: usize,
    rest: Option<&mut Input>,
    puzzles_in: fn(&Value) -> Vec<String>,
) -> Result<Vec<Piece<'static>>> {
    let first = chunk.lines().find_map(content).unwrap_or_default();
    let runs_on =
        first.ends_with(['[', '{', ',']) && serde_json::from_str::<Value>(first).is_err_and(|error| error.is_eof());
    let as_pieces = |values: Vec<Value>, first_line| {
        let puzzles: Vec<String> = values.iter().flat_map(puzzles_in).collect();
        let is_array = puzzles.len() > 1;
        (1..).zip(puzzles).map(move |(item, text)| Piece {
            text: (text + "\n").into(),
            first_line,
            item: is_array.then_some(item),
        })
    };
    if let Some(input) = rest.filter(|_| runs_on) {
        read_to_end(input, chunk)?;
        let document =
            parse_json(chunk, ErrorKind::BadText).map_err(|error| Failure::from(error).within(&input.name))?;
        return Ok(as_pieces(document, first_line).collect());
    }
    let mut pieces = Vec::new();
    for (number, line) in (first_line..).zip(chunk.split_inclusive('\n')) {
        match opens_as_json(line).then(|| parse_json(line, ErrorKind::BadText)) {
            Some(Ok(values)) => pieces.extend(as_pieces(values, number)),
            _ => pieces.push(Piece { text: line.to_owned().into(), first_line: number, item: None }),
        }
    }
    Ok(pieces)
}

fn read_to_end(input: &mut Input, text: &mut String) -> Result<()> {
    while let Some(line) = input.next_line()? {
        text.extend([&line, "\n"]);
        if text.len() > limits::LINE_BYTES {
            let (name, limit) = (&input.name, limits::LINE_BYTES >> 20);
            let message =
                format_args!("{name}: one JSON document is past the limit of {limit} MiB; put one puzzle on each line");
            return Err(Failure::new(ErrorKind::LimitExceeded.code(), message));
        }
    }
    Ok(())
}
