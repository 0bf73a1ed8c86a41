//! The input of a batch, cut up for its workers.

use std::borrow::Cow;

use serde_json::Value;

use crate::text::{content, opens_as_json, parse_json};
use crate::{ErrorKind, Result};

/// Where a puzzle is in the input.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub line: usize,
    /// Its number in a JSON array that holds several.
    pub item: Option<usize>,
}

/// The puzzles of a JSON value, each as a line.
pub(super) type Unpack = fn(&Value) -> Vec<String>;

/// Some whole lines of the input.
pub(super) struct Piece<'t> {
    pub text: &'t str,
    pub first_line: usize,
}

impl<'t> Piece<'t> {
    /// Hands `take` each puzzle. How a line is read never depends on the lines around it.
    #[inline]
    pub fn for_each(&self, unpack: Unpack, mut take: impl FnMut(Place, Cow<'t, str>) -> Result<()>) -> Result<()> {
        let mut start = 0;
        for (line, end) in (self.first_line..).zip(memchr::memchr_iter(b'\n', self.text.as_bytes())) {
            let Some(text) = content(&self.text[std::mem::replace(&mut start, end + 1)..end]) else { continue };
            let Some(puzzles) = text.starts_with(['[', '{']).then(|| unpacked(text, unpack)).flatten() else {
                take(Place { line, item: None }, text.into())?;
                continue;
            };
            let is_array = puzzles.len() > 1;
            for (item, puzzle) in (1..).zip(puzzles) {
                take(Place { line, item: is_array.then_some(item) }, puzzle.into())?;
            }
        }
        Ok(())
    }
}

/// Nothing if the line is not JSON. The puzzle's own parser then says what is wrong with it.
fn unpacked(line: &str, unpack: Unpack) -> Option<Vec<String>> {
    let values = opens_as_json(line).then(|| parse_json(line, ErrorKind::BadText).ok())??;
    Some(values.iter().flat_map(unpack).collect())
}

/// Enough pieces for every core even if the lines are few, since each may be slow. `chunk` must end in a line end.
pub(super) fn cut(mut chunk: &str, mut first_line: usize, most_bytes: usize) -> Vec<Piece<'_>> {
    let size = (chunk.len() / (8 * rayon::current_num_threads())).min(most_bytes);
    let mut pieces = Vec::new();
    while !chunk.is_empty() {
        let line_end = memchr::memchr(b'\n', &chunk.as_bytes()[size.min(chunk.len() - 1)..]);
        let text;
        (text, chunk) = chunk.split_at(line_end.map_or(chunk.len(), |end| size.min(chunk.len() - 1) + end + 1));
        pieces.push(Piece { text, first_line });
        first_line += count_lines(text);
    }
    pieces
}

pub(super) fn count_lines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// If the first line opens a JSON value that goes on past it, the whole input is one document.
pub(super) fn opens_document(line: &str) -> bool {
    opens_as_json(line)
        && line.ends_with(['[', '{', ','])
        && serde_json::from_str::<Value>(line).is_err_and(|error| error.is_eof())
}

/// A document as the one line that it could have been.
pub(super) fn on_one_line(document: &str) -> String {
    document.lines().filter_map(content).collect::<Vec<_>>().join(" ") + "\n"
}

/// Hands `take` each puzzle of a whole text, and says where the first that it refuses is.
pub(super) fn read_all(text: &str, unpack: Unpack, mut take: impl FnMut(usize, &str) -> Result<()>) -> Result<()> {
    let is_document = text.lines().find_map(content).is_some_and(opens_document);
    let text = if is_document { on_one_line(text) } else { format!("{text}\n") };
    Piece { text: &text, first_line: 1 }.for_each(unpack, |place, puzzle| {
        take(place.line, &puzzle).map_err(|error| error.within(format_args!("line {}", place.line)))
    })
}
