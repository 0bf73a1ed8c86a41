//! A word search, or any board with clues, as a puzzle: its letters, and what to find in them.

use std::collections::HashMap;

use crate::engine::{SolvedBoard, SolvedSearch};
use crate::text::printable;

use super::board;
use super::layout::{MARGIN, columns, indented, padded, side_by_side, width, wrapped};
use super::look::{Look, style};

pub fn for_a_terminal(search: &SolvedBoard<'_>, look: Look) -> Vec<String> {
    let room = look.width.saturating_sub(MARGIN.len());
    let mut lines = board::framed(&search.board, look);
    if lines.is_empty() {
        lines.extend(search.board.to_string().split_terminator('/').map(String::from));
    }
    let to_find: Vec<String> = search.hidden.iter().map(|word| printable(&word.to_find()).into()).collect();
    if search.hidden.iter().any(|word| word.clue.is_some()) {
        lines.extend(to_find.iter().flat_map(|clue| wrapped(clue, room)));
    } else {
        lines.extend(columns(&to_find, room));
    }
    lines.push(String::new());
    indented(lines)
}

/// The grid with each entry in a colour of its own, and beside it where they lie. The other tiles are small letters.
pub fn solved(search: &SolvedSearch, look: Look) -> Vec<String> {
    let SolvedSearch { board, found } = search;
    let entries = || found.iter().zip(style::RINGS.into_iter().cycle());
    let cells = entries().flat_map(|(entry, ring)| entry.places.iter().flatten().map(move |&cell| (cell, ring)));
    let rings: HashMap<_, _> = cells.collect();
    let grid = board::framed_as(board, look, |cell| match rings.get(&cell) {
        Some(ring) => look.paint(ring.invert(), board.face(cell).unwrap_or_default()),
        None => look.paint(style::FAINT, board.tile(cell).unwrap_or_default()),
    });
    let pitch = found.iter().map(|entry| width(&printable(&entry.shown))).max().unwrap_or(0) + 2;
    let list = entries().map(|(entry, ring)| {
        let line = entry.to_string();
        let (shown, places) = line.split_once('\t').unwrap_or_default();
        let places = if entry.places.is_empty() {
            look.paint(style::BAD, places)
        } else {
            places.replace(' ', ";  ").replace('-', " → ")
        };
        padded(&if entry.places.is_empty() { shown.into() } else { look.paint(ring, shown) }, pitch) + &places
    });
    let mut lines = side_by_side(&[grid, list.collect()], look.width.saturating_sub(MARGIN.len()));
    let count = found.len() - search.missing().len();
    lines.push(look.paint(style::STRONG, format_args!("found {count} of {}", found.len())));
    indented(lines)
}

/// The board's line, and a comment for each word, so that `grid` and `batch grid` can read it all.
pub fn for_a_pipe(search: &SolvedBoard<'_>) -> Vec<String> {
    let comments = search.hidden.iter().map(|word| format!("# {}", printable(&word.to_find())));
    std::iter::once(search.board.to_string()).chain(comments).collect()
}
