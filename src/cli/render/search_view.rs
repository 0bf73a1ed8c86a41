//! A word search, or any board with clues, as a puzzle: its letters, and what to find in them.

use crate::engine::{Hidden, SolvedBoard};
use crate::text::{count_letters, printable};

use super::board;
use super::layout::{MARGIN, columns, indented, wrapped};
use super::look::Look;

pub fn for_a_terminal(search: &SolvedBoard<'_>, look: Look) -> Vec<String> {
    let room = look.width.saturating_sub(MARGIN.len());
    let mut lines = board::framed(&search.board, look);
    if lines.is_empty() {
        lines.extend(search.board.to_string().split_terminator('/').map(String::from));
    }
    let to_find: Vec<String> = search.hidden.iter().map(what_to_find).collect();
    if search.hidden.iter().any(|word| word.clue.is_some()) {
        lines.extend(to_find.iter().flat_map(|clue| wrapped(clue, room)));
    } else {
        lines.extend(columns(&to_find, room));
    }
    lines.push(String::new());
    indented(lines)
}

/// The board's line, and a comment for each word, so that `grid` and `batch grid` can read it all.
pub fn for_a_pipe(search: &SolvedBoard<'_>) -> Vec<String> {
    let comments = search.hidden.iter().map(|word| format!("# {}", what_to_find(word)));
    std::iter::once(search.board.to_string()).chain(comments).collect()
}

fn what_to_find(hidden: &Hidden) -> String {
    match &hidden.clue {
        Some(clue) => format!("{} ({})", printable(clue), count_letters(&hidden.word)),
        None => printable(&hidden.shown).into_owned(),
    }
}
